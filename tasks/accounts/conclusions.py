"""An account's profile in a few sentences, each saying whether it was tested."""

from __future__ import annotations

from collections.abc import Callable, Iterator

import pandas as pd

from whattree.tasks.accounts.field import ENOUGH_POSTS, HABIT, AccountField, Row, median_of
from whattree.tasks.accounts.mix import BETTER, STANDS_OUT, contrast
from whattree.tasks.common.wording import Wording, clip, join, percent, times
from whattree.tasks.findings.reactions import REACTIONS
from whattree.tasks.findings.timing import slots

say = Wording("accounts")

_A_LIKE_OR_TWO = 2  # Medians no further apart are level, however small they are.
_SIGNATURES = 3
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
    for kind, headline, text in _overall(field, found):
        if (
            kind == "standing"
            and len(media := slots(field.corpus)["medium"].dropna().unique()) == 1
        ):
            text += say(f"standing.only_{media[0]}", lang)
        if keeps((row := _described(kind, lang, headline, text))["label"]):
            rows.append(row)
    rivals = [*_of_the_wins(field, found), *_of_the_leader(field, found)]
    rivals = [r for r in rivals if keeps(r["label"]) and keeps(r["feature"] or r["label"])]
    rows += rivals
    said = set()
    for kind, most in _MOST.items():
        fresh = [r for r in found[kind] if r["feature"] not in said and keeps(r["feature"])]
        if kind == "gaps":
            fresh = list(filter(_pays, fresh))
        for row in fresh[:most]:
            said.add(row["feature"])
            rows.append(_of_feature(field, kind, row))
    habits = [r for r in found["signatures"] if r["feature"] not in said and keeps(r["feature"])]
    return rows + [row for row in _of_the_habits(field, found, habits) if keeps(row["label"])]


def _described(kind: str, lang: str, headline: str, text: str, **more: object) -> Row:
    said = {"kind": kind, "label": say(f"label.{kind}", lang), "headline": headline, "text": text}
    plain: Row = {"tier": "described", "feature": None, "family": None, "examples": []}
    return said | plain | {"acts": False} | more


def _for_example(posts: list[Row], lang: str) -> str:
    named = [
        say(key, lang, **post | {"title": clip(post["title"], 30 if "shows" in post else 20)})
        for post in posts
        if post["usual_likes"] is not None
        for key in ["example_quoted" if post.get("shows") else "example"]
    ]
    return say("examples", lang, posts=join(named, lang)) if named else ""


def _mentions(row: Row, lang: str) -> str:
    return say("mentions", lang, posts=row["mentions"]) if row.get("mentions") else ""


def _of_the_wins(field: AccountField, found: Row) -> Iterator[Row]:
    lang = field.lang
    for row in found["wins"]:
        name, names = field.feature_name(row["feature"], row["family"]), join(row["names"], lang)
        text = say("wins.text", lang, **row | {"names": names})
        text += _for_example(row["examples"][:2], lang)
        if ours := row["our_tie_ins"][:1]:
            text += say("wins.ours", lang) + _for_example(ours, lang)
        headline = say("wins.tie_in" if ours else "wins.headline", lang, name=name)
        more = {key: row[key] for key in ("feature", "family", "examples")}
        yield _described("wins", lang, headline, text + say("wins.caveat", lang), **more)


def _of_the_habits(field: AccountField, found: Row, signatures: list[Row]) -> Iterator[Row]:
    """What each active peer posts far more than we do, whether or not it pays."""
    lang, active = field.lang, {row["author_id"] for row in found["peers"] if row["peer_standing"]}
    rows = [row for row in signatures if row["author_id"] in active - {*field.promoted}]
    rows.sort(key=lambda row: row["share_ours"] - row["share"])
    features = [row["feature"] for row in rows]
    rows = [rows[features.index(each)] for each in dict.fromkeys(features)][:_SIGNATURES]
    names = [field.feature_name(row["feature"], row["family"]) for row in rows]
    text = "".join(
        say("habits.one", lang, **row, peer=field.name(row["author_id"]), name=name)
        + _for_example(row["examples"][:1], lang)
        + _mentions(row, lang)
        for row, name in zip(rows, names, strict=True)
    )
    if rows:
        quoted = join([say("habits.name", lang, name=name) for name in names], lang)
        headline, text = (
            say("habits.headline", lang, names=quoted),
            text + say("habits.caveat", lang),
        )
        examples = [post for row in rows for post in row["examples"][:1]]
        yield _described("habits", lang, headline, text.strip(), examples=examples)


def _overall(field: AccountField, found: Row) -> Iterator[tuple[str, str, str]]:
    lang, now, before = field.lang, found["recent_likes"], found["earlier_likes"]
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
        near = sum(abs(row["recent_likes"] - now) <= _A_LIKE_OR_TWO for row in ranked) - 1
        text += say("standing.close", lang, peers=near) if near else ""
        headline = say(f"standing.{way}", lang, **place)
        if sum(row["peer_standing"] == place["rank"] for row in ranked) > 1:
            headline += say("standing.tied", lang)
        if (busier := found["recent_posts"] / max(others["recent_posts"].median(), 1)) >= _TWICE:
            headline += say("standing.busier", lang, multiple=times(busier))
        yield "standing", headline, text
    if before is not None:
        text = say("course.text", lang, **facts, likes=now, before=before)
        both = others.dropna(subset=["recent_likes", "earlier_likes"]) if len(others) else others
        both = both[~both["author_id"].isin(field.promoted)] if len(both) else both
        way = _way(now, before)
        if len(both):
            then, since = both[["earlier_likes", "recent_likes"]].median().round(1)
            text += say("course.peers", lang, before=then, likes=since)
            way = "behind" if (way, _way(since, then)) == ("level", "above") else way
        yield "course", say(f"course.{way}", lang), text
    yield from _reactions(field, found, others)


def _reactions(
    field: AccountField, found: Row, others: pd.DataFrame
) -> Iterator[tuple[str, str, str]]:
    """Saves, comments and shares beside the peers', and whose likes come without them."""
    if others.empty:
        return
    lang = field.lang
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
        if abs(ours - saves.median()) <= _A_LIKE_OR_TWO:
            headline = say("reactions.level", lang)
    if quiet := [
        say("reactions.quiet_one", lang, **row)
        for row in found["peers"]
        if row["author_id"] in field.promoted
    ]:
        text += say("reactions.quiet", lang, names=join(quiet, lang))
    yield "reactions", headline, text


def _of_the_leader(field: AccountField, found: Row) -> Iterator[Row]:
    """What the most liked peer does otherwise, if it is far ahead and seems not to have paid."""
    lang, ours = field.lang, found["recent_likes"]
    leader = next((row for row in found["peers"] if row["author_id"] not in field.promoted), found)
    if ours is None or (leader["recent_likes"] or 0) <= _TWICE * ours + _A_LIKE_OR_TWO:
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
    text += say("leader.caveat" if more or less else "leader.same", lang)
    headline = say("leader.headline", lang, name=leader["name"])
    examples = field.best(field.by(leader["author_id"]), "likes")
    yield _described("leader", lang, headline, text, examples=examples)


def _way(value: float, against: float) -> str:
    if abs(value - against) <= _A_LIKE_OR_TWO:
        return "level"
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
    text += say("weak.recent", lang, **row) if kind == "weak" else ""
    text += _for_example(row["examples"][:2], lang) + _mentions(row, lang)
    more = {key: row[key] for key in ("tier", "feature", "family", "examples")}
    acts = kind != "weak" or row["recent"] >= HABIT
    headline = say(f"{kind}.headline", lang, name=name)
    return _described(kind, lang, headline, text, acts=acts, **more)
