"""Options that the commands share."""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

import click

from whattree.schemas.engines import ENGINES

if TYPE_CHECKING:
    from whattree.tasks.store import Store

Command = TypeVar("Command", bound=Callable[..., Any])

STORE_NAMED = "whattree.store"
"""The key in the context's `meta` of the folder that `--store` named."""


def _note_store(ctx: click.Context, _: click.Parameter, folder: Path) -> Path:
    ctx.meta[STORE_NAMED] = folder
    return folder


store_option = click.option(
    "--store",
    type=click.Path(file_okay=False, path_type=Path),
    envvar="WHATTREE_STORE",
    default="whattree-store",
    callback=_note_store,
    metavar="DIR",
    help="The store's folder. [default: WHATTREE_STORE, or ./whattree-store]",
)
format_option = click.option(
    "--format",
    "output",
    type=click.Choice(["table", "json", "csv"]),
    default="table",
    show_default=True,
    help="How results are printed.",
)
language_option = click.option(
    "--lang",
    type=click.Choice(["zh", "en"]),
    default="zh",
    show_default=True,
    help="The language of the results.",
)

category_option = click.option(
    "--category", metavar="NAME", help="Only the posts of this category."
)
FILE = click.Path(dir_okay=False, path_type=Path)


def engine_option(
    does: str, default: str = "the store's setting, or local"
) -> Callable[[Command], Command]:
    """`--engine`, for a command in which a model can help. `does` says how."""
    return click.option(
        "--engine",
        type=click.Choice(["local", "model"]),
        help=f"With `model`, {does}. [default: {default}]",
    )


def open_store(path: Path) -> Store:
    """The store at `path`, with its catalog brought up to date."""
    from whattree.tasks.store import Store
    from whattree.tasks.store.catalog import refresh_catalog

    store = Store.existing(path)
    refresh_catalog(store)
    return store


class EngineName(click.Choice[str]):
    """A built-in engine's name, or the dotted path of another."""

    def __init__(self) -> None:
        super().__init__(list(ENGINES))

    def get_metavar(self, param: click.Parameter, ctx: click.Context) -> str:
        return f"[{'|'.join(self.choices)}|MODULE.CLASS]"

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> str:
        return value if "." in value else super().convert(value, param, ctx)
