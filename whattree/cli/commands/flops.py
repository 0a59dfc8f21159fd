"""`whattree flops`."""

from __future__ import annotations

from pathlib import Path

import click

from whattree.cli.findings import print_findings, print_part, print_remarks
from whattree.cli.options import format_option, language_option, open_store, store_option
from whattree.cli.output import printable
from whattree.tasks.common.wording import Wording

say = Wording("accounts")

SECTION = "Look closer"
_ALIKE = "name published likes usual_likes title in_common post_id"


@click.command("flops")
@click.argument("posts", nargs=-1, required=True)
@click.option(
    "--peer", "peers", metavar="NAME", multiple=True, help="A rival to look at first. Repeatable."
)
@store_option
@format_option
@language_option
def command(
    posts: tuple[str, ...], peers: tuple[str, ...], store: Path, output: str, lang: str
) -> None:
    """Set a post beside alike ones that did well.

    Name each post by its id, or by words of its title. `whattree accounts NAME` lists an
    account's worst.

    \b
    whattree flops demo-1901 demo-1902
    whattree flops demo-1901 --peer 青苔山房
    """
    from whattree.tasks.accounts import flops

    found = flops(open_store(store), posts, peers=peers, lang=lang)
    if output != "table":
        print_findings(found, output, "", store, lang)
        return
    for row in found.to_dict("records"):
        click.echo(printable(f"■ {row['title']} ({row['post_id']})"))
        click.echo(row["verdict"])
        differences = [(each["tier"], each["text"], "") for each in row["differences"]]
        print_remarks(say("head.differences", lang), differences, lang)
        print_part(say("head.alike", lang), row["alike"], _ALIKE, lang)
        click.echo()
    click.echo("\n".join(found.attrs["notes"]), err=True)
