"""`whattree brands`."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from whattree.cli.findings import into_english
from whattree.cli.options import (
    FILE,
    engine_option,
    format_option,
    language_option,
    open_store,
    store_option,
)
from whattree.cli.output import print_rows, printable, tell, with_one_quote
from whattree.schemas.message import Message

if TYPE_CHECKING:
    from whattree.schemas.settings.brands import BrandSettings

SECTION = "Find what works"

_SHOW = ["share", "categories", "terms", "places", "accounts", "together", "features", "comments"]
_SHOW += ["opinions", "gap", "position", "mentions", "posts", "suggest"]
_SHARE = ["brand", "posts", "share", "share_low", "share_high", "engagement_share", "own_posts"]
_NARROWED = {
    "share": [*_SHARE, "comments", "positive", "negative"],
    "opinions": ["brand", "aspect", "positive", "negative", "praise", "complaints"],
    "position": ["kind", "says"],
    "mentions": ["brand", "post_id", "place", "confidence", "stance", "snippet"],
}
_WIDE = ("examples", "mentions", "engagement_low", "engagement_high")


@click.command("brands")
@click.argument("more", metavar="[NAME]…", nargs=-1)
@click.option("--brand", metavar="NAME", help="Your brand. [default: brands.own in the settings]")
@click.option("--competitor", "competitors", multiple=True, metavar="NAME…", help="Its rivals.")
@click.option("--alias", "aliases", multiple=True, metavar="BRAND=NAME", help="Another name.")
@click.option("--product", "products", multiple=True, metavar="BRAND=NAME", help="A product line.")
@click.option("--account", "accounts", multiple=True, metavar="BRAND=ID", help="Its own account.")
@click.option(
    "--show", type=click.Choice(_SHOW), default="share", show_default=True, help="Which comparison."
)
@click.option(
    "--topic", metavar="WORDS", help="Only the posts that `search` finds for these words."
)
@click.option(
    "--file",
    "files",
    multiple=True,
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    help="Class this text file, such as a saved answer from AI search, in place of the store.",
)
@click.option(
    "--threshold",
    type=click.FloatRange(0, 1),
    help="The least confidence in a mention. [default: 0.7]",
)
@click.option("--out", type=FILE, help="With --show opinions, also write an HTML page.")
@engine_option("a model settles doubtful mentions")
@store_option
@format_option
@language_option
def command(
    more: tuple[str, ...],
    brand: str | None,
    competitors: tuple[str, ...],
    show: str,
    topic: str | None,
    files: tuple[Path, ...],
    threshold: float | None,
    out: Path | None,
    engine: str | None,
    store: Path,
    output: str,
    lang: str,
    **extras: tuple[str, ...],
) -> None:
    """Compare your brand with its competitors.

    \b
    whattree brands --brand 大疆 --competitor 影石 索尼
    whattree brands --brand 大疆 --competitor 影石 --show gap
    whattree brands --brand 大疆 --competitor 影石 索尼 --show opinions --out voices.html
    whattree brands --show suggest
    """
    from whattree.tasks.brands.views import brand_view, in_files
    from whattree.tasks.common.settings import load_settings
    from whattree.tasks.store import Store

    if more and not competitors:
        raise click.UsageError("Put --brand before your brand, and --competitor before the rest.")
    if topic and (files or show == "suggest"):
        raise click.UsageError("--topic goes with neither --file nor --show suggest.")
    if out and (files or show != "opinions"):
        raise click.UsageError("--out goes with --show opinions. `whattree report` has the rest.")
    if out and out.suffix.lower() not in (".html", ".htm"):
        raise click.UsageError("Give --out a name that ends in .html.")
    saved = (Store(store) if files else open_store(store)).settings.brands
    flags = {"engine": engine, "brands.threshold": threshold}
    named = _named(saved, brand, [*competitors, *more], extras)
    opened = Store(store, load_settings(store, flags | named))
    rows = in_files(opened, files) if files else brand_view(opened, show, lang, topic)
    if out:
        from whattree.tasks.report.reputation import write_reputation

        write_reputation(opened, out, lang, topic)
    columns = list(rows.columns)
    shown = None if files else _NARROWED.get(show)
    shown = shown or [name for name in columns if name not in _WIDE]
    records = rows.to_dict("records")
    if output == "table" and show == "opinions" and not files:
        records = list(map(with_one_quote, records))
        if quotes := rows.attrs.get("quotes"):
            records, columns, shown = quotes, list(quotes[0]), list(quotes[0])
    if output == "table" and lang == "en" and not files:
        into_english(records, store)
    print_rows(records, output, columns, shown=shown, lang=lang)
    for note in rows.attrs.get("notes", []):
        click.echo(printable(note), err=True)
    if out:
        tell("Wrote {}.", out, err=True)


def _named(
    saved: BrandSettings, own: str | None, rivals: list[str], extras: dict[str, tuple[str, ...]]
) -> dict[str, Any]:
    """Flags choose the brands; one that the settings also have keeps what they say of it."""
    known = {b.name: b.model_dump() for b in (saved.own, *saved.competitors) if b}
    own = own or (saved.own.name if saved.own else None)
    rivals = rivals or [b.name for b in saved.competitors if b.name != own]
    brands = {name: known.get(name, {"name": name}) for name in (own, *rivals) if name is not None}
    for field, pairs in extras.items():
        for pair in pairs:
            name, _, value = pair.rpartition("=")
            if (name := name or own or "") not in brands:
                raise click.UsageError(
                    Message(
                        "{!r}: {!r} is not one of the brands named. Name it with --brand or "
                        "--competitor too.",
                        pair,
                        name,
                    )
                )
            brands[name][field] = [*brands[name].get(field, ()), value]
    return {
        "brands.own": brands.get(own or ""),
        "brands.competitors": [brands[name] for name in dict.fromkeys(rivals)],
    }
