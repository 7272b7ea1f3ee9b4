import re
from pathlib import Path

import click

from qingxi.errors import UserError
from qingxi.intake.formats import format_of, has_int96_times
from qingxi.intake.loader import READ_ERRORS
from qingxi.profile.cells import read_cells
from qingxi.profile.draft import comment, draft
from qingxi.profile.measure import measure
from qingxi.settings.feed import Feed
from qingxi.settings.plan import suggestion, validated


@click.command()
@click.argument("file", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@click.option("--table", default="my_table", show_default=True, help="The name of the table in the draft.")
@click.option("--important", multiple=True, metavar="HEADER", help="A column whose gaps would stop the business.")
@click.option("--encoding", help="As the feed setting.")
@click.option("--separator", help="As the feed setting.")
@click.option("--sheet", help="The sheet to read.  [default: the first with rows]")
@click.option("--rows", type=click.IntRange(1), default=1_000_000, show_default=True, help="The most rows to read.")
def command(file: Path, table: str, important: tuple[str, ...], rows: int, **reading: str | None) -> None:
    """Measure FILE's columns and print a first draft of its table's YAML."""
    if not re.fullmatch("[a-z][a-z0-9_]*", table):
        raise click.BadParameter("name it in a-z, 0-9 and _", param_hint="--table")
    feed = {"files": file.as_posix()} | {name: value for name, value in reading.items() if value}
    settings = validated(Feed, feed | {"timezone": "UTC"}, "Options")  # a time's zone changes no measure
    try:
        cells = read_cells(file, settings, rows)
    except READ_ERRORS as error:
        raise UserError(f"Cannot profile {file}: {error}.") from None
    columns = measure(cells)
    headers = [column.header for column in columns]
    for header in important:
        if header not in headers:
            raise UserError(f"{file} has no column {header}; {suggestion(header, headers)}")
    if cells.sheet:
        feed["sheet"] = cells.sheet
    if format_of(file.name, settings) == "parquet" and has_int96_times(file):
        feed["timezone"] = "UTC"  # Spark and Hive, which write them, use no other
    click.echo(comment(f"{file.name}: {'' if cells.is_whole else 'the first '}{len(cells.rows):,} rows"))
    click.echo("\n".join(draft(table, feed, columns, important)))
