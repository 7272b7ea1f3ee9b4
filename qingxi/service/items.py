"""What a crawler may send. Only the shape is checked here: empty names and bad values are for the SQL rules."""

from typing import Annotated, Any

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, StringConstraints, model_validator

MAX_ITEMS = 10_000
MAX_CHARACTERS = 50_000

String = Annotated[str, StringConstraints(max_length=MAX_CHARACTERS)]


def spell(value: Any) -> Any:
    """Feeds are text, so numbers, booleans and lists of names are written out."""
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, int | float):
        return str(value)
    if isinstance(value, list) and all(isinstance(part, str) for part in value):
        return "/".join(value)
    return value


Text = Annotated[String | None, BeforeValidator(spell, json_schema_input_type=String | float | bool | list[str] | None)]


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
    URL: Text = Field(None, description="Play address: http, https, ftp, magnet, thunder and the like")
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
    DESCRIPTION: Text = Field(None, description="Plot")
    HPOSTER: Text = Field(None, description="Landscape poster")
    VPOSTER: Text = Field(None, description="Portrait poster")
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
