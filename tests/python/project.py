"""Runs the dbt project as a user does, in a scratch folder."""

import json
import os
import subprocess
import sys
from pathlib import Path

import duckdb

ROOT = Path(__file__).resolve().parents[2]
BIN = Path(sys.executable).parent
# dbt's debug log and JSON files take a tenth of a small build, and few tests read them.
NO_ARTIFACTS = {"DBT_LOG_LEVEL_FILE": "none", "DBT_WRITE_JSON": "false"}


class Project:
    """A scratch folder with a warehouse of its own."""

    def __init__(self, folder):
        self.folder = Path(folder)
        self.database = self.folder / "warehouse.duckdb"
        self.env = os.environ | {
            "QINGXI_DB": str(self.database),
            "DBT_PROJECT_DIR": str(ROOT),
            "DBT_PROFILES_DIR": str(ROOT),
            "DBT_TARGET_PATH": str(self.folder / "target"),
            "DBT_LOG_PATH": str(self.folder / "dbt_logs"),
            "DBT_USE_COLORS": "false",
            "PYTHONPATH": str(ROOT),
            **NO_ARTIFACTS,
        }

    def keep_artifacts(self):
        for name in NO_ARTIFACTS:
            self.env.pop(name, None)

    def write(self, name, content, encoding="utf-8"):
        """Saves text or bytes, and returns the path as feeds take it."""
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else content.encode(encoding))
        return str(path)

    def run(self, *command, succeeds=True):
        """Returns what the command printed."""
        done = subprocess.run(command, cwd=self.folder, env=self.env, capture_output=True, text=True)
        output = done.stdout + done.stderr
        assert (done.returncode == 0) == succeeds, output
        return output

    def dbt(self, *arguments, succeeds=True, **variables):
        return self.run(BIN / "dbt", *arguments, "--vars", json.dumps(variables, ensure_ascii=False), succeeds=succeeds)

    def build(self, *arguments, **variables):
        return self.dbt("build", *arguments, **variables)

    def qingxi(self, *arguments, succeeds=True):
        return self.run(sys.executable, "-m", "qingxi", *arguments, succeeds=succeeds)

    def query(self, sql, *parameters):
        with duckdb.connect(self.database, read_only=True) as connection:
            return connection.execute(sql, parameters).fetchall()

    def render(self, **snippets):
        """Compiles Jinja snippets, all in one dbt run, to SQL that a test can run on its own cases."""
        divider = "\n-- next snippet\n"
        inline = divider.join(snippets.values())
        output = self.dbt("compile", "--quiet", "--no-inject-ephemeral-ctes", "--output", "json", "--inline", inline)
        return dict(zip(snippets, json.loads(output[output.index("{") :])["compiled"].split(divider), strict=True))
