"""The schema of the var `tables`, and of the feeds that fill them."""

import re
from collections.abc import Iterator
from typing import Annotated, Literal, Self

from pydantic import BaseModel, Field, model_validator

from qingxi.settings.feed import Feed, Settings, Texts, expression_inputs
from qingxi.settings.registry_column import (
    SQL_TYPES,
    Column,
    Declaration,
    require,
    require_among,
    require_sql,
    shorthand,
)

SHIPPED_KEY_TYPES = {"persons": ["id_number"], "organizations": ["credit_code"]}
TAKEN_TABLE_NAMES = {"changes", "entries", "fates", "headers", "review_items", "rules", "unreadable"}
TAKEN_COLUMN_NAMES = {
    *("approved_reasons", "cells", "corrections", "decision", "fault", "feed", "file_id", "flags", "is_realigned"),
    *("item_id", "kept", "line", "part_id", "raw", "row_id", "source_file", "source_line", "value_sources"),
}


def is_usable_name(name: str) -> bool:
    return name.isidentifier() and "__" not in name and name[0] != "_" and name.lower() not in TAKEN_COLUMN_NAMES


class Condition(Declaration):
    sql: str
    column: str | None = None
    action: Literal["reject", "nullify", "warn"] = "reject"


class ResultChecks(Declaration):
    min_rows: int | None = Field(default=None, ge=0)
    max_swing: float | None = Field(default=None, ge=0)
    max_age_days: int | None = Field(default=None, ge=0)


class Table(Declaration):
    key: Texts = []
    identity: str | None = None
    newest: str | None = None
    columns: dict[str, Column] = Field(min_length=1)
    exclude: dict[str, str] = {}
    conditions: dict[str, Annotated[Condition, shorthand("sql")]] = {}
    checks: ResultChecks = ResultChecks()

    @model_validator(mode="after")
    def is_consistent(self) -> Self:
        require(len({name.lower() for name in self.columns}) == len(self.columns), "two columns differ only in case")
        require(self.key or not self.identity, "identity needs a key")
        for name, column in self.columns.items():
            for used in (name, column.field or name):
                require(is_usable_name(used), f"columns.{name}: {used} is taken, or not made of letters, digits and _")
            if column.type == "age":
                born = self.columns.get(column.field or "")
                require(born and born.type == "date", f"columns.{name}: from must name a column of type date")
        for place, other in self.named_columns():
            if other is not None:
                require_among(other, self.read_columns(), f"{place}: no column")
        for name in self.key:
            column = self.columns[name]
            require(column.action in (None, "reject"), f"columns.{name}: a faulty key can only reject its row")
            require(not column.is_estimated, f"columns.{name}: a key cannot be estimated")
        for name, condition in self.conditions.items():
            require(condition.column or condition.action != "nullify", f"conditions.{name}: name the column to nullify")
        for place, sql in self.expressions():
            self.require_expression(place, sql)
        return self

    def read_columns(self) -> dict[str, str]:
        return {name: SQL_TYPES[column.type] for name, column in self.columns.items() if column.type != "age"}

    def require_expression(self, place: str, sql: str) -> None:
        try:
            expression_inputs(sql + "\n")
        except ValueError as error:
            raise ValueError(f"{place}: {error}") from None
        row = ", ".join(f'null::{sql_type} as "{name}"' for name, sql_type in self.read_columns().items())
        require_sql(place, f"describe select 1 from (select {row}) where ({sql}\n) is null")

    def named_columns(self) -> Iterator[tuple[str, str | None]]:
        yield from (("key", name) for name in self.key)
        yield from (("identity", self.identity), ("newest", self.newest))
        yield from ((f"conditions.{name}.column", condition.column) for name, condition in self.conditions.items())
        for name, column in self.columns.items():
            yield from ((f"columns.{name}.found_in", other) for other in column.found_in)
            if column.agrees_with:
                yield f"columns.{name}.agrees_with", column.agrees_with.column
            if fill := column.fill:
                yield from ((f"columns.{name}.fill", other) for other in (fill.column, fill.neighbours, *fill.per))

    def expressions(self) -> Iterator[tuple[str, str]]:
        yield from ((f"exclude.{name}", sql) for name, sql in self.exclude.items())
        yield from ((f"conditions.{name}", condition.sql) for name, condition in self.conditions.items())
        for name, column in self.columns.items():
            for setting, origin in (("agrees_with", column.agrees_with), ("fill", column.fill)):
                if origin and origin.sql:
                    yield f"columns.{name}.{setting}", origin.sql


class Rules(Settings):
    tables: dict[str, Table] = {}

    @model_validator(mode="after")
    def tables_fit_together(self) -> Self:
        key_types = SHIPPED_KEY_TYPES | {
            kind: [table.columns[key].type for key in table.key] for kind, table in self.tables.items()
        }
        for kind, table in self.tables.items():
            is_usable = re.fullmatch("[a-z][a-z0-9_]*", kind) and kind not in TAKEN_TABLE_NAMES
            require(is_usable, f"tables.{kind}: this name is taken, or not made of a-z, 0-9 and _")
            for name, column in table.columns.items():
                if target := column.references:
                    place = f"tables.{kind}.columns.{name}.references"
                    require_among(target, key_types, f"{place}: no table")
                    require(target != kind, f"{place}: a table cannot refer to itself")
                    require(
                        [SQL_TYPES[key_type] for key_type in key_types[target]] == [SQL_TYPES[column.type]],
                        f"{place}: {target} needs a key of one column, of this column's type",
                    )
        return self


class RegistryFeed(Feed):
    authority: int = 0

    @model_validator(mode="after")
    def keeps_only_declared_columns(self) -> Self:
        require(not self.keep, "keep does not apply to this kind; declare the column under tables")
        return self


FEEDS: dict[str, type[BaseModel]] = {"*": RegistryFeed}
