"""`whattree scorecard`."""

from pathlib import Path
from typing import Any

import click

from whattree.cli.findings import DAY, print_findings
from whattree.cli.options import format_option, language_option, open_store, store_option

SECTION = "Find what works"
_SHOWN = "feature family claim effect verdict posts effect_since ci_low ci_high"


@click.command("scorecard")
@click.option(
    "--as-of",
    type=DAY,
    metavar="DATE",
    help="The day of the findings. [default: the latest that is a week old]",
)
@store_option
@format_option
@language_option
def command(store: Path, output: str, **options: Any) -> None:
    """Check past findings against the posts that came after.

    \b
    whattree scorecard
    whattree scorecard --as-of 2026-04-01
    """
    from whattree.tasks.findings import scorecard

    print_findings(scorecard(open_store(store), **options), output, _SHOWN, store, options["lang"])
