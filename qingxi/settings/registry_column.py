"""The rules that one column of a registry table can declare."""

import datetime as dt
from collections.abc import Collection, Iterator
from typing import Annotated, Any, Literal, Self, get_args

import duckdb
from pydantic import BeforeValidator, Field, model_validator

from qingxi.settings.feed import Settings, Texts
from qingxi.settings.plan import suggestion

Action = Literal["reject", "nullify", "clamp", "warn"]
Check = Literal["required", "type", "length", "pattern", "range", "values", "references", "outlier"]
Value = str | bool | int | float | dt.datetime | dt.date

NUMBERS = {"integer": "bigint", "number": "double", "amount": "decimal(24, 4)"}
ORDERED = NUMBERS | {"date": "date", "time": "time", "timestamp": "timestamp"}
SHAPED = ["id_number", "credit_code", "phone"]
CODED = ["sex", "ethnic_group", "marital_status", "region", "county"]
SQL_TYPES = dict.fromkeys(["text", "name", *SHAPED, *CODED], "varchar") | ORDERED | {"age": "bigint"}


def require(condition: object, message: str) -> None:
    if not condition:
        raise ValueError(message)


def require_among(word: object, known: Collection[str], complaint: str) -> None:
    require(str(word) in known, f"{complaint} {word}; {suggestion(str(word), known).rstrip('.')}")


def require_sql(place: str, sql: str, *parameters: object) -> None:
    try:
        duckdb.execute(sql, parameters)
    except duckdb.Error as error:
        raise ValueError(f"{place}: {str(error).splitlines()[0]}") from None


def shorthand(*keys: str) -> BeforeValidator:
    """Lets a bare value stand for a mapping of these keys to it."""
    return BeforeValidator(lambda given: given if isinstance(given, dict) else dict.fromkeys(keys, given))


class Declaration(Settings):
    @model_validator(mode="before")
    @classmethod
    def has_known_rules(cls, given: Any) -> Any:
        known = [field.alias or name for name, field in cls.model_fields.items()]
        for name in given if isinstance(given, dict) else ():
            require_among(name, known, "unknown rule")
        return {} if given is None else given


class Limits(Declaration):
    min: Value | None = None
    max: Value | None = None


class Lengths(Declaration):
    min: int = Field(0, ge=0, strict=True)
    max: int | None = Field(None, ge=1, strict=True)


class Origin(Declaration):
    column: str | None = Field(None, alias="from")
    sql: str | None = None

    @model_validator(mode="after")
    def has_one_method(self) -> Self:
        methods = [name for name in self.model_fields_set - {"per"} if getattr(self, name) is not None]
        require(len(methods) == 1, "give one way to find the value")
        return self


class Fill(Origin):
    value: Value | None = None
    mean: Literal[True] | None = None
    median: Literal[True] | None = None
    mode: Literal[True] | None = None
    neighbours: str | None = None
    per: Texts = []


def named_method(given: object) -> object:
    return {given: True} if isinstance(given, str) else given


class Column(Declaration):
    type: str = "text"
    field: str | None = Field(None, alias="from")
    headers: Texts = []
    private: bool | None = Field(None, strict=True)
    unit: Literal["元", "千元", "万元", "百万元", "亿元"] | None = None
    missing: Literal[True] | Texts = []
    remove: str | None = None
    found_in: Texts = []
    required: bool = Field(False, strict=True)
    length: Annotated[Lengths, shorthand("min", "max")] | None = None
    pattern: str | None = None
    values: list[Value] | None = Field(None, min_length=1)
    range: Limits | None = None
    references: str | None = None
    outlier: Annotated[float, Field(gt=0, strict=True, allow_inf_nan=False)] | Literal[True] | None = None
    action: Action | dict[Check, Action] | None = None
    agrees_with: Annotated[Origin, shorthand("from")] | None = None
    fill: Annotated[Fill, BeforeValidator(named_method)] | None = None

    @property
    def is_estimated(self) -> bool:
        return self.fill is not None and not (self.fill.column or self.fill.sql)

    @model_validator(mode="before")
    @classmethod
    def has_known_actions(cls, given: Any) -> Any:
        """Ahead of the union's own message, which would name both of its branches."""
        action = given.get("action") if isinstance(given, dict) else None
        for check, word in action.items() if isinstance(action, dict) else [("range", action or "reject")]:
            require_among(check, get_args(Check), "action: unknown rule")
            require_among(word, get_args(Action), "unknown action")
            require(word != "clamp" or check in ("range", "outlier"), f"action: {check} cannot clamp")
            require((check, word) != ("required", "nullify"), "action: required cannot nullify")
        return given

    @model_validator(mode="after")
    def suits_its_type(self) -> Self:
        require_among(self.type, SQL_TYPES, "unknown type")
        fill = self.fill
        averages = fill and (fill.mean or fill.median or fill.neighbours)
        require(self.type in NUMBERS or not averages, "this fill needs the type integer, number or amount")
        require(not fill or fill.neighbours or not fill.per, "fill: per goes with neighbours")
        require(not (self.required and self.is_estimated), "required would reject the rows that fill is for; drop one")
        require(self.type in NUMBERS or not self.outlier, "outlier needs the type integer, number or amount")
        require(self.type in ORDERED or not self.range, f"range needs one of the types {', '.join(ORDERED)}")
        require(self.type == "amount" or not self.unit, "unit needs the type amount")
        require(
            self.type in SHAPED or self.pattern or not self.found_in,
            f"found_in needs a pattern or one of the types {', '.join(SHAPED)}, to tell its value from the other's",
        )
        require(self.type != "age" or self.model_fields_set <= {"type", "field"}, "an age has no rules")
        for setting, pattern in (("pattern", self.pattern), ("remove", self.remove)):
            if pattern:
                require_sql(setting, "select regexp_matches('', ?)", pattern)
        for setting, value in self.literals():
            self.require_of_type(setting, value)
        return self

    def literals(self) -> Iterator[tuple[str, Value | None]]:
        yield from (("values", value) for value in self.values or ())
        yield from (("range", self.range.min), ("range", self.range.max)) if self.range else ()
        yield "fill", self.fill.value if self.fill else None

    def require_of_type(self, setting: str, value: Value | None) -> None:
        if value is None or (value == "today" and self.type in ("date", "timestamp")):
            return
        sql_type = SQL_TYPES[self.type]
        is_safe = isinstance(value, str) or sql_type not in ("varchar", "time")
        require(is_safe, f"{setting}: put {value} in quotes, since YAML reads 010 as 8 and no as false")
        require_sql(setting, f"select cast(? as {sql_type})", str(value))
