"""`whattree tree`."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING

import click

from whattree.cli.options import format_option, language_option, open_store, store_option
from whattree.cli.output import print_json, print_rows, printable

if TYPE_CHECKING:
    from whattree.schemas.tree import Node

SECTION = "Look closer"


@click.command("tree")
@click.argument("post_id")
@click.option(
    "--depth", type=click.IntRange(0), default=9, show_default=True, help="The deepest level drawn."
)
@click.option(
    "--all",
    "everything",
    is_flag=True,
    help="Draw every element and value, not only those that say something. JSON and CSV always do.",
)
@store_option
@format_option
@language_option
def command(
    post_id: str, depth: int, everything: bool, store: Path, output: str, lang: str
) -> None:
    """Show one post's tree.

    \b
    whattree tree POST_ID
    whattree tree POST_ID --all --depth 1
    whattree tree POST_ID --format json
    """
    from whattree.tasks.report.outline import described, outline, stored_analysis
    from whattree.tasks.report.printing import TreePrinter
    from whattree.tasks.report.words import Words

    opened = open_store(store)
    knowledge = opened.knowledge()
    analysis = stored_analysis(opened, post_id, knowledge)
    english = knowledge.english if lang == "en" else None
    if output == "json":
        print_json(outline(analysis, knowledge))
    elif output == "csv":
        rows = [
            {
                "node_id": node.node_id,
                "parent_id": node.node_id.rpartition("_")[0],
                "kind": node.kind,
                "what": english(node.what) if english and not _is_quoted(node) else node.what,
                "weight": node.weight,
                "description": described(node.attributes, knowledge, english),
                "relations": [english(r) if english else r for r in node.relations],
            }
            for node in analysis.nodes()
        ]
        print_rows(rows, output)
    else:
        printer = TreePrinter(analysis, Words(lang, knowledge), everything=everything, depth=depth)
        for line in printer.lines(opened.settings.timezone):
            branches, label, text, note = map(printable, line)
            parts = (
                label and click.style(label, fg="cyan"),
                text and click.style(text, bold=True),
                note and click.style(note, dim=True),
            )
            click.echo(branches + "  ".join(filter(None, parts)))


def _is_quoted(node: Node) -> bool:
    from whattree.schemas.tree import WORDED

    return node.modality == "text" or node.kind in WORDED
