"""Covers, shown as pictures: those with a finding beside those without, and a wall of styles."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import chain
from typing import NamedTuple

import numpy as np

from whattree.tasks import findings
from whattree.tasks.report.context import Report, ReportSection, Unanswered
from whattree.tasks.report.evidence import path_to, view_of
from whattree.tasks.report.lists import Row, effect, effects, groups
from whattree.tasks.report.sections.hits import in_places, nothing

# Set by eye, for the page's look and size: a tile takes about 6 kB.
_TILE_SIDE = 200
_COMPARED, _TILES = 8, 5  # Findings that are shown by their pictures, and pictures in a row.
_STYLES = 24  # On the wall, besides any that passed a test.


class CoverTile(NamedTuple):
    """One small picture."""

    picture: str
    title: str
    url: str | None
    likes: int | None


def covers(report: Report) -> ReportSection | Unanswered:
    """The first few findings by their pictures, and a list of those that no section has shown."""
    if not len(found := in_places(report, ["cover", "picture", "video"])):
        return nothing(report, "covers", report.ability("covers"))
    chosen = [row for row in groups(found) if row["place"] != "video"][:_COMPARED]
    others = [_without(report, row) for row in chosen]
    report.evidence.load(chain(*(row["examples"] for row in chosen), *others))
    compared = []
    for row, without in zip(chosen, others, strict=True):
        if shown := _tiles(report, row["examples"][:_TILES], row):
            compared.append((effect(report, row, examples=0), shown, _tiles(report, without)))
            report.tell([row])
    listing = effects(report, found, len(found))
    if not compared:
        return report.section("covers", "findings", listing=listing)
    return report.section("covers", compared=compared, rest=listing)


def styles(report: Report) -> ReportSection | None:
    """The largest styles, and any other that has passed a test."""
    found = findings.cover_style_map(report.corpus, report.con, lang=report.lang)
    kept = report.unstruck(found)
    every = kept.astype(object).where(kept.notna(), None).to_dict("records")
    every.sort(key=lambda row: (not (row["tier"] or row["trend_passed"]), -row["posts"]))
    rows = [r for at, r in enumerate(every) if at < _STYLES or r["tier"] or r["trend_passed"]]
    if not rows:
        return None
    report.evidence.load(post for row in rows for post in row["examples"])
    wall = [(row, _tiles(report, row["examples"])) for row in rows]
    more = len(every) - len(rows)
    notes = found.attrs["notes"] + [report.words("cover_styles.more", more=more)] * bool(more)
    return report.section("cover_styles", wall=wall, notes=notes)


def _without(report: Report, row: Row) -> list[str]:
    """For each example, a post that lacks the feature: its author's, or else its niche's.

    Likes have no part in the choice.
    """
    corpus, ids = report.corpus, report.corpus.posts["post_id"].to_numpy()
    free = corpus.seen("cover") & ~corpus.has(row["feature"], row["family"], row["place"])
    chance, chosen = np.random.default_rng(list(row["feature"].encode())), []
    for at in np.flatnonzero(np.isin(ids, row["examples"][:_TILES])):
        pools = (corpus.authors == corpus.authors[at], corpus.niches == corpus.niches[at], True)
        if (pool := next((free & each for each in pools if (free & each).any()), None)) is not None:
            free[other := chance.choice(np.flatnonzero(pool))] = False
            chosen.append(ids[other])
    return chosen


def _tiles(report: Report, post_ids: Sequence[str], showing: Row | None = None) -> list[CoverTile]:
    """Each post's cover, or its first picture that is `showing` a feature."""
    tiles, wanted = [], showing and (showing["feature"], showing["family"])
    for analysis in report.evidence.load(post_ids):
        post = analysis.post
        nodes = [f.node_id for f in analysis.features if (f.feature, f.family) == wanted]
        first = min(nodes, key=lambda node: [*map(int, node.split("_"))], default="1")
        view = view_of(analysis, path_to(analysis, first))
        if view and (picture := report.evidence.thumbnails.whole(view, _TILE_SIDE)):
            tiles.append(CoverTile(picture, post.title, post.url, post.counts.likes))
    return tiles
