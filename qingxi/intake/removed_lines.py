"""The hashes of old lines, which keep them out of a file that is written anew, wherever they then stand."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import batched, chain

import pyarrow as pa

from qingxi.intake.lines import CELL_SEPARATOR, Unpacked
from qingxi.intake.marks import Marks
from qingxi.intake.warehouse import Warehouse

LINE_HASH = f"md5_number_lower(rtrim(text, '{CELL_SEPARATOR}'))"  # a sheet that gains a column pads its old rows
BATCHES_IN_A_LOOKUP = 16  # each lookup reads all the feed's hashes


def store_hashes(warehouse: Warehouse, marks: Marks, feed: str, file_ids: list[int], build_id: int) -> None:
    """Of these files' `old_lines`, as a set that counts once the marks that name it are published."""
    name = f"{build_id}:{feed}"
    query = f"""
        insert into {warehouse.schema}.removed_lines
        select ?, {LINE_HASH} as line_hash
        from {warehouse.schema}.archive left join old_lines using (file_id, line)
        where file_id in (select unnest(?::bigint[]))
        group by line_hash
        having count(old_lines.line) = count(*)"""
    if warehouse.value(query, name, file_ids):
        marks.hash_sets.setdefault(feed, []).append(name)


def prepare_hashes(warehouse: Warehouse, marks: Marks) -> None:
    """Makes their table, and drops those of a removal that failed or of a feed that is gone."""
    table = f"{warehouse.schema}.removed_lines"
    warehouse.connection.execute(f"create table if not exists {table} (hash_set varchar, line_hash ubigint)")
    in_use = [*chain(*marks.hash_sets.values())]
    warehouse.connection.execute(f"delete from {table} where hash_set not in (select unnest(?::varchar[]))", [in_use])


def without_hashed_lines(table: Unpacked, warehouse: Warehouse, hash_sets: list[str] | None) -> Unpacked:
    if not hash_sets:
        return table
    query = f"""
        from offered
        anti join (from {warehouse.schema}.removed_lines where hash_set in (select unnest(?::varchar[])))
            on line_hash = {LINE_HASH}
        order by line"""

    def kept() -> Iterator[pa.Table]:
        with warehouse.connection.cursor() as cursor:
            for batches in batched(table.batches, BATCHES_IN_A_LOOKUP, strict=False):
                cursor.register("offered", pa.concat_tables(batches))
                yield cursor.sql(query, params=[hash_sets]).to_arrow_table()

    return replace(table, batches=filter(len, kept()))
