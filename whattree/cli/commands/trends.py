"""`whattree trends`."""

from pathlib import Path
from typing import Any

import click

from whattree.cli.findings import (
    DAY,
    family_option,
    place_option,
    print_findings,
    weeks_option,
)
from whattree.cli.options import (
    category_option,
    format_option,
    language_option,
    open_store,
    store_option,
)

SECTION = "Find what works"
_SHOWN = "feature family place direction new posts authors share_now share_before q context"


@click.command("trends")
@category_option
@family_option
@place_option
@click.option(
    "--as-of", type=DAY, metavar="DATE", help="The last day. [default: the newest post's]"
)
@weeks_option
@click.option("--all", is_flag=True, help="Also list what is no trend, and why.")
@store_option
@format_option
@language_option
def command(store: Path, output: str, **options: Any) -> None:
    """List the features whose share is rising or falling.

    Each author has one vote, and posts are compared within their category and search term.

    \b
    whattree trends --family hashtag
    whattree trends --as-of 2026-04-01 --weeks 8 --all
    """
    from whattree.tasks.findings import trends

    shown = f"{_SHOWN} passed reason explained_by" if options["all"] else _SHOWN
    print_findings(trends(open_store(store), **options), output, shown, store, options["lang"])
