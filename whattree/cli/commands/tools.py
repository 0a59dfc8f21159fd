"""`whattree tools`."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING

import click

from whattree.cli.options import format_option, store_option
from whattree.cli.output import print_rows, printable

if TYPE_CHECKING:
    from whattree.tasks.asking.context import AskContext

SECTION = "Tune it"


@click.group("tools")
def command() -> None:
    """List the tools that `ask` chooses from, and approve drafts.

    \b
    whattree tools list
    whattree tools show NAME
    whattree tools approve NAME
    """


@command.command("list")
@store_option
@format_option
def list_all(store: Path, output: str) -> None:
    """List drafts that wait, your own tools and the built-in ones."""
    from whattree.tasks.asking.drafts import list_tools

    print_rows(list_tools(_desk(store)), output, shown=("name", "state", "about"))


@command.command("show")
@click.argument("name")
@store_option
def show(name: str, store: Path) -> None:
    """Print the declaration of a tool or a draft."""
    from whattree.tasks.asking.drafts import declaration

    click.echo("\n".join(map(printable, declaration(name, _desk(store)).splitlines())))


@command.command("approve")
@click.argument("name")
@store_option
def approve_draft(name: str, store: Path) -> None:
    """Put a draft to use."""
    from whattree.tasks.asking.drafts import approve

    click.echo(approve(name, _desk(store)))


@command.command("reject")
@click.argument("name")
@store_option
def reject_draft(name: str, store: Path) -> None:
    """Set a draft aside, so that it is not drafted again."""
    from whattree.tasks.asking.drafts import reject

    click.echo(reject(name, _desk(store)))


def _desk(store: Path) -> AskContext:
    from whattree.tasks.asking.context import AskContext
    from whattree.tasks.common.settings import load_settings
    from whattree.tasks.knowledge import knowledge_of

    return AskContext(store.resolve(), load_settings(store), knowledge_of(store))
