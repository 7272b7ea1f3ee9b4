"""Archives new content without it leaving the cluster. dbt sees only names, counts and a few lines of each file."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import groupby, islice
from typing import Any

from qingxi.errors import UserError
from qingxi.intake.delivery import HEAD_LINES, Delivery
from qingxi.intake.formats import MAX_JSON_KEYS
from qingxi.intake.lines import Unpacked
from qingxi.intake.loader import Loader
from qingxi.intake.quoted_breaks import LINES_SAMPLED, USUAL_SEPARATORS, row_shape
from qingxi.intake.sources import Source
from qingxi.intake.text import detected_encoding
from qingxi.settings.feed import Feed
from qingxi.spark import lines
from qingxi.spark.session import Session, listed, rows_sql
from qingxi.spark.sources import Unread, files_sql, listing, sources

CHARSETS = {"utf-8": "UTF-8", "utf-8-sig": "UTF-8", "gb18030": "GB18030", "gbk": "GBK", "gb2312": "GB2312"}
SAMPLED_BYTES = 10_000  # of a line


@dataclass
class Arrival:
    delivery: Delivery
    feed: Feed
    source: Unread
    charset: str = "UTF-8"
    shape: tuple[str, int] | None = None  # the separator and its count in a row, if a row may span lines

    def refusal(self, message: object) -> UserError:
        return UserError(f"Feed {self.delivery.feed}, {self.delivery.name}: {message}.")


def ids(arrivals: Iterable[Arrival]) -> str:
    return ", ".join(str(each.delivery.file_id) for each in arrivals)


def check_supported(feed: Feed, domain: str) -> None:
    if domain != "viewing":
        raise UserError(f"kind {feed.kind} runs only on DuckDB. Spark takes viewing, channels and incidents")
    if any(column.sql for column in feed.columns.values()):
        raise UserError("sql in columns runs only on DuckDB. Compute the column in a view, and set table")
    if not set(re.findall("%-?(.?)", feed.time_format or "")) <= set("YmdHMS"):
        raise UserError("on Spark, time_format takes only %Y, %m, %d, %H, %M and %S")


@dataclass
class SparkWriter:
    """Reads all waiting files together, so that the executors work side by side."""

    session: Session
    schema: str
    sightings: list[dict[str, Any]]
    waiting: dict[int, Arrival] = field(default_factory=dict)

    @property
    def landing(self) -> str:
        return f"{self.schema}.landing"

    def flush(self) -> None:
        arrivals, self.waiting = self.waiting, {}
        if not arrivals:
            return
        self.session.run(f"drop table if exists {self.landing}")
        try:
            self.land(list(arrivals.values()))
            self.survey(arrivals)
            queries = " union all ".join(f"({lines.archived(query)})" for query in self.readers(arrivals.values()))
            self.session.run(f"insert into {self.schema}.archive by name {queries}")
        finally:
            self.session.run(f"drop table if exists {self.landing}")
        self.summarise(arrivals)
        for sighting in self.sightings:
            if each := arrivals.get(sighting["file_id"]):
                sighting["line_count"] = each.delivery.line_count

    def land(self, arrivals: list[Arrival]) -> None:
        """Copies each line's bytes under its number, once, so that every later step sees the same."""
        queries = [
            lines.table_lines(each.source.query, each.delivery.file_id) for each in arrivals if each.source.query
        ]
        by_pattern = defaultdict(list)
        for each in arrivals:
            if each.source.uri:
                by_pattern[each.source.pattern].append(each)
        for pattern, group in by_pattern.items():
            files = [{"uri": each.source.uri, "file_id": each.delivery.file_id} for each in group]
            reader, uris = files_sql(pattern, "text"), listed(each.source.uri for each in group)
            queries.append(lines.file_lines(reader, rows_sql(files, "uri string, file_id bigint"), uris))
        self.session.run(f"create table {self.landing} as {' union all '.join(queries)}")
        for pattern, group in by_pattern.items():
            stamps = {file["uri"]: file["stamp"] for file in listing(self.session, pattern)}
            for each in group:
                if stamps.get(each.source.uri) != each.source.stamp:
                    raise each.refusal("it changed while it was read. Build again once it is written")

    def survey(self, arrivals: dict[int, Arrival]) -> None:
        """Settles each file's encoding and shape, from its first lines and its first that go beyond ASCII."""
        if not (files := ids(each for each in arrivals.values() if each.source.uri)):
            return
        rows = self.session.rows(f"""
            with landed as (select *, string(bytes) as text from {self.landing} where file_id in ({files})),
            files as (
                select
                    file_id, bool_or({lines.HAS_ODD_QUOTES}) as has_odd_quotes,
                    min(line) filter (where length(text) <> octet_length(text) or not is_valid_utf8(text)) as first_wide
                from landed group by file_id
            )
            select /*+ broadcast(files) */ files.*, line, hex(substr(bytes, 1, {SAMPLED_BYTES})) as sample
            from landed inner join files on landed.file_id = files.file_id
            where line <= if(has_odd_quotes, {LINES_SAMPLED}, 1) or line - first_wide between 0 and {HEAD_LINES}""")
        rows.sort(key=lambda row: (row["file_id"], row["line"]))
        for file_id, group in groupby(rows, lambda row: row["file_id"]):
            each, found = arrivals[file_id], list(group)
            samples = [bytes.fromhex(row["sample"]) for row in found]
            block = b"\n".join(samples)
            try:
                encoding = each.feed.encoding or ("utf-8" if block.isascii() else detected_encoding(block))
            except UserError as error:
                raise each.refusal(error) from None
            if encoding not in CHARSETS:
                raise each.refusal(f"{encoding} is read only on DuckDB. Save it as UTF-8 or GB18030")
            if b"\r" in samples[0].rstrip(b"\r"):
                raise each.refusal("lines that end in CR alone are read only on DuckDB. Save it with LF or CRLF")
            each.charset = CHARSETS[encoding]
            if found[0]["has_odd_quotes"] and each.source.format == "text":
                head = [sample.decode(encoding, "replace").removesuffix("\r") for sample in samples[:LINES_SAMPLED]]
                each.shape = row_shape(head, [each.feed.separator] if each.feed.separator else USUAL_SEPARATORS)

    def readers(self, arrivals: Iterable[Arrival]) -> Iterable[str]:
        """A query for each group of files that are read alike."""
        groups = defaultdict(list)
        for each in arrivals:
            if each.source.format == "table":
                yield lines.renumbered(self.landing, each.delivery.file_id)
            else:
                groups[each.delivery.feed, each.source.format, each.charset, each.shape].append(each)
        for (_, form, charset, shape), group in groups.items():
            query = lines.decoded(self.landing, charset, ids(group))
            query = lines.not_blank(
                lines.with_quoted_breaks(query, *shape) if shape else query, group[0].feed.separator
            )
            yield lines.flattened(query, self.json_paths(query, group)) if form == "jsonl" else query

    def leaf_paths(self, query: str, parent: tuple[str, ...] = ()) -> Iterator[tuple[str, ...]]:
        for row in self.session.rows(f"""
            select key, bool_or(startswith(value, '{{')) as has_keys, bool_or(value not like '{{%') as has_value
            from (select posexplode({lines.object_at(parent)}) from ({lines.parsed(query)}))
            group by key order by min(pos), key limit {MAX_JSON_KEYS + 1}"""):
            if row["has_value"] is not False:
                yield (*parent, row["key"])
            if row["has_keys"]:
                yield from self.leaf_paths(query, (*parent, row["key"]))

    def json_paths(self, query: str, group: list[Arrival]) -> list[tuple[str, ...]]:
        """The keys that hold values. They are the header of every file in the group."""
        paths = list(islice(self.leaf_paths(query), MAX_JSON_KEYS + 1))
        if len(paths) > MAX_JSON_KEYS:
            raise group[0].refusal(f"it has more than {MAX_JSON_KEYS:,} different keys")
        if not paths:
            raise group[0].refusal("it is not JSON Lines. Save one JSON object on each line")
        for each in group:
            each.delivery.own_header = [".".join(path) for path in paths]
        return paths

    def summarise(self, arrivals: dict[int, Arrival]) -> None:
        archived = f"{self.schema}.archive where file_id in ({ids(arrivals.values())})"
        for row in self.session.rows(f"select file_id, count(*) as lines from {archived} group by file_id"):
            arrivals[row["file_id"]].delivery.line_count = row["lines"]
        numbered = f"select *, row_number() over (partition by file_id order by line) as place from {archived}"
        heads = self.session.rows(f"select * from ({numbered}) where place <= {HEAD_LINES}")
        for row in sorted(heads, key=lambda row: row["line"]):
            arrivals[row["file_id"]].delivery.head_lines.append(row["line"])
            arrivals[row["file_id"]].delivery.head_texts.append(row["text"])


class SparkLoader(Loader):
    def new_writer(self) -> Any:
        assert isinstance(self.warehouse.connection, Session)
        self.spark = SparkWriter(self.warehouse.connection, self.warehouse.schema, self.sightings.rows)
        return self.spark

    def offered(self, name: str) -> list[Source]:
        feed = self.plan.feeds[name]
        try:
            check_supported(feed, self.plan.kinds[feed.kind].domain)
            return sources(self.spark.session, feed, self.known_hashes)
        except UserError as error:
            raise UserError(f"Feed {name}: {error}.") from None

    def archive(self, name: str, source: Source, sha256: str, table: Unpacked) -> Delivery:
        assert isinstance(table, Unread)
        delivery = super().archive(name, source, sha256, table)
        self.spark.waiting[delivery.file_id] = Arrival(delivery, self.plan.feeds[name], table)
        return delivery
