"""Working out, ahead of any reader, the lists that a report, a brief and a review begin with."""

from __future__ import annotations

from whattree.tasks import findings
from whattree.tasks.comments.voices import voices
from whattree.tasks.findings.hits import bare_hits
from whattree.tasks.findings.study import FEW_POSTS
from whattree.tasks.store import Store

# It takes about a second, and another for each 1,500 posts; a post is taken apart in 25 ms.
_FEWEST_NEW, _NEW_SHARE = 500, 0.25
_LISTS = (
    *(findings.checkup, findings.common_features, findings.combos, findings.templates),
    *(findings.saves, findings.openings, findings.breakouts),
)


def work_ahead(store: Store, new_posts: int) -> None:
    """Each list leaves its fits in the store's cache; but not if that would add over a tenth to
    the run that took `new_posts` apart. A small category's are quick for a reader to make."""
    if new_posts < _FEWEST_NEW:
        return
    store = store.snapshot()
    corpus = findings.load_corpus(store)
    if new_posts < _NEW_SHARE * len(corpus):
        return
    for find in _LISTS:
        find(corpus)
    findings.hits(corpus, all=True)
    voices(store)
    with store.connect() as con:
        findings.theme_map(corpus, con)
    sizes = corpus.posts["category"].value_counts()
    for category in sizes.index[sizes >= FEW_POSTS]:
        findings.trends(corpus, category=category)
        for weaker in (False, True):
            bare_hits(corpus, category, weaker=weaker)
