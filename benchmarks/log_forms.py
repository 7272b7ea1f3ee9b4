"""The logs that benchmarks/viewing.py cleans. Each function fills a folder; `source` holds the plain log."""

import gzip
from collections.abc import Iterator
from pathlib import Path

import make_log
import numpy as np
import polars as pl

SMALL_FILES = 5_000
ISO_TIME = r"^(\d{4})-(\d\d)-(\d\d) (\d\d):(\d\d):(\d\d)$"


def parts(source: Path) -> Iterator[tuple[str, pl.DataFrame]]:
    for path in sorted(source.iterdir()):
        yield path.stem, pl.read_csv(path, infer_schema=False)


def as_gbk(out: Path, source: Path) -> None:
    for path in source.iterdir():
        (out / path.name).write_bytes(path.read_text(encoding="utf-8").encode("gbk"))


def as_gzip(out: Path, source: Path) -> None:
    for path in source.iterdir():
        (out / f"{path.name}.gz").write_bytes(gzip.compress(path.read_bytes(), 1))


def as_parquet(out: Path, source: Path) -> None:
    for name, part in parts(source):
        part.write_parquet(out / f"{name}.parquet")


def as_jsonl(out: Path, source: Path) -> None:
    for name, part in parts(source):
        part.write_ndjson(out / f"{name}.jsonl")


def as_quoted(out: Path, source: Path) -> None:
    """Text is quoted and numbers are not, as R saves a table."""
    for name, part in parts(source):
        part.cast({"region": pl.Int32}).write_csv(out / f"{name}.csv", quote_style="non_numeric")


def as_padded(out: Path, source: Path) -> None:
    for path in source.iterdir():
        (out / path.name).write_bytes(path.read_bytes().replace(b",", b", "))


def with_chinese_dates(out: Path, source: Path) -> None:
    dates = pl.col("started_at", "ended_at").str.replace(r"^(\d{4})-(\d\d)-(\d\d)", "${1}年${2}月${3}日")
    for name, part in parts(source):
        part.with_columns(dates).write_csv(out / f"{name}.csv")


def with_milliseconds(out: Path, source: Path) -> None:
    """As 17 digits."""
    times = pl.col("started_at", "ended_at").str.replace(ISO_TIME, "${1}${2}${3}${4}${5}${6}250")
    for name, part in parts(source):
        part.with_columns(times).write_csv(out / f"{name}.csv")


def with_date_and_clocks(out: Path, source: Path) -> None:
    """An end before its start then falls on the next day, so the records differ."""
    clocks = pl.col("started_at", "ended_at").str.replace(ISO_TIME, "${4}:${5}:${6}")
    date = pl.col("started_at").str.replace(ISO_TIME, "${1}${2}${3}")
    for name, part in parts(source):
        part.with_columns(clocks, date=date).write_csv(out / f"{name}.csv")


def with_play_ids(out: Path, source: Path) -> None:
    play = pl.concat_str("terminal_id", "started_at").hash(1)
    for name, part in parts(source):
        part.with_columns(play_id=play, start_position=play % 3_000).write_csv(out / f"{name}.csv")


def with_many_titles(out: Path, source: Path) -> None:
    """300,000 episodes with ids, a few of them popular."""
    draw = pl.concat_str("terminal_id", "program").hash(1) % 1_000_000 / 1_000_000
    episode = (draw**3 * 300_000).cast(pl.Int32)
    title = pl.format("剧集{} 第{}集", episode // 30, episode % 30 + 1)
    for name, part in parts(source):
        part.with_columns(program=title, content_id=pl.format("VOD{}", episode)).write_csv(out / f"{name}.csv")


def as_small_files(out: Path, source: Path) -> None:
    log = pl.concat(part for _, part in parts(source))
    for number, part in enumerate(log.iter_slices(-(-log.height // SMALL_FILES))):
        part.write_csv(out / f"part-{number:04}.csv")


def with_duplicates(out: Path, source: Path) -> None:
    """As many rows, of which 40% repeat another."""
    for name, part in parts(source):
        originals = part.head(part.height * 6 // 10)
        pl.concat([originals, originals.sample(part.height - originals.height, seed=1)]).write_csv(out / f"{name}.csv")


def as_shuffled(out: Path, source: Path) -> None:
    """In no order of time, and with a programme on every live row."""
    log = pl.concat(part for _, part in parts(source)).sample(fraction=1, shuffle=True, seed=1)
    log = log.with_columns(program=pl.coalesce("program", pl.format("节目{}", pl.col("channel").hash(1) % 997)))
    for number, part in enumerate(log.iter_slices(make_log.ROWS_PER_FILE)):
        part.write_csv(out / f"part-{number:03}.csv")


def clock(seconds: str) -> pl.Expr:
    return (pl.lit(make_log.DAY) + pl.duration(seconds=seconds)).dt.strftime("%Y-%m-%d %H:%M:%S")


def heartbeats(out: Path, rows: int) -> None:
    """A beat each minute, in views of 25 beats, four views to a terminal."""
    for number, first in enumerate(range(0, rows, make_log.ROWS_PER_FILE)):
        beat = np.arange(first, min(first + make_log.ROWS_PER_FILE, rows))
        terminal, view = beat // 100, beat // 25
        frame = pl.DataFrame({"terminal": terminal, "view": view, "at": terminal * 7_919 % 78_000 + beat % 100 * 60})
        frame.sort("at").select(
            terminal_id=pl.format("8280{}", pl.col("terminal").cast(pl.String).str.zfill(12)),
            channel=pl.lit(pl.Series(make_log.CHANNELS)).gather(pl.col("view") * 31 % len(make_log.CHANNELS)),
            beat_at=clock("at"),
        ).write_csv(out / f"part-{number:03}.csv")


def one_terminal(out: Path, rows: int) -> None:
    """A default id that thousands of boxes share: every record overlaps thousands of others."""
    rng = np.random.default_rng(1)
    start = rng.integers(0, 7 * 86_400, rows)
    frame = pl.DataFrame({"start": start, "end": start + rng.integers(1, 7_200, rows)})
    frame.with_columns(title=rng.integers(1, 50_001, rows)).select(
        terminal_id=pl.lit("0"), program=pl.format("剧集{}", "title"), started_at=clock("start"), ended_at=clock("end")
    ).write_csv(out / "part-000.csv")
