"""`qingxi trace`"""

from datetime import datetime
from pathlib import Path

import click

from qingxi.reading import database_option, open_warehouse
from qingxi.report.pages import page_options, write_page
from qingxi.report.trace import DAYS_SHOWN, gather


@click.command("trace")
@click.argument("terminal")
@click.option(
    "--day",
    type=click.DateTime(["%Y-%m-%d", "%Y/%m/%d", "%Y%m%d"]),
    metavar="YYYY-MM-DD",
    help=f"Default: the terminal's last {DAYS_SHOWN} days.",
)
@click.option("--platform", help="Only this platform's terminal, if several have one with this id.")
@page_options("trace.html")
@database_option
def command(
    terminal: str, day: datetime | None, platform: str | None, output: Path, language: str, database: Path
) -> None:
    """Draw one terminal's viewing before and after cleaning, with the rule and source line of each difference."""
    with open_warehouse(database) as reader:
        figures = gather(reader, terminal.strip(), day.date() if day else None, platform)
    write_page("trace.html", output, language, figures)
    click.echo(f"Trace written to {output}")
