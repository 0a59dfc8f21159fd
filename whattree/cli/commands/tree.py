"""`whattree tree`."""

from __future__ import annotations

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

import click

from whattree.cli.options import format_option, language_option, open_store, store_option
from whattree.cli.output import print_json, print_rows, printable

if TYPE_CHECKING:
    from whattree.schemas.tree import Analysis, Node
    from whattree.tasks.knowledge import Knowledge

SECTION = "Look closer"

_PARENT_CHARACTERS = 40


@click.command("tree")
@click.argument("post_id")
@click.option(
    "--depth", type=click.IntRange(0), default=9, show_default=True, help="The deepest level drawn."
)
@store_option
@format_option
@language_option
def command(post_id: str, depth: int, store: Path, output: str, lang: str) -> None:
    """Show one post's tree.

    \b
    whattree tree POST_ID --depth 1
    whattree tree POST_ID --format json
    """
    from whattree.tasks.report.outline import described, outline, stored_analysis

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
        _draw(analysis, knowledge, depth, english)


def _is_quoted(node: Node) -> bool:
    from whattree.schemas.tree import WORDED

    return node.modality == "text" or node.kind in WORDED


def _draw(
    analysis: Analysis, knowledge: Knowledge, depth: int, english: Callable[[str], str] | None
) -> None:
    from whattree.tasks.report.outline import described

    def say(text: str) -> str:
        return printable(english(text) if english else text)

    def branch(node: Node, indent: str, last: bool) -> None:
        what = (printable if _is_quoted(node) else say)(node.what).strip()
        shown = node.children if node.depth < depth else []
        if shown and len(what) > _PARENT_CHARACTERS:
            what = what[:_PARENT_CHARACTERS] + "…"
        kind = say(knowledge.kinds[node.kind].zh) if node.kind in knowledge.kinds else node.kind
        label = click.style(f"{node.node_id} {kind} {node.weight:.0%}", fg="cyan")
        click.echo(f"{indent}{'└─' if last else '├─'} {label}  {click.style(what, bold=True)}")
        indent += "   " if last else "│  "
        facts = described(node.attributes, knowledge, english)
        notes = [" · ".join(f"{name}: {value}" for name, value in facts.items())]
        notes += ["⇄ " + "; ".join(map(say, node.relations))] if node.relations else []
        notes += [
            f"💬 {say(h.reason)} ({say(h.emotion)}, {len(h.comment_ids)})"
            for h in analysis.highlights
            if h.node_id == node.node_id
        ]
        for note in notes:
            click.echo(f"{indent}{'│' if shown else ' '} {click.style(printable(note), dim=True)}")
        for child in shown:
            branch(child, indent, child is shown[-1])

    about = analysis.about
    head = f"{analysis.post.post_id}  [{say(about.category)}]  {say(about.theme)}"
    click.echo(click.style(printable(head), bold=True))
    for name, value in described(analysis.summary, knowledge, english).items():
        click.echo(printable(f"  {name}: {value}"))
    for root in analysis.roots:
        branch(root, "", root is analysis.roots[-1])
