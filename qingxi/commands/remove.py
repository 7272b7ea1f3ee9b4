"""`qingxi remove`"""

import datetime as dt
import json
import shutil
from pathlib import Path
from typing import Any

import click
import duckdb

from qingxi.errors import UserError
from qingxi.intake.removal import Request
from qingxi.reading import database_file, database_option, open_warehouse, quoted, replacing
from qingxi.running_dbt import run_dbt
from qingxi.settings.plan import validated


def vars_in_force(database: Path) -> dict[str, Any]:
    """Each var as it was last published, so that a removal cleans nothing under other rules."""
    with open_warehouse(database) as reader:
        builds = reader.rows("select settings from run_log where outcome = 'published' order by build_id")
    in_force: dict[str, Any] = {}
    for settings in (json.loads(build["settings"]) for build in builds):
        for values in ({"feeds": settings["feeds"]}, settings["vars"], *settings["domain_vars"].values()):
            in_force |= values
    return in_force


def is_viewing_only(database: Path, feeds: dict[str, Any] | None) -> bool:
    with open_warehouse(database) as reader:
        stored = {row["kind"] for row in reader.rows("select distinct kind from live_files")}
    declared = {feed.get("kind", "viewing") for feed in (feeds or {}).values()}
    return stored == declared == {"viewing"}


def compact(database: Path) -> None:
    """DuckDB reuses the blocks of deleted rows but keeps them in the file, so the rest is copied to a new one."""
    # The open reader keeps builds out until the copy has taken the file's place.
    with database_file(database) as connection, replacing(database.resolve()) as draft:
        draft.unlink()
        ((name,),) = connection.execute("select current_database()").fetchall()
        connection.execute(f"attach {duckdb.ConstantExpression(str(draft))} as qingxi_compacted (read_write)")
        connection.execute(f"copy from database {quoted(name)} to qingxi_compacted")
        connection.execute("detach qingxi_compacted")
        shutil.copymode(database, draft)


@click.command("remove")
@click.option("--feed", help="Alone: remove this feed. With --file or --before: only from this feed.")
@click.option("--file", help="Remove one delivery, by its path or by the start of its hash, as in file_log.")
@click.option("--before", type=click.DateTime(["%Y-%m-%d"]), help="Remove the viewing of all days before this one.")
@click.option("--allow-reload", is_flag=True, help="With --file: let later builds load that content again.")
@click.option("--no-compact", is_flag=True, help="Leave the freed space in the file, for later builds to use.")
@database_option
@click.argument("dbt_options", nargs=-1)
def command(
    feed: str | None,
    file: str | None,
    before: dt.datetime | None,
    allow_reload: bool,
    no_compact: bool,
    database: Path,
    dbt_options: tuple[str, ...],
) -> None:
    """Remove a file, a feed or old days from the warehouse, for good.

    This runs a tested `dbt build` that loads nothing. Options after `--` go to dbt.
    """
    asked = {"feed": feed, "file": file, "before": before and before.date(), "allow_reload": allow_reload}
    request = validated(Request, asked, "Remove").model_dump(mode="json", exclude_defaults=True)
    if any(option.startswith("--vars") for option in dbt_options):
        raise UserError("A removal takes no --vars: it keeps those of the last builds.")
    in_force = vars_in_force(database)
    request["viewing_only"] = is_viewing_only(database, in_force.get("feeds"))
    variables = json.dumps(in_force | {"remove": request}, ensure_ascii=False)
    size = database.stat().st_size
    run_dbt("build", "--vars", variables, *dbt_options, QINGXI_DB=str(database.absolute()))

    click.echo("Removed.")
    if feed and not file and not before:
        click.echo(f"Take {feed} out of feeds, or the next build loads its files afresh.")
    if not no_compact:
        try:
            compact(database)
        except (UserError, duckdb.Error) as error:
            raise UserError(f"The data is removed, but the file keeps its size. {error}") from None
        click.echo(f"{database} went from {size / 1e6:,.1f} MB to {database.stat().st_size / 1e6:,.1f} MB.")
