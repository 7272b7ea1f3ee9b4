"""Measures each column: its likely type, gaps, distinct values, patterns and range."""

from dataclasses import dataclass

import duckdb
import pyarrow as pa

from qingxi.profile.cells import Cells

DATE = r"(19|20)\d\d([-/.年]\d\d?[-/.月]\d\d?日?|(0[1-9]|1[0-2])[0-3]\d)"
NUMBER = r"-?(0|[1-9]\d{0,8}|[1-9]\d{0,2}(,\d{3})+)"
# The first shape that nearly all values have is the guess. Long digit strings stay text: they are codes.
SHAPES = {
    "id_number": r"[1-8]\d{5}((18|19|20)\d\d[01]\d[0-3]\d{4}[\dXx]|\d\d[01]\d[0-3]\d{4})",
    "credit_code": r"[1-9A-Y][0-9A-Y]\d{6}[0-9A-Y]{10}",
    "phone": r"(\+?86[ -]?)?1[3-9]\d[ -]?\d{4}[ -]?\d{4}|0\d{2,3}-\d{7,8}",
    "date": DATE + "( 00:00:00)?",
    "timestamp": DATE + r"([ T]\d\d?:\d\d.*|[0-2]\d[0-5]\d[0-5]\d)?",
    "time": r"\d\d?:\d\d(:\d\d)?",
    "integer": NUMBER,
    "number": NUMBER + r"(\.\d+)?",
    "amount": r"[¥￥]?-?[\d,]{1,9}(\.\d+)?[万亿]?元?",
    "sex": "[男女]性?",
    "ethnic_group": r"\p{Han}{1,4}族|汉",
    "marital_status": "[未已初再复离]婚|丧偶|离异",
    "region": r"\p{Han}{2,14}[省市区县州盟旗]",
    "county": r"\p{Han}{2,}?[省市区]\p{Han}+[市区县旗].*",
}
LEAST_SHARE_OF_TYPE = 0.9

DISTINCT_VALUES = r"""
    create table distinct_values as
    select position, value, count(*) as uses
    from (select generate_subscripts(cells, 1) as position, trim(unnest(cells), e' \t　') as value from rows)
    where value not in ('', 'NULL', 'null', '\N', '-', '--', '/', 'N/A', 'NaN')
    group by all
    order by position  -- so that each column's queries skip the other columns' values
"""
COUNTS = """
    select
        coalesce(sum(uses), 0), count(*), min(length(value)), max(length(value)),
        bool_or(regexp_full_match(value, '0[0-9]+')),
        [{shapes}]
    from distinct_values where position = $position
""".format(shapes=", ".join(f"sum(uses) filter (regexp_full_match(value, ${name}))" for name in SHAPES))
PATTERNS = r"""
    select
        value.regexp_replace('\p{Han}+', '汉', 'g').regexp_replace('[A-Za-z]', 'A', 'g')
            .regexp_replace('\p{Nd}', '9', 'g').left(24) as pattern,
        sum(uses) as uses
    from distinct_values where position = ? group by all order by uses desc, pattern limit 3
"""
RANGE = """
    select arg_min(value, rank), arg_max(value, rank)
    from (select value, {rank} as rank from distinct_values where position = ? and regexp_full_match(value, ?))
"""
NUMBER_RANK = (
    r"try_cast(regexp_replace(value, '[^-.\d]', '', 'g') as double)"
    " * case when contains(value, '亿') then 1e8 when contains(value, '万') then 1e4 else 1 end"
)
TIME_RANK = r"array_to_string(list_transform(regexp_extract_all(value, '\d\d?'), lambda n: lpad(n, 2, '0')), '')"
RANKS = dict.fromkeys(["integer", "number", "amount"], NUMBER_RANK) | dict.fromkeys(
    ["date", "timestamp", "time"], TIME_RANK
)


@dataclass(frozen=True)
class ColumnProfile:
    header: str
    type: str
    present: int
    missing_share: float
    distinct: int
    lengths: tuple[int, int] | None
    patterns: list[tuple[str, float]]  # the commonest, with their shares
    range: tuple[str, str] | None


def measure_column(engine: duckdb.DuckDBPyConnection, position: int, header: str, row_count: int) -> ColumnProfile:
    (counts,) = engine.execute(COUNTS, SHAPES | {"position": position}).fetchall()
    present, distinct, shortest, longest, has_leading_zero, fits = counts
    fitting = (name for name, fit in zip(SHAPES, fits, strict=True) if fit and fit >= LEAST_SHARE_OF_TYPE * present)
    guess = next(fitting, "text")
    patterns = [(pattern, uses / present) for pattern, uses in engine.execute(PATTERNS, [position]).fetchall()]
    if guess == "amount" and not any(mark in pattern for pattern, _ in patterns for mark in "汉¥￥"):
        guess = "text"  # bare digits that no number type took have leading zeros
    if guess in ("integer", "number") and has_leading_zero:
        guess = "text"  # codes such as postcodes, of which few start with a zero
    ends = None
    if guess in RANKS:
        (ends,) = engine.execute(RANGE.format(rank=RANKS[guess]), [position, SHAPES[guess]]).fetchall()
    lengths = (shortest, longest) if present else None
    return ColumnProfile(header, guess, present, 1 - present / max(row_count, 1), distinct, lengths, patterns, ends)


def measure(cells: Cells) -> list[ColumnProfile]:
    with duckdb.connect() as engine:
        engine.register("rows", pa.table({"cells": pa.array(cells.rows, pa.list_(pa.string()))}))
        engine.execute(DISTINCT_VALUES)
        return [
            measure_column(engine, position, header.strip(), len(cells.rows))
            for position, header in enumerate(cells.header, 1)
            if header.strip()
        ]
