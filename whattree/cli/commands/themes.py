"""`whattree themes`."""

from pathlib import Path
from typing import Any

import click

from whattree.cli.findings import print_map, weeks_option
from whattree.cli.options import (
    category_option,
    format_option,
    language_option,
    open_store,
    scope_options,
    store_option,
)
from whattree.tasks.common.wording import Wording

SECTION = "Find what works"


@click.command("themes")
@category_option
@weeks_option
@click.option("--all", "whole", is_flag=True, help="List the small themes too, as JSON and CSV do.")
@scope_options(without=["category"])
@store_option
@format_option
@language_option
def command(store: Path, output: str, whole: bool, **options: Any) -> None:
    """Map the posts' themes, with their size, likes and direction.

    In the table, a direction in brackets only describes; one without has passed the test.

    \b
    whattree themes
    whattree themes --category 美食 --format csv
    whattree curate --rename 通勤穿搭 上班穿什么 --apply
    """
    from whattree.tasks.findings import themes
    from whattree.tasks.findings.maps import abridged

    found, lang = themes(open_store(store), **options), options["lang"]
    rows = abridged(found) if output == "table" and not whole else found
    if more := len(found) - len(rows):
        rows.attrs["notes"] = [
            Wording("findings")("themes.more", lang, more=more),
            *found.attrs["notes"],
        ]
    print_map(rows, "theme", output, store, lang)
