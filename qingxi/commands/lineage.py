"""`qingxi lineage`"""

import os
import re
from pathlib import Path

import click

from qingxi.reading import replacing
from qingxi.report.pages import output_option
from qingxi.running_dbt import run_dbt

# dbt's site finds a model's ancestors by following every path to them. This project has tens of millions of paths,
# which freezes the page, so its two walks give way to one that visits each model once.
PATH_WALK = re.compile(r"function (\w+)\(\w,\w,\w,\w\)\{[^{}]*\.(predecessors|successors)\(.{0,200}?\.uniq\(\w\)\}")
MODEL_WALK = r"""function \1(graph, start, hops) {
  const found = new Set();
  for (let hop = 0, latest = [start]; latest.length && (hops == null || hop < hops); hop++) {
    latest = [...new Set(latest.flatMap(node => graph.\2(node) ?? []))].filter(node => !found.has(node));
    latest.forEach(node => found.add(node));
  }
  return [...found];
}"""


@click.command("lineage")
@output_option("lineage.html")
@click.argument("dbt_options", nargs=-1)
def command(output: Path, dbt_options: tuple[str, ...]) -> None:
    """Write the lineage site as one page.

    This runs `dbt docs generate`. Options after `--` go to dbt.
    """
    target = Path(os.environ.get("DBT_PROJECT_DIR", "."), os.environ.get("DBT_TARGET_PATH", "target")).absolute()
    run_dbt("docs", "generate", "--static", *dbt_options, "--target-path", str(target))
    page = (target / "static_index.html").read_text(encoding="utf-8")
    with replacing(output) as draft:
        draft.write_text(PATH_WALK.sub(MODEL_WALK, page, count=2), encoding="utf-8")
    click.echo(f"Lineage site written to {output}")
