"""`whattree openings`."""

from pathlib import Path
from typing import Any

import click

from whattree.cli.findings import (
    family_option,
    metric_option,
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
_SHOWN = "feature family place tier likely_effect likely_low likely_high share_now trend"


@click.command("openings")
@category_option
@family_option
@metric_option
@weeks_option
@click.option("--all", is_flag=True, help="Also list those that are context, and not advice.")
@store_option
@format_option
@language_option
def command(store: Path, output: str, **options: Any) -> None:
    """List what does well and is still little used.

    A `trend` of `steady` says only that no change passed its test.

    \b
    whattree openings
    whattree openings --family hashtag --weeks 8
    """
    from whattree.tasks.findings import openings

    shown = f"{_SHOWN} context" if options["all"] else _SHOWN
    print_findings(openings(open_store(store), **options), output, shown, store, options["lang"])
