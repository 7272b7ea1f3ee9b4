"""The sources file: what to extract, and where its credentials are found."""

import os
import re
from pathlib import Path
from typing import Annotated, Any, Literal, Self
from urllib.parse import quote, quote_plus, unquote, urlsplit

import yaml
from pydantic import BaseModel, ConfigDict, Field, ValidationError, field_validator, model_validator

from qingxi.extract import ExtractionError

SECRET_NAME = re.compile(r"passw|pwd|secret|(access|auth)[-_]?token|^token$|authorization|(api|app)[-_]?key", re.I)
VariableName = Annotated[str, Field(pattern=r"^[A-Z_][A-Z0-9_]*$")]


class Settings(BaseModel):
    model_config = ConfigDict(extra="forbid", hide_input_in_errors=True)


class Source(Settings):
    role: Literal["front", "production", "business"]
    cursor: str | None = None
    cursor_format: str | None = None
    lookback: float = Field(default=300, gt=0)
    batch_rows: int = Field(default=100_000, gt=0)
    secret_env: VariableName | None = None

    @field_validator("database", "url", check_fields=False)
    @classmethod
    def holds_no_credentials(cls, address: str) -> str:
        names = re.findall(r"[?&;]([^=&;]+)=", unquote(address))  # an ODBC string is one encoded parameter
        if re.search(r"://[^/:]*:[^@]*@", address) or any(map(SECRET_NAME.search, names)):
            raise ValueError("take the credential out of the address, and name its environment variable in secret_env")
        return address

    def secret(self) -> str | None:
        if self.secret_env and not os.environ.get(self.secret_env):
            raise ExtractionError("the environment variable that secret_env names is not set")
        return os.environ[self.secret_env] if self.secret_env else None

    def without_secret(self, message: str) -> str:
        """Drivers and servers quote what they were sent, in several spellings."""
        if secret := os.environ.get(self.secret_env or ""):
            for spelling in (secret, quote(secret, safe=""), quote_plus(secret), repr(secret)[1:-1], secret.strip()):
                message = message.replace(spelling, "***")
        return message


class Database(Source):
    database: str
    table: str

    @property
    def origin(self) -> str:
        return f"{self.database} {self.table}"


class Pages(Settings):
    type: Literal["page"]
    first: int  # no default: a wrong guess would skip a page
    parameter: str = "page"
    page_count: str | None = None


class Offsets(Settings):
    type: Literal["offset"]
    parameter: str = "offset"
    size_parameter: str = "limit"
    size: int = Field(default=1000, gt=0)


class Links(Settings):
    type: Literal["link"]
    path: str | None = None


class Tokens(Settings):
    type: Literal["token"]
    path: str
    parameter: str


class OnePage(Settings):
    type: Literal["none"]


class Service(Source):
    url: str = Field(pattern=r"^https?://[^/]")
    rows: str = "$"
    paging: Pages | Offsets | Links | Tokens | OnePage = Field(discriminator="type")
    parameters: dict[str, str | int] = {}
    cursor_parameter: str | None = None
    secret_header: str | None = None
    secret_parameter: str | None = None

    @model_validator(mode="after")
    def fits_together(self) -> Self:
        if any(map(SECRET_NAME.search, self.parameters)):
            raise ValueError("give credentials through secret_env and secret_parameter, not in parameters")
        if self.cursor_parameter and not self.cursor:
            raise ValueError("cursor_parameter needs cursor")
        if (self.secret_header or self.secret_parameter) and not self.secret_env:
            raise ValueError("secret_header and secret_parameter need secret_env")
        return self

    @property
    def origin(self) -> str:
        return f"{self.url} {self.parameters}" if self.parameters else self.url

    @property
    def server(self) -> str:
        return urlsplit(self.url)._replace(path="/", query="", fragment="").geturl()


class SourcesFile(Settings):
    landing: Path = Path("landing")
    sources: dict[Annotated[str, Field(pattern=r"^\w[\w-]*$")], dict[str, Any]]


def read_sources(path: Path) -> tuple[Path, dict[str, Database | Service]]:
    """Returns the landing folder and the sources. No message quotes the file, in case it holds a password."""
    place = str(path)
    try:
        declared = SourcesFile.model_validate(yaml.safe_load(path.read_bytes()))
        sources: dict[str, Database | Service] = {}
        for name, settings in declared.sources.items():
            place = f"{path}, source {name}"
            sources[name] = (Service if "url" in settings else Database).model_validate(settings)
    except yaml.YAMLError as error:
        line = f", near line {mark.line + 1}" if (mark := getattr(error, "problem_mark", None)) else ""
        raise ExtractionError(f"{path} is not valid YAML in UTF-8{line}") from None
    except ValidationError as error:
        faults = "; ".join(f"{'.'.join(map(str, fault['loc']))}: {fault['msg']}" for fault in error.errors())
        raise ExtractionError(f"{place}: {faults}") from None
    return path.parent / declared.landing, sources
