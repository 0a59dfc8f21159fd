"""An account's profile in a few sentences, each saying whether it was tested."""

from __future__ import annotations

from collections.abc import Callable, Iterator

import pandas as pd

from whattree.tasks.accounts.field import ENOUGH_POSTS, AccountField, Row, median_of
from whattree.tasks.accounts.mix import BETTER, STANDS_OUT, contrast
from whattree.tasks.common.wording import Wording, clip, join, percent, times
from whattree.tasks.findings.reactions import REACTIONS
from whattree.tasks.findings.timing import slots

say = Wording("accounts")

_SEVERAL = 3
_MOVED = 1.3  # A median that has changed by less is called level. Set by eye.
_TWICE = 2  # Times the peers' output, or our likes, to be worth a remark.
_MOST = {"strong": 2, "weak": 2, "gaps": 3}


def conclusions(
    field: AccountField, found: Row, keeps: Callable[[str], bool] = lambda _: True
) -> list[Row]:
    """Rows of `kind`, `headline`, `text`, `tier`, `feature`, `family` and `examples`;
    and `acts`, whether there is something to do about it.

    `keeps` says of a feature, or of another conclusion's label, whether it may be shown.
    """
    lang, rows = field.lang, []
    for kind, headline, text in _overall(found, lang):
        label = say(f"label.{kind}", lang)
        if (
            kind == "standing"
            and len(media := slots(field.corpus)["medium"].dropna().unique()) == 1
        ):
            text += say(f"standing.only_{media[0]}", lang)
        if keeps(label):
            plain: Row = {"tier": "described", "feature": None, "family": None, "examples": []}
            plain |= {"acts": False}
            rows.append({"kind": kind, "label": label, "headline": headline, "text": text} | plain)
    leader = [row for row in _of_the_leader(field, found) if keeps(row["label"])]
    rows += leader
    said = set()
    for kind, most in _MOST.items():
        fresh = [r for r in found[kind] if r["feature"] not in said and keeps(r["feature"])]
        if kind == "gaps":  # One that gains the peers nothing is told only for want of better.
            fresh = list(filter(_pays, fresh)) or ([] if leader else fresh[:1])
        for row in fresh[:most]:
            said.add(row["feature"])
            rows.append(_of_feature(field, kind, row))
    return rows


def _overall(found: Row, lang: str) -> Iterator[tuple[str, str, str]]:
    now, before = found["recent_likes"], found["earlier_likes"]
    others = pd.DataFrame([row for row in found["peers"] if row["author_id"] != found["author_id"]])
    facts = {name: found[name] for name in ("months", "recent_posts", "earlier_posts")}
    if now is None:
        few = say("standing.few_text", lang, least=ENOUGH_POSTS, **facts, posts=found["posts"])
        yield "standing", say("standing.few", lang), few
        return
    typical = median_of(others["recent_likes"].astype(float)) if len(others) else None
    if typical is not None:
        ranked = [row for row in found["peers"] if row["peer_standing"]]
        leader = next(row for row in ranked if row["author_id"] != found["author_id"])
        place = {"rank": found["peer_standing"], "of": len(ranked)}
        text = say(
            "standing.text",
            lang,
            **facts,
            likes=now,
            theirs=round(typical, 1),
            output=others["recent_posts"].median(),
            leader=leader["name"],
            leader_likes=leader["recent_likes"],
            rank=found["standing"],
            of=found["ranked"],
        )
        # Chosen peers include the most liked on purpose, so being below them says nothing.
        way = "among" if found["peers_chosen"] else _way(now, typical)
        text += say("standing.chosen", lang) * found["peers_chosen"]
        headline = say(f"standing.{way}", lang, **place)
        if sum(row["peer_standing"] == place["rank"] for row in ranked) > 1:
            headline += say("standing.tied", lang)
        if (busier := found["recent_posts"] / max(others["recent_posts"].median(), 1)) >= _TWICE:
            headline += say("standing.busier", lang, multiple=times(busier))
        yield "standing", headline, text
    if before is not None:
        text = say("course.text", lang, **facts, likes=now, before=before)
        both = others.dropna(subset=["recent_likes", "earlier_likes"]) if len(others) else others
        way = _way(now, before)
        if len(both):
            then, since = both[["earlier_likes", "recent_likes"]].median().round(1)
            text += say("course.peers", lang, before=then, likes=since)
            way = "behind" if (way, _way(since, then)) == ("level", "above") else way
        yield "course", say(f"course.{way}", lang), text
    yield from _reactions(found, others, lang)


def _reactions(found: Row, others: pd.DataFrame, lang: str) -> Iterator[tuple[str, str, str]]:
    """Saves, comments and shares beside the peers', and whose likes come without them."""
    if others.empty:
        return
    medians = [
        say("reactions.one", lang, name=say(f"reactions.{name}", lang), ours=ours, theirs=theirs)
        for name in REACTIONS
        if (ours := found[f"recent_{name}"]) is not None
        if (theirs := median_of(others[f"recent_{name}"].astype(float))) is not None
    ]
    if not medians:
        return
    text, headline = (
        say("reactions.text", lang, all=join(medians, lang)),
        say("reactions.plain", lang),
    )
    saves = others["recent_collects"].astype(float).dropna()
    if (ours := found["recent_collects"]) is not None and len(saves):
        headline = say("reactions.rank", lang, rank=1 + (saves > ours).sum(), of=1 + len(saves))
        headline += say("standing.tied", lang) * bool((saves == ours).any())
    if quiet := [
        say("reactions.quiet_one", lang, **row)
        for row in found["peers"]
        if row["quiet_posts"] >= _SEVERAL
    ]:
        text += say("reactions.quiet", lang, names=join(quiet, lang))
    yield "reactions", headline, text


def _of_the_leader(field: AccountField, found: Row) -> Iterator[Row]:
    """What the most liked peer does otherwise, if it is far ahead."""
    lang, leader, ours = field.lang, found["peers"][0], found["recent_likes"]
    if ours is None or (leader["recent_likes"] or 0) < _TWICE * (1 + ours):
        return
    text = say("leader.text", lang, theirs=leader["recent_likes"], ours=ours)
    if leader["followers"] and found["followers"]:
        text += say("leader.size", lang, multiple=times(leader["followers"] / found["followers"]))
    more, less = contrast(field, found["author_id"], leader["author_id"])
    for key, rows in (("more", more), ("less", less)):
        named = [
            say("leader.one", lang, name=name, theirs=percent(theirs), ours=percent(own))
            for name, theirs, own in rows
        ]
        text += say(f"leader.{key}", lang, names=join(named, lang)) if named else ""
    yield {
        "kind": "leader",
        "label": say("label.leader", lang),
        "headline": say("leader.headline", lang, name=leader["name"]),
        "text": text + say("leader.caveat" if more or less else "leader.same", lang),
        **{"tier": "described", "feature": None, "family": None, "acts": False},
        "examples": field.best(field.by(leader["author_id"]), "likes"),
    }


def _way(value: float, against: float) -> str:
    ratio = (1 + value) / (1 + against)
    return "above" if ratio >= _MOVED else "below" if ratio <= 1 / _MOVED else "level"


def _pays(gap: Row) -> bool:
    described = gap["peer_over_norm"] >= BETTER and gap["peer_z"] >= STANDS_OUT
    return bool(described or (gap["likely_effect"] or 0) >= BETTER)


def _of_feature(field: AccountField, kind: str, row: Row) -> Row:
    lang, theirs = field.lang, kind == "gaps"
    multiple = row["peer_over_norm" if theirs else "over_norm"]
    values = row | {
        "over_norm": times(multiple),
        "share_ours": percent(row["share_ours"]),
        "peer_share": percent(row["peer_share"] or 0),
    }
    text = say("gaps.text" if theirs else "own.text", lang, **values)
    if row["likely_effect"]:
        text += say("tested", lang, effect=times(row["likely_effect"]))
    name = clip(field.feature_name(row["feature"], row["family"]), 40)
    idle = theirs and not _pays(row)
    return {
        "kind": kind,
        "label": say(f"label.{kind}", lang),
        "headline": say("gaps.idle" if idle else f"{kind}.headline", lang, name=name),
        "acts": not idle,
        "text": text,
        **{key: row[key] for key in ("tier", "feature", "family")},
        "examples": [] if idle else row.get("examples", []),
    }
