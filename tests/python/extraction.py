"""Runs `qingxi extract` for the tests, and checks every run for a leaked secret."""

import csv
import io
import json
import subprocess
import sys
import time
from urllib.parse import quote_plus

import yaml
from click.testing import CliRunner

from qingxi.commands.extract import command

SECRET = "made-up p@ss/w0rd"


class Extraction:
    """One source, named `front`, in a scratch folder."""

    def __init__(self, project):
        self.project = project
        self.file = project.folder / "extract.yml"
        self.folder = project.folder / "landing" / "front"

    def declare(self, **settings):
        source = {"role": "front", "secret_env": "FRONT_SECRET"} | settings
        self.file.write_text(yaml.safe_dump({"sources": {"front": source}}))

    def run(self, *arguments, succeeds=True, secret=SECRET):
        result = CliRunner().invoke(command, ["--sources", str(self.file), *arguments], env={"FRONT_SECRET": secret})
        assert (result.exit_code == 0) == succeeds, result.output
        assert not result.exception or isinstance(result.exception, SystemExit), result.exception
        for text in [result.output.encode(), *(path.read_bytes() for path in self.folder.glob("*"))]:
            assert secret.encode() not in text and quote_plus(secret).encode() not in text
        return result.output

    def kill_after(self, files):
        program = [sys.executable, "-c", "from qingxi.commands.extract import command; command()"]
        process = subprocess.Popen(program, cwd=self.project.folder, env=self.project.env | {"FRONT_SECRET": SECRET})
        deadline = time.monotonic() + 120
        while len(list(self.folder.glob("*.jsonl"))) < files and process.poll() is None and time.monotonic() < deadline:
            time.sleep(0.01)
        process.kill()
        process.wait()

    def rows(self):
        return [json.loads(line) for path in self.folder.glob("*.jsonl") for line in path.read_bytes().splitlines()]

    def ids(self):
        return sorted(row["id"] for row in self.rows())

    def log(self):
        return list(csv.DictReader(io.StringIO(self.run("--log"))))
