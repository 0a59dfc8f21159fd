"""`whattree calendar`."""

from __future__ import annotations

from pathlib import Path

import click

from whattree.cli.findings import print_findings, print_part
from whattree.cli.options import (
    format_option,
    language_option,
    open_store,
    scope_options,
    store_option,
)
from whattree.cli.output import printable

SECTION = "Find what works"
_SHOWN = "subject next_start next_peak next_best next_day start_days peak_days years posts"
_SHOWN += " early_over_norm late_over_norm"


@click.command("calendar")
@click.argument("words", nargs=-1)
@scope_options()
@store_option
@format_option
@language_option
def command(words: tuple[str, ...], store: Path, output: str, lang: str) -> None:
    """Show when each season's posts start, and when they peak.

    It needs posts of two years or more. Give words of your own to see them year by year.

    \b
    whattree calendar
    whattree calendar 月饼 圣诞
    whattree calendar 月饼 --account 纸鸢酒店
    """
    from whattree.tasks.accounts import calendar

    found = calendar(open_store(store), words, lang=lang)
    print_findings(found, output, _SHOWN, store, lang)
    for row in found.to_dict("records") if words and output == "table" else ():
        heading = printable(f"{row['subject']}: {row['note']}")
        print_part(heading, row["by_year"], "year posts start peak", lang)
