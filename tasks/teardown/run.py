"""Taking a few posts apart for a creator."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from zoneinfo import ZoneInfo

from whattree.schemas.errors import UsageError
from whattree.schemas.tree import Analysis
from whattree.tasks.common.wording import clip
from whattree.tasks.engines.deepen import whole_analyses
from whattree.tasks.findings import load_corpus
from whattree.tasks.report.evidence import Evidence
from whattree.tasks.report.outline import post_facts, post_name
from whattree.tasks.report.pictures import ThumbnailCache
from whattree.tasks.report.words import Words
from whattree.tasks.review.topic import find_topic
from whattree.tasks.store import Store
from whattree.tasks.store.loading import load_analyses
from whattree.tasks.teardown.choosing import MOST_POSTS, best_posts, named_posts, topic_named
from whattree.tasks.teardown.elements import Elements
from whattree.tasks.teardown.formula import Formula, ordinary_posts
from whattree.tasks.teardown.page import write_teardown
from whattree.tasks.teardown.points import PARTS, Teardown, TornPost, say
from whattree.tasks.teardown.results import Results

TOP = 5
_PASSED_OVER, _NAME = 5, 16  # Posts that are named, and the characters of each.


def teardown(
    store: Store,
    posts: Sequence[str] = (),
    *,
    topic: str | None = None,
    category: str | None = None,
    top: int | None = None,
    out: Path | None = None,
    lang: str = "zh",
) -> Teardown:
    """The posts named by id, link or title; or else the `top` most liked on a topic, or of all."""
    if posts and (topic or category or top):
        raise UsageError("Name the posts, or choose them with --topic, --category and --top.")
    if not 1 <= (len(posts) or (TOP if top is None else top)) <= MOST_POSTS:
        raise UsageError("A teardown takes 1 to {} posts.", MOST_POSTS)
    if out and out.suffix.lower() not in (".html", ".htm"):
        raise UsageError("Give --out a name that ends in .html.")
    t, corpus = Words(lang, store.knowledge()), load_corpus(store)
    about = topic_named(store, corpus, topic) if topic else None
    with store.connect() as con:
        evidence = Evidence(con, t.knowledge, ThumbnailCache(store.root))
        results = Results(corpus, con, t, evidence, about)

        def stored(ids: list[str]) -> list[Analysis]:
            return list(load_analyses(con, ids, t.knowledge).values())

        def barred(ids: list[str]) -> dict[str, str]:
            signs = {each.post.post_id: results.barring(each) for each in stored(ids)}
            return {key: own[0].key for key, own in signs.items() if own}

        ids, passed = named_posts(store, posts), dict[str, str]()
        if not ids:
            ids, passed = best_posts(corpus, about, category, top or TOP, barred)
        evidence.prefer(whole_analyses(store, ids, t.knowledge))
        analyses, zone = evidence.load(ids), ZoneInfo(store.settings.timezone)
        if not about and (keyword := _subject(analyses)):
            about = results.topic = find_topic(keyword, store, corpus)
        read = [Elements(each, t, about.words if about else ()) for each in analyses]
        whole = Teardown([_torn(each, results, t, zone) for each in read], [], len(corpus))
        if len(read) > 1:
            others, among = ordinary_posts(corpus, about, analyses)
            ordinary = [Elements(each, t) for each in stored(others)]
            whole.shared = [*Formula(read, ordinary, among, results, t).points()]
            whole.shared += results.shared(analyses)
        subject = topic or (category and t.term(corpus.category_named(category)))
        whole.subject = subject or (t.term(about.text) if about else None)
        whole.wanted = 0 if posts else top or TOP
        named = evidence.load(list(passed)[:_PASSED_OVER])
        whole.passed_over = [_passed_over(each, passed[each.post.post_id], t) for each in named]
        if out:
            write_teardown(whole, out, store, t, evidence)
    return whole


def _passed_over(analysis: Analysis, reason: str, t: Words) -> str:
    name, counts = clip(post_name(analysis), _NAME), analysis.post.counts
    likes, why = (
        t.count(counts.likes) + "+" * ("likes" in counts.floors),
        say(f"sign.{reason}", t.lang),
    )
    return say("passed_over.post", t.lang, name=name, likes=likes, why=why)


def _subject(analyses: Sequence[Analysis]) -> str | None:
    """A keyword that most of several have."""
    counts = Counter(word for each in analyses for word in dict.fromkeys(each.about.keywords))
    return next((word for word, n in counts.most_common(1) if 2 * n > max(len(analyses), 2)), None)


def _torn(elements: Elements, results: Results, t: Words, zone: ZoneInfo) -> TornPost:
    analysis, post = elements.analysis, elements.post
    points = [
        *results.standing(analysis),
        *results.reach(analysis),
        *elements.cover(),
        *elements.title(),
        *elements.body(),
        *elements.techniques(),
        *results.templates(analysis),
        *results.comments(analysis),
        *results.findings(analysis),
        *elements.outline(),
    ]
    points.sort(key=lambda point: PARTS.index(point.part))
    name = post_name(analysis) or t("list.untitled")
    facts = [*filter(None, [post.author_name]), *post_facts(post, t, zone)]
    if elements.is_video:
        facts.append(t("place.video"))
    elif len(post.media) > 1:
        facts.append(say("pictures", t.lang, n=len(post.media)))
    return TornPost(analysis, name, facts, results.figures(post.post_id), points)
