"""Streams a source's rows, from a mark onwards. SQLAlchemy speaks to databases, and dlt to services."""

import os
import re
from collections.abc import Iterator
from typing import Any

import requests
import sqlalchemy
from requests.adapters import HTTPAdapter
from urllib3.util import Retry

from qingxi.extract import ExtractionError
from qingxi.extract.postgres import read_any_time
from qingxi.extract.settings import Database, Links, Offsets, Pages, Service, Tokens

Row = dict[str, Any]
TIMEOUT_SECONDS = 60
# Text that no later value sorts before: a long number far from gaining a digit, or a time with its year first and no
# part of one digit. `999` and `2024/1/9` are neither.
SORTS_AS_TEXT = re.compile(r"[0-2]\d{7,}|\d{4,}(\D+\d{2,})+\D*")


def table_rows(source: Database, mark: Any) -> Iterator[Row]:
    """One query, in cursor order. Rows without a cursor value are asked for every time."""
    address = sqlalchemy.make_url(source.database).set(password=source.secret())
    engine = sqlalchemy.create_engine(address, poolclass=sqlalchemy.NullPool)
    schema, _, name = source.table.rpartition(".")
    with engine.connect() as connection:
        if engine.driver == "psycopg":
            read_any_time(connection.connection.driver_connection)
        try:
            table = sqlalchemy.Table(
                name, sqlalchemy.MetaData(), schema=schema or None, autoload_with=connection, resolve_fks=False
            )
        except sqlalchemy.exc.NoSuchTableError:
            raise ExtractionError(f"there is no table or view {source.table}") from None
        if engine.name == "sqlite":  # it keeps any value in any column, and the declared type would round or refuse it
            for column in table.columns:
                if not isinstance(column.type, sqlalchemy.JSON):
                    column.type = sqlalchemy.types.NullType()
        query = table.select()
        if source.cursor:
            if source.cursor not in table.columns:
                raise ExtractionError(f"cursor {source.cursor} is none of {', '.join(table.columns.keys())}")
            cursor = table.columns[source.cursor]
            query = query.order_by(cursor)
            if isinstance(mark, str):
                if SORTS_AS_TEXT.fullmatch(mark):
                    query = query.where((cursor >= mark) | cursor.is_(None) | (cursor == ""))
            elif mark is not None:
                query = query.where((cursor >= mark) | cursor.is_(None))
        for row in connection.execution_options(yield_per=10_000).execute(query).mappings():
            yield dict(row)


def _paginator(source: Service) -> Any:
    from dlt.sources.helpers.rest_client import paginators

    class ReceivedOffset(paginators.OffsetPaginator):
        """Steps by the rows received: a service may give fewer than were asked for."""

        def update_state(self, response: requests.Response, data: list[Any] | None = None) -> None:
            self.value_step = len(data or [])
            super().update_state(response, data)

    match source.paging:
        case Pages(first=first, parameter=parameter, page_count=page_count):
            return paginators.PageNumberPaginator(base_page=first, page_param=parameter, total_path=page_count)
        case Offsets(parameter=parameter, size_parameter=size_parameter, size=size):
            return ReceivedOffset(size, offset_param=parameter, limit_param=size_parameter, total_path=None)
        case Links(path=path):
            return paginators.JSONLinkPaginator(path) if path else paginators.HeaderLinkPaginator()
        case Tokens(path=path, parameter=parameter):
            return paginators.JSONResponseCursorPaginator(cursor_path=path, cursor_param=parameter)
    return paginators.SinglePagePaginator()


def _session(source: Service) -> requests.Session:
    session = requests.Session()
    # Only the declared server has an adapter, so no link or redirect can carry the secret elsewhere.
    session.adapters.clear()
    retry = Retry(total=4, backoff_factor=0.5, status_forcelist=(429, 500, 502, 503, 504))
    session.mount(source.server, HTTPAdapter(max_retries=retry))
    if secret := source.secret():
        if source.secret_parameter:
            session.params = {source.secret_parameter: secret}
        elif source.secret_header:
            session.headers[source.secret_header] = secret
        else:
            session.headers["Authorization"] = f"Bearer {secret}"
    return session


def _encoding(response: requests.Response) -> str:
    """Where a service names no charset, requests assumes one, and garbles Chinese without an error."""
    try:
        response.content.decode()
    except UnicodeDecodeError:
        is_named = "charset" in response.headers.get("Content-Type", "").lower()
        return str(response.encoding) if is_named else "gb18030"
    return "utf-8-sig"


def service_rows(source: Service, mark: Any) -> Iterator[Row]:
    os.environ["RUNTIME__DLTHUB_TELEMETRY"] = "false"
    os.environ["RUNTIME__LOG_LEVEL"] = "CRITICAL"  # its log lines hold addresses and headers
    from dlt.common.jsonpath import find_values
    from dlt.sources.helpers.rest_client.client import RESTClient

    class StrictClient(RESTClient):
        def extract_response(self, response: requests.Response, data_selector: Any) -> list[Any]:
            response.encoding = _encoding(response)
            try:
                body = response.json()
            except requests.JSONDecodeError:
                body = response.text
            # Many services report a failure with status 200. It must not pass for the last page.
            match find_values(data_selector, body):
                case [list(rows)] if all(isinstance(row, dict) for row in rows):
                    return rows
            answer = source.without_secret(repr(body))[:200]  # JSON's escapes would hide Chinese, and the secret
            raise ExtractionError(f"no list of objects at `rows: {source.rows}` in the answer {answer}")

    parameters: dict[str, Any] = dict(source.parameters)
    if source.cursor_parameter and mark is not None:
        parameters[source.cursor_parameter] = mark
    previous: list[Row] = []
    previous_url = None
    with _session(source) as session:
        client = StrictClient(source.server, paginator=_paginator(source), data_selector=source.rows, session=session)
        try:
            for page in client.paginate(source.url, params=parameters, timeout=TIMEOUT_SECONDS):
                if page and page == previous:
                    raise ExtractionError("the service gave the same page twice: check the names under `paging`")
                yield from page
                # Some services end with an empty link, and some give their last token or link for ever.
                if not page.request.url or (not page and page.response.url == previous_url):
                    break
                previous, previous_url = page, page.response.url
        except requests.exceptions.InvalidSchema:
            raise ExtractionError(f"the service pointed outside {source.server}, which is not followed") from None
