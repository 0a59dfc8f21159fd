"""`whattree opinions`."""

from itertools import compress
from pathlib import Path
from typing import Any

import click

from whattree.cli.options import (
    category_option,
    format_option,
    language_option,
    open_store,
    scope_options,
    store_option,
)
from whattree.cli.output import print_rows, printable, with_one_quote

SECTION = "Find what works"
_SHOWN = ("target", "aspect", "positive", "negative", "praise", "complaints")
_ALL_SHOWN, _TABLE_ROWS = 12, 60


@click.command("opinions")
@click.argument("topic", metavar="[TOPIC]", nargs=-1)
@click.option("--post", metavar="ID", help="Only this post and its comments.")
@category_option
@scope_options(without=["category"])
@store_option
@format_option
@language_option
def command(topic: tuple[str, ...], store: Path, output: str, **options: Any) -> None:
    """List what each product is praised and faulted for.

    It counts the authors and the comments that say so, and needs no comments. With a TOPIC, only
    in the posts that `whattree search TOPIC` finds. A long table leaves out stray remarks, and
    stops at 60 rows; json and csv have them all.

    \b
    whattree opinions
    whattree opinions 防晒
    whattree opinions --post POST_ID --format json
    """
    from whattree.tasks.comments.word_of_mouth import COLUMNS, is_shared, say, word_of_mouth

    frame = word_of_mouth(open_store(store), " ".join(topic), **options)
    rows: list[dict[Any, Any]] = frame.to_dict("records")
    notes = frame.attrs["notes"]
    if output == "table":
        solid = list(compress(rows, frame.attrs["solid"])) if len(rows) > _ALL_SHOWN else []
        shown = solid or rows
        if len(shown) > _TABLE_ROWS:
            shown = list(filter(is_shared, shown)) or shown
        rows = list(map(with_one_quote, shown[:_TABLE_ROWS]))
        if left := len(frame) - len(rows):
            notes = [*notes, say("opinions.left_out", options["lang"], rows=left)]
    print_rows(rows, output, COLUMNS, shown=_SHOWN, lang=options["lang"])
    for note in notes:
        click.echo(printable(note), err=True)
