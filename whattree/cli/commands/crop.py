"""`whattree crop`."""

from __future__ import annotations

from pathlib import Path

import click

from whattree.cli.options import format_option, open_store, store_option
from whattree.cli.output import print_rows

SECTION = "Look closer"


@click.command("crop")
@click.argument("post_id")
@click.argument("node_ids", metavar="[NODE_ID]…", nargs=-1)
@click.option(
    "--out",
    type=click.Path(path_type=Path),
    default=".",
    help="A folder, or a .png file for a single node. [default: the current folder]",
)
@click.option("--cutout", is_flag=True, help="Make all outside the node's mask transparent.")
@click.option(
    "--margin",
    type=click.FloatRange(0, 2),
    default=0.0,
    show_default=True,
    help="Room on each side, as a share of the node's size.",
)
@store_option
@format_option
def command(
    post_id: str,
    node_ids: tuple[str, ...],
    out: Path,
    cutout: bool,
    margin: float,
    store: Path,
    output: str,
) -> None:
    """Save nodes of a post's pictures as PNG files.

    With no node named, every object, panel and block of text is saved.

    \b
    whattree crop POST_ID 1_2 --cutout --out durian.png
    whattree crop POST_ID --out crops/
    """
    from whattree.tasks.report.crops import save_crops
    from whattree.tasks.report.outline import stored_analysis

    opened = open_store(store)
    analysis = stored_analysis(opened, post_id, opened.knowledge())
    print_rows(
        save_crops(analysis, node_ids, out, opened.root, masked=cutout, margin=margin), output
    )
