"""What an account posts, and how and when, beside its peers."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from operator import itemgetter

import numpy as np
import pandas as pd

from whattree.tasks.accounts.field import ENOUGH_POSTS, SUBJECTS, AccountField, Row, median_of
from whattree.tasks.accounts.mentions import Mentions
from whattree.tasks.common.yaml_files import built_in
from whattree.tasks.findings.advice.decision import could_be_advice
from whattree.tasks.findings.advice.names import names_in
from whattree.tasks.findings.arrays import Bools, Floats, column_sums, rows_of
from whattree.tasks.findings.timing import SLOTS, TIMING, slot_name, slots
from whattree.tasks.text.cues import cues_of
from whattree.tasks.vectors.words import encode

FORMATS = (
    *("genre", "hook", "title_pattern", "template", "format", "call_to_act"),
    *("cover_style", "picture_kind"),
)
"""The families that say how a post is made."""

# All were set by eye.
BETTER, WORSE = 1.25, 0.8  # Median multiples of the norm that are worth a remark.
STANDS_OUT = 2.3  # A z that one feature in fifty reaches by chance.
_TWICE = 2  # The peers' share over ours, for a gap,
_LEAST_GAP = 0.03  # and by this much at least.
_WIDE_GAP = 0.1  # Between two accounts' shares.
_VISIBLE = ("genre", "hook", "format", "call_to_act", "tone", "voice", "cover_style")
_KIN = 0.75  # The cosine of two names that mean much the same.
_SAME_POSTS = 0.5  # Of the smaller of two features' posts. Then only one of them is listed.
_ONLY_IF_TESTED = (TIMING, "title_pattern")  # A weekday or a comma is no remark by itself.
_WAYS = (*FORMATS, TIMING)
_NOT_FOR_US = ("brand", "place", "person", "accounts")
_WORKING = ("has", "near", "z")  # Keys of a row that only this module reads.
_MOSTLY = 2 / 3  # Of the peers' posts on a subject did well, for a win.
_WINS = 2  # The fewest posts of one, and the most that are told.
_TIE_IN = "brand collaboration"  # A concept.
_LISTED = 10
_EXAMPLES = 3


def mix(field: AccountField, author_id: str, peers: Sequence[str]) -> dict[str, list[Row]]:
    """Rows of `themes`, `formats` and `timing`, and among them the `gaps`, `strong` and `weak`.

    A gap is what the peers post twice as often, and do no worse with than they usually do.
    `strong` and `weak` are against the account's own norm, and stand out among its posts.
    `signatures` has, for each peer, the theme that it posts most in excess of ours, and
    `wins` the subjects of the peers' hits that we have never posted on.
    """
    ours, theirs = field.by(author_id), field.by(*peers)
    themes = _with_kin(list(_features(field, _subjects(field), ours, theirs)))
    made = field.corpus.features["family"].isin(FORMATS).to_numpy()
    formats = list(filter(_matters, _features(field, made, ours, theirs)))
    timing = [
        _compared(field, slot_name(slot, field.lang), TIMING, has, ours, theirs)
        for kind, values in slots(field.corpus).items()
        if values[ours | theirs].nunique() > 1
        for slot in _in_order(values[ours | theirs], str(kind))
        for has in [(values == slot).to_numpy()]
    ]
    every = [*themes, *formats, *filter(_matters, timing)]
    said = Mentions(field, ours | theirs)
    gaps = [r for r in every if _is_gap(r, len(peers)) and _more_than_us(r, ours, theirs, said)]
    own = [row for row in every if row["over_norm"] and abs(row["z"]) >= STANDS_OUT]
    strong = [row for row in own if row["over_norm"] >= BETTER and _effect(row) >= 1]
    weak = [row for row in own if row["over_norm"] <= WORSE and _effect(row) <= 1]
    lists = {
        # A tag is as often a name or a slogan, so tags only fill what themes leave.
        "themes": sorted(themes, key=lambda r: (r["family"] != "hashtag", _size(r)), reverse=True),
        "gaps": sorted(gaps, key=_promise, reverse=True),
        "strong": sorted(strong, key=itemgetter("z"), reverse=True),
        "weak": sorted(weak, key=itemgetter("z")),
    }
    listed = {name: _distinct(rows) for name, rows in lists.items()} | {"timing": timing}
    # What the conclusions may name is in the tables.
    named = [*listed["strong"][:2], *listed["weak"][:2], *listed["gaps"][:1]]
    for name, rows, every_row, most in (
        ("themes", listed["themes"], themes, _LISTED),
        ("formats", sorted(formats, key=_size, reverse=True), formats, _LISTED // 2),
    ):
        first = [row for row in named if any(row is each for each in every_row)]
        listed[name] = list({id(row): row for row in (*first, *rows)}.values())[:most]
    models = theirs & ~field.by(*field.promoted)
    fair = models & (field.posts["over_norm"] >= 1).to_numpy()
    listed["gaps"] = [row | _shown(field, row, ours, fair, said) for row in listed["gaps"]]
    listed["strong"] = [
        row | {"examples": field.best(row["has"] & ours, "over_norm")} for row in listed["strong"]
    ]
    listed["weak"] = [row | _latest(field, row["has"] & ours) for row in listed["weak"]]
    listed["signatures"] = [
        row for peer in peers for row in _signature(field, ours, peer, themes, said)
    ]
    listed["wins"] = _wins(field, ours, models, said)
    return {
        name: [{key: value for key, value in row.items() if key not in _WORKING} for row in rows]
        for name, rows in listed.items()
    }


def contrast(
    field: AccountField, author_id: str, other: str
) -> tuple[list[tuple[str, float, float]], ...]:
    """What the other account does far more than this one, and far less: names, with its share and
    ours. The widest differences come first."""
    corpus, features = field.corpus, field.corpus.features
    theirs, ours = (
        column_sums(corpus.matrix[rows]) / len(rows)
        for key in (other, author_id)
        for rows in [np.flatnonzero(field.by(key))]
    )
    themes = (features["family"] == "theme") & features["feature"].isin(field.narrow_themes)
    wanted = field.widest & (themes | features["family"].isin(_VISIBLE))
    us, them = field.by(author_id), field.by(other)
    said = Mentions(field, us | them)

    def widest(
        more: Floats, less: Floats, seldom: Bools, often: Bools
    ) -> list[tuple[str, float, float]]:
        columns = [
            at
            for at in np.flatnonzero(wanted & (more >= _TWICE * less) & (more - less >= _WIDE_GAP))
            if not themes[at] or _borne_out(features["feature"][at], "theme", seldom, often, said)
        ]
        return [
            (field.feature_name(*features.loc[at, ["feature", "family"]]), theirs[at], ours[at])
            for at in sorted(columns, key=lambda at: less[at] - more[at])[:_EXAMPLES]
        ]

    return widest(theirs, ours, us, them), widest(ours, theirs, them, us)


def is_of_the_making(family: str, place: str | None) -> bool:
    """Whether a feature says how or when a post was made, rather than what it is about."""
    crafts = (*built_in("rubric/writing.yaml")["craft_families"], TIMING, "template")
    return family in crafts or place == "cover"


def _subjects(field: AccountField) -> Bools:
    """The columns of narrow themes, tags and definitions, and of any subject that was tested."""
    features = field.corpus.features
    family = features["family"]
    themes = (family == "theme") & features["feature"].isin(field.narrow_themes)
    # A word that a post merely mentions says less of its subject than a theme or a tag does.
    named = family.isin(("hashtag", "custom") if themes.any() else SUBJECTS)
    # A broad theme whose name is a list joins subjects that these accounts may never touch.
    mixed = (family == "theme") & features["feature"].str.contains("[、,]")
    return np.asarray(themes | named | (family.isin(SUBJECTS) & field.is_tested & ~mixed))


def _features(field: AccountField, wanted: Bools, ours: Bools, theirs: Bools) -> Iterator[Row]:
    corpus = field.corpus
    used = column_sums(corpus.matrix[np.flatnonzero(ours | theirs)]) >= ENOUGH_POSTS
    columns = np.flatnonzero(wanted & field.widest & used)
    context = could_be_advice(corpus, columns.tolist())["context"]
    for column in columns[~context.isin(_NOT_FOR_US).to_numpy()]:
        has = np.zeros(len(corpus), dtype=bool)
        has[rows_of(corpus.matrix, column)] = True
        feature, family, _ = corpus.features.iloc[column]
        if family != "hashtag" or not _is_the_platforms(field, feature):
            yield _compared(field, feature, family, has, ours, theirs)


def _is_the_platforms(field: AccountField, name: str) -> bool:
    """Its own name, or a campaign's such as #笔记灵感, is no subject."""
    hits = cues_of("tag_type", field.corpus.knowledge).find(name)
    return any(hit.cue == "campaign" for hit in hits)


def _compared(
    field: AccountField, feature: str, family: str, has: Bools, ours: Bools, theirs: Bools
) -> Row:
    posts = field.posts[["author_id", "over_norm"]]
    own, other = posts[has & ours], posts[has & theirs]
    return {
        "feature": feature,
        "family": family,
        "posts": len(own),
        "share_ours": len(own) / ours.sum(),
        "over_norm": median_of(own["over_norm"], ENOUGH_POSTS),
        "peer_posts": len(other),
        "peers_using": other["author_id"].nunique(),
        "peer_share": len(other) / theirs.sum() if theirs.any() else None,
        "peer_over_norm": median_of(other["over_norm"], ENOUGH_POSTS),
        "peer_z": _rank_z(posts["over_norm"][theirs], has[theirs]),
        **field.verdict(feature, family),
        "has": has & (ours | theirs),
        "near": has & (ours | theirs),
        "z": _rank_z(posts["over_norm"][ours], has[ours]),
    }


def _with_kin(rows: list[Row]) -> list[Row]:
    """`near` takes in the posts of subjects whose names mean much the same.

    One subject is often split over two themes or tags, and using the other one is no gap.
    """
    names = encode([row["feature"] for row in rows])
    return [
        row | {"near": np.any([row["has"], *(rows[n]["has"] for n in np.flatnonzero(kin))], axis=0)}
        for row, kin in zip(rows, names @ names.T >= _KIN, strict=True)
    ]


def _twice(has: Bools, ours: Bools, theirs: Bools) -> bool:
    return bool(has[theirs].mean() >= _TWICE * has[ours].mean())


def _more_than_us(row: Row, ours: Bools, theirs: Bools, said: Mentions) -> bool:
    return all(_twice(row[key], ours, theirs) for key in ("has", "near")) and (
        row["family"] in _WAYS or _borne_out(row["feature"], row["family"], ours, theirs, said)
    )


def _borne_out(feature: str, family: str, ours: Bools, theirs: Bools, said: Mentions) -> bool:
    """Whether several of their posts name a subject, and we seldom so much as touch on it."""
    named = said.is_named(feature, family, theirs)
    return named and _twice(said.touching(feature, family), ours, theirs)


def _shown(field: AccountField, row: Row, ours: Bools, theirs: Bools, said: Mentions) -> Row:
    """Their `examples`, and how many more of our posts name the subject: `mentions`."""
    if row["family"] in _WAYS:
        return {"examples": field.best(row["has"] & theirs, "over_norm"), "mentions": 0}
    words = said.words_in(row["feature"], row["family"])
    return {
        "examples": said.examples(row["feature"], row["family"], theirs, "over_norm"),
        "mentions": int((said.saying(*words) & ours & ~row["has"]).sum()),
    }


def _signature(
    field: AccountField, ours: Bools, peer: str, themes: list[Row], said: Mentions
) -> list[Row]:
    theirs = field.by(peer)
    shares = [(row["has"][theirs].mean(), row) for row in themes]
    more: list[Row] = [
        row | {"author_id": peer, "share": share, "their_posts": int(row["has"][theirs].sum())}
        for share, row in shares
        if row["has"][theirs].sum() >= max(_EXAMPLES, _TWICE * row["posts"])
        # A tag that nobody else uses is its name or its slogan.
        and (row["family"] != "hashtag" or row["peers_using"] > 1)
        and _more_than_us(row, ours, theirs, said)
        for touching in [said.touching(row["feature"], row["family"])]
        if touching[theirs].sum() >= _TWICE * touching[ours].sum()
    ]
    more.sort(key=lambda row: (row["family"] != "theme", row["share_ours"] - row["share"]))
    return [row | _shown(field, row, ours, theirs, said) for row in more[:1]]


def _latest(field: AccountField, has: Bools) -> Row:
    """The last few of these posts that fell short, and how many of them all are recent."""
    short = np.flatnonzero(has & (field.posts["over_norm"] <= WORSE))[::-1][:_EXAMPLES]
    return {"examples": list(map(field.shown, short)), "recent": int((has & field.recent).sum())}


def _wins(field: AccountField, ours: Bools, theirs: Bools, said: Mentions) -> list[Row]:
    """Subjects and brands that we never post on, and most of the peers' posts on which did well.

    Two posts will do, since a tie-in is seldom more. The most liked come first. Beside a
    brand stand `our_tie_ins`, since another partner is no new idea.
    """
    corpus, features, likes = field.corpus, field.corpus.features, field.posts["likes"]
    well = theirs & field.recent & field.posts["did_well"].to_numpy()
    own, used, won = (column_sums(corpus.matrix[np.flatnonzero(e)]) for e in (ours, theirs, well))
    # A word that a post merely mentions is not what it won with.
    wanted = features["family"].isin(("theme", "hashtag", "brand", "custom")) & field.widest
    wanted &= (own == 0) & (won >= _WINS) & (won >= _MOSTLY * used)

    def meant(feature: str) -> str:
        return corpus.knowledge.concept_named(feature) or feature

    tie_in = corpus.knowledge.concepts[_TIE_IN]
    tie_ins = field.best(ours & corpus.has(tie_in.zh, tie_in.type), "likes")
    # We may have named a brand without its tag.
    rows, known = [], set(map(meant, features["feature"][own > 0]))
    for feature, family, place in features[wanted].itertuples(index=False):
        has = corpus.has(feature, family, place) & theirs
        names = [field.name(key) for key in field.posts["author_id"][has].unique()]
        # A tag is as often a slogan, so only a brand's counts; and a rival's group is no subject.
        kinds = {name.kind for name in names_in(feature, corpus.knowledge)}
        new = meant(feature) not in known and not any(feature in field.name(e) for e in field.names)
        if not new or (family == "hashtag" and "brand" not in kinds):
            continue
        examples = said.examples(feature, family, has & well, "likes")
        touched = (said.touching(feature, family) & ours).any()
        if len(examples) >= _WINS and not touched and not _is_the_platforms(field, feature):
            row = {"feature": feature, "family": family, "peer_posts": int(has.sum()), "near": has}
            row |= {"names": names, "well": int((has & well).sum()), "likes": likes[has].median()}
            tied = tie_ins if family == "brand" or "brand" in kinds else []
            rows.append(row | {"examples": examples, "our_tie_ins": tied})
    rows.sort(key=lambda row: (row["likes"], row["family"] != "hashtag"), reverse=True)
    return _distinct(rows)[:_WINS]


def _in_order(values: pd.Series, kind: str) -> list[str]:
    used = set(values.dropna())
    return [slot for slot in SLOTS[kind] if slot in used]


def _is_gap(row: Row, peers: int) -> bool:
    if row["peer_over_norm"] is None or _effect(row) < 1:
        return False
    ours, theirs = row["share_ours"], row["peer_share"]
    pays = row["peer_over_norm"] >= 1 or _effect(row) > 1
    failed_for_us = (row["over_norm"] or 1) <= WORSE
    shared = row["peers_using"] >= min(2, peers)
    wide = theirs >= ours + _LEAST_GAP
    return bool(pays and shared and wide and not failed_for_us)


def _matters(row: Row) -> bool:
    return row["family"] not in _ONLY_IF_TESTED or not WORSE < _effect(row) < BETTER


def _effect(row: Row) -> float:
    return float(row["likely_effect"] or 1)


def _size(row: Row) -> float:
    return float(row["share_ours"] + (row["peer_share"] or 0))


def _promise(row: Row) -> tuple[bool, bool, float]:
    """Tested ones, then subjects; by how much more the peers post it, and how well it does."""
    gap = row["peer_share"] - row["share_ours"]
    return (
        row["tier"] != "described",
        row["family"] not in FORMATS,
        gap * row["peer_over_norm"] ** 2,
    )


def _rank_z(values: pd.Series, has: Bools) -> float:
    """Mann and Whitney's z of the posts that have a feature against the rest."""
    known = values.notna().to_numpy()
    ranks, has = values[known].rank().to_numpy(), has[known]
    size, total = has.sum(), len(has)
    spread = np.sqrt(size * (total - size) * (total + 1) / 12)
    return float((ranks[has].sum() - size * (total + 1) / 2) / spread) if spread else 0.0


def _distinct(rows: list[Row]) -> list[Row]:
    """The first few, less those that are mostly the same posts as an earlier one."""
    kept: list[Row] = []
    for row in rows:
        has = row["near"]
        if len(kept) < _LISTED and not any(
            (has & other["near"]).sum() > _SAME_POSTS * min(has.sum(), other["near"].sum())
            for other in kept
            if (other["family"] in _WAYS) == (row["family"] in _WAYS)
        ):
            kept.append(row)
    return kept
