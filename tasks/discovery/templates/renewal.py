"""A store's templates once it has grown: those still in use stay as they are, and new ones join."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from duckdb import DuckDBPyConnection

from whattree.schemas.label import english_of
from whattree.tasks.common.markup import excerpt, skeleton, without
from whattree.tasks.discovery.templates.copies import copied
from whattree.tasks.discovery.templates.frames import FEWEST_AUTHORS, frames, is_shared
from whattree.tasks.discovery.templates.outlines import habitual, outline_name
from whattree.tasks.discovery.templates.template import Template, Texts
from whattree.tasks.knowledge import Knowledge

SAMPLE_POSTS = 12_000
"""Templates are learnt from so many: the newest, which hold what is new, and more at random."""

_FEWEST_COPIERS = 3  # A whole title agrees by chance far more seldom than a frame does.
_FEWEST_TO_STAY = 3  # Authors. No other check is made again, so that none comes and goes.
_SAME = 0.5  # Of the uses of either. A new one that shares more with a known one is that one.
_LONGEST_NAME = 80  # Characters.
_BODY_START = 60  # Characters. Bodies that begin alike are one body, posted again.

_SAMPLE = f"""
    CREATE OR REPLACE TEMP TABLE template_sample AS
    SELECT post_id, coalesce(nullif(author_id, ''), post_id) AS author, search_term FROM posts
    ORDER BY row_number() OVER (ORDER BY published_at DESC, post_id) > {SAMPLE_POSTS // 4},
        md5(post_id)
    LIMIT {SAMPLE_POSTS}
"""
_SAMPLED = "(FROM {} SEMI JOIN template_sample USING (post_id))"
# Uses outside the sample. A forgotten post's title may name a copy, so its wording must remain.
_IN_USE = f"""
    SELECT feature FROM learnt JOIN posts USING (post_id) JOIN templates USING (feature)
    WHERE family = 'template' GROUP BY feature, kind
    HAVING count(DISTINCT coalesce(nullif(author_id, ''), post_id)) >= {_FEWEST_TO_STAY}
        AND (kind <> 'copy' OR max(score) = 1)
"""


def renewed(
    old: Sequence[Template], con: DuckDBPyConnection, knowledge: Knowledge
) -> list[Template]:
    """By name. No count of likes is read."""
    con.execute(_SAMPLE)
    sample = con.sql("FROM template_sample").fetchall()
    authors = {post: author for post, author, _ in sample}
    searches = {search for *_, search in sample if search}
    texts = Texts(con, knowledge, _SAMPLED.format("nodes"), _SAMPLED.format("attributes"))
    in_use = {name for (name,) in con.sql(_IN_USE).fetchall()}
    kept: dict[str, tuple[Template, set[str]]] = {}
    for template, (name, _, uses) in zip(old, texts.uses(old), strict=True):
        worded = template.kind != "copy" or any(score == 1 for _, score in uses.values())
        if name in in_use or (worded and len({authors[p] for p in uses}) >= _FEWEST_TO_STAY):
            kept[name] = template, set(uses)
    new = list(_candidates(texts, authors, searches, knowledge))
    for template, (name, _, uses) in zip(new, texts.uses(new), strict=True):
        fewest, evidence = FEWEST_AUTHORS, set(uses)
        if template.kind == "copy":
            fewest = _FEWEST_COPIERS
            # Titles that fill one frame differently are alike, and no copies.
            if any(each.kind == "frame" and evidence <= its for each, its in kept.values()):
                evidence = {post for post, (_, score) in uses.items() if score == 1}
        if name in kept or not is_shared([authors[post] for post in evidence], fewest):
            continue
        if not any(_same(template, set(uses), *other) for other in kept.values()):
            kept[name] = template, set(uses)
    return [kept[name][0] for name in sorted(kept)]


def _same(new: Template, uses: set[str], known: Template, its_uses: set[str]) -> bool:
    if (new.kind == "outline") != (known.kind == "outline"):
        return False
    return len(uses & its_uses) > _SAME * max(len(uses), len(its_uses))


def _candidates(
    texts: Texts, authors: dict[str, str], searches: set[str], knowledge: Knowledge
) -> Iterator[Template]:
    titles, writers = texts.index.titles, [authors[post] for post, *_ in texts.titles]
    for form, frame in frames(titles, writers, searches, knowledge):
        yield Template(form, "frame", frame)
    for number in copied(titles):
        name = excerpt(without(texts.titles[number][2]), _LONGEST_NAME)
        yield Template(name, "copy", titles[number].words)
    # An author's habit, and a body that is posted again, are evidence once.
    seen = []
    for outline, bodies in texts.outlines.items():
        writers_of = {skeleton(b.what)[:_BODY_START]: authors[post] for post, b in bodies.items()}
        seen += [outline] * len(set(writers_of.values()))
    for outline in habitual(seen, FEWEST_AUTHORS):
        name = outline_name(outline, knowledge)
        yield Template(str(name), "outline", outline, english_of(name))
