"""The Spark SQL that turns landed bytes into the archive's lines, as `qingxi.intake` does for DuckDB."""

from qingxi.intake.lines import BLANK_CHARACTERS, EXCERPT_CHARACTERS, MAX_LINE_BYTES
from qingxi.intake.quoted_breaks import MAX_LINES_IN_A_ROW
from qingxi.spark.session import literal
from qingxi.spark.sources import joined_sql

HAS_ODD_QUOTES = """(octet_length(text) - octet_length(replace(text, '"', ''))) % 2 = 1"""
# Spark ignores whatever follows an object, but not inside an array.
JSON_OBJECTS = "from_json('[' || text || ']', 'array<map<string, string>>', map('allowSingleQuotes', 'false'))"
# Java takes a stray byte and a digit for half of a four-byte character, and would swallow the separator after them.
UP_TO_A_STRAY_BYTE = r"\G((?:[^\x81-\xfe]|[\x81-\xfe](?:[\x40-\xfe]|[0-9][\x81-\xfe][0-9]))*+)[\x81-\xfe]"


def file_lines(reader: str, files: str, uris: str) -> str:
    """`files` gives each uri its file_id. The text is not decoded yet."""
    return f"""
        select /*+ broadcast(files) */
            file_id, cast(row_number() over (partition by file_id order by block, place) as bigint) as line, bytes
        from (
            select
                _metadata.file_path as uri, _metadata.file_block_start as block,
                monotonically_increasing_id() as place, cast(value as binary) as bytes
            from {reader} where _metadata.file_path in ({uris})
        ) inner join ({files}) as files using (uri)"""


def table_lines(query: str, file_id: int) -> str:
    return f"select {file_id}L as file_id, monotonically_increasing_id() as line, binary(text) as bytes from ({query})"


def renumbered(landing: str, file_id: int) -> str:
    """A landed row's number holds its task in the upper bits, so only the tasks' counts need sorting."""
    lines = f"select *, shiftright(line, 33) as task from {landing} where file_id = {file_id}"
    starts = f"select task, sum(count(*)) over (order by task) - count(*) as skipped from ({lines}) group by task"
    return f"""
        select /*+ broadcast(starts) */
            file_id, skipped + line - shiftleft(task, 33) + 1 as line, make_valid_utf8(string(bytes)) as text,
            string(null) as fault
        from ({lines}) inner join ({starts}) as starts using (task)"""


def decoded(landing: str, charset: str, file_ids: str) -> str:
    """Spark itself drops the byte-order mark of UTF-8."""
    text = "make_valid_utf8(string(bytes))" if charset == "UTF-8" else f"decode(bytes, '{charset}')"
    if charset == "GB18030":
        latin = f"regexp_replace(decode(bytes, 'ISO-8859-1'), {literal(UP_TO_A_STRAY_BYTE)}, '$1\xff')"
        text = f"if(contains({text}, '\ufffd'), decode(encode({latin}, 'ISO-8859-1'), '{charset}'), {text})"
    return f"""
        select file_id, line, if(endswith(text, '\\r'), left(text, length(text) - 1), text) as text
        from (select file_id, line, {text} as text from {landing} where file_id in ({file_ids}))"""


def with_quoted_breaks(lines: str, separator: str, width: int) -> str:
    """As `qingxi.intake.quoted_breaks`. Of pairs of lines that could be one row and share a line, the first is."""
    mark, escaped = literal(separator), "".join(f"\\x{{{ord(character):x}}}" for character in separator)
    in_quotes = literal(rf'(?:^|(?<={escaped})) *"(?:[^"]++|"")*+" *(?={escaped}|\z)')
    left_open = literal(rf'\n|(?:^|{escaped}) *"')

    def marks(text: str) -> str:
        return f"(length({text}) - length(replace({text}, {mark}, ''))) div {len(separator)}"

    return f"""
        with lines as ({lines}),
        pairs as (
            select
                file_id, line as opening, lead(line) over in_order as closing, row_number() over in_order as number,
                least({marks("text")}, lead({marks("text")}) over in_order) >= {width} as stand_alone
            from lines where {HAS_ODD_QUOTES}
            window in_order as (partition by file_id order by line)
        ),
        spanned as (
            select *, explode(sequence(opening, closing)) as line
            from pairs where not stand_alone and closing - opening < {MAX_LINES_IN_A_ROW}
        ),
        joined as (
            select
                file_id, opening, closing, number,
                array_join(array_sort(collect_list(struct(line, text))).text, '\\n') as whole
            from spanned inner join lines using (file_id, line) group by all
        ),
        possible as (
            select *, number - row_number() over (partition by file_id order by number) as run
            from (select *, regexp_replace(whole, {in_quotes}, '') as bare from joined)
            where bare not rlike {left_open} and {marks("bare")} = {width}
        ),
        chosen as (
            select file_id, opening, whole, explode(sequence(opening, closing)) as line
            from (select *, number - min(number) over (partition by file_id, run) as place from possible)
            where place % 2 = 0
        )
        select file_id, line, coalesce(whole, text) as text
        from lines left join (select file_id, line, opening, if(line = opening, whole, null) as whole from chosen)
            using (file_id, line)
        where opening is null or line = opening"""


def not_blank(lines: str, separator: str | None) -> str:
    padding = "".join(f"\\x{{{ord(character):x}}}" for character in BLANK_CHARACTERS + (separator or ""))
    return f"select *, string(null) as fault from ({lines}) where text rlike {literal(f'[^{padding}]')}"


def parsed(lines: str) -> str:
    """Adds each line's `object`, if it holds exactly one."""
    return f"""
        select *, if(array_size(objects) = 1 and octet_length(text) <= {MAX_LINE_BYTES}, objects[0], null) as object
        from (select *, {JSON_OBJECTS} as objects from ({lines}))"""


def object_at(path: tuple[str, ...]) -> str:
    return f"from_json({value_at(path)}, 'map<string, string>')" if path else "object"


def value_at(path: tuple[str, ...]) -> str:
    return f"{object_at(path[:-1])}[{literal(path[-1])}]"


def flattened(lines: str, paths: list[tuple[str, ...]]) -> str:
    return f"""
        select
            file_id, line, if(object is null, text, {joined_sql(list(map(value_at, paths)))}) as text,
            if(object is null, 'line_unsplittable', null) as fault
        from ({parsed(lines)})"""


def archived(lines: str) -> str:
    is_long = f"octet_length(text) > {MAX_LINE_BYTES}"
    return f"""
        select
            file_id, line, if({is_long}, left(text, {EXCERPT_CHARACTERS}), text) as text,
            if({is_long}, 'line_too_long', fault) as fault
        from ({lines})"""
