"""What each brand is praised and faulted for, and how much that rests on."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from operator import itemgetter
from statistics import median
from typing import Any

import pandas as pd

from whattree.tasks.brands.study import Study
from whattree.tasks.brands.verbatim import verbatim
from whattree.tasks.brands.verdicts import BrandVerdict, verdicts
from whattree.tasks.comments.word_of_mouth import Reputation, as_rows, reputations
from whattree.tasks.common.markup import excerpt
from whattree.tasks.common.wording import Wording, join

say = Wording("brands")

COMPARABLE = 10
"""Voices. Fewer are single cases. Set by eye."""
LISTED = 8
"""Passages shown on each side, for each brand."""

_MOST_SAID = 3  # Aspects named on each side.
_PASSAGE = 80  # Characters in a table's cell.
_COMMENTED = "SELECT 1 FROM comments WHERE post_id IN (SELECT unnest($1::VARCHAR[])) LIMIT 1"


@dataclass(frozen=True)
class Hearing:
    """All that others say of the followed brands."""

    counted: dict[str, Reputation]
    """By brand, for those that anybody surely judges."""
    passages: list[dict[str, Any]]
    """As `verbatim` gives them."""
    self_praise: int
    """How many verdicts of the brands' own accounts were left out."""
    commented: bool
    """Whether the export has any comment on the posts that name them."""

    @property
    def thin(self) -> bool:
        """Whether the counts are too small to compare."""
        voices = [row["voices"] for each in self.counted.values() for row in each.aspects]
        return not voices or median(voices) < COMPARABLE

    def quoted(self, brand: str, side: str) -> list[dict[str, Any]]:
        return [row for row in self.passages if (row["brand"], row["side"]) == (brand, side)]


def hear(
    study: Study, checked: Callable[[list[BrandVerdict]], list[BrandVerdict]] = list
) -> Hearing:
    """Read the brands' posts and comments. What a brand says of itself is left out, and the rest
    is `checked` before it is counted."""
    read = verdicts(study)
    said = [each for each in read if each.comment_id or not study.owner(each.post_id)]
    own = sum(each.sure for each in read) - sum(each.sure for each in said)
    said = checked(said)
    counted = {str(each.target): each for each in _counted([v for v in said if v.sure], study)}
    in_order = {name: counted[name] for name in study.names if name in counted}
    with study.store.connect() as con:
        commented = con.execute(_COMMENTED, [list(study.mentions["post_id"])]).fetchall()
    return Hearing(in_order, verbatim(said, study), own, bool(commented))


def basis(brand: str, heard: Hearing, study: Study, lang: str) -> str:
    """How many name a brand and how many judge it; and, if that is too few, that it is."""
    posts = study.about.loc[study.about["brand"] == brand, "post_id"]
    named = study.mentions[study.mentions["brand"] == brand].dropna(subset="comment_id")
    comments = len(named.drop_duplicates(["post_id", "comment_id"]))
    own = sum(study.owner(post) == brand for post in posts)
    key = "basis" if not own else "basis_with_own" if own < len(posts) or comments else "only_own"
    said = [say(key, lang, brand=brand, posts=len(posts), own=own, comments=comments)]
    if whole := heard.counted.get(brand):
        said.append(say("judged", lang, positive=whole.positive, negative=whole.negative))
        said += [say("too_few", lang)] * (whole.voices < COMPARABLE)
        said += _most_said(whole, study, lang)
    elif len(posts) or comments:
        said.append(say("unjudged", lang))
    return (" " * (lang == "en")).join(said)


def _most_said(whole: Reputation, study: Study, lang: str) -> Iterator[str]:
    named = study.knowledge.english if lang == "en" else str
    for side in ("positive", "negative"):
        rows = [row for row in whole.aspects if row[side] >= COMPARABLE and not row["overall"]]
        rows = sorted(rows, key=itemgetter(side), reverse=True)[:_MOST_SAID]
        if each := [say("of_voices", lang, aspect=named(r["aspect"]), n=r[side]) for r in rows]:
            yield say(f"most_{side}", lang, aspects=join(each, lang))


def word_of_mouth(study: Study, lang: str) -> pd.DataFrame:
    """A row for each brand and aspect, with quotes.

    Where the counts are too small to compare, `attrs["quotes"]` has what to show in their place.
    """
    heard = hear(study)
    frame = as_rows(list(heard.counted.values()), str).rename(columns={"target": "brand"})
    if lang == "en":
        frame["aspect"] = frame["aspect"].map(study.knowledge.english)
    notes = [basis(name, heard, study, lang) for name in study.names]
    notes += [say("uncommented", lang)] * (not heard.commented and not study.mentions.empty)
    if heard.thin:
        quotes = frame.attrs["quotes"] = _quotes(heard, study, lang)
        notes = [say("few_voices", lang, least=COMPARABLE)] * bool(heard.counted) + notes
        notes += [say("to_check", lang)] * any(row["side"] == "unsure" for row in heard.passages)
        notes += [say("listed", lang, most=LISTED)] * (len(quotes) < len(heard.passages))
        notes.append(say("collect", lang, brands=join(study.names, lang)))
    else:
        notes.insert(0, say("voices", lang))
    if heard.self_praise:
        notes.append(say("self_praise", lang, opinions=heard.self_praise))
    frame.attrs["notes"] = notes
    return frame


def _counted(said: list[BrandVerdict], study: Study) -> list[Reputation]:
    if not said:
        return []
    rows = pd.DataFrame(said).astype({"comment_id": "string"}).assign(node_id="")
    rows["aspect"] = [study.knowledge.cues["aspect"][each.aspect_id].zh for each in said]
    with study.store.connect() as con:
        con.register("of_brands", rows)
        return reputations(con, opinions="of_brands")


def _quotes(heard: Hearing, study: Study, lang: str) -> list[dict[str, Any]]:
    named = study.knowledge.english if lang == "en" else str
    rows = []
    for brand, side in dict.fromkeys((row["brand"], row["side"]) for row in heard.passages):
        for row in heard.quoted(brand, side)[:LISTED]:
            words, title = "".join(row["parts"]), excerpt(row["title"])
            title = "" if excerpt(words) == title else title
            rows.append(
                {"brand": brand, "stance": say("check", lang) if side == "unsure" else side}
                | {"aspect": join(map(named, row["aspects"]), lang)}
                | {"quotes": f"“{excerpt(words, _PASSAGE)}”", "likes": row["likes"]}
                | {"title": say("under", lang, title=title) if row["comment"] else title}
            )
    return rows
