"""A teardown as one page, with the explorer, and as a few lines of text."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any

from rich.cells import cell_len

from whattree.schemas.tree import Analysis, Node
from whattree.tasks.common.wording import clip, join, times
from whattree.tasks.report.evidence import Evidence, path_to, view_of
from whattree.tasks.report.page import page, render, write_page
from whattree.tasks.report.pictures import PictureView, outline
from whattree.tasks.report.trees import Trees
from whattree.tasks.report.words import Words
from whattree.tasks.store import Store
from whattree.tasks.store.demo import is_made_up
from whattree.tasks.teardown.elements import cover_of, cover_parts
from whattree.tasks.teardown.pins import pins
from whattree.tasks.teardown.points import PARTS, Point, Teardown, say

_COVER_SIDE = 640  # Pixels.
_PIN = 0.028  # Of the longer side: the radius of a part's number.
_BRIEF_QUOTE = 40  # Characters, so that a line fits a terminal.
_BRIEF_POINTS = 8  # Of one part.


def write_teardown(whole: Teardown, out: Path, store: Store, t: Words, evidence: Evidence) -> None:
    """One file that fetches nothing."""
    analyses = [each.analysis for each in whole.posts]
    title = say(f"heading{'_of' * bool(whole.subject)}", t.lang, n=len(analyses), of=whole.subject)
    trees = Trees(t, evidence, store.settings.timezone)
    body = render(
        "teardown",
        t,
        say=lambda key, **values: say(key, t.lang, **values),
        title=title,
        whole=whole,
        numbers={each.post.post_id: n for n, each in enumerate(analyses, 1)},
        covers=[_cover(analysis, evidence) for analysis in analyses],
        explorer=trees.explorer(analyses, len(analyses)),
        made_up=is_made_up(store),
    )
    write_page(page(title, body, t, script="report.js"), out)


def brief_lines(whole: Teardown, lang: str) -> Iterator[str]:
    """A line or a few for each part of each post, and then what they share."""
    for number, post in enumerate(whole.posts, 1):
        yield f"{number}. {post.name}  {post.analysis.post.post_id}"
        yield "  " + " · ".join(post.facts)
        for part in PARTS:
            head = f"  {say(f'short.{part}', lang)}  "
            for line in _briefly([p for p in post.of(part) if p.basis != "absent"], lang):
                yield head + line
                head = " " * cell_len(head)
        if own := whole.lacks(post):
            yield "  " + say("lacks", lang, what=say("and", lang).join(own))
        yield ""
    for part in filter(whole.of, ("formula", "shared")):
        yield say(f"part.{part}", lang)
        for point in whole.of(part):
            yield f"  {_line(point if part == 'formula' else replace(point, quotes=[]), lang)}"
        yield ""
    yield from whole.choice(lang)
    if whole.lacking:
        yield say("lacking", lang, what=say("and", lang).join(whole.lacking))
    yield say("legend.brief" if whole.tiers else "legend.untested", lang, posts=whole.compared)


def _briefly(points: list[Point], lang: str) -> list[str]:
    if points and points[0].part == "findings":
        tiers: dict[str | None, list[str]] = {}
        for point in points[:_BRIEF_POINTS]:
            tiers.setdefault(point.tier, []).append(f"{point.label} ×{times(point.effect or 1)}")
        return [
            f"[{say(f'basis.{tier}', lang)}] {join(each, lang)}" for tier, each in tiers.items()
        ]
    return [_line(point, lang) for point in points[:_BRIEF_POINTS]]


def _line(point: Point, lang: str) -> str:
    """Only what is tested is marked: the legend says that the rest is not."""
    mark = f"[{say(f'basis.{point.tier}', lang)}] " if point.tier else ""
    said = point.text
    quotes = point.quotes if point.part == "body" else point.quotes[:1]  # A list's items.
    for quote in quotes:
        short = clip(quote, _BRIEF_QUOTE // min(len(quotes), 2))
        said += say("example", lang, text=quote) if point.part == "outline" else f"「{short}」"
    return mark + (say("said", lang, label=point.label, text=said) if said else point.label)


def _cover(analysis: Analysis, evidence: Evidence) -> dict[str, Any] | None:
    """The picture, with an outline and a place for the number of each part."""
    if cover := cover_of(analysis):
        view = view_of(analysis, path_to(analysis, cover.node_id))
    else:  # Not taken apart, but a creator should still see it.
        first = next(iter(analysis.post.media), None)
        if not (first and first.kind == "image" and first.width and first.height):
            return None
        view = PictureView(first, Node("image", "picture", ""), first.width, first.height)
    if not view or not (address := evidence.thumbnails.whole(view, _COVER_SIDE)):
        return None
    parts, radius = cover_parts(cover) if cover else [], _PIN * max(view.width, view.height)
    return {"src": address, "width": view.width, "height": view.height, "radius": radius} | {
        "shapes": [outline(part, view) for part in parts],
        "pins": pins(parts, view, radius),
    }
