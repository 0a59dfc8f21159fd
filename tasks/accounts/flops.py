"""A post beside alike ones: how they did, and what sets the better ones apart."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import islice

import numpy as np
import pandas as pd
import scipy

from whattree.schemas.errors import UsageError
from whattree.tasks.accounts.beside import beside, unsure_of
from whattree.tasks.accounts.field import (
    DID_WELL,
    ENOUGH_POSTS,
    AccountField,
    Row,
    field_of,
    median_of,
)
from whattree.tasks.accounts.likeness import likeness_to, shared_words
from whattree.tasks.accounts.mix import BETTER, WORSE, is_of_the_making
from whattree.tasks.accounts.seasons import days_from, when
from whattree.tasks.accounts.subject import PostSubject, greeting_of, subjects_of
from whattree.tasks.common.wording import Wording, clip, percent, times
from whattree.tasks.findings import adjusted_likes
from whattree.tasks.findings.advice.calendar import (
    days_of,
    is_festival,
    occasions_in,
    occasions_sharing,
)
from whattree.tasks.findings.arrays import Bools, Floats, column_sums
from whattree.tasks.findings.corpus import Source
from whattree.tasks.findings.listing import as_listing
from whattree.tasks.findings.timing import TIMING, slot_name, slots
from whattree.tasks.store.scope import accounts_meant

say = Wording("accounts")

# All were set by eye.
_SEVERAL = 3  # Posts, for anything to be said of them together.
_WORTH_A_LOOK = 2  # Times the store's median likes. Nobody would copy a post with fewer.
_ALIKE = 0.25  # The least likeness. Under it, two posts seldom do the same job,
_ALIKE_GREETING = 0.2  # unless both are greetings,
_NEARLY_ALIKE = 0.17  # or have the same subject, or two rare things in common.
_CLEARLY = 10  # Likes short of the norm. A few colleagues' likes would make up any less.
_SHOWN = 3
_OF_A_RIVAL = 1.5  # Likeness counts for this much more in a peer's post, or the account's own.
_SELDOM = 0.01  # How often chance would give the better posts as many of a feature.
_AS_USUAL = 0.95  # A median multiple of the norm, from which a subject is no handicap.
_WEAK = 0.05  # How often chance would put a subject's posts as far under their norms.
_DAYS_APART = 14  # Between two times to post for one festival.
_JUST_BEFORE = pd.Timedelta(days=7)
_DIFFERENCES = 3
_PITCH = ("hook", "genre", "format", "call_to_act", "detail", "promise", "evidence")
"""The families that say how a post draws a reader in and what it offers. Punctuation, length and
tone are told only where they passed a test."""


def flops(
    store: Source, posts: str | Sequence[str], *, peers: Sequence[str] = (), lang: str = "zh"
) -> pd.DataFrame:
    """For each post, by id or by words of its title: a `verdict`, its `subject`, the `alike` posts
    that did well, and `differences`."""
    field = field_of(store, lang)
    rivals = accounts_meant(peers, field.names)
    wanted = [posts] if isinstance(posts, str) else posts
    if not wanted:
        raise UsageError("Name a post, by its id or by words of its title.")
    rows = [flop(field, field.number_of(each), rivals) for each in wanted]
    return as_listing(pd.DataFrame(rows), list(rows[0]), [say("notes.flops", lang)])


def flop(field: AccountField, row: int, peers: Sequence[str] = ()) -> Row:
    """The corpus's post of this number. Of equally alike posts, the peers' come first."""
    post, likeness, well = field.shown(row), likeness_to(field, row), _did_well(field)
    found, greeting = subjects_of(field, row, likeness), greeting_of(field, row, likeness)
    on_it = greeting.posts & (likeness >= _ALIKE_GREETING) if greeting else likeness >= _ALIKE
    on_it[row] = False
    better = on_it & well
    nearly = well & (likeness >= _NEARLY_ALIKE) & (not greeting)
    # A 月饼 gift box is set beside another, before a 粽子 one in the same words.
    same = nearly & (found[0].posts if found else False)
    ranked = _models(field, likeness * (1 + same), post, better | same, peers)
    shown = _shown(field, row, ranked)
    if is_loose := not shown:
        shown = _shown(field, row, _models(field, likeness, post, nearly, peers), loosely=True)
    models = list(shown)
    # Where nobody did well with 儿童节, somebody may have with 亲子.
    subjects = [each for each in found if each.posts[models].any()] or found
    subject = greeting or next(iter(subjects), None)
    differences = [*_tested(field, row, better)]
    if subject:
        differences += _of_the_subject(field, row, subject)
    if subject and not greeting:
        titled = (each for each in found if each.in_title and each is not subject)
        weak = [d for each in titled for d in _of_the_subject(field, row, each) if d["has"]]
        differences += weak[:1]
        if not any(each.in_title for each in found):
            differences += _of_the_title(field, row, subject, better & subject.posts)
        differences += _of_the_day(field, row, subject, well & subject.posts)
    differences += _of_the_pitch(field, row, on_it, better)
    alike = [
        field.shown(each) | {"likeness": round(float(likeness[each]), 2), "in_common": said}
        for each, said in shown.items()
    ]
    standing = _standing(field, row, post)
    verdict = say(f"verdict.{standing}", field.lang, **post)
    usual = median_of(field.posts["likes"][on_it], ENOUGH_POSTS)
    if not alike:
        usual = median_of(field.posts["likes"][on_it])
        why = "alone" if usual is None else "no_model"
        verdict += say(f"verdict.{why}", field.lang, posts=on_it.sum(), likes=usual)
    else:
        if usual and standing == "no_norm":
            verdict += say("verdict.on_the_subject", field.lang, posts=on_it.sum(), likes=usual)
        if is_loose:
            verdict += say("verdict.loose", field.lang)
        elif standing in ("below", "no_norm") and all(each["has"] is None for each in differences):
            verdict += say(f"verdict.{'same' if better.sum() >= _SEVERAL else 'few'}", field.lang)
        text = beside(field, row, models[0])
        tested = sum(each["tier"] != "described" for each in differences)
        differences.insert(tested, _described(field.corpus.ids[models[0]], None, None, text))
    word = subject and field.feature_name(subject.word, "")
    return post | {"verdict": verdict, "subject": word, "alike": alike, "differences": differences}


def _standing(field: AccountField, row: int, post: Row) -> str:
    multiple, settled, stands_out = field.posts.loc[row, ["over_norm", "settled", "stands_out"]]
    if post["likes"] is None:
        return "uncounted"
    if post["usual_likes"] is None:
        return "no_norm"
    if multiple <= WORSE:
        short = "below" if post["usual_likes"] - post["likes"] >= _CLEARLY else "slightly"
        return "young" if not settled else short if stands_out else "chance"
    return "usual" if multiple < BETTER else "above" if stands_out else "chance"


def _did_well(field: AccountField) -> Bools:
    """Against its account's norm; or, with too few posts for one, against like posts."""
    posts = field.posts
    against_like = (adjusted_likes(field.corpus)["multiple"] >= DID_WELL) & ~posts["quiet"]
    return posts["did_well"].where(posts["over_norm"].notna(), against_like).to_numpy(dtype=bool)


def _models(
    field: AccountField, likeness: Floats, post: Row, better: Bools, peers: Sequence[str]
) -> list[int]:
    """Those of the better posts that did clearly better than it, and than its account usually
    does; the nearest first."""
    likes, author = field.posts["likes"], post["author_id"]
    bar = max(DID_WELL * (1 + (post["likes"] or 0)), _WORTH_A_LOOK * likes.median())
    bar = max(bar, post["usual_likes"] or 0)
    near = field.by(author, *(peers or field.peers_of(author))) if author else field.by(*peers)
    doubted = field.by(*(key for key in field.promoted if key != author))
    nearness = pd.Series(likeness * np.where(near, _OF_A_RIVAL, 1))
    nearness = nearness[better & ~doubted & (likes > bar)]
    return list(nearness.sort_values(ascending=False, kind="stable").index)


def _shown(
    field: AccountField, row: int, models: list[int], *, loosely: bool = False
) -> dict[int, list[str]]:
    """The first few, with the things that both write of: posts with hardly any words come out
    alike, with nothing to show for it. Of those that are only loosely alike, one with two rare
    things."""
    things, most = (2, 1) if loosely else (1, _SHOWN)
    shared = ((each, shared_words(field, row, each, rare=loosely)) for each in models)
    return dict(islice(((each, said) for each, said in shared if len(said) >= things), most))


def _described(feature: str, family: str | None, has: bool | None, text: str) -> Row:
    """`has` is None where it is no difference, but the ground on which to judge the post."""
    plain = {"tier": "described", "likely_effect": None}
    return {"feature": feature, "family": family, "has": has, "text": text} | plain


def _of_the_subject(field: AccountField, row: int, subject: PostSubject) -> Iterator[Row]:
    """How the subject does for this account, or else for others. It is called weak only where
    chance would seldom give as much."""
    lang, authors, multiples = field.lang, field.corpus.authors, field.posts["over_norm"]
    said, verdicts = [], {}
    for side, among in (("ours", authors == authors[row]), ("theirs", authors != authors[row])):
        known = multiples[subject.posts & among].dropna()
        if usual := median_of(known, ENOUGH_POSTS):
            counts = {"posts": len(known), "under": (known < 1).sum()}
            said.append(say(f"subject.{side}", lang, **counts, multiple=times(usual)))
            verdicts[side] = "fine" if usual >= _AS_USUAL else "unsure"
            if usual <= WORSE and _is_under_the_norm(known):
                verdicts[side] = "weak"
                best = field.shown(int(field.posts["likes"][known.index].idxmax()))
                said.append(say("subject.best", lang, **best | {"title": clip(best["title"], 24)}))
    if said:
        side, verdict = next(iter(verdicts.items()))
        name = field.feature_name(subject.word, "")
        whose = say(f"subject.for_{side}", lang)
        text = say(f"subject.{verdict}", lang, name=name, whose=whose) + "".join(said)
        yield _described(subject.word, None, verdict == "weak" or None, text)


def _is_under_the_norm(multiples: pd.Series) -> bool:
    test = scipy.stats.wilcoxon(np.log(multiples), alternative="less", method="approx")
    return bool(test.pvalue <= _WEAK)


def _of_the_title(
    field: AccountField, row: int, subject: PostSubject, better: Bools
) -> Iterator[Row]:
    """That its title hides a subject which the better posts' titles name, more than the rest."""
    names = field.posts["title"].str.contains(subject.word[:2], case=False, regex=False).to_numpy()
    count, of, rest = names[better].sum(), better.sum(), names[subject.posts & ~better]
    if not names[row] and count >= max(_SEVERAL, of / 2) and count * len(rest) > of * rest.sum():
        name = field.feature_name(subject.word, "")
        text = say("differs.unnamed", field.lang, name=name, count=count, of=of)
        yield _described(subject.word, None, False, text)


def _of_the_day(
    field: AccountField, row: int, subject: PostSubject, better: Bools
) -> Iterator[Row]:
    """That it came early or late for its festival, or on the heels of the account's last."""
    lang, published, authors = field.lang, field.posts["published"], field.corpus.authors
    if pd.isna(day := published[row]):
        return
    dated, name = published[better].dropna(), field.feature_name(subject.word, "")
    years = range(published.min().year - 1, published.max().year + 2)
    keys = occasions_sharing(subject.word) or [*occasions_in(subject.word, field.corpus.knowledge)]
    # 新年 is two festivals, and each post is for the nearer.
    if keys := list(filter(is_festival, keys)):
        apart = np.array([days_from([day, *dated], days_of(key, years))[1] for key in keys])
        nearest = np.abs(apart).argmin(axis=0)
        key, (own, *theirs) = keys[nearest[0]], apart[nearest[0], nearest == nearest[0]]
        if len(theirs) >= _SEVERAL:
            early, middle, late = np.percentile(theirs, (25, 50, 75))
            if abs(own - middle) >= _DAYS_APART and not early <= own <= late:
                own, usual = (when(field, key, round(days)) for days in (own, middle))
                text = say("differs.day", lang, name=name, own=own, theirs=usual, of=len(theirs))
                yield _described(subject.word, TIMING, True, text)
    before = published[subject.posts & (authors == authors[row])]
    before = before[before.between(day - _JUST_BEFORE, day, inclusive="left")]
    if len(before) >= _SEVERAL - 1:
        text = say("differs.repeated", lang, posts=len(before), days=_JUST_BEFORE.days)
        yield _described(subject.word, TIMING, True, text)


def _of_the_pitch(field: AccountField, row: int, on_it: Bools, better: Bools) -> Iterator[Row]:
    """What half of the better posts have, the other alike ones much less often, and it lacks."""
    corpus, features = field.corpus, field.corpus.features
    wanted = features["family"].isin(_PITCH) | (features["place"] == "cover")
    own, theirs = (column_sums(corpus.matrix[rows]) for rows in ([row], np.flatnonzero(better)))
    found = []
    wanted &= field.widest & ~field.is_tested & (own == 0) & (theirs >= _SEVERAL)
    for feature, family, place in features[wanted].itertuples(index=False):
        seen, has = corpus.seen(place), corpus.has(feature, family, place)
        count, of, rest = (has & better).sum(), (seen & better).sum(), seen & on_it & ~better
        chance = scipy.stats.hypergeom.sf(count - 1, of + rest.sum(), count + has[rest].sum(), of)
        several = len(set(corpus.authors[has & better])) >= _SEVERAL  # No one account's habit.
        if seen[row] and several and 2 * count >= of and chance <= _SELDOM:
            name, share = field.feature_name(feature, family), percent(has[rest].mean())
            text = say("differs.pitch", field.lang, name=name, count=count, of=of, share=share)
            found.append((chance, _described(feature, family, False, text)))
    yield from (each for _, each in sorted(found, key=lambda pair: pair[0])[:_DIFFERENCES])


def _tested(field: AccountField, row: int, better: Bools) -> Iterator[Row]:
    """The ways of weaker posts that it has; and those of stronger ones that it lacks, and half of
    the better posts have. The largest effects come first, and small ones explain no flop."""
    corpus, timed, found = field.corpus, slots(field.corpus), []
    unsure = unsure_of(field, row)
    named = {
        slot_name(slot, field.lang): (timed[kind] == slot, timed[kind].notna())
        for kind in timed
        for slot in timed[kind].dropna().unique()
    }
    for (feature, family), hit in field.tested.items():
        if family == TIMING:
            has, seen = named[feature]
        elif not is_of_the_making(family, hit["place"]):
            continue
        else:
            has, seen = corpus.has(feature, family, hit["place"]), corpus.seen(hit["place"])
        count, of, effect = has[better].sum(), seen[better].sum(), hit["likely_effect"]
        lacks = effect >= BETTER and not has[row] and 2 * count >= of and count > 1
        suffers = effect <= WORSE and has[row] and feature not in unsure
        if hit["leads_group"] and seen[row] and (lacks or suffers):
            name = field.feature_name(feature, family)
            text = say(
                f"differs.{'lacks' if lacks else 'has'}", field.lang, name=name, count=count, of=of
            ) + say("tested", field.lang, effect=times(effect))
            found.append(
                _described(feature, family, not lacks, text) | field.verdict(feature, family)
            )
    yield from sorted(found, key=lambda each: -abs(np.log(each["likely_effect"])))[:_DIFFERENCES]
