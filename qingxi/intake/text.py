"""Decodes a text file and cuts it into numbered lines."""

import codecs
import gzip
import re
from collections.abc import Iterator
from io import BufferedIOBase
from pathlib import Path

import chardet
import pyarrow as pa
import pyarrow.compute as pc

from qingxi.errors import UserError
from qingxi.intake.lines import MAX_LINE_BYTES, numbered

BLOCK_BYTES = 1 << 19  # small enough to stay in the processor's cache
DETECTED_ENCODINGS = ["utf-8", "gb18030", "utf-16"]
# Some 50 lines from the first byte beyond ASCII, ending where no character can be cut. Damage after them costs a field.
ENCODING_SAMPLE = re.compile(rb"\A(?:\xff\xfe|\xfe\xff)|[\x80-\xff].{0,4000}[^\x00-\x2f]{0,4000}", re.S)


def is_zipped(path: Path) -> bool:
    return path.suffix.lower() == ".gz"


def unzipped(path: Path) -> BufferedIOBase:
    return gzip.open(path) if is_zipped(path) else path.open("rb")


def blocks(path: Path, size: int) -> Iterator[bytes]:
    with unzipped(path) as file:
        while block := file.read(size):
            yield block + file.readline(MAX_LINE_BYTES)


def detected_encoding(block: bytes) -> str:
    sample = match.group() if (match := ENCODING_SAMPLE.search(block)) else block
    answer = chardet.detect(sample, include_encodings=[*DETECTED_ENCODINGS, "ascii"], no_match_encoding="ascii")
    encoding = codecs.lookup(answer["encoding"] or "ascii").name
    if encoding not in ("utf-8-sig", *DETECTED_ENCODINGS):
        raise UserError("its encoding is not clear. Set encoding (such as utf-8 or gb18030) on the feed")
    return encoding.removesuffix("-sig")


def utf8_blocks(path: Path, encoding: str | None, size: int) -> Iterator[bytes]:
    """Undecodable bytes become U+FFFD, so that SQL can remove the field and keep the row."""
    decoder = None
    for block in blocks(path, size):
        if encoding is None and not block.isascii():
            encoding = detected_encoding(block)
        if encoding in (None, "utf-8"):
            yield block
        else:
            decoder = decoder or codecs.getincrementaldecoder(str(encoding))("replace")
            yield decoder.decode(block).encode()
    if decoder:
        yield decoder.decode(b"", final=True).encode()


def split_lines(whole_lines: bytes) -> pa.Array:
    if b"\r" in whole_lines:
        whole_lines = whole_lines.replace(b"\r\n", b"\n")
    try:
        return pc.split_pattern(pa.array([whole_lines]), b"\n").values[:-1].cast(pa.string())
    except pa.ArrowInvalid:
        return split_lines(whole_lines.decode(errors="replace").encode())


def text_lines(path: Path, encoding: str | None, block_bytes: int = BLOCK_BYTES) -> Iterator[pa.Table]:
    next_line, unfinished, line_end = 1, b"", b""
    for block in utf8_blocks(path, encoding, block_bytes):
        if not line_end:
            block = block.removeprefix(codecs.BOM_UTF8)
            line_end = b"\r" if b"\r" in block and b"\n" not in block else b"\n"
        if line_end == b"\r":
            block = block.replace(b"\r", b"\n")
        cut = block.rfind(b"\n") + 1
        if cut:
            lines = split_lines(unfinished + block[:cut])
            yield numbered(lines, next_line)
            next_line, unfinished = next_line + len(lines), b""
        # What lies far past the limit is never held: the line is refused anyway.
        unfinished = (unfinished + block[cut:])[: MAX_LINE_BYTES + 8]
    if unfinished:
        yield numbered(split_lines(unfinished + b"\n"), next_line)
