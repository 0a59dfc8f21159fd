"""What each brand is praised and faulted for: the stored opinions, each given to its brand."""

from __future__ import annotations

from collections import defaultdict
from typing import Any

import pandas as pd

from whattree.tasks.brands.profiles import key_of
from whattree.tasks.brands.study import Study
from whattree.tasks.brands.verbatim import verbatim
from whattree.tasks.comments.selection import unread_note
from whattree.tasks.comments.word_of_mouth import as_rows, reputations, surely_quoted
from whattree.tasks.common.wording import Wording, join
from whattree.tasks.text.opinions import COUNTED, QUOTED_FIRST, is_bare

say = Wording("brands")

_SHORT = 100  # Characters. So short a post is about whatever brand it names. Set by eye.
_LIKELY = 0.75  # An opinion's confidence. Set by eye, on complaints about phones.
_JUST_BEFORE = 30  # Characters. A brand so near heads what is said. Set by eye.
_COMPARABLE = 10  # Voices on an aspect. Set by eye.
# `trouble` is the start of the sentence that an opinion is in, if that tells of a pain point.
_OPINIONS = """
    WITH troubles AS (
        SELECT post_id, node_id || '_' AS above, char_start
        FROM attributes JOIN nodes USING (post_id, node_id)
        WHERE dimension_id = 'role' AND value_id = 'pain' AND kind = 'sentence' AND field = 'body'
    )
    SELECT o.*, coalesce(content, title || ' ' || body) AS text, (
        SELECT min(char_start) FROM troubles t WHERE t.post_id = o.post_id
        AND o.comment_id IS NULL AND starts_with(o.node_id || '_', above)
    ) AS trouble, coalesce(content, (
        SELECT arg_max(what, depth) FROM nodes n WHERE n.post_id = o.post_id
        AND kind IN ('title', 'sentence') AND starts_with(o.node_id || '_', n.node_id || '_')
    ), quote) AS sentence, (
        SELECT char_start FROM nodes n WHERE (n.post_id, n.node_id) = (o.post_id, o.node_id)
        AND field = 'body' AND o.comment_id IS NULL
    ) AS start
    FROM opinions o JOIN posts USING (post_id) LEFT JOIN comments USING (post_id, comment_id)
    WHERE post_id IN (SELECT unnest($1::VARCHAR[])) AND polarity <> 'neutral'
"""
_BRANDED = """
    SELECT DISTINCT post_id, feature FROM features
    WHERE family = 'brand' AND post_id IN (SELECT unnest($1::VARCHAR[]))
"""


def word_of_mouth(study: Study, lang: str) -> pd.DataFrame:
    """A row for each brand and aspect, with quotes. What a brand says of itself is left out.

    Where the counts are too small to compare, `attrs["quotes"]` has what to show in their place.
    """
    ids = [*{*study.mentions["post_id"], *study.about["post_id"]}]
    with study.store.connect() as con:
        said = con.execute(_OPINIONS, [ids]).df()
        owners = _Owners(study, con.execute(_BRANDED, [ids]).fetchall())
        rows = said.astype(object).where(said.notna(), None).to_dict("records")
        said["target"] = pd.Series(map(owners.of, rows), dtype="string")
        said["sure"] = pd.Series(map(owners.is_sure, rows), dtype=bool)
        own = said["post_id"].map(study.is_official).astype(bool) & said["comment_id"].isna()
        given = said["target"].notna()
        con.register("of_brands", said[given & ~own].astype({"comment_id": "string"}))
        found = reputations(con, opinions="of_brands") if (given & ~own).any() else []
        found = [each for each in map(surely_quoted, found) if each.aspects]
        notes = unread_note(con, lang)
    found.sort(key=lambda each: study.names.index(str(each.target)))
    frame = as_rows(found, str).rename(columns={"target": "brand"})
    if lang == "en":
        frame["aspect"] = frame["aspect"].map(study.knowledge.english)
    if left_out := int((given & own).sum()):
        notes.append(say("self_praise", lang, opinions=left_out))
    targeted = pd.Series([owners.is_aimed(row) for row in rows], dtype=bool)
    if unclear := int((targeted & ~given).sum()):
        notes.append(say("unclear", lang, opinions=unclear))
    if frame.empty or (frame["positive"] + frame["negative"]).median() < _COMPARABLE:
        sentences = {(row["post_id"], row["quote"]): row["sentence"] for row in rows}
        frame.attrs["quotes"] = verbatim(found, sentences, study, lang)
        notes = [say("few_voices", lang, least=_COMPARABLE)] * bool(found) + notes
        notes.append(say("collect", lang, brands=join(study.names, lang)))
    else:
        notes.insert(0, say("voices", lang))
    frame.attrs["notes"] = notes
    return frame


class _Owners:
    """Which followed brand an opinion is of."""

    def __init__(self, study: Study, branded: list[tuple[str, str]]) -> None:
        self._study = study
        self._named: dict[tuple[str, str | None], set[str]] = defaultdict(set)
        for row in study.mentions.to_dict("records"):
            self._named[row["post_id"], row["comment_id"]].add(row["brand"])
        self._with_others = {post for post, name in branded if not self._followed(name)}
        titled = study.mentions[study.mentions["place"] == "title"]
        in_body = study.mentions[study.mentions["place"] == "body"]
        self._enters = in_body.groupby("post_id")["start"].min().to_dict()
        self._in_body: dict[str, list[tuple[int, str]]] = defaultdict(list)
        for post, start, brand in in_body[["post_id", "start", "brand"]].to_numpy():
            self._in_body[post].append((start, brand))
        self._titled = set(titled["post_id"])
        brands = (each for each in study.knowledge.concepts.values() if each.type == "brand")
        spellings = {key_of(name) for each in brands for name in (each.zh, *each.aliases)}
        self._known = {name for name in study.names if key_of(name) in spellings}
        posted = study.about[study.about["own_account"]]
        self._official = dict(zip(posted["post_id"], posted["brand"], strict=True))

    def of(self, opinion: dict[Any, Any]) -> str | None:
        """The brand that is its target. A sure one with no brand for a target is of the only brand
        in its comment, or else of the brand whose post it is, or that the post is about; but the
        reader would have given it to a brand that the packs know."""
        post, comment, target = opinion["post_id"], opinion["comment_id"], opinion["target"] or ""
        # A trouble told before the brand comes in is what it is to cure.
        cured = opinion["trouble"] is not None and opinion["trouble"] <= self._enters.get(post, 0)
        if cured and not self._followed(opinion["quote"]):
            return None
        in_post = self._named[post, None]
        here = self._named[post, comment]
        named = self._followed(opinion["sentence"])
        compared = len(named) + self._names_another(opinion["sentence"]) > 1
        if compared and not self._followed(opinion["quote"]):
            return None
        if brands := self._followed(target) & (here | in_post):
            # Among several brands, a target carried over from far back is a guess.
            if post in self._with_others or len(in_post) > 1:
                brands &= named or self._just_named(post, opinion["start"])
            return brands.pop() if len(brands) == 1 else None
        if self._names_another(target) or (comment and self._names_another(opinion["text"])):
            return None
        if opinion["confidence"] < QUOTED_FIRST:
            return None
        if not (comment and here):
            if comment and is_bare(opinion["text"], opinion["aspect_id"], self._study.knowledge):
                return None
            about = post in self._titled or (not comment and len(opinion["text"]) <= _SHORT)
            here = in_post if about and post not in self._with_others else set()
            here = here - (self._known - self._followed(opinion["quote"]))
            here = {self._official[post]} if post in self._official else here
        return next(iter(here)) if len(here) == 1 else None

    def is_sure(self, opinion: dict[Any, Any]) -> bool:
        """Whether it is fit to quote. Most of the reader's mistakes are in clauses that lean on
        others, so less confidence is enough where its own words name a brand."""
        least = _LIKELY if self._followed(opinion["quote"]) else QUOTED_FIRST
        return bool(opinion["confidence"] >= least)

    def is_aimed(self, opinion: dict[Any, Any]) -> bool:
        """Whether the reader would count it for a followed brand."""
        return bool(opinion["confidence"] >= COUNTED and self._followed(opinion["target"] or ""))

    def _just_named(self, post: str, start: int | None) -> set[str]:
        near = (b for at, b in self._in_body[post] if start and 0 <= start - at <= _JUST_BEFORE)
        return set(near)

    def _followed(self, text: str) -> set[str]:
        return {found.brand for found in self._study.matcher.find(text)}

    def _names_another(self, text: str) -> bool:
        """Whether it names a brand that is not followed, nor only where things are bought."""
        knowledge = self._study.knowledge
        return any(
            concept.zh not in knowledge.lists["opinion_platforms"]
            for start, end, name in knowledge.mentions(text)
            if (concept := knowledge.concepts[name]).type == "brand"
            and not self._followed(text[start:end])
        )
