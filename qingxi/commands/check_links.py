"""qingxi check-links"""

import asyncio
import signal
from collections import Counter
from dataclasses import asdict
from pathlib import Path

import click
import duckdb

from qingxi.errors import UserError
from qingxi.reading import database_option, open_warehouse
from qingxi.service.inbox import Inbox, Row

RESULTS_PER_FILE = 1000
POSITIVE = click.FloatRange(min=0, min_open=True)

LINKS_DUE = """
    select url
    from catalog_resources
    where status != 'blocked' and not is_portal and regexp_matches(url, '(?i)^https?://')
    order by probed_at nulls first, resource_id
    limit ?
"""


@click.command("check-links")
@click.option("--limit", default=10_000, show_default=True, type=click.IntRange(1), help="Links to probe in this run.")
@click.option("--concurrency", default=32, show_default=True, type=click.IntRange(1, 500), help="Requests at a time.")
@click.option("--timeout", default=10.0, show_default=True, type=POSITIVE, help="Seconds for each request.")
@click.option("--rate", default=2.0, show_default=True, type=POSITIVE, help="Requests a second to any one host.")
@click.option("--allow-host", multiple=True, help="Probe this host even if its address is private. Repeatable.")
@database_option
def command(
    limit: int, concurrency: int, timeout: float, rate: float, allow_host: tuple[str, ...], database: Path
) -> None:
    """Probe the catalogue's HTTP links, the longest unprobed first. The next dbt build reads the results."""
    try:
        from qingxi.links.probe import Limits, Probe, Prober
    except ModuleNotFoundError as error:
        raise click.ClickException(f"{error.name} is missing: install qingxi with its extra [service].") from error

    urls = links_due(database, limit)
    inbox = Inbox(database)
    outcomes: Counter[str] = Counter()
    unsaved: list[Row] = []

    def save() -> None:
        if unsaved:
            try:
                inbox.store("probes", unsaved)
            except OSError as error:
                raise UserError(f"Cannot write the results to {inbox.folder}: {error.strerror}") from None
            unsaved.clear()

    def report(probe: Probe) -> None:
        outcomes[probe.outcome] += 1
        unsaved.append(asdict(probe))
        if len(unsaved) == RESULTS_PER_FILE:
            save()

    signal.signal(signal.SIGTERM, signal.default_int_handler)  # schedulers stop a job this way, not with Ctrl-C
    try:
        asyncio.run(Prober(Limits(concurrency, timeout, rate, allow_host)).probe_all(urls, report))
    finally:
        save()  # an interrupted run keeps what it learned
    counts = "".join(f", {count} {outcome}" for outcome, count in sorted(outcomes.items()))
    click.echo(f"{len(urls)} links probed{counts}. Run dbt build to apply the results.")


def links_due(warehouse: Path, limit: int) -> list[str]:
    """Closes the warehouse before any probe starts, because an open connection blocks dbt."""
    try:
        with open_warehouse(warehouse) as reader:
            return [url for (url,) in reader.connection.execute(LINKS_DUE, [limit]).fetchall()]
    except duckdb.Error as error:
        raise click.ClickException(f"No catalogue can be read from {warehouse}: {error}") from error
