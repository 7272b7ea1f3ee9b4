"""The settings that every feed has."""

import codecs
import json
from collections.abc import Iterator
from typing import Annotated, Any, Literal, Self
from zoneinfo import ZoneInfo

import duckdb
from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field, computed_field, model_validator


def as_list(value: object) -> object:
    return value if isinstance(value, list) else [value]


def known_encoding(name: str) -> str:
    try:
        b"a".decode(name, "replace")
    except LookupError:
        raise ValueError(f"{name!r} is not an encoding; try utf-8, gb18030 or utf-16") from None
    return codecs.lookup(name).name


def known_zone(name: str) -> str:
    try:
        return ZoneInfo(name).key
    except KeyError, ValueError, OSError:
        raise ValueError(f"{name!r} is not a time zone; write one such as Asia/Shanghai or UTC") from None


def known_time_format(pattern: str) -> str:
    if "%" not in pattern:
        raise ValueError(f"{pattern!r} is not a strptime pattern; write one such as %d/%m/%Y %H:%M:%S")
    try:
        duckdb.connect().execute("select try_strptime('', ?)", [pattern])
    except duckdb.Error as error:
        raise ValueError(str(error)) from None
    return pattern


def column_names(node: object) -> Iterator[str]:
    """The columns that a parsed SQL expression reads."""
    if isinstance(node, dict):
        if node.get("class") == "COLUMN_REF":
            yield node["column_names"][-1]
        node = list(node.values())
    if isinstance(node, list):
        for child in node:
            yield from column_names(child)


def expression_inputs(expression: str) -> list[str]:
    ((text,),) = duckdb.connect().execute("select json_serialize_sql(?)", [f"select ({expression})"]).fetchall()
    tree = json.loads(text)
    if tree["error"]:
        raise ValueError(f"sql does not parse: {tree['error_message']}")
    return sorted(set(column_names(tree)))


Texts = Annotated[list[str], BeforeValidator(as_list)]
Zone = Annotated[str, AfterValidator(known_zone)]


class Settings(BaseModel):
    """Refuses unknown keys. A field marked `exclude` is no reason to clean history again."""

    model_config = ConfigDict(extra="forbid", coerce_numbers_to_str=True, serialize_by_alias=True, defer_build=True)


class Column(Settings):
    """Where one of our fields comes from. With no source and no map, the field is left empty."""

    headers: Texts = Field([], alias="from")
    value: str | None = None
    sql: str | None = None
    map: dict[str, str | None] = {}

    @model_validator(mode="before")
    @classmethod
    def expand_shorthand(cls, given: Any) -> Any:
        if given is None:
            return {}
        return given if isinstance(given, dict) else {"from": given}

    @model_validator(mode="after")
    def has_one_source(self) -> Self:
        if bool(self.headers) + (self.value is not None) + (self.sql is not None) > 1:
            raise ValueError("give only one of from, value and sql")
        if self.sql is not None:
            expression_inputs(self.sql)
        return self

    @computed_field  # type: ignore[prop-decorator]
    @property
    def inputs(self) -> list[str]:
        return expression_inputs(self.sql) if self.sql else []


class Feed(Settings):
    kind: str = "viewing"
    files: Texts = Field([], exclude=True)
    table: str | None = Field(None, exclude=True)
    optional: bool = Field(False, exclude=True)
    load: Literal["append", "replace", "snapshot"] | None = Field(None, exclude=True)
    format: Literal["text", "jsonl", "parquet", "workbook"] | None = None
    encoding: Annotated[str, AfterValidator(known_encoding)] | None = None
    separator: Annotated[str, Field(min_length=1), AfterValidator(lambda text: text.replace("\\t", "\t"))] | None = None
    sheet: Texts = []
    header: list[str] | None = None
    columns: dict[str, Column] = {}
    keep: Texts = []
    irrelevant: dict[str, Texts] = {}
    time_format: Annotated[str, AfterValidator(known_time_format)] | None = None
    timezone: Zone | None = None

    @model_validator(mode="after")
    def has_one_source(self) -> Self:
        if bool(self.files) == bool(self.table):
            raise ValueError("give either files or table")
        return self

    def required_fields(self, of_kind: list[list[str]]) -> list[list[str]]:
        """Each file needs one field of each list. A kind whose needs depend on its settings overrides this."""
        return of_kind

    def unused_fields(self) -> list[str]:
        """Those of the kind that mean nothing under these settings, and are not looked for."""
        return []


class SharedRules(Settings):
    timezone: Zone
    max_unreadable_share: float = Field(ge=0, le=1, exclude=True)
