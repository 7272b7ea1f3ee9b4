"""Builds a made-up catalogue at a tenth of its size and at full size, then times the intake service.

There is one title for every 10 resources, and one keyword for every 400.
"""

import json
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import click
import duckdb
from timing import build

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "tests" / "python"))

from project import Project
from serving import serve

# Words are drawn from 3,000 characters. Every tenth title and every twentieth resource is a repeat.
MACROS = """
    create macro word(seed, size) as array_to_string(
        list_transform(range(size), lambda i: chr(19968 + (hash(seed::bigint * 1009 + i) % 3000)::int)), ''
    );
    create macro original(n, period) as if(n % period = period - 1, n - 1, n);
    create macro link(r) as 'https://cdn' || r % 200 || '.example/v/' || r || '.mp4';
"""
FEEDS = {
    "titles": """
        select
            word(t, 5) as NAME, word(t + 1e7, 4) || ', ' || word(t + 2e7, 6) as LABEL,
            word(t + 3e7, 120) as DESCRIPTION, word(t % 9000, 3) as DIRECTORS,
            word(t % 7000, 3) || ', ' || word(t % 5003, 2) as ACTORS, 1980 + t % 45 as PLAYDATE,
            (t % 90 + 10) / 10 as AVG_MARKS, if(t % 4 = 0, 30, null) as CHILDREN_COUNT,
            if(t % 4 = 0, '电视剧', '电影') as channel, 'site' || t % 50 || '.example' as capture_site
        from (select original(range, 10) as t from range({size} // 10))""",
    "resources": """
        select
            word(t, 5) || if(t % 4 = 0, '.EP' || 1 + r % 30, '.' || 1980 + t % 45)
                || ['.1080p.WEB-DL.mp4', '.720p.mkv', '.2160p.国语中字'][1 + r % 3] as NAME,
            if(r % 3 = 0, 'magnet:?xt=urn:btih:' || sha1(r::text), link(r)) as URL,
            100 + r % 4000 || 'MB' as CNT_SIZE, 'mp4' as FORMAT, 2400 + r % 5000 as Duration
        from (
            select original(range, 20) as r, original((hash(r) % ({size} // 10))::bigint, 10) as t from range({size})
        )""",
    "keywords": "select word(range + 4e7, 2 + range % 3) as keyword from range({size} // 400)",
    "portals": "select 'site' || range || '.example' as portal from range(10)",
    "popularity": """
        select link(r) as url, 'site' || r % 20 as site, {size} * 5 // r as clicks
        from (select range * 3 + 1 as r from range({size} // 20))""",
    "cache_sites": "select 'site' || range as site, {size} // 300 || 'GB' as capacity from range(20)",
    "cache_contents": """
        select 'site' || r % 20 as site, link(r) as url, least(100, r % 150) as progress
        from (select range * 21 + 1 as r from range({size} // 50))""",
}
COUNTS = """
    select
        (select count(*) from catalog_titles where parent_id is null), count(*), count(title_id),
        (select count(distinct item_id) from review_queue)
    from catalog_resources
"""


def time_build(folder: Path, size: int) -> float:
    folder.mkdir()
    with duckdb.connect() as connection:
        connection.execute(MACROS)
        for kind, query in FEEDS.items():
            connection.execute(f"copy ({query.format(size=size)}) to ?", [str(folder / f"{kind}.csv")])
    run = build(folder, {kind: {"kind": kind, "files": f"{kind}.csv"} for kind in FEEDS}, fresh=False)
    ((titles, resources, bound, in_review),) = Project(folder).query(COUNTS)
    click.echo(
        f"{size:,} resources, {size // 10:,} titles, {size // 400:,} keywords: "
        f"{run.seconds:.1f} s, {run.peak_gb:.1f} GB. "
        f"Published {titles:,} titles and {resources:,} resources, {bound:,} of them bound; {in_review:,} to review."
    )
    return run.seconds


def time_intake(folder: Path, batches: int = 200, items: int = 500, writers: int = 8) -> None:
    folder.mkdir()
    item = {"NAME": "南风渡.EP05.1080p", "FORMAT": "mp4", "CNT_SIZE": 734003200, "Duration": "45:00"}
    bodies = [
        json.dumps([item | {"URL": f"https://cdn.example/{batch}/{n}.mp4"} for n in range(items)]).encode()
        for batch in range(batches)
    ]
    with serve(Project(folder)) as service, ThreadPoolExecutor(writers) as pool:
        began = time.perf_counter()
        accepted = sum(pool.map(lambda body: service.call("/resources/http", body)[1]["items"], bodies))
        seconds = time.perf_counter() - began
    click.echo(f"Intake: {accepted / seconds:,.0f} items a second ({writers} writers, {batches} batches of {items}).")


@click.command(help=__doc__)
@click.option("--resources", default=2_000_000, show_default=True, type=click.IntRange(4000))
def main(resources: int) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        tenth = time_build(Path(scratch, "tenth"), resources // 10)
        whole = time_build(Path(scratch, "whole"), resources)
        click.echo(f"Ten times the rows took {whole / tenth:.1f} times as long.")
        time_intake(Path(scratch, "intake"))


if __name__ == "__main__":
    main()
