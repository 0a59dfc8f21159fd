"""The parts of a brief that need no test: what the topic's posts do."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping
from functools import cache
from itertools import islice
from typing import NamedTuple

import pandas as pd

from whattree.schemas.pack import Concept
from whattree.tasks.brief import standing
from whattree.tasks.brief.standing import MEDIAN_OF
from whattree.tasks.common.markup import excerpt, tidy
from whattree.tasks.common.spelling import fold
from whattree.tasks.common.wording import Wording, times
from whattree.tasks.common.words import find_word
from whattree.tasks.findings import cover_references
from whattree.tasks.findings.advice.decision import could_be_advice
from whattree.tasks.findings.advice.names import names_in
from whattree.tasks.findings.evidence import POOL, surest, wording_of
from whattree.tasks.knowledge import Knowledge
from whattree.tasks.report.words import Words
from whattree.tasks.review.compare import SURELY_SHOWN, may_be_offered
from whattree.tasks.review.rules import Rule, barred_in
from whattree.tasks.review.shapes import Json
from whattree.tasks.review.topic import SEVERAL, Topic, TopicPost, Usage, Use
from whattree.tasks.store.query import dicts

say = Wording("review")

_NARROWER = "subtopic"  # The family of an angle that is a word before the topic's: 冻榴莲.
_SUBJECTS = ("product", "topic", "activity", "ingredient", "style", "colour", "phrase")
_IN_ANY_TAG = ("audience", "occasion", "pain_point")
# These were set by eye.
_EXAMPLES, _OTHER_TITLES = 3, 5
_ANGLES_OF_A_KIND = {"theme": 3, _NARROWER: 5, "audience": 2, "occasion": 2, "format": 2}
_ANGLES_OF_A_KIND |= {"pain_point": 1, "claim": 2}
_HOOKS = 9  # More than are shown, since some prove to be ones to avoid.
_CHOICE = 5  # Features, for those of fewer authors to be left out.
_ALIKE = 0.6  # Of an angle's posts. With more inside one other angle, or the topic, it is that.
_ON_TOPIC = 0.25  # Of a theme's posts, for it to be an angle.
WEAK = 0.75  # Of the usual likes. What does worse is offered only for want of better.
_EVERYDAY = 2000  # A word's frequency in general Chinese, in 60 million.
_TRIED = 60  # The commonest, of which many may be brands, places and seasons that are over.
_LONGEST_RUN = 6  # Characters that are segmented, for the last word in them.
_OWN = 2  # How much commoner a subject is in the topic's titles than in others, to narrow it.

_HAN_AT_END = re.compile(r"[\u3400-\u9fff]+$")

_OUTLINES = """
    SELECT post_id, if($lang = 'en', coalesce(value_en, value), value) FROM summaries
    WHERE dimension_id = 'summary_order' AND value_id IS DISTINCT FROM 'summary_flat'
        AND post_id IN (SELECT unnest($ids))
"""
_COVER_FILES = """
    SELECT post_id, path FROM media WHERE media_index = 0 AND kind = 'image' AND status = 'ok'
        AND list_contains($1::VARCHAR[], post_id) ORDER BY list_position($1::VARCHAR[], post_id)
"""


class Angle(NamedTuple):
    """A way into the topic, and the word that sets it apart: 联名 of 联名下午茶."""

    usage: Usage
    word: str


def best_posts(topic: Topic, lang: str) -> list[Json]:
    """Those that did as well as expected or better, one an author, with how the body unfolds.
    Those whose title names the topic come first."""
    posts = topic.best[topic.best["multiple"] >= 1]
    unnamed = ~posts["shown"].map(topic.is_in).astype(bool)
    posts = posts.iloc[unnamed.argsort(kind="stable")].drop_duplicates("author").head(_EXAMPLES)
    with topic.store.connect() as con:
        outlines = dict(con.execute(_OUTLINES, {"ids": list(posts.index), "lang": lang}).fetchall())
    return [post_row(topic, post, lang) | {"outline": outlines.get(post)} for post in posts.index]


def covers(topic: Topic, lang: str) -> list[Json]:
    """The covers that did best, with their styles. Where none was looked at, the best posts'
    files; and where the export has none, those posts with no `path`."""
    posts = topic.posts.drop(list(topic.aside))
    ids = list(posts[~(posts["multiple"] < WEAK)].drop_duplicates("author").index)
    with topic.store.connect() as con:
        found = cover_references(topic.corpus, con, list(posts.index))
        found = found or dicts(con.execute(_COVER_FILES, [ids]))
    return [
        post_row(topic, row["post_id"], lang)
        | {"path": row.get("path"), "styles": row.get("styles", [])}
        for row in (found or [{"post_id": post} for post in ids])[:_EXAMPLES]
    ]


def find_angles(topic: Topic, knowledge: Knowledge) -> list[Angle]:
    """The themes that divide the topic's posts, the readers, occasions and forms that their titles
    and tags name, and the words that narrow it. A body counts only where those give nothing."""
    kinds = list(_ANGLES_OF_A_KIND)
    declared = topic.features([*kinds, *_SUBJECTS], places=("title", "text"))
    named = [*_narrowing(topic, knowledge), *_tagged(topic, knowledge)]
    named += _subjects(topic, declared, knowledge)
    found = _angles_among(topic, declared + named) or _angles_among(topic, topic.features(kinds))
    return [Angle(usage, _own_word(topic, usage.feature, knowledge)) for usage in found]


def _own_word(topic: Topic, name: str, knowledge: Knowledge) -> str:
    word = topic.less_its_words(name)
    return word if word[1:] and fold(name) not in knowledge.lexicon.senses else fold(name)


def angles(topic: Topic, found: list[Angle], words: Words, rules: Mapping[str, Rule]) -> list[Json]:
    """A row for each that has an example."""
    rows: list[Json] = []
    for usage, _ in found:
        row = _described(topic, usage, words.lang)
        name = words.feature(usage.feature, usage.family)
        row["name"] = say(f"angle.{usage.family}", words.lang, name=name)
        del row["examples"][POOL:]
        uses = (use for use in usage.uses if use.post.post_id in row["examples"])
        row["marked"] = {use.post.post_id: _showing(use, words.knowledge) for use in uses}
        rows.append(row)
    return _with_examples(topic, rows, rules)


def _showing(use: Use, knowledge: Knowledge) -> str:
    """The words that show a feature: in the title if it has them, or else where they are."""
    if span := wording_of(use.feature, use.post.shown, knowledge):
        return use.post.shown[slice(*span)]
    if use.place == "title" or use.family == "theme":
        return ""
    return "#" * (use.place == "hashtags") + excerpt(tidy(use.what).strip(" #"))


def _tagged(topic: Topic, knowledge: Knowledge) -> Iterator[Use]:
    """The readers, occasions and troubles that tags name; and a form, in a tag that is on the
    topic: #防晒测评, but not #不懂就问."""

    @cache
    def named_by(tag: str) -> list[Concept]:
        own = ("format",) * topic.is_in(tag)
        named = knowledge.concepts_in(tag, (*_IN_ANY_TAG, *own), topic.category)
        return [knowledge.concepts[mention.concept] for mention in named]

    for use in topic.tags:
        yield from (use._replace(feature=c.zh, family=c.type) for c in named_by(use.feature))


def _subjects(topic: Topic, uses: list[Use], knowledge: Knowledge) -> Iterator[Use]:
    """The things that titles name in so many words, here far more than elsewhere: 礼盒 for 月饼."""
    written = [use for use in uses if use.family in _SUBJECTS and use.feature in use.post.title]
    shared = [usage for usage in topic.commonest(written)[:_TRIED] if usage.authors >= SEVERAL]
    corpus, inside = topic.corpus, topic.corpus.among(topic.ids)
    for usage in shared:
        word = topic.less_its_words(usage.feature)
        elsewhere = corpus.has(usage.feature, usage.family, "title")[~inside].sum()
        is_own = len(usage) / len(topic.posts) >= _OWN * elsewhere / max((~inside).sum(), 1)
        is_name = any(names_in(usage.feature, knowledge)) or topic.is_out_of_season(word)
        if is_own and word[1:] and _tells(word, knowledge) and not is_name:
            yield from (use._replace(family=_NARROWER) for use in usage.uses)


def _tells(word: str, knowledge: Knowledge) -> bool:
    """Whether a word could say what a post is about. Of jieba's tags: not a name, number, measure
    word, pronoun, particle or adjective; and one character is mostly a piece of an unknown word,
    unless it is a verb that says something: 冻, not 玩."""
    lists = knowledge.lists
    idle = lists["empty_words"], lists["slight_words"], lists["vague_words"], lists["bland_words"]
    if any(word in each for each in idle):
        return False
    tag = knowledge.segmenter.part_of_speech(word)
    if word[1:]:
        return not tag.startswith(("nr", "ns", *"mqrupcdaz"))
    return tag == "v" and knowledge.segmenter.frequency(word) < _EVERYDAY


def _narrowing(topic: Topic, knowledge: Knowledge) -> Iterator[Use]:
    """The word before the topic's, in a title or as a whole tag."""
    words = list(map(fold, topic.words))
    # A character that comes before it only once ends no angle's word, and needs no dictionary.
    placed: dict[tuple[str, str], list[tuple[Use, str]]] = {}
    titles = [Use(post, post.title, "", "title", post.title) for post in topic.rows]
    for use in titles + topic.tags:
        text = fold(use.feature)
        if word := next((word for word in (words[0], words[-1]) if word in text), None):
            before, _, after = text.partition(word)
            run = _HAN_AT_END.search(before)
            if run and (use.place == "title" or (run[0] == before and not after[1:])):
                placed.setdefault((before[-1], word), []).append((use, run[0]))

    @cache
    def named(narrower: str, word: str) -> tuple[str, str] | None:
        name = knowledge.concept_named(narrower)
        concept = knowledge.concepts[name] if name else None
        if concept and concept.type in (*_ANGLES_OF_A_KIND, "brand", "place", "person"):
            return concept.zh, concept.type
        return (narrower + word, _NARROWER) if _tells(narrower, knowledge) else None

    last_word = cache(lambda run: run[knowledge.segmenter.spans(run)[-1][0] :])
    for (_, word), each in placed.items():
        for use, before in each if each[1:] else ():
            narrower = last_word(before[-_LONGEST_RUN:])
            if (use.place == "title" or narrower == before) and (found := named(narrower, word)):
                yield use._replace(feature=found[0], family=found[1])


def _angles_among(topic: Topic, uses: list[Use]) -> list[Usage]:
    chosen: list[Usage] = []
    room = dict(_ANGLES_OF_A_KIND)
    for usage in _shared(_usable(topic, [use for use in uses if use.family in room])):
        repeats = _repeats(usage, [other for other in chosen if _of_a_kind(usage, other)])
        # 纯手工月饼 is 手工月饼.
        repeats = repeats or any(_overlap(usage.feature, other.feature) for other in chosen)
        stray = usage.family == "theme" and not _belongs(topic, usage)
        if room[usage.family] and not (repeats or stray or _is_the_topic(topic, usage)):
            chosen.append(usage)
            room[usage.family] -= 1
    return _strongest_first(topic, chosen)


def _overlap(one: str, other: str) -> bool:
    return one in other or other in one


def _is_the_topic(topic: Topic, usage: Usage) -> bool:
    """Whether most of the topic's posts have it; or, for a kind of reader, name it anywhere; or
    whether it is what the topic is a kind of: 节日 for 春节."""
    knowledge = topic.corpus.knowledge
    above = knowledge.lineage(knowledge.concept_named(topic.text))
    if any(knowledge.concepts[name].zh == usage.feature for name in above):
        return True
    has = len(usage)
    if usage.family == "audience":
        corpus = topic.corpus
        has = max(has, corpus.has(usage.feature, "audience")[corpus.among(topic.posts.index)].sum())
    return bool(has > max(_ALIKE * len(topic.posts), SEVERAL))


def _of_a_kind(one: Usage, other: Usage) -> bool:
    """A theme is often named by a word that narrows the topic."""
    families = {one.family, other.family}
    return len(families) == 1 or families == {"theme", _NARROWER}


def hooks(topic: Topic, words: Words, rules: Mapping[str, Rule]) -> list[Json]:
    """The titles' hooks, those of several authors first, each with titles from the topic's
    stronger half that surely have it. Where several of those name the topic, the rest are not used.
    """
    each = topic.commonest(use for use in topic.features(["hook"]) if use.place == "title")
    each = sorted(_strongest_first(topic, each), key=lambda usage: usage.authors < SEVERAL)
    stronger = set(topic.posts.index[: max(len(topic.posts) // 2, len(topic.best))])
    naming = {post.post_id for post in topic.rows if topic.is_in(post.shown)} & stronger
    stronger = naming if len(naming) >= SEVERAL else stronger
    found: list[Json] = []
    earlier: list[Usage] = []
    offered = {
        column: (usage, row)
        for usage in each
        if may_be_offered(row := _described(topic, usage, words.lang), rules, words.knowledge)
        and (column := topic.corpus.column(row["feature"], "hook", "title")) is not None
    }
    pools = {
        column: [post for post in row["examples"] if post in stronger][:POOL]
        for column, (_, row) in offered.items()
    }
    ranked = surest(topic.corpus, pools)
    for column, (usage, row) in offered.items():
        marked = {
            post: seen.text[slice(*seen.span)] if seen.span else ""
            for post, seen in ranked[column].items()
            if seen and seen.sureness >= SURELY_SHOWN
        }
        # A hook of few authors is shown only by one of the best posts.
        leads = len(found) <= SEVERAL and topic.best.index.isin(marked).any()
        has_room = row["authors"] >= SEVERAL or leads
        if marked and has_room and not _repeats(usage, earlier):
            examples = [post for post in pools[column] if post in marked]
            found.append(row | {"examples": examples, "marked": marked})
            earlier.append(usage)
    return _with_examples(topic, found, rules)[:_HOOKS]


def other_titles(
    topic: Topic, hooks: list[Json], rules: Mapping[str, Rule], lang: str
) -> list[Json]:
    """Where few hooks did better, one row of the best titles that name the topic and are not
    shown."""
    shown, knowledge = {post for row in hooks for post in row["examples"]}, topic.store.knowledge()
    good = (
        post.post_id
        for post in topic.rows[: max(len(topic.rows) // 2, len(topic.best))]
        if post.multiple >= 1
        and post.post_id not in (*shown, *topic.aside)
        and topic.is_in(post.title)
        if not barred_in(post.title, rules, knowledge)
    )
    better = [row for row in hooks if row["standing"] == "better"]
    if better[1:] or not (examples := list(islice(good, _OTHER_TITLES))):
        return []
    name, evidence = (say(f"brief.{key}", lang) for key in ("other_titles", "did_well"))
    row = {"feature": name, "name": name, "evidence": evidence, "standing": "better"}
    return [row | {"examples": examples}]


def hashtags(topic: Topic, lang: str) -> list[Json]:
    """The tags that most of the topic's authors use, among those that the reader could use too."""
    tags = _shared(_usable(topic, topic.tags))
    rows = [_described(topic, usage, lang) for usage in tags]
    return [row | {"examples": row["examples"][:_EXAMPLES]} for row in rows if row["examples"]]


def _usable(topic: Topic, uses: list[Use]) -> list[Usage]:
    """The commonest of these features that are no other's brand, place or past season."""
    rivals, corpus = _rival_names(topic), topic.corpus
    ours = (
        usage
        for usage in topic.commonest(uses)
        if not any(find_word(fold(usage.feature), rival) for rival in rivals)
    )
    each = list(islice(ours, _TRIED))
    columns = {corpus.column(usage.feature, usage.family): usage for usage in each}
    decided = could_be_advice(corpus, [c for c in columns if c is not None], about=topic.text)
    # That a tag is the subject is no objection to using it.
    usable = [
        columns[column]
        for column, advice, why in decided[["advice", "context"]].itertuples()
        if advice or (why == "subject" and columns[column].family == "hashtag")
    ]
    usable += [u for u in each if u.family == _NARROWER and not _names_its_authors(topic, u)]
    return sorted(usable, key=lambda usage: -usage.authors)


def _names_its_authors(topic: Topic, usage: Usage) -> bool:
    """Whether most who write a word are called by it: a chain that no pack knows, or a trade."""
    word = topic.less_its_words(usage.feature)
    names = set(topic.corpus.posts["author_name"].to_numpy()[topic.corpus.among(usage.ids)])
    return 2 * sum(word in fold(name) for name in names if isinstance(name, str)) >= usage.authors


def _rival_names(topic: Topic) -> list[str]:
    """Those in the settings, folded: the packs may not know them."""
    rivals = topic.store.settings.brands.competitors
    return [fold(name).rstrip("?") for each in rivals for name in (each.name, *each.aliases)]


def _repeats(usage: Usage, earlier: list[Usage]) -> bool:
    return any(usage.share_in(other) > _ALIKE for other in earlier)


def _belongs(topic: Topic, theme: Usage) -> bool:
    """A theme's name is made from all of its posts, and misleads if few are on the topic. And one
    that no two authors put in a title or a tag is a turn of phrase, not a subject; one of
    three phrases is several."""
    members = topic.corpus.has(theme.feature, "theme")
    if topic.corpus.among(topic.ids)[members].mean() < _ON_TOPIC or theme.feature.count("、") > 1:
        return False
    headed = [(use.post, use.post.title) for use in theme.uses]
    headed += [(use.post, use.feature) for use in topic.tags if use.post.post_id in theme.ids]
    name = fold(theme.feature.partition("、")[0]).replace("的", "")
    return len({post.author for post, text in headed if name in fold(text).replace("的", "")}) > 1


def _shared(each: list[Usage]) -> list[Usage]:
    """Those of several authors; where few are, those of two."""
    several = [usage for usage in each if usage.authors >= SEVERAL]
    return several if len(several) >= _CHOICE else [usage for usage in each if usage.authors > 1]


def _strongest_first(topic: Topic, each: list[Usage]) -> list[Usage]:
    """Where few posts stand behind a median, it is drawn towards the topic's."""

    def strength(usage: Usage) -> float:
        return topic.against_usual(usage) ** (len(usage) / (len(usage) + MEDIAN_OF))

    return sorted(each, key=strength, reverse=True)


def _with_examples(topic: Topic, rows: list[Json], rules: Mapping[str, Rule]) -> list[Json]:
    """The rows worth offering, the better first, with a few `examples` that did well and, for
    each, the `marked` words that show the feature. A title that names the topic and shows it comes
    first, and one that a review would fault is no model. A row that is weak, or has no such
    example, is offered only for want of two others, with its best post."""
    titles, knowledge = topic.posts["shown"].to_dict(), topic.store.knowledge()
    offered: list[Json] = []
    shown: set[str] = set()  # The best post has many features, and would be the example of each.
    good = standing.did_well(topic)
    for row in sorted(standing.better_first(rows), key=lambda r: good.isdisjoint(r["examples"])):
        fit = [post for post in row["examples"] if post in good]
        if offered[1:] and (not fit or (row["posts"] >= MEDIAN_OF and row["multiple"] < WEAK)):
            continue
        marked = row["marked"]
        ranked = sorted(
            fit or row["examples"],
            key=lambda p: (marked[p] not in titles[p], not topic.is_in(titles[p]), p in shown),
        )
        lawful = (post for post in ranked if not barred_in(titles[post], rules, knowledge))
        if posts := list(islice(lawful, _EXAMPLES if fit else 1)):
            quotes = [f"{titles[p]} … {marked[p]}" * (marked[p] not in titles[p]) for p in posts]
            shown.update(posts)
            marks = [marked[post] for post in posts]
            offered.append(row | {"examples": posts, "marked": marks, "example_quotes": quotes})
    return standing.better_first(offered)


def _described(topic: Topic, usage: Usage, lang: str) -> Json:
    multiple = topic.against_usual(usage)
    row: Json = {"feature": usage.feature, "family": usage.family, "tier": "common"}
    row |= {"posts": len(usage), "authors": usage.authors}
    evidence = say("brief.used", lang, **row)
    row["standing"] = standing.by_median(multiple)
    if pd.notna(multiple) and len(usage) >= MEDIAN_OF:
        evidence += say("brief.median", lang, multiple=times(multiple))
    elif pd.notna(multiple):
        usual = standing.usual(topic)
        ahead = [use.post for use in usage.uses if use.post.multiple > usual]
        row["standing"] = standing.by_count(ahead, len(usage), multiple)
        evidence += say("brief.ahead", lang, posts=len(ahead))
    by_author: dict[int, TopicPost] = {}
    for use in usage.uses:
        if use.post.post_id not in topic.aside:
            by_author.setdefault(use.post.author, use.post)
    by_title: dict[str, str] = {}
    for post in by_author.values():
        by_title.setdefault(post.shown, post.post_id)
    return row | {"multiple": multiple, "evidence": evidence, "examples": list(by_title.values())}


def post_row(topic: Topic, post: str, lang: str) -> Json:
    likes, multiple, shown, url = topic.posts.loc[post, ["likes", "multiple", "shown", "url"]]
    evidence = say("brief.no_likes", lang)
    if pd.notna(multiple):
        key = "brief.liked_at_least" if topic.posts["floor"][post] else "brief.liked"
        evidence = say(key, lang, likes=likes, multiple=times(multiple))
    if pd.notna(year := topic.posts["old"][post]):
        evidence += f" · {say('brief.year', lang, year=year)}"
    row: Json = {"feature": shown, "name": shown, "evidence": evidence, "examples": [post]}
    if post in topic.ours:
        row["evidence"] += f" · {say('brief.our_post', lang)}"
    if rival := topic.rival_of(post):
        row["evidence"] += f" · {say('brief.rivals_post', lang, name=rival)}"
    return row | {"url": url if pd.notna(url) else None}
