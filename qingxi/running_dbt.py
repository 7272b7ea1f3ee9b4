"""Runs dbt for the commands that wrap it."""

import os
import subprocess
import sys

DBT = [sys.executable, "-c", "from dbt.cli.main import cli; cli(prog_name='dbt')"]


def run_dbt(*arguments: str, **environment: str) -> None:
    """If dbt fails, it has said why, and the command ends with its exit code."""
    if code := subprocess.run([*DBT, *arguments], env=os.environ | environment).returncode:
        sys.exit(code)
