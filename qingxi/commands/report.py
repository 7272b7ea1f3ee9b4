"""`qingxi report`"""

from pathlib import Path

import click

from qingxi.reading import database_option, open_warehouse
from qingxi.report.pages import page_options, write_page


@click.command("report")
@click.option("--feed", help="Show this feed and nothing of any other, for its provider.")
@page_options("report.html")
@database_option
@click.option("--target", help="Read the build of this Spark target of the dbt profile, instead of a DuckDB file.")
def command(feed: str | None, target: str | None, output: Path, language: str, database: Path) -> None:
    """Write the quality report: what cleaning removed, and why."""
    from qingxi.report.quality import gather  # loads the chart library, which --help can do without
    from qingxi.spark.report import open_spark

    with open_spark(target) if target else open_warehouse(database) as reader:
        figures = gather(reader, feed)
    write_page("report.html", output, language, figures)
    click.echo(f"Report written to {output}")
