"""Turns gathered figures into a page, in one language."""

from collections.abc import Callable
from datetime import datetime
from pathlib import Path
from typing import Any

import click
import jinja2
import yaml

from qingxi.errors import UserError
from qingxi.reading import replacing

HERE = Path(__file__).parent
LANGUAGES = ("en", "zh")
WORDING: dict[str, Any] = yaml.safe_load((HERE / "wording.yml").read_text(encoding="utf-8"))

type Decorator = Callable[[Callable[..., None]], Callable[..., None]]


def output_option(default: str) -> Decorator:
    return click.option(
        "--output",
        "-o",
        default=default,
        show_default=True,
        type=click.Path(dir_okay=False, path_type=Path),
        callback=lambda _context, _option, path: html_path(path),
        help="The HTML file to write.",
    )


def page_options(default_output: str) -> Decorator:
    output = output_option(default_output)
    language = click.option(
        "--language", type=click.Choice(LANGUAGES), default="en", show_default=True, help="English or Chinese."
    )
    return lambda command: output(language(command))


def html_path(path: Path) -> Path:
    if path.suffix.lower() not in (".html", ".htm"):
        raise UserError(f"The page is HTML: end the name {path} in .html.")
    return path


def hours(value: float, sign: str = "") -> str:
    places = 0 if abs(value) >= 1000 else 1 if abs(value) >= 100 else 2
    text = f"{value:{sign},.{places}f}".replace("-", "−")
    return text if text.strip("+−0.") else "≈0" if abs(value) > 1e-6 else "0"


def percent(part: float, whole: float) -> str:
    """Never rounds a little to nothing, or nearly all to all."""
    if not whole:
        return "–"
    share = 100 * part / whole
    if 0 < abs(share) < 0.01:
        return "<0.01%"
    return ">99.99%" if 99.99 < share < 100 else f"{share:.2f}%".replace("-", "−")


def write_page(template: str, path: Path, language: str, figures: dict[str, Any]) -> None:
    position = LANGUAGES.index(language)

    def say(key: str, **values: object) -> str:
        return str(WORDING["text"][key][position]).format(**values)

    def name(group: str, key: str) -> str:
        """A step, domain or outcome that is not listed goes by its own name."""
        return str(WORDING[group][key][position]) if key in WORDING[group] else key

    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(HERE / "templates"),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        finalize=lambda value: "" if value is None else value,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters |= {"number": "{:,}".format, "hours": hours, "percent": percent}
    environment.globals |= {"say": say, "name": name, "language": language, "now": datetime.now().astimezone()}
    with replacing(path) as draft:
        draft.write_text(environment.get_template(template).render(figures), encoding="utf-8")
