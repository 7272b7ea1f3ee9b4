"""PostgreSQL has times that Python has not, such as `infinity`. They land as the server spells them."""

from typing import Any

import psycopg
from psycopg.abc import AdaptContext, Buffer
from psycopg.adapt import Loader


class TimeOrText(Loader):
    def __init__(self, oid: int, context: AdaptContext | None = None) -> None:
        super().__init__(oid, context)
        usual = psycopg.adapters.get_loader(oid, self.format)
        assert usual
        self.load_time = usual(oid, context).load

    def load(self, data: Buffer) -> Any:
        try:
            return self.load_time(data)
        except psycopg.DataError:
            return bytes(data).decode()


def read_any_time(connection: Any) -> None:
    for name in ("date", "timestamp", "timestamptz"):
        connection.adapters.register_loader(name, TimeOrText)
