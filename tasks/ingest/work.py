"""The units of work that a flow maps. Arguments and results can be pickled."""

from __future__ import annotations

import hashlib
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from whattree.schemas.errors import StopRun, UsageError, WhattreeError
from whattree.schemas.post import Comment, Post, Reject
from whattree.schemas.tree import WORDED, Analysis, Tree
from whattree.tasks.deconstruct.engine import Engine, Job
from whattree.tasks.deconstruct.recursion import grow_level, plant
from whattree.tasks.engines import engine_for
from whattree.tasks.engines.assemble.whole import assemble, take_apart
from whattree.tasks.knowledge import Knowledge
from whattree.tasks.store.rows import Provenance, Rows

if TYPE_CHECKING:
    import pyarrow as pa

STOPS = (StopRun, UsageError)
"""Faults of the run, such as a spent quota or a broken pack, for which no post is to blame."""


@dataclass(frozen=True)
class Work:
    """A post to take apart."""

    job: Job
    post: Post
    comments: list[Comment]

    @property
    def engine(self) -> Engine:
        return engine_for(self.job)

    @property
    def media_count(self) -> int:
        """Files that the engine will be given."""
        return sum(m.status == "ok" for m in self.post.media) if self.job.settings.media else 0

    @property
    def cheap(self) -> bool:
        """Too little work for a task of its own."""
        return not self.engine.remote and not self.media_count


@dataclass
class Outcome:
    """The rows of posts that were taken apart, and the causes of those that were not."""

    tables: dict[str, pa.Table] = field(default_factory=dict)
    rejects: list[Reject] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)
    stop: WhattreeError | None = None


def media_key(post: Post) -> str:
    """A digest of the post's readable files; empty if it has none."""
    files = [(m.media_index, m.sha256) for m in post.media if m.status == "ok"]
    return hashlib.sha256(repr(files).encode()).hexdigest()[:16] if files else ""


def tree_version(job: Job, post: Post, *, media: bool, words: Iterable[str] = ()) -> str:
    """Changes only with what could change this post's tree. `words` are those seen or heard."""
    engine = engine_for(job)
    parts = [engine.identity(media=media), engine.knowledge.version_for(post, *sorted(words))]
    parts += [engine.knowledge.sight_version] if media else []
    return hashlib.sha256(":".join(parts).encode()).hexdigest()[:16]


def failure(work: Work, error: BaseException) -> Outcome:
    """One post's failure as an outcome, so that it never fails the batch."""
    if isinstance(error, STOPS):
        return Outcome(stop=error)
    post, reason = work.post, f"{type(error).__name__}: {error}"
    return Outcome(
        rejects=[Reject(source=post.source, row=post.row, post_id=post.post_id, reason=reason)]
    )


def take_apart_all(works: list[Work]) -> Outcome:
    """Each post from start to end, one after another."""
    outcome, rows = Outcome(), Rows()
    knowledge = works[0].job.knowledge()
    for work in works:
        try:
            engine, media = work.engine, work.job.settings.media
            analysis = take_apart(work.post, work.comments, engine, knowledge, media=media)
            rows.extend(_rows(work, analysis, knowledge))
            outcome.warnings += _warnings(analysis)
        except STOPS as stop:
            outcome.stop = stop
            break
        except Exception as error:
            outcome.rejects += failure(work, error).rejects
    outcome.tables = rows.tables()
    return outcome


def understand_post(work: Work) -> list[Tree]:
    """The post's open roots."""
    about = work.engine.understand(work.post)
    return plant(work.post, about, media=work.job.settings.media)


def read_level(job: Job, tree: Tree) -> Tree:
    """The tree, one level deeper."""
    return grow_level(tree, engine_for(job))


def assemble_post(work: Work, trees: list[Tree]) -> Outcome:
    """The rows of a post whose trees are all grown."""
    knowledge = work.job.knowledge()
    analysis = assemble(trees, work.comments, work.engine, knowledge)
    return Outcome(_rows(work, analysis, knowledge).tables(), warnings=_warnings(analysis))


def _rows(work: Work, analysis: Analysis, knowledge: Knowledge) -> Rows:
    post, given = work.post, work.media_count > 0
    words = [node.what for node in analysis.nodes() if node.kind in WORDED] if given else []
    made = Provenance(
        media_seen=sum(root.modality != "text" for root in analysis.roots),
        engine=analysis.engine,
        engine_version=tree_version(work.job, post, media=given, words=words),
        media_key=media_key(post) if given else "",
        paid=work.engine.paid,
    )
    rows = Rows()
    rows.add_post(post, analysis.about, made)
    rows.add_tree(analysis, knowledge)
    rows.add_highlights(post.post_id, analysis.highlights)
    rows.add_opinions(post.post_id, analysis.opinions)
    return rows


def _warnings(analysis: Analysis) -> list[str]:
    return [f"post {analysis.post.post_id}: {warning}" for warning in analysis.warnings]
