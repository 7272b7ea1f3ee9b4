"""The settings of the water domain. Their defaults are in the macro `water_defaults`."""

from typing import Annotated, Literal, Self

from pydantic import AfterValidator, BeforeValidator, Field, PositiveFloat, field_validator, model_validator

from qingxi.settings.feed import Feed, Settings, Texts

OLD_DATUMS = ("beijing54", "xian80")
SYSTEMS = ("wgs84", "cgcs2000", "gcj02", "bd09", *OLD_DATUMS)
OTHER_NAMES = {
    "epsg:4326": "wgs84",
    "epsg:4490": "cgcs2000",
    "epsg:4214": "beijing54",
    "epsg:4610": "xian80",
    "beijing1954": "beijing54",
    "xian1980": "xian80",
}
GRIDS = {f"epsg:{code}" for code in range(4491, 4555)}


def known_crs(written: str) -> str:
    name = "".join(letter for letter in written.lower() if letter not in " -_'")
    name = f"epsg:{name}" if name.isdigit() else name
    name = OTHER_NAMES.get(name, name)
    if name not in SYSTEMS and name not in GRIDS:
        raise ValueError(f"{written!r} is not supported; use {', '.join(SYSTEMS)}, or EPSG:4491 to EPSG:4554")
    return name


class WaterFeed(Feed):
    @field_validator("keep")
    @classmethod
    def keeps_nothing(cls, names: list[str]) -> list[str]:
        if names:
            raise ValueError("water tables have no extra columns")
        return names


class ReadingsFeed(WaterFeed):
    unpivot: Annotated[str, AfterValidator(lambda name: "station_id" if name == "station" else name)] | None = None
    ignore_columns: Texts = []
    year: int | None = Field(None, ge=1980, le=2200)
    fill_gaps: int = Field(0, ge=0, le=1000)

    @model_validator(mode="after")
    def is_consistent(self) -> Self:
        if self.unpivot not in (None, "indicator", "station_id"):
            raise ValueError("unpivot says what the headers name: indicator or station")
        if self.ignore_columns and not self.unpivot:
            raise ValueError("ignore_columns needs unpivot")
        return self

    def required_fields(self, of_kind: list[list[str]]) -> list[list[str]]:
        return [fields for fields in of_kind if not self.unpivot or fields[0] not in (self.unpivot, "value")]


class FacilitiesFeed(WaterFeed):
    crs: Annotated[str, AfterValidator(known_crs)] | None = None
    central_meridian: float | None = Field(None, ge=72, le=138)
    datum_shift: list[float] | None = None
    height_datum: Annotated[Literal["1985", "1956", "wusong", "local"], BeforeValidator(str)] | None = None
    height_offset: float | None = Field(None, ge=-1000, le=1000)

    @model_validator(mode="after")
    def has_the_parameters_it_needs(self) -> Self:
        if self.crs in OLD_DATUMS and len(self.datum_shift or []) not in (3, 7):
            raise ValueError(f"{self.crs} has no national shift to WGS84; give 3 or 7 local parameters in datum_shift")
        if self.datum_shift and self.crs not in OLD_DATUMS:
            raise ValueError("datum_shift is for crs beijing54 and xian80 only")
        if self.central_meridian and self.crs not in ("wgs84", "cgcs2000", *OLD_DATUMS):
            raise ValueError("central_meridian needs a crs of wgs84, cgcs2000, beijing54 or xian80")
        if self.height_datum in ("wusong", "local") and self.height_offset is None:
            raise ValueError(f"the {self.height_datum} datum varies by place; give height_offset, the metres to add")
        return self


class Rules(Settings):
    water_spike_steps: PositiveFloat
    water_spike_minutes: int = Field(ge=0)
    water_stuck_readings: int = Field(ge=3)
    water_redundant_correlation: float = Field(gt=0, le=1)


FEEDS = {"water_readings": ReadingsFeed, "water_facilities": FacilitiesFeed, "*": WaterFeed}
