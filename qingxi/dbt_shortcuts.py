"""Quicker ways to the same results, for work that dbt repeats in every run. The package dbt_qingxi puts them in."""

import re
from types import CodeType
from typing import Any

from dbt.clients.jinja import get_rendered
from dbt.compilation import inject_ctes_into_sql
from dbt_common.clients.jinja import MacroFuzzEnvironment
from jinja2 import nodes
from mashumaro.jsonschema.schema import _default as serialized_default

OPENING_WITH = re.compile(r"(?:\s|--.*\n)*+with\s+\w+\s+as\b")
PLAIN_LINE = re.compile(r"[^{\r\n]*")
parse_template, compile_template = MacroFuzzEnvironment._parse, MacroFuzzEnvironment.compile
parsed_templates: dict[tuple[type, str], nodes.Template] = {}
compiled_templates: dict[tuple[type, str], CodeType] = {}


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


def compile_template_once(environment: MacroFuzzEnvironment, source: str) -> CodeType:
    """dbt compiles each model to find its refs and again to run it, and each hook for every model that has it."""
    key = type(environment), source
    if key not in compiled_templates:
        environment.optimized = False  # folding constants costs more than it saves in a template that runs twice
        compiled_templates[key] = compile_template(environment, source)
    return compiled_templates[key]


def render_unless_plain(text: str, context: dict[str, Any], native: bool) -> Any:
    """dbt makes a template of every value in a YAML file, down to the names of columns."""
    return text if PLAIN_LINE.fullmatch(text) else get_rendered(text, context, native=native)


def plain_default(field_type: Any, value: Any, config: Any) -> Any:
    """For dbt's JSON schemas, mashumaro compiles a new class to serialize each default, even one that is None."""
    return value if value is None or type(value) in (bool, int, str) else serialized_default(field_type, value, config)
