"""`qingxi export`"""

from pathlib import Path

import click
from duckdb import ColumnExpression, ConstantExpression

from qingxi.errors import UserError
from qingxi.reading import database_option, open_warehouse, problems_for, quoted

ANNEX_A_TABLES = ("registry_", "water_")


@click.command("export")
@click.argument("table")
@click.option(
    "--output",
    "-o",
    type=click.Path(dir_okay=False, path_type=Path),
    help="The file, ending in .csv, .parquet or .xlsx. Default: TABLE.csv.",
)
@click.option("--feed", help="Only this feed's rows.")
@click.option("--plain", is_flag=True, help="Write CSV for programs: no byte order mark, and all text as it is.")
@database_option
def command(table: str, output: Path | None, feed: str | None, plain: bool, database: Path) -> None:
    """Write a published table to a file.

    The table `problem_list`, with --feed, is the list to send to a feed's provider.
    """
    from qingxi.export.files import write_table
    from qingxi.export.workbook import SHEET_ROWS

    output = output or Path(f"{table}.csv")
    with open_warehouse(database) as reader:
        if table not in reader.tables:
            raise UserError(f"No published table is named {table}. There are: {', '.join(reader.tables)}.")
        rows = reader.connection.sql(f"from {problems_for(feed) if table == 'problem_list' else quoted(table)}")
        if feed is not None:
            reader.check_feed(feed)
            if "feed" not in rows.columns:
                raise UserError(f"{table} has no column feed, so --feed cannot choose its rows.")
            rows = rows.filter(ColumnExpression("feed") == ConstantExpression(feed))
        if table == "problem_list":
            rows = rows.order("feed, source_file, source_line, rule")
        count = write_table(rows, output, annex_a=table.startswith(ANNEX_A_TABLES), plain=plain)
    click.echo(f"{count:,} rows written to {output}")
    if count > SHEET_ROWS and output.suffix.lower() == ".csv" and not plain:
        click.echo(f"Excel opens only the first {SHEET_ROWS:,} of them.", err=True)
