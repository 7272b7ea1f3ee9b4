"""`qingxi extract`"""

import csv
import sys
from importlib.util import find_spec
from pathlib import Path

import click

from qingxi.extract import ExtractionError


@click.command("extract")
@click.argument("names", nargs=-1)
@click.option(
    "--sources",
    "path",
    default="extract.yml",
    show_default=True,
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    help="The file that declares the sources.",
)
@click.option("--operator", help="The name to log. Default: your login name.")
@click.option("--log", "shows_log", is_flag=True, help="Print the extraction log as CSV, and extract nothing.")
def command(names: tuple[str, ...], path: Path, operator: str | None, shows_log: bool) -> None:
    """Copy new rows from front databases and HTTP services into landing files.

    NAMES picks sources; without it, all are extracted.
    """
    if not (find_spec("dlt") and find_spec("sqlalchemy")):
        raise click.ClickException("Extraction is an optional extra. In a clone, run: pip install '.[extract]'")
    from qingxi.extract.landing import LOG_COLUMNS, read_log
    from qingxi.extract.run import extract
    from qingxi.extract.settings import read_sources
    from qingxi.intake.build import operator as current_operator

    try:
        landing, sources = read_sources(path)
    except ExtractionError as error:
        raise click.ClickException(str(error)) from None
    if unknown := [name for name in names if name not in sources]:
        raise click.ClickException(f"{path} has no source {unknown[0]}; it has {', '.join(sources)}")

    log = csv.writer(sys.stdout, lineterminator="\n")
    if shows_log:
        log.writerow(LOG_COLUMNS.split(", "))
    has_failed = False
    for name in names or sources:
        try:
            if shows_log:
                log.writerows(read_log(landing / name))
            else:
                count = extract(sources[name], landing / name, operator or current_operator())
                click.echo(f"{name}: {count:,} rows landed in {landing / name}")
        except (ExtractionError, OSError) as error:
            click.echo(f"Error: {name}: {error}", err=True)
            has_failed = True
    sys.exit(1 if has_failed else 0)
