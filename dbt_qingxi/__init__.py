"""dbt imports every package named dbt_* before it parses a project. This one only makes dbt quicker.

It relies on the exact version of dbt that qingxi pins, and changes no result.
"""

import atexit
import functools
import gc
import re
from typing import Any

import dbt.compilation
import parsedatetime

OPENING_WITH = re.compile(r"(?:\s|--.*\n)*+with\s+\w+\s+as\b")
inject_ctes = dbt.compilation.inject_ctes_into_sql


def inject_ctes_at_opening(sql: str, ctes: list[Any]) -> str:
    """dbt parses a whole model to find its first `with`. Where the model opens with one, that much is enough."""
    cut = opening.end() if (opening := OPENING_WITH.match(sql)) else len(sql)
    return inject_ctes(sql[:cut], ctes) + sql[cut:]


dbt.compilation.inject_ctes_into_sql = inject_ctes_at_opening

# For the result of every statement, dbt's tables would build these constants anew.
parsedatetime.Constants = functools.cache(parsedatetime.Constants)

# dbt makes millions of objects that live until it exits, so looking for garbage among them is wasted.
gc.freeze()
gc.set_threshold(2_000_000)
atexit.register(gc.freeze)
