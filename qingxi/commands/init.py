"""`qingxi init DIR`: a small dbt project of the user's own, with ours as a package."""

import shutil
from pathlib import Path

import click
import yaml

import qingxi
from qingxi.errors import UserError

PROJECT = """\
name: cleaning
version: "1.0.0"
profile: qingxi

flags:
  send_anonymous_usage_stats: false

# Declare your data here. With no feeds, the samples run.
vars:
  feeds:
#    my_logs:
#      files: data/*.csv
"""
IGNORED = "target/\ndbt_packages/\nlogs/\npackage-lock.yml\n.user.yml\n*.duckdb*\n*.inbox/\n*.review.parquet\n"


def package_folder() -> Path:
    """Inside the installed wheel, or the checkout of an editable install."""
    python_package = Path(qingxi.__file__).resolve().parent
    in_wheel = python_package / "dbt_package"
    return in_wheel if in_wheel.is_dir() else python_package.parent


@click.command()
@click.argument("folder", type=click.Path(file_okay=False, path_type=Path))
def command(folder: Path) -> None:
    """Start a dbt project in FOLDER that uses qingxi."""
    from dbt.cli.main import dbtRunner

    package, folder = package_folder(), folder.resolve()
    files = {
        "dbt_project.yml": PROJECT,
        "packages.yml": yaml.safe_dump({"packages": [{"local": str(package)}]}, allow_unicode=True),
        ".gitignore": IGNORED,
    }
    if taken := [name for name in [*files, "profiles.yml"] if (folder / name).exists()]:
        raise UserError(f"{folder} has a {taken[0]} already. Choose a new folder.")
    (folder / "models").mkdir(parents=True, exist_ok=True)
    for name, text in files.items():
        (folder / name).write_text(text, encoding="utf-8")
    shutil.copy(package / "profiles.yml", folder)
    result = dbtRunner().invoke(["deps", "--quiet", "--project-dir", str(folder), "--profiles-dir", str(folder)])
    if not result.success:
        raise UserError(f"dbt deps failed in {folder}: {result.exception}")
    click.echo(f"Now run `dbt build` in {folder}. Declare your files in its dbt_project.yml.")
