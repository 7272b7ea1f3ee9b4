"""Carries out the var `remove`. Nothing is deleted here: the commit retires what is left out, and pruning follows."""

import datetime as dt
import json
from dataclasses import asdict, dataclass, replace
from pathlib import Path
from typing import Self

from pydantic import model_validator

from qingxi.errors import UserError
from qingxi.intake.delivery import HEAD_LINES, PARTS_IN_A_BUILD, Delivery
from qingxi.intake.formats import format_of
from qingxi.intake.marks import Cut, Marks
from qingxi.intake.removed_lines import prepare_hashes, store_hashes
from qingxi.intake.sightings import Sightings
from qingxi.intake.sources import shown_name
from qingxi.intake.warehouse import Warehouse
from qingxi.settings.feed import Feed, Settings
from qingxi.settings.plan import suggestion

SHORTEST_HASH = 8


class Request(Settings):
    feed: str | None = None
    file: str | None = None
    before: dt.date | None = None
    allow_reload: bool = False
    viewing_only: bool = False  # lets dbt leave the other domains out

    @model_validator(mode="after")
    def names_one_thing(self) -> Self:
        if "" in (self.feed, self.file) or not (self.feed or self.file or self.before):
            raise ValueError("name a feed, a file or a day")
        if self.file and self.before:
            raise ValueError("give either file or before")
        if self.allow_reload and not self.file:
            raise ValueError("allow_reload goes with file")
        if self.before and self.before > dt.date.today() + dt.timedelta(days=1):
            raise ValueError(f"{self.before} is in the future, so the days still to come would be refused too")
        return self


def is_named(text: str, name: str, sha256: str) -> bool:
    return name in (text, shown_name(Path(text))) or len(text) >= SHORTEST_HASH and sha256.startswith(text.lower())


def grows_at_its_end(log: Delivery) -> bool:
    """Then its start identifies its old lines, and no hash of each need be stored. A table has no size."""
    form = format_of(log.name, Feed.model_construct(**json.loads(log.settings)))
    return log.appends and log.size > 0 and form in ("text", "jsonl")


@dataclass
class Removal:
    warehouse: Warehouse
    request: Request
    marks: Marks
    sightings: Sightings

    def apply(self, deliveries: list[Delivery]) -> list[Delivery]:
        """The deliveries that stay in force."""
        feed, feeds = (
            self.request.feed,
            {each.feed for each in deliveries} | {*self.marks.files, *self.marks.first_days},
        )
        if feed and feed not in feeds:
            hint = suggestion(feed, sorted(feeds)) if feeds else "it is empty."
            raise UserError(f"The warehouse holds no feed {feed}; {hint}")
        prepare_hashes(self.warehouse, self.marks)
        concerned = [each for each in deliveries if feed in (None, each.feed)]
        self.marks.has_removed_user_data |= any(not each.is_sample for each in deliveries)
        if self.request.file:
            staying = self.without_file(concerned, self.request.file)
        elif self.request.before:
            staying = self.without_days(concerned, self.request.before)
        else:
            staying = self.without(concerned, {each.file_id for each in concerned})
            self.marks.forget(str(feed))
        row = {"request": self.request.model_dump_json(), "marks": json.dumps(asdict(self.marks))}
        self.warehouse.append("removals", [{"build_id": self.sightings.build_id, **row}])
        return [each for each in deliveries if feed not in (None, each.feed)] + staying

    def without(self, deliveries: list[Delivery], file_ids: set[int]) -> list[Delivery]:
        for each in deliveries:
            if each.file_id in file_ids:
                self.sightings.note_change(each, "removed")
        return [each for each in deliveries if each.file_id not in file_ids]

    def without_file(self, deliveries: list[Delivery], text: str) -> list[Delivery]:
        named = [each for each in deliveries if is_named(text, each.name, each.sha256)]
        # Rotation gives a known content another name, and its old name to the next file.
        sightings = f"{self.warehouse.schema}.sightings where name in (?, ?) and stamp is not null"
        query = f"select feed, max_by(sha256, build_id) from {sightings} group by feed"
        last_seen = dict(self.warehouse.connection.execute(query, [text, shown_name(Path(text))]).fetchall())
        named += [each for each in deliveries if last_seen.get(each.feed) in each.hashes]
        marked = [
            (feed, sha256)
            for feed, files in self.marks.files.items()
            for sha256, name in files.items()
            if self.request.feed in (None, feed) and is_named(text, name, sha256)
        ]
        if not named and not (marked and self.request.allow_reload):
            raise UserError(f"The warehouse holds no file {text}. Give its path or its hash, as in file_log.")
        choices = {(each.feed, each.sha256): each.loaded_at for each in named}
        if len(choices) > 1:
            listed = "; ".join(
                f"{sha256[:12]} in {feed}, loaded {at}" for (feed, sha256), at in [*choices.items()][-10:]
            )
            raise UserError(
                f"{len(choices)} deliveries have had the name {text}. Give the hash and feed of one: {listed}."
            )
        for feed, sha256 in [*marked, *((each.feed, sha256) for each in named for sha256 in each.hashes)]:
            self.marks.cuts.get(feed, {}).pop(sha256, None)
        if self.request.allow_reload:
            for feed, sha256 in marked:
                del self.marks.files[feed][sha256]
        else:
            for each in named:
                self.keep_out(each)
        return self.without(deliveries, {each.file_id for each in named})

    def keep_out(self, gone: Delivery) -> None:
        """With the shorter selves of a log. An earlier version of any other file may be put back."""
        hashes = gone.hashes if gone.appends else [gone.sha256]
        self.marks.files.setdefault(gone.feed, {}).update(dict.fromkeys(hashes, gone.name))

    def mark_cuts(self, logs: list[Delivery]) -> None:
        """A file that grows or is read again would otherwise bring its old lines back."""
        query = f"""
            select file_id, max(header_line), max(line)
            from {self.warehouse.schema}.archive join {self.warehouse.stores}.file_store using (file_id)
            where file_id in (select unnest(?::bigint[])) and part_id in ({self.warehouse.live_parts})
            group by file_id"""
        by_id = {each.file_id: each for each in logs}
        for file_id, header_line, last_line in self.warehouse.connection.execute(query, [[*by_id]]).fetchall():
            log = by_id[file_id]
            self.marks.cuts.setdefault(log.feed, {}).setdefault(log.sha256, Cut(log.size, header_line, last_line))

    def without_days(self, deliveries: list[Delivery], first_day: dt.date) -> list[Delivery]:
        logs = [each for each in deliveries if each.kind == "viewing"]
        if not logs:
            raise UserError("Only viewing logs are stored by day, and there are none here. Remove a file or a feed.")
        rewritten = {each.file_id for each in logs if not grows_at_its_end(each)}
        self.find_old_lines(logs, first_day, rewritten)
        counts = self.warehouse.connection.execute(
            "select file_id, bool_and(is_wholly_old) from old_lines group by all"
        )
        is_wholly_old = dict(counts.fetchall())
        for feed in {each.feed for each in logs}:
            self.marks.first_days[feed] = max(self.marks.first_days.get(feed, ""), first_day.isoformat())
            if file_ids := [each.file_id for each in logs if each.feed == feed and each.file_id in rewritten]:
                store_hashes(self.warehouse, self.marks, feed, file_ids, self.sightings.build_id)
        self.mark_cuts([each for each in logs if each.file_id in is_wholly_old and each.file_id not in rewritten])
        for each in logs:
            if is_wholly_old.get(each.file_id):
                self.keep_out(each)
        staying = self.without(deliveries, {file_id for file_id, is_old in is_wholly_old.items() if is_old})
        staying = [self.trimmed(each) if each.file_id in is_wholly_old else each for each in staying]
        self.warehouse.connection.execute("drop table old_lines")
        return staying

    def find_old_lines(self, logs: list[Delivery], first_day: dt.date, rewritten: set[int]) -> None:
        """A row is as old as its record, so that one which runs into the first day stays whole.

        A rejected row is as old as its later time that is not in the future. An unset clock dates nothing.
        """
        stores, live = self.warehouse.stores, self.warehouse.live_parts
        query = f"""
            create or replace temporary table old_lines as
            with dated as (
                select
                    stored.row_id // {PARTS_IN_A_BUILD} as file_id,
                    stored.row_id % {PARTS_IN_A_BUILD} as line,
                    if(labels.shape = 'events', stored.started_at, stored.ended_at) as own_end,
                    list_filter([stored.started_at, own_end], lambda time: time < current_date + 2) as times,
                    case
                        when stored.rule is null
                            then stored.started_at < $day and coalesce(record_ended_at, own_end) <= $day
                        when stored.rule <> 'date_out_of_range' or stored.started_at > stored.ended_at
                            then list_min(times) < $day and list_max(times) <= $day
                    end as is_old
                from {stores}.viewing_row_store as stored
                left join {stores}.viewing_label_store as labels on stored.label_id = labels.label_id
                left join (from {stores}.viewing_outcome_store where part_id in ({live})) as outcomes
                    on stored.row_id = outcomes.row_id
                where stored.part_id in (select unnest($parts))
            ),
            files as (select file_id, bool_and(is_old) as is_wholly_old from dated group by file_id)
            select
                file_id,
                case when not is_wholly_old or file_id in (select unnest($rewritten::bigint[])) then line end as line,
                is_wholly_old
            from dated join files using (file_id)
            where is_old
            group by all"""
        parameters = {"day": first_day, "parts": [each.part_id for each in logs], "rewritten": [*rewritten]}
        self.warehouse.connection.execute(query, parameters)

    def trimmed(self, old: Delivery) -> Delivery:
        """A copy without the old lines, under a new id, so that the original stands until the commit."""
        archive, file_id = f"{self.warehouse.schema}.archive", self.sightings.new_file_id()
        line_count = self.warehouse.value(
            f"""insert into {archive}
            select {file_id}, line, text, fault from {archive}
            where file_id = {old.file_id} and line not in (select line from old_lines where file_id = {old.file_id})
            order by line"""
        )
        query = f"select line, text from {archive} where file_id = {file_id} order by line limit {HEAD_LINES}"
        lines, texts = map(list, zip(*self.warehouse.connection.execute(query).fetchall(), strict=True))
        new = replace(old, file_id=file_id, line_count=line_count, head_lines=lines, head_texts=texts)
        self.sightings.note_change(new, "trimmed")
        return new
