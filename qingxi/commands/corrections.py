"""`qingxi corrections`"""

from pathlib import Path

import click
import duckdb

from qingxi.errors import UserError
from qingxi.export.files import write_table
from qingxi.reading import database_option, open_warehouse, quoted

SHEET_COLUMNS = "feed, source_file, source_line, file_hash, line_hash, rule, reason, corrected_by"
MAX_COLUMNS = 2_000


@click.command("corrections")
@click.argument("path", type=click.Path(dir_okay=False, path_type=Path))
@click.option("--feed", required=True, help="The feed whose rejected rows to export.")
@click.option("--rule", "rules", multiple=True, help="Only the rows that this rule rejected. Repeat it for several.")
@click.option("--overwrite", is_flag=True, help="Replace PATH if it exists.")
@database_option
def command(path: Path, feed: str, rules: tuple[str, ...], overwrite: bool, database: Path) -> None:
    """Write a feed's rejected rows to PATH (.xlsx or .csv), for people to mend.

    Give the sheet back as a feed of `kind: corrections`.
    """
    if path.exists() and not overwrite:
        raise UserError(f"{path} exists, and may hold someone's corrections. Choose another name, or use --overwrite.")
    with open_warehouse(database) as reader:
        reader.check_feed(feed)
        if unknown := set(rules) - {row["rule"] for row in reader.rows("select rule from rule_catalogue")}:
            raise UserError(f"There is no rule {min(unknown)}. The table rule_counts lists the feed's rules.")
        reader.connection.execute(
            """create temporary table sheet as from correctable_rows
            where feed = $feed and (len($rules::varchar[]) = 0 or list_has_any(string_split(rule, ', '), $rules))""",
            {"feed": feed, "rules": list(rules)},
        )
        # Files of one feed may differ in their columns, so the sheet has them all.
        headers = reader.rows("""
            with layouts as (select distinct names from sheet)
            select min(name) as name
            from (select unnest(names) as name, generate_subscripts(names, 1) as position from layouts)
            group by lower(name)
            order by min(position), 1""")
        if len(headers) > MAX_COLUMNS:
            raise UserError(f"The rejected rows have over {MAX_COLUMNS:,} columns. Pick fewer rows with --rule.")
        cells = [
            f"sheet.cells[list_position(sheet.keys, lower({duckdb.ConstantExpression(name)}))] as {quoted(name)}"
            for name in (header["name"] for header in headers)
        ]
        rows = reader.connection.sql(f"""
            select {", ".join([SHEET_COLUMNS, *cells])}
            from (select *, list_transform(names, lambda name: lower(name)) as keys from sheet) as sheet
            order by sheet.source_file, sheet.file_hash, sheet.source_line""")
        click.echo(f"Wrote {write_table(rows, path):,} rejected rows of {feed} to {path}")
