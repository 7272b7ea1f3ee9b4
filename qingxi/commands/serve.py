"""qingxi serve"""

import os
import re
from pathlib import Path

import click


@click.command("serve")
@click.option("--host", default="127.0.0.1", show_default=True, help="Address to listen on.")
@click.option("--port", default=8418, show_default=True, type=click.IntRange(0, 65535))
def command(host: str, port: int) -> None:
    """Take crawlers' batches and serve the review page.

    Callers must send the token that QINGXI_TOKEN holds. What is accepted waits beside the warehouse (QINGXI_DB)
    for the next dbt build.
    """
    token = os.environ.get("QINGXI_TOKEN", "").strip()
    if not re.fullmatch(r"[!-~]{16,}", token):
        raise click.ClickException(
            "Set QINGXI_TOKEN to a secret of 16 or more ASCII characters without spaces, for example:\n"
            "  export QINGXI_TOKEN=$(python3 -c 'import secrets; print(secrets.token_urlsafe())')"
        )
    try:
        import uvicorn

        from qingxi.service.app import create_app
    except ModuleNotFoundError as error:
        raise click.ClickException(f"{error.name} is missing: install qingxi with its extra [service].") from error

    warehouse = Path(os.environ.get("QINGXI_DB", "warehouse.duckdb")).absolute()
    click.echo(f"Review page: http://{host}:{port}/review\nInbox: {warehouse.with_suffix('.inbox')}")
    uvicorn.run(create_app(warehouse, token), host=host, port=port, ws="none", access_log=False)
