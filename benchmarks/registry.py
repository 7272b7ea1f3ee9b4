"""Times `dbt build` on made-up persons from three feeds, against DuckDB loading the same files into a plain table.

    python benchmarks/registry.py                  # 500,000 and 5,000,000 rows
    python benchmarks/registry.py --rows 1000000

dbt's start-up is measured as the same build on 1,000 rows, and taken off.
"""

import argparse
import os
import tempfile
from collections.abc import Callable
from pathlib import Path

import duckdb
from timing import ROOT, build

START_UP_ROWS = 1_000
WEIGHTS = [7, 9, 10, 5, 8, 4, 2, 1, 6, 3, 7, 9, 10, 5, 8, 4, 2]
CHECK_SUM = " + ".join(f"{weight} * stem[{place}]::int" for place, weight in enumerate(WEIGHTS, 1))
# A feed has the persons from `first` to `last`, and those below `also`, as shares of all rows.
# So two rows in five share their person with another feed, and about one in ten needs a repair.
FEEDS = {
    "police": (3, {"first": 0.0, "last": 0.5, "also": 0.0}),
    "civil_affairs": (2, {"first": 0.4, "last": 0.7, "also": 0.0}),
    "social_security": (1, {"first": 0.7, "last": 0.8, "also": 0.1}),
}

PLACES = """
    create table places as
    with current as (select * from read_csv(?, all_varchar = true) where retired_year is null)
    select
        row_number() over (order by county.code) - 1 as place,
        county.code,
        concat(province.name, city.name, county.name) as name
    from current as county
    inner join current as province on province.code = left(county.code, 2) || '0000'
    left join current as city on city.code = left(county.code, 4) || '00'
    where county.code not like '%00' and county.code < '7'
"""
PERSONS = f"""
    with persons as (
        select n, hash(n) as own, hash(n, $feed) % 1000 as luck, date '1940-01-01' + (n * 7919 % 25000)::int as born
        from range($last) as numbers (n)
        where n >= $first or n < $also
    ),
    stems as (
        select *, code || strftime(born, '%Y%m%d') || lpad((n // 25000 % 1000)::text, 3, '0') as stem
        from persons inner join places on place = (own % $places)::bigint
    )
    select
        case
            when luck < 5 then stem || 'Y'
            when luck < 15 and year(born) < 2000 then stem[:6] || stem[9:]
            else stem || '10X98765432'[1 + ({CHECK_SUM}) % 11]
        end as 身份证号,
        '赵钱孙李周吴郑王冯陈'[1 + (own // 7 % 10)::int] || case when luck between 15 and 24 then ' ' else '' end
            || chr(20000 + (own // 70 % 3000)::int)
            || chr(24000 + (case when luck = 25 then 0 else own // 11 % 3000 end)::int) as 姓名,
        case when luck between 30 and 59 then null when $feed = 'police' then ['女', '男'][1 + stem[17]::int % 2]
            else ['2', '1'][1 + stem[17]::int % 2] end as 性别,
        case when own % 13 = 0 then '彝族' else '汉族' end as 民族,
        ['未婚', '已婚', '已婚', '离婚'][1 + (hash(n, luck // 950) % 4)::int] as 婚姻状况,
        case when luck between 60 and 79 then null when $feed = 'police' then strftime(born, '%Y%m%d')
            else strftime(born, '%Y-%m-%d') end as 出生日期,
        case when luck between 80 and 89 then '' else name end
            || chr(21000 + (own // 3 % 500)::int) || '兴路' || own // 5 % 999 || '号' as 户籍地址,
        case when luck between 90 and 189 then null when luck between 190 and 199 then '+86 ' else '' end
            || 13000000000 + own % 6000000000 as 联系电话,
        timestamp '2024-01-01' + to_seconds((hash(n, $feed) % 30000000)::int) as 更新时间
    from stems
    order by hash(n, $feed, 1)
"""


def write_feeds(folder: Path, rows: int) -> dict[str, object]:
    feeds: dict[str, object] = {}
    with duckdb.connect() as engine:
        ((places,),) = engine.execute(PLACES, [str(ROOT / "seeds/shared/regions.csv")]).fetchall()
        for feed, (authority, shares) in FEEDS.items():
            ends = {end: round(share * rows) for end, share in shares.items()}
            path = str(folder / f"{feed}.csv")
            engine.sql(PERSONS, params={"feed": feed, "places": places} | ends).write_csv(path)
            feeds[feed] = {"kind": "persons", "files": path, "authority": authority}
    return feeds


def seconds_of(work: Callable[[], object]) -> tuple[float, float]:
    """On the clock, and of CPU."""
    before = os.times()
    work()
    after = os.times()
    return after.elapsed - before.elapsed, sum(after[:4]) - sum(before[:4])


def load_plainly(folder: Path) -> None:
    with duckdb.connect(folder / "plain.duckdb") as engine:
        engine.execute("create table persons as select * from read_csv(?, all_varchar = true)", [f"{folder}/*.csv"])


def trial(rows: int, scratch: str | None) -> tuple[tuple[float, float], tuple[float, float], tuple[int, ...]]:
    with tempfile.TemporaryDirectory(dir=scratch) as name:
        folder = Path(name)
        feeds = write_feeds(folder, rows)
        plain = seconds_of(lambda: load_plainly(folder))
        built = seconds_of(lambda: build(folder, feeds, fresh=False))
        with duckdb.connect(folder / "warehouse.duckdb", read_only=True) as engine:
            (balance,) = engine.sql("select sum(columns('rows_.*')) from feed_balance").fetchall()
    return plain, built, balance


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--rows", type=int, nargs="+", default=[500_000, 5_000_000])
    parser.add_argument("--scratch", help="the folder for the files and warehouses")
    options = parser.parse_args()
    _, start_up, _ = trial(START_UP_ROWS, options.scratch)
    print(f"start-up: {start_up[0]:.1f} s ({start_up[1]:.1f} s of CPU)")
    for rows in options.rows:
        plain, built, balance = trial(rows, options.scratch)
        print("{:,} rows: {:,} kept, {:,} merged, {:,} rejected".format(*balance))
        for label, load, whole, fixed in zip(("clock", "CPU"), plain, built, start_up, strict=True):
            net = whole - fixed
            print(
                f"  {label:5}  plain load {load:5.1f} s  build {whole:5.1f} s  less start-up {net:5.1f} s"
                f"  = {net / load:4.1f} x the load, {net / rows * 1e6:.1f} s for a million rows"
            )


if __name__ == "__main__":
    main()
