"""The `qingxi` command. Each module in `qingxi.commands` is one subcommand, imported only when it is used."""

import importlib
import pkgutil
from typing import Any

import click

from qingxi import commands
from qingxi.errors import UserError


class Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return sorted(module.name.replace("_", "-") for module in pkgutil.iter_modules(commands.__path__))

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in self.list_commands(ctx):
            return None
        command: click.Command = importlib.import_module(f"qingxi.commands.{cmd_name.replace('-', '_')}").command
        return command

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except UserError as error:
            raise click.ClickException(str(error)) from None


@click.group(cls=Commands)
@click.version_option(package_name="qingxi")
def main() -> None:
    """Tools around the qingxi dbt project. The cleaning itself is `dbt build`."""
