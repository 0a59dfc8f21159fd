"""`whattree accounts`."""

from __future__ import annotations

from pathlib import Path
from typing import Any

import click

from whattree.cli.findings import into_english, print_findings, print_part, print_remarks
from whattree.cli.options import (
    format_option,
    language_option,
    open_store,
    scope_options,
    store_option,
)
from whattree.cli.output import printable
from whattree.tasks.common.wording import Wording

say = Wording("accounts")

SECTION = "Look closer"
_SHOWN = "name posts followers median_likes recent_posts recent_likes standing last_day author_id"
_MIX = "feature posts share_ours over_norm peer_share peer_over_norm tier likely_effect"
_POSTS = "post_id published likes usual_likes over_norm title"
_PARTS = {
    "peers": "peer_standing name followers recent_posts recent_likes earlier_likes"
    " recent_collects recent_comments recent_shares signature",
    "periods": "period posts median_likes peer_output peer_likes",
    **dict.fromkeys(("themes", "formats", "timing"), _MIX),
    "their_best": f"name {_POSTS}",
    **dict.fromkeys(("best", "worst"), _POSTS),
}


@click.command("accounts")
@click.argument("names", nargs=-1)
@scope_options(without=["account"])
@store_option
@format_option
@language_option
def command(names: tuple[str, ...], store: Path, output: str, lang: str) -> None:
    """List accounts, or set one beside its peers.

    Name yours first, then its rivals; with no rivals, the most alike accounts are taken. A part
    of a name will do. JSON has a whole profile for each name.

    \b
    whattree accounts
    whattree accounts 纸鸢酒店
    whattree accounts 纸鸢酒店 青苔山房 橘灯饭店 --since 2025-01-01
    """
    from whattree.tasks.accounts import accounts
    from whattree.tasks.findings import load_corpus
    from whattree.tasks.report.words import Words

    corpus = load_corpus(open_store(store))
    found = accounts(corpus, names, lang=lang)
    if old := Words(lang, corpus.knowledge).as_of(corpus.last_day).strip():
        found.attrs["notes"] = [*found.attrs["notes"], old]
    if not names or output != "table":
        print_findings(found, output, _SHOWN, store, lang)
        return
    own: dict[Any, Any] = found.to_dict("records")[0]
    click.echo(printable(own["name"]))
    print_remarks(
        say("head.conclusions", lang),
        [(row["tier"], row["headline"], row["text"]) for row in own["conclusions"]],
        lang,
    )
    for part, shown in _PARTS.items():
        if lang == "en":
            into_english(own[part], store)
        print_part(say(f"head.{part}", lang), own[part], shown, lang)
    notes = [*found.attrs["notes"], say("notes.norm", lang)]
    if own["peers_chosen"]:
        notes.append(say("notes.chosen" if own["peers"][1:] else "notes.no_peers", lang))
    click.echo("\n".join(["", *notes]), err=True)
