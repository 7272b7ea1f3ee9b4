"""The settings of a feed of corrections sheets."""

from typing import Self

from pydantic import model_validator

from qingxi.settings.feed import Feed


class CorrectionsFeed(Feed):
    @model_validator(mode="after")
    def changes_no_value(self) -> Self:
        if self.keep or self.irrelevant or any(column.sql or column.map for column in self.columns.values()):
            raise ValueError(
                "keep, irrelevant, sql and map do not apply to corrections; set them on the corrected feed"
            )
        return self


FEEDS = {"corrections": CorrectionsFeed}
