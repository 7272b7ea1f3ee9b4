"""Quicker ways to the same results, for work that dbt repeats in every run. The package dbt_qingxi puts them in."""

import re
from typing import Any

from dbt.compilation import inject_ctes_into_sql
from dbt_common.clients.jinja import MacroFuzzEnvironment
from jinja2 import nodes
from mashumaro.jsonschema.schema import _default as serialized_default

OPENING_WITH = re.compile(r"(?:\s|--.*\n)*+with\s+\w+\s+as\b")
parse_template = MacroFuzzEnvironment._parse
parsed_templates: dict[tuple[type, str], nodes.Template] = {}


def inject_ctes_at_opening(sql: str, ctes: list[Any]) -> str:
    """dbt parses a whole model to find its first `with`. Where the model opens with one, that much is enough."""
    cut = opening.end() if (opening := OPENING_WITH.match(sql)) else len(sql)
    return inject_ctes_into_sql(sql[:cut], ctes) + sql[cut:]


def parse_template_once(environment: MacroFuzzEnvironment, source: str, *names: str | None) -> nodes.Template:
    """dbt parses each macro to find it, again to list its calls, and a third time to run it."""
    key = type(environment), source
    if key not in parsed_templates:
        parsed_templates[key] = parse_template(environment, source, *names)
    return parsed_templates[key]


def plain_default(field_type: Any, value: Any, config: Any) -> Any:
    """For dbt's JSON schemas, mashumaro compiles a new class to serialize each default, even one that is None."""
    return value if value is None or type(value) in (bool, int, str) else serialized_default(field_type, value, config)
