"""Setting what was read beside what is stored, to find the least that must be done."""

from __future__ import annotations

import dataclasses
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import islice
from pathlib import Path

from whattree.schemas.post import Arrival, Comment, Post, Reject
from whattree.schemas.tables.definition import Scope
from whattree.schemas.tree import Understanding
from whattree.tasks.deconstruct.engine import Job
from whattree.tasks.deconstruct.recursion import text_fields
from whattree.tasks.engines import engine_for
from whattree.tasks.engines.model.sample import in_sample
from whattree.tasks.ingest.tally import Tally
from whattree.tasks.ingest.work import Work, media_key, tree_version
from whattree.tasks.knowledge.base import GENERAL
from whattree.tasks.reading import merge_comments, merge_posts
from whattree.tasks.reading.authors import creator_hash
from whattree.tasks.store import Store
from whattree.tasks.store.forgetting import is_forgotten
from whattree.tasks.store.loading import StoredPost, load_comments, load_posts
from whattree.tasks.store.rows import Provenance, Rows


@dataclass
class Batch:
    """What is published together."""

    works: list[Work] = field(default_factory=list)
    known: set[str] = field(default_factory=set)
    """Those of `works` that have an earlier version in the store."""
    rows: Rows = field(default_factory=Rows)
    """New counts and comments, which need no engine."""
    replaces: dict[Scope, set[str]] = field(default_factory=lambda: defaultdict(set))
    recommented: dict[str, list[Comment]] = field(default_factory=dict)
    """Posts that keep their trees and need new highlights."""
    paid: set[str] = field(default_factory=set)
    """Those of `recommented` whose highlights were paid for."""
    rejects: list[Reject] = field(default_factory=list)
    mended: set[str] = field(default_factory=set)
    """Posts that need no work, and so have no place in quarantine."""
    size: int = 0
    """Arrivals, whether or not they needed anything."""


@dataclass
class Picker:
    """Turns arrivals into batches, counting what needs nothing."""

    store: Store
    job: Job
    tally: Tally
    barred: dict[str, str] = field(default_factory=dict)
    """Posts that are not to be tried again, with the reason."""

    def __post_init__(self) -> None:
        self._forgotten = set(self.store.manifest().forgotten)
        local = self.job.settings.model_copy(update={"engine": "local"})
        self._local_job = dataclasses.replace(self.job, settings=local)

    def batches(self, arrivals: Iterable[Arrival]) -> Iterator[Batch]:
        limits, pending = self.job.settings.run, iter(arrivals)
        while group := list(islice(pending, limits.batch_posts)):
            ids = [arrival.post_id for arrival in group]
            with self.store.connect() as con:
                posts, comments = load_posts(con, ids), load_comments(con, ids)
            batch, costly = Batch(), 0
            for arrival in group:
                key, before = arrival.post_id, len(batch.works)
                self._pick(arrival, posts.get(key), comments.get(key, []), batch)
                batch.size += 1
                costly += sum(w.media_count or not w.cheap for w in batch.works[before:])
                if costly >= limits.batch_media:
                    yield batch
                    batch, costly = Batch(), 0
            yield batch

    def _pick(
        self, arrival: Arrival, stored: StoredPost | None, known: list[Comment], batch: Batch
    ) -> None:
        key, tally = arrival.post_id, self.tally
        author = arrival.post.author_id if arrival.post else None
        names = [author, creator_hash(author)] if author and self._forgotten else [author]
        if any(is_forgotten(self._forgotten, key, name) for name in names):
            tally.forgotten += arrival.post_rows + arrival.comment_rows
            tally.set_aside += arrival.post_rows + arrival.comment_rows
            return
        comments = self._pick_comments(arrival, known, batch)
        post = arrival.post
        if post and stored:
            post = merge_posts(stored.post, post)
        tally.repeated += max(arrival.post_rows - 1, 0)
        work = self._work_for(post, stored, comments or known) if post else None
        if work and arrival.keep_without_text and _emptiness(work):
            self._keep_without_tree(work, stored, batch)
        elif post and work:
            if reason := self.barred.get(key) or _emptiness(work):
                batch.rejects.append(
                    Reject(source=post.source, row=post.row, post_id=key, reason=reason)
                )
            else:
                batch.works.append(work)
                if stored:
                    batch.known.add(key)
                return
        elif post and stored:
            batch.mended.add(key)
            if _same(post, stored.post):
                tally.unchanged += 1
            else:
                batch.rows.add_post(post, stored.about, stored.made)
                batch.replaces["post"].add(key)
                tally.updated += 1
                tally.stored += 1
        if stored and comments:
            batch.recommented[key] = comments
            if stored.made.paid:
                batch.paid.add(key)

    def _keep_without_tree(self, work: Work, stored: StoredPost | None, batch: Batch) -> None:
        """An untitled post of a list has nothing to take apart, but its counts still count."""
        version = tree_version(work.job, work.post, media=False, words=[])
        made = Provenance(0, work.job.settings.engine, version, "")
        general = work.job.knowledge().packs[GENERAL].category
        batch.rows.add_post(work.post, Understanding(general.zh if general else ""), made)
        batch.mended.add(work.post.post_id)
        for scope in ("post", "tree", "highlights") if stored else ():
            batch.replaces[scope].add(work.post.post_id)
        self.tally.stored += 1

    def _pick_comments(self, arrival: Arrival, known: list[Comment], batch: Batch) -> list[Comment]:
        """All of the post's comments if any is new or changed; otherwise none."""
        if not arrival.comments:
            return []
        merged = merge_comments(known, arrival.comments)
        before = {comment.comment_id: comment for comment in known}
        changed = sum(before.get(comment.comment_id) != comment for comment in merged)
        self.tally.comments += changed
        # Comments that came inside their post's row are no rows of their own.
        rows = min(len(arrival.comments), arrival.comment_rows)
        self.tally.stored += min(changed, rows)
        self.tally.unchanged += max(rows - changed, 0)
        self.tally.repeated += arrival.comment_rows - rows
        if not changed:
            return []
        batch.rows.add_comments(arrival.post_id, merged)
        if known:
            batch.replaces["comments"].add(arrival.post_id)
        return merged

    def _work_for(
        self, post: Post, stored: StoredPost | None, comments: list[Comment]
    ) -> Work | None:
        """What must be done to the post, or None if its tree stands."""
        work = Work(self._job_for(post), post, comments)
        if stored is None or text_fields(post) != text_fields(stored.post):
            return work
        made, settings = stored.made, work.job.settings
        if work.media_count and media_key(post) != made.media_key:
            return work
        if made.engine != work.engine.name:
            return None if made.paid and not work.engine.paid else work
        version = tree_version(work.job, post, media=bool(made.media_key), words=stored.words)
        if made.engine_version == version:
            return None
        # A newer pack is no reason to lose the trees of pictures that cannot be seen again now.
        files = [Path(m.path) for m in post.media if m.status == "ok" and m.path]
        if made.media_key and not (settings.media and all(file.is_file() for file in files)):
            return None
        return work

    def _job_for(self, post: Post) -> Job:
        if not engine_for(self.job).paid:
            return self.job
        return self.job if in_sample(post.post_id, self.job.settings) else self._local_job


def _same(a: Post, b: Post) -> bool:
    """Where a post was read from is no change in it."""
    return a.model_copy(update={"source": b.source, "row": b.row}) == b


def _emptiness(work: Work) -> str | None:
    if work.media_count or any(text.strip() for text in text_fields(work.post).values()):
        return None
    return "the post has no title, body, tag or picture that could be seen"
