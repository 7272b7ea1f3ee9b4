"""What a crawler may send. Only the shape is checked here: empty names and bad values are for the SQL rules."""

import math
from typing import Annotated, Any

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, StringConstraints, model_validator

MAX_ITEMS = 10_000
MAX_CHARACTERS = 50_000

String = Annotated[str, StringConstraints(max_length=MAX_CHARACTERS)]


def spell(value: Any, separator: str = "/") -> Any:
    """Feeds are text, so numbers, booleans and lists of names are written out."""
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, int | float):
        return None if isinstance(value, float) and math.isnan(value) else str(value)  # NaN is pandas' null
    if isinstance(value, list) and not any(isinstance(part, list | dict) for part in value):
        return separator.join(part for part in map(spell, value) if part is not None)
    return value


def spell_paragraphs(value: Any) -> Any:
    return spell(value, "\n")


def spell_address(value: Any) -> Any:
    """Joined by a slash, two addresses would pass for one that leads nowhere."""
    if isinstance(value, list) and sum(bool(spell(part)) for part in value) > 1:
        raise ValueError("give one address, not several")
    return spell(value, "")


Sent = String | float | bool | list[str | float | None] | None
Text = Annotated[String | None, BeforeValidator(spell, json_schema_input_type=Sent)]
Paragraphs = Annotated[String | None, BeforeValidator(spell_paragraphs, json_schema_input_type=Sent)]
Address = Annotated[String | None, BeforeValidator(spell_address, json_schema_input_type=Sent)]


class Item(BaseModel):
    model_config = ConfigDict(extra="forbid")

    @model_validator(mode="before")
    @classmethod
    def ignore_case(cls, sent: Any) -> Any:
        if not isinstance(sent, dict) or sent.keys() <= cls.model_fields.keys():
            return sent
        names = {name.lower(): name for name in cls.model_fields}
        item = {}
        for key, value in sent.items():
            name = names.get(key.lower(), key)
            if name in item:
                raise ValueError(f"{name} is given twice")
            item[name] = value
        return item


class Resource(Item):
    """A playable link. Without a name, or without both URL and INFOHASH, the build rejects it as junk."""

    NAME: Text = Field(None, description="Release name, such as 狂飙.EP05.1080p")
    URL: Address = Field(None, description="Play address: http, https, ftp, magnet, thunder and the like")
    INFOHASH: Text = Field(None, description="40 or 64 hex digits, or 32 base32 characters")
    PROTOCOL: Text = Field(None, description="Protocol it was captured on")
    FORMAT: Text = Field(None, description="File format")
    LANGUAGE: Text = Field(None, description="Language")
    CNT_SIZE: Text = Field(None, description="Size in bytes, or with a unit, such as 1.5GB")
    QUALITY: Text = Field(None, description="Picture quality")
    DATA_RATE: Text = Field(None, description="Bit rate")
    Duration: Text = Field(None, description="Playing time, such as 01:57:00 or 117分钟")


class Title(Item):
    """A film's or series' metadata. Without a name the build rejects it as junk."""

    NAME: Text = Field(None, description="Name")
    LABEL: Text = Field(None, description="Aliases")
    DESCRIPTION: Paragraphs = Field(None, description="Plot")
    HPOSTER: Address = Field(None, description="Landscape poster")
    VPOSTER: Address = Field(None, description="Portrait poster")
    IS_HOT: Text = Field(None, description="Whether the source features it")
    TAG: Text = Field(None, description="Tags")
    CHILDREN_COUNT: Text = Field(None, description="Number of episodes")
    AUTHOR: Text = Field(None, description="Author or screenwriters")
    TV_NAME: Text = Field(None, description="Station")
    TV_HOST: Text = Field(None, description="Hosts")
    SPAN: Text = Field(None, description="Playing time, such as 117分钟")
    COMMENTS: Text = Field(None, description="Reviews")
    LANGUAGE: Text = Field(None, description="Language")
    ACTORS: Text = Field(None, description="Leading actors")
    DIRECTORS: Text = Field(None, description="Directors")
    PLAYDATE: Text = Field(None, description="Release date, or its year")
    COUNTRY: Text = Field(None, description="Countries or regions")
    MOVIETYPE: Text = Field(None, description="Class of programme")
    CONTENT_TYPE: Text = Field(None, description="Genres")
    AVG_MARKS: Text = Field(None, description="Rating, from 0 to 10")
    capture_site: Text = Field(None, description="Host or address of the site it was captured from")
    channel: Text = Field(None, description="电影, 电视剧, 动漫 or 综艺")
