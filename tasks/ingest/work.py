"""The units of work that a flow maps. Arguments and results can be pickled."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from whattree.schemas.errors import StopRun, UsageError, WhattreeError
from whattree.schemas.looks import LOOKS, Look, files_in
from whattree.schemas.message import Message
from whattree.schemas.post import Comment, Media, Post, Reject
from whattree.schemas.tree import WORDED, Analysis, Node, Tree
from whattree.tasks.common.startup import loading
from whattree.tasks.deconstruct.engine import Engine, Job
from whattree.tasks.deconstruct.recursion import grow, grow_level, plant
from whattree.tasks.engines import engine_for
from whattree.tasks.engines.assemble.whole import assemble
from whattree.tasks.ingest.kept import reread, restore_weights
from whattree.tasks.ingest.versions import media_key, media_version, text_version
from whattree.tasks.store.loading import StoredPost
from whattree.tasks.store.rows import Provenance, Rows

if TYPE_CHECKING:
    import pyarrow as pa

STOPS = (StopRun, UsageError)
"""Faults of the run, such as a spent quota or a broken pack, for which no post is to blame."""
_QUICK_LOOK_EFFORT, _TREE_EFFORT = 50, 170  # A picture's CPU time, over that of a post's text.
_TRIAL = Post(
    post_id="trial", title="新买的杯子", body="这个杯子很好看。推荐给大家！", hashtags=["杯子"]
)


@dataclass(frozen=True)
class Work:
    """A post to take apart."""

    job: Job
    post: Post
    comments: list[Comment]
    stored: StoredPost | None = None
    """Its earlier version."""
    look: bool = True
    """Whether its files are given to the engine, where the settings allow."""
    kept: list[Node] = field(default_factory=list)
    """Stored roots of its media. Each stays unless its file gives a new tree."""
    depth: Look = "trees"
    """How far its files are read."""
    standing: frozenset[int] = frozenset()
    """The `media_index` of files that an earlier stage has read that far."""

    @property
    def engine(self) -> Engine:
        return engine_for(self.job)

    @property
    def looks(self) -> bool:
        """Whether it has files to read, at this depth or a greater one."""
        return self.look and self.job.settings.media and bool(files_in(self.post, "trees"))

    @property
    def files(self) -> list[Media]:
        """Those that the engine will be given."""
        files = files_in(self.post, self.depth) if self.looks else []
        return [item for item in files if item.media_index not in self.standing]

    @property
    def quick(self) -> bool:
        """Whether its files get no more than a quick look."""
        return self.engine.quick_look and self.depth != "trees"

    @property
    def reached(self) -> Look:
        """The deepest look that would give it the same trees: a cover may be its only picture."""
        files = files_in(self.post, self.depth)
        looks = LOOKS[:-1] if self.quick else LOOKS
        return [look for look in looks if files_in(self.post, look) == files][-1]

    @property
    def cheap(self) -> bool:
        """Too little work for a task of its own."""
        return not self.engine.remote and (self.quick or not self.files)

    @property
    def effort(self) -> int:
        """Roughly how many posts of text alone take as long, for the time left."""
        a_file = 1 if self.engine.remote else _QUICK_LOOK_EFFORT if self.quick else _TREE_EFFORT
        return 1 + len(self.files) * a_file

    def reject(self, reason: str) -> Reject:
        """The post's entry in quarantine."""
        post = self.post
        return Reject(
            source=post.source,
            row=post.row,
            post_id=post.post_id,
            author_id=post.author_id,
            reason=reason,
        )


def effort_of(works: list[Work]) -> int:
    return sum(work.effort for work in works)


@dataclass
class Outcome:
    """The rows of posts that were taken apart, and the causes of those that were not."""

    tables: dict[str, pa.Table] = field(default_factory=dict)
    rejects: list[Reject] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)
    stop: WhattreeError | None = None


def failure(work: Work, error: BaseException) -> Outcome:
    """One post's failure as an outcome, so that it never fails the batch."""
    if isinstance(error, STOPS):
        return Outcome(stop=error)
    return Outcome(rejects=[work.reject(f"{type(error).__name__}: {error}")])


def load_readers(job: Job, characters: str) -> None:
    """Load what the first posts would wait for, given the characters that they are written in."""
    with loading(without="pandas"):
        job.knowledge().segmenter.meet(characters)
        if job.settings.engine == "local":  # Reading one post loads all that it takes.
            process_chunk([Work(job, _TRIAL, [])])


def process_chunk(works: list[Work]) -> Outcome:
    """The three steps below for each post in turn. One that fails does not stop the others."""
    outcome, rows = Outcome(), Rows()
    for work in works:
        try:
            analysis = _assembled(work, [grow(t, work.engine) for t in understand_post(work)])
            rows.extend(_rows(work, analysis))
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
    trees = plant(work.post, work.engine.understand(work.post), media=work.looks, look=work.depth)
    return [tree for tree in trees if tree.root.media_index not in work.standing]


def read_level(job: Job, tree: Tree) -> Tree:
    """The tree, one level deeper."""
    return grow_level(tree, engine_for(job))


def assemble_post(work: Work, trees: list[Tree]) -> Outcome:
    """The rows of a post whose trees are all grown."""
    analysis = _assembled(work, trees)
    return Outcome(_rows(work, analysis).tables(), warnings=_warnings(analysis))


def _assembled(work: Work, trees: list[Tree]) -> Analysis:
    engine, knowledge = work.engine, work.engine.knowledge
    grown = {tree.root.media_index for tree in trees if tree.root.what}
    kept = [root for root in work.kept if root.media_index not in grown]
    if kept:
        about = trees[0].about if trees else engine.understand(work.post)
        trees = [*(reread(root, work.post, about, knowledge) for root in kept), *trees]
        trees.sort(key=lambda tree: (tree.root.media_index is None, tree.root.media_index or 0))
    analysis = assemble(trees, work.comments, engine, knowledge)
    for root in kept:
        restore_weights(root)
    return analysis


def _rows(work: Work, analysis: Analysis) -> Rows:
    rows = Rows()
    rows.add_post(work.post, analysis.about, _provenance(work, analysis))
    rows.add_tree(analysis, work.engine.knowledge)
    rows.add_highlights(work.post.post_id, analysis.highlights)
    rows.add_opinions(work.post.post_id, analysis.opinions)
    return rows


def _provenance(work: Work, analysis: Analysis) -> Provenance:
    post, engine = work.post, work.engine
    seen = [root for root in analysis.roots if root.modality != "text"]
    other_text = [node.what for root in seen for node in root.walk() if node.kind in WORDED]
    other_text += [comment.content for comment in work.comments]
    key, version, look = "", None, None
    if work.stored and (seen or post.media):
        before = work.stored.provenance
        key, version, look = before.media_key, before.media_version, before.look
    if work.looks:
        key, look = media_key(post), work.reached
        if not any(root in work.kept for root in seen):  # Or it is as old as its oldest tree.
            version = media_version(engine, analysis.about)
    return Provenance(
        media_seen=len(seen),
        engine=analysis.engine,
        engine_version=text_version(engine, post, other_text),
        media_key=key,
        media_version=version,
        paid=engine.paid,
        look=look,
    )


def _warnings(analysis: Analysis) -> list[str]:
    return [Message("post {}: {}", analysis.post.post_id, warning) for warning in analysis.warnings]
