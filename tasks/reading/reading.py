"""Reading exports: all rows into a spool, then each post's rows into one arrival."""

from __future__ import annotations

import sqlite3
import tempfile
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import closing, contextmanager
from dataclasses import dataclass, field
from datetime import UTC, time
from itertools import groupby
from pathlib import Path
from typing import Any
from zoneinfo import ZoneInfo

from pydantic_core import to_json

from whattree.schemas.errors import UsageError
from whattree.schemas.message import Message
from whattree.schemas.post import Arrival, AuthorProfile, Comment, Counts, Post, Reject
from whattree.schemas.settings import Settings
from whattree.tasks.common.progress import Progress
from whattree.tasks.reading.authors import mark_own
from whattree.tasks.reading.files import FileReader
from whattree.tasks.reading.ids import MADE_POST, post_id_of, rounds_to
from whattree.tasks.reading.layout import SchemaMatcher
from whattree.tasks.reading.mapping import Mappings, Remembered, load_mapping, load_remembered
from whattree.tasks.reading.matching import ENGAGEMENT
from whattree.tasks.reading.media import MediaReader
from whattree.tasks.reading.media_files import MediaFiles, real
from whattree.tasks.reading.merge import (
    ANOTHER_POST,
    is_another,
    merge_comments,
    merge_rows,
    standing,
)
from whattree.tasks.reading.parsing import APPROXIMATE, ParsedRow
from whattree.tasks.reading.report import FileReport, Warnings
from whattree.tasks.reading.spool import Origin, Spool
from whattree.tasks.reading.times import AMBIGUOUS_DATES

_PAGE = 200
_ROWS_AT_ONCE = 1000


@dataclass
class Reading:
    """What a run read. Its arrivals last until `read_exports` is left."""

    post_count: int
    """The number of arrivals."""
    rows_read: int
    """The arrivals' post and comment rows, plus the rejects that have a row."""
    rejects: list[Reject]
    warnings: list[str]
    files: list[FileReport]
    _spool: sqlite3.Connection
    profiles: list[AuthorProfile] = field(default_factory=list)
    """The rows of authors' tables. They join their posts in the store."""
    mappings: Remembered = field(default_factory=dict)
    """The lines of the mapping file that each set of headers used."""

    @property
    def is_empty(self) -> bool:
        """Whether no post, comment or profile was read, and no row set aside."""
        return not (self.post_count or self.rows_read or self.profiles)

    def has_post(self, post_id: str) -> bool:
        """Whether one of the arrivals has this id."""
        query = "SELECT 1 FROM parsed WHERE post_id = ? LIMIT 1"
        return bool(self._spool.execute(query, (post_id,)).fetchall())

    def arrivals(self) -> Iterator[Arrival]:
        """Each post once, in the order of their ids."""
        for start in range(0, self.post_count, _PAGE):
            page = self._spool.execute(
                "SELECT content FROM arrivals WHERE rowid > ? ORDER BY rowid LIMIT ?",
                (start, _PAGE),
            )
            for (content,) in page.fetchall():
                yield Arrival.model_validate_json(content)


@contextmanager
def read_exports(
    paths: Sequence[Path],
    settings: Settings,
    media_dir: Path,
    *,
    skip: Callable[[Path], bool] | None = None,
    remembered: Path | None = None,
    scratch: Path | None = None,
) -> Iterator[Reading]:
    """Read files and folders of exports.

    `media_dir` takes the media that is unpacked or downloaded, and is made only for that.
    A file for which `skip` is true is left for a later run. `remembered` is the file in which a
    store keeps earlier mappings. The rows are spooled in `scratch`, or in the temporary folder.
    """
    extra = settings.reading.media_folders
    for path in (*paths, *extra):
        try:
            path.stat()
        except (OSError, ValueError) as error:
            absent = isinstance(error, FileNotFoundError)
            cause = "does not exist" if absent else Message("cannot be opened: {}", error)
            raise UsageError("{} {}.", path, cause) from None
    given = sorted({real(path) for path in paths}, key=lambda path: (path.is_dir(), path))
    roots = [path if path.is_dir() else path.parent for path in (*given, *map(real, extra))]
    media_dir = real(media_dir)
    mappings = Mappings(load_mapping(settings.reading.mapping), load_remembered(remembered))
    with (
        tempfile.TemporaryDirectory(prefix=".whattree-", dir=scratch) as folder,
        closing(Spool(real(Path(folder)))) as spool,
    ):
        files = MediaFiles(spool.db, roots, ZoneInfo(settings.timezone), spool.warnings)
        with Progress("Reading rows") as progress:
            reader = FileReader(spool, settings, SchemaMatcher(mappings), files, progress, skip)
            for path in given:
                reader.read(path, media_dir)
        for path in extra:
            files.index(real(path))
        # Files that nobody is to look at are no fault, however many are absent.
        media = MediaReader(roots, spool.warnings if settings.media else Warnings())
        media.scratch, media.media_dir, media.skip = spool.folder, media_dir, skip
        if settings.reading.download and settings.media:
            from whattree.tasks.reading.download import Downloader

            media.fetch = Downloader(settings.reading, media_dir, spool.warnings).fetch
        count = _Joiner(spool, files, media, settings).join()
        _warn_of_missing_counts(spool)
        warnings = spool.warnings.lines()
        yield Reading(
            count,
            spool.rows_read,
            spool.rejects,
            warnings,
            spool.files,
            spool.db,
            spool.profiles(),
            mappings.used,
        )


def _warn_of_missing_counts(spool: Spool) -> None:
    posts = [origin for origin in spool.origins if origin.holds == "posts"]
    liked = any(origin.stats.numbers["likes"] for origin in posts)
    for origin in spool.origins:
        stats = origin.stats
        if (
            origin.holds == "posts"
            and not stats.numbers["likes"]
            and not (liked and stats.zeros["likes"])
        ):
            message = (
                "No likes were read, and hits cannot be found without them. If a column holds "
                "them, name it in a mapping file (--mapping) as `HEADER: likes`"
            )
            spool.warnings.add(message, origin.source, first=True)
        if stats.zero_followers_are_unknown:
            message = "Followers of 0 were read as unknown, where most rows have 0"
            spool.warnings.add(message, origin.source, stats.zeros["followers"])


@dataclass
class _Joiner:
    """The second pass."""

    spool: Spool
    files: MediaFiles
    media: MediaReader
    settings: Settings

    def join(self) -> int:
        self.spool.db.execute("CREATE INDEX by_post ON parsed (post_id)")
        self._repair_rounded_ids()
        self._mend_made_ids()
        self._join_by_serial()
        self._join_by_title()
        self.files.claim(self._posts())
        (total,) = self.spool.db.execute("SELECT count(DISTINCT post_id) FROM parsed").fetchone()
        rows = self.spool.db.execute(
            "SELECT post_id, origin, number, content FROM parsed ORDER BY post_id, rowid"
        )
        with Progress("Joining rows and media", total) as progress:
            for post_id, group in groupby(rows, key=lambda row: row[0]):
                content = to_json(self._arrival(post_id, group))
                self.spool.db.execute("INSERT INTO arrivals VALUES (?)", (content,))
                progress.advance()
        return total

    def _posts(self) -> Iterator[Post]:
        for (content,) in self.spool.db.execute("SELECT content FROM parsed WHERE is_post"):
            if post := ParsedRow.model_validate_json(content).post:
                yield post

    def _arrival(self, post_id: str, rows: Iterable[tuple[Any, ...]]) -> Arrival:
        arrival = Arrival(post_id=post_id, comments=[])
        posts: list[Post] = []
        comments: list[Comment] = []
        known: set[str] = set()
        writers: dict[str, list[str]] = {}
        limit = self.settings.reading.max_comments
        too_many = Message("the post has more than {:,} comments (reading.max_comments)", limit)
        for _, index, number, content in rows:
            origin = self.spool.origins[index]
            parsed = ParsedRow.model_validate_json(content)
            self._fill_blanks(parsed, origin)
            self._choose_date(parsed, origin, number)
            _note_origin(arrival, parsed, origin.source)
            kept = []
            for comment in parsed.comments:
                if len(known) < limit or comment.comment_id in known:
                    known.add(comment.comment_id)
                    kept.append(comment)
            comments += kept
            writers |= {key: own for key, own in parsed.writers.items() if key in known}
            if len(comments) > 2 * len(known) + _ROWS_AT_ONCE:
                comments = merge_comments(comments, [])
            if post := parsed.post:
                if len(kept) < len(parsed.comments):
                    self.spool.warnings.add(
                        Message("Comments were left out: {}", too_many), post_id
                    )
                found = self.files.find(post, origin.place)
                post.media = self.media.media(post, parsed.addresses, found, origin.place)
                posts.append(post)
                arrival.post_rows += 1
                is_counted = any(
                    getattr(c, n) is not None for c in post.history for n in ENGAGEMENT
                )
                arrival.keep_without_text |= is_counted and not origin.place.exporter.native
            elif kept:
                arrival.comment_rows += 1
            else:
                self.spool.reject(origin.source, too_many, number, post_id)
        if posts:
            fullest = max(posts, key=standing)
            for post in posts:
                if is_another(fullest, post):
                    arrival.post_rows -= 1
                    self.spool.reject(
                        post.source,
                        ANOTHER_POST,
                        post.row,
                        post_id,
                        author=(post.author_id, post.author_name),
                    )
            arrival.post = merge_rows([post for post in posts if not is_another(fullest, post)])
        arrival.comments = merge_comments(comments, [])
        if arrival.post:
            mark_own(arrival.comments, writers, arrival.post)
        return arrival

    def _fill_blanks(self, parsed: ParsedRow, origin: Origin) -> None:
        """Blanks that the whole column shows to be 0, and zeros that it shows to be blanks."""
        if parsed.post and origin.stats.zero_followers_are_unknown:
            for counts in parsed.post.history:
                counts.followers = counts.followers or None
        for name in filter(origin.stats.blank_is_zero, parsed.blanks):
            if parsed.post:
                parsed.post.history = parsed.post.history or [Counts()]
                setattr(parsed.post.history[0], name, 0)
            else:
                parsed.comments[0].likes = 0
            self.spool.warnings.add(
                "Blank counts were read as 0, where their column has numbers and never a 0",
                origin.source,
            )

    def _choose_date(self, parsed: ParsedRow, origin: Origin, number: int) -> None:
        if not parsed.post or not parsed.dates:
            return
        if len(origin.stats.date_orders) == 1:
            (order,) = origin.stats.date_orders
            at = parsed.dates[order]
            parsed.post.published_at = at.astimezone(UTC)
            parsed.post.published_approx = at.time() == time()
            if parsed.post.published_approx:
                self.spool.warnings.add(APPROXIMATE, origin.source)
        else:
            self.spool.warnings.add(AMBIGUOUS_DATES, Message("{}, row {}", origin.source, number))

    def _mend_made_ids(self) -> None:
        """Make again the ids that took 4/3 for April, where it is the 4th of March.

        Its column may show that. Failing that, another file may hold the post under that day.
        """
        db, held = self.spool.db, "SELECT 1 FROM parsed WHERE post_id = ? LIMIT 1"
        made = db.execute("SELECT rowid FROM parsed WHERE post_id GLOB ?", [f"{MADE_POST}*"])
        for (rowid,) in made.fetchall():
            query = "SELECT origin, content FROM parsed WHERE rowid = ?"
            index, content = db.execute(query, [rowid]).fetchone()
            parsed = ParsedRow.model_validate_json(content)
            if not (parsed.post and parsed.fingerprint and parsed.dates):
                continue
            orders = self.spool.origins[index].stats.date_orders
            day_first = {"times": [parsed.dates["day first"]]}
            other = post_id_of(parsed.fingerprint.model_copy(update=day_first))
            if len(orders) == 1:
                parsed.fingerprint.times = [parsed.dates[order] for order in orders]
            if "day first" in orders if len(orders) == 1 else db.execute(held, [other]).fetchone():
                parsed.post_id = parsed.post.post_id = other
            change = "UPDATE parsed SET post_id = ?, content = ? WHERE rowid = ?"
            db.execute(change, (parsed.post_id, to_json(parsed), rowid))

    def _join_by_serial(self) -> None:
        """Comments that name a post by its number in a sheet: in their file, or in one other."""
        db, origins = self.spool.db, self.spool.origins
        posts: dict[str, list[tuple[str, str]]] = {}
        query = "SELECT DISTINCT serial, origin, post_id FROM parsed WHERE serial NOT NULL"
        for serial, index, post_id in db.execute(query):
            posts.setdefault(serial, []).append((origins[index].source, post_id))
        query = "SELECT DISTINCT post_id, origin FROM parsed WHERE NOT is_post"
        for serial, index in db.execute(query).fetchall() if posts else ():
            source, numbered = origins[index].source, posts.get(serial, [])
            near = {post_id for file, post_id in numbered if file == source}
            if (
                len(fits := near or {post_id for _, post_id in numbered}) == 1
                and serial not in fits
            ):
                change = "UPDATE parsed SET post_id = ? WHERE post_id = ? AND origin = ?"
                db.execute(change, (*fits, serial, index))
                if not near:
                    message = "Comments were joined by number to the posts of another file"
                    self.spool.warnings.add(message, Message("{} to {}", source, numbered[0][0]))

    def _join_by_title(self) -> None:
        """Comments beside a bare title are those of the one post of the run that has it."""
        query = """
            SELECT parsed.rowid, origin, content, post FROM parsed JOIN (
                SELECT title, min(post_id) AS post FROM parsed WHERE NOT only_titled
                AND title IN (SELECT title FROM parsed WHERE only_titled AND title != '')
                GROUP BY title HAVING count(DISTINCT post_id) = 1
            ) USING (title) WHERE only_titled"""
        for rowid, origin, content, post_id in self.spool.db.execute(query).fetchall():
            parsed = ParsedRow.model_validate_json(content)
            parsed.post_id, parsed.post, parsed.fingerprint = post_id, None, None
            change = "UPDATE parsed SET post_id = ?, is_post = 0, content = ? WHERE rowid = ?"
            self.spool.db.execute(change, (post_id, to_json(parsed), rowid))
            self.spool.origins[origin].holds = "comments"

    def _repair_rounded_ids(self) -> None:
        """Join comments whose note id became 6.86E+23 to the one post that it can stand for."""
        rounded = self.spool.db.execute(
            "SELECT DISTINCT post_id FROM parsed WHERE rounded"
        ).fetchall()
        if not rounded:
            return
        numeric = self.spool.db.execute(
            "SELECT DISTINCT post_id FROM parsed WHERE is_post AND post_id NOT GLOB '*[^0-9e]*'"
        ).fetchall()
        for (shown,) in rounded:
            fits = [post_id for (post_id,) in numeric if rounds_to(post_id, shown)]
            where = "WHERE rounded AND post_id = ?"
            if len(fits) == 1:
                self.spool.db.execute(f"UPDATE parsed SET post_id = ? {where}", (fits[0], shown))
                self.spool.warnings.add(
                    "Rounded note ids of comments were matched to a post", shown
                )
                continue
            reason = Message(
                "a spreadsheet rounded its note id to {}, which fits {} posts. Use the file as it "
                "was exported",
                shown,
                len(fits),
            )
            rows = self.spool.db.execute(f"SELECT origin, number FROM parsed {where}", (shown,))
            for origin, number in rows.fetchall():
                self.spool.reject(self.spool.origins[origin].source, reason, number)
            self.spool.db.execute(f"DELETE FROM parsed {where}", (shown,))


def _note_origin(arrival: Arrival, parsed: ParsedRow, source: str) -> None:
    if parsed.post and (source, "post") not in arrival.sources:
        arrival.sources.append((source, "post"))
    if parsed.comments and (source, "comments") not in arrival.sources:
        arrival.sources.append((source, "comments"))
    if parsed.fingerprint and parsed.fingerprint not in arrival.fingerprints:
        arrival.fingerprints.append(parsed.fingerprint)
