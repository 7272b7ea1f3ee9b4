"""The settings of the catalogue domain. Their defaults are in the macro `catalog_defaults`."""

from typing import Any, Self

from pydantic import Field, field_validator, model_validator

from qingxi.settings.feed import Feed, Settings


class CatalogFeed(Feed):
    @field_validator("columns", mode="before")
    @classmethod
    def ignore_case(cls, columns: Any) -> Any:
        """The specification writes most fields in capitals."""
        if not isinstance(columns, dict):
            return columns
        lowered = {str(field).lower(): source for field, source in columns.items()}
        if len(lowered) < len(columns):
            raise ValueError("a field is given twice, in different case")
        return lowered

    @model_validator(mode="after")
    def keeps_nothing(self) -> Self:
        if self.keep:
            raise ValueError("the catalogue's tables have fixed columns, so keep cannot be used; remove it")
        return self


class CrawlFeed(CatalogFeed):
    existing: bool = False  # holds the catalogue as it was, so it comes before the crawls of the same build


class Rules(Settings):
    display_rating_floor: float | None = Field(ge=0, le=10)
    dead_after_failures: int = Field(ge=2)
    search_weight: float = Field(ge=0, allow_inf_nan=False)
    rank_weight: float = Field(ge=0, allow_inf_nan=False)
    high_heat: float = Field(gt=0, allow_inf_nan=False)
    normal_heat: float = Field(gt=0, allow_inf_nan=False)
    cache_fill_share: float = Field(gt=0, le=1)
    stalled_hours: float = Field(gt=0, allow_inf_nan=False)

    @model_validator(mode="after")
    def has_ordered_levels(self) -> Self:
        if self.normal_heat > self.high_heat:
            raise ValueError("normal_heat must not be above high_heat")
        return self


FEEDS = {"titles": CrawlFeed, "resources": CrawlFeed, "*": CatalogFeed}
