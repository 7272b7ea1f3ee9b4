"""Finds the files that corrections sheets name, so that only those are cleaned again. SQL applies the corrections."""

from qingxi.intake.delivery import Delivery
from qingxi.intake.warehouse import Warehouse


def correction_digests(warehouse: Warehouse, deliveries: list[Delivery]) -> dict[int, str]:
    """By file id, a text that changes whenever the sheets do that name the file, or a content that it replaced."""
    sheets = {each.file_id: each for each in deliveries if each.kind == "corrections"}
    if not sheets:
        return {}
    query = f"""
        select sha256, list(distinct file_id order by file_id)
        from (
            select file_id, unnest(regexp_extract_all(lower(text), '[0-9a-f]{{64}}')) as sha256
            from {warehouse.schema}.archive
            where file_id in ({", ".join(map(str, sheets))})
        )
        group by sha256"""
    naming = dict(warehouse.connection.execute(query).fetchall())
    digests = {}
    for each in deliveries:
        if named_by := [sheet for sha256 in each.hashes for sheet in naming.get(sha256, [])]:
            digests[each.file_id] = repr([(sheet, sheets[sheet].settings) for sheet in named_by])
    return digests
