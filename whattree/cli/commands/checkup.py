"""`whattree checkup`."""

from pathlib import Path

import click

from whattree.cli.options import (
    category_option,
    format_option,
    language_option,
    open_store,
    store_option,
)
from whattree.cli.output import print_rows

SECTION = "Find what works"


@click.command("checkup")
@category_option
@store_option
@format_option
@language_option
def command(category: str | None, lang: str, store: Path, output: str) -> None:
    """Say what these posts can show, and what to collect next.

    \b
    whattree checkup
    whattree checkup --category 美食 --lang en
    """
    from whattree.tasks.ops.status import checkup

    rows = checkup(open_store(store), category=category, lang=lang).rows()
    print_rows(rows, output, lang=lang)
