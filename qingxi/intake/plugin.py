"""A dbt-duckdb plugin, named in the profile, that opens the warehouse or says why it cannot."""

from typing import Any

import duckdb
from dbt.adapters.duckdb.plugins import BasePlugin
from dbt_common.exceptions import DbtRuntimeError

from qingxi.errors import is_lock_error

# One large query follows another, so memory that DuckDB gave back would only be faulted in again.
TUNING = {
    "allocator_flush_threshold": "16GB",
    "allocator_bulk_deallocation_flush_threshold": "16GB",
    "write_buffer_row_group_count": 1,
}


def open_problem(path: object, error: duckdb.Error) -> str:
    if is_lock_error(error):
        return (
            f"The warehouse {path} is in use: another build is running, or a reader has it open. Nothing was changed. "
            f"Wait for the build or close the reader, then run this again.\nDuckDB says: {error}"
        )
    return f"The warehouse {path} cannot be opened: {error}"


class Plugin(BasePlugin):
    def update_connection_config(self, creds: Any, config: dict[str, Any]) -> None:
        """Runs just before dbt connects. dbt then shares the database that is opened here."""
        config.update(TUNING | config)
        try:
            self.first_connection = duckdb.connect(creds.path, config=config)
        except duckdb.IOException as error:
            raise DbtRuntimeError(open_problem(creds.path, error)) from None

    def configure_connection(self, conn: duckdb.DuckDBPyConnection) -> None:
        self.first_connection.close()
