"""The settings of the viewing domain. Their defaults are in the macro `viewing_defaults`."""

import datetime as dt
from typing import Annotated, Literal, Self

from pydantic import Field, NaiveDatetime, PositiveFloat, model_validator

from qingxi.settings.feed import Feed, Settings

YEAR_SECONDS = 366 * 86_400
RECORD_COLUMNS = {
    *("record_id", "feed", "platform", "terminal_id", "behavior", "channel_code", "channel_name", "program"),
    *("series", "season", "episode", "content_id", "play_id", "region_code", "region_name", "started_at"),
    *("ended_at", "duration_seconds", "start_position_seconds", "playback_rate", "flags", "source_file"),
    "source_line",
}
SHAPE_FIELDS = {
    "intervals": [["started_at", "ended_at"], ["started_at", "duration"], ["ended_at", "duration"]],
    "heartbeats": [["beat_at", "started_at"]],
    "events": [["event_at", "started_at"], ["event"]],
}
UNUSED_FIELDS = {
    "intervals": ["beat_at", "event_at", "event"],
    "heartbeats": ["duration", "event_at", "event"],
    "events": ["duration", "beat_at"],
}


class ViewingFeed(Feed):
    platform: Annotated[str, Field(min_length=1)] | None = None
    shape: Literal["intervals", "heartbeats", "events"] = "intervals"
    heartbeat_seconds: Annotated[int, Field(gt=0, le=86_400)] | None = None
    max_view_seconds: int = Field(21_600, gt=0, le=86_400)
    duration_unit: Literal["s", "ms"] | None = None

    @model_validator(mode="after")
    def is_consistent(self) -> Self:
        if (self.shape == "heartbeats") != (self.heartbeat_seconds is not None):
            raise ValueError("shape: heartbeats and heartbeat_seconds go together; give both or neither")
        if taken := RECORD_COLUMNS.intersection(name.lower() for name in self.keep):
            raise ValueError(f"keep names {', '.join(sorted(taken))}, which viewing_records has already")
        return self

    def required_fields(self, of_kind: list[list[str]]) -> list[list[str]]:
        return of_kind + SHAPE_FIELDS[self.shape]

    def unused_fields(self) -> list[str]:
        return UNUSED_FIELDS[self.shape]


class Rules(Settings):
    max_record_seconds: int = Field(gt=0, le=YEAR_SECONDS)
    max_playback_rate: PositiveFloat
    earliest_time: NaiveDatetime = Field(ge=dt.datetime(1970, 1, 1))
    max_future_seconds: int = Field(ge=0, le=YEAR_SECONDS)
    clean_from: NaiveDatetime | None = Field(exclude=True)
    clean_to: NaiveDatetime | None = Field(exclude=True)
    # The ratings check these two themselves, and a change of either cleans nothing again.
    universe: object = Field(exclude=True)
    rated_behaviors: object = Field(exclude=True)

    @model_validator(mode="after")
    def has_a_forward_range(self) -> Self:
        if self.clean_from and self.clean_to and self.clean_from >= self.clean_to:
            raise ValueError("clean_from must be before clean_to")
        return self


FEEDS = {"viewing": ViewingFeed}
