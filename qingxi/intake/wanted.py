"""Lays a feed's `columns`, `keep` and `irrelevant` out as rows, for SQL to match against each file's header."""

import json
from typing import Any

import pyarrow as pa

from qingxi.settings.plan import Kind

WANTED = pa.list_(
    pa.struct(
        {
            "field": pa.string(),
            "declared": pa.list_(pa.string()),
            "spellings": pa.list_(pa.string()),
            "is_automatic": pa.bool_(),
            "is_computed": pa.bool_(),
            "constant": pa.string(),
            "value_map": pa.map_(pa.string(), pa.string()),
        }
    )
)


def field_row(field: str, column: dict[str, Any] | None, kind: Kind) -> dict[str, Any]:
    row = {"field": field, "spellings": [field, *kind.headers.get(field, [])], "is_automatic": True}
    if column is None:
        return row
    is_computed = column["value"] is not None or column["sql"] is not None
    return row | {
        "declared": column["from"],
        "is_automatic": not is_computed and bool(column["from"] or column["map"]),
        "is_computed": is_computed,
        "constant": column["value"],
        "value_map": column["map"] or None,
    }


def wanted_rows(settings: str, kind: Kind) -> list[dict[str, Any]]:
    feed = json.loads(settings)
    inputs = {name for column in feed["columns"].values() for name in column["inputs"]}
    fields = [field for field in kind.fields if field not in feed.get("unused", [])]
    return [
        *(field_row(field, feed["columns"].get(field), kind) for field in fields),
        *({"field": f"sql:{name}", "declared": [name]} for name in sorted(inputs)),
        *({"field": f"keep:{name}", "declared": [name]} for name in dict.fromkeys(feed["keep"])),
        *(
            {"field": f"irrelevant:{name}", "declared": [name], "value_map": dict.fromkeys(values)}
            for name, values in feed["irrelevant"].items()
        ),
    ]
