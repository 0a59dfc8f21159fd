"""Authors: who wrote a row's post, and which profile in an authors' table is theirs."""

from __future__ import annotations

import hashlib
import re
from collections import defaultdict
from collections.abc import Iterable, Mapping
from datetime import UTC

from whattree.schemas.post import AuthorProfile, Comment, Post
from whattree.tasks.reading import cells, ids
from whattree.tasks.reading.exporters import vocabulary
from whattree.tasks.reading.row import MappedRow
from whattree.tasks.reading.times import EARLIEST, split_glued_date

_FOLLOW_BUTTON = re.compile(r"\s+已?关注$")
_HASH_CHARS = 16


def author_of(row: MappedRow) -> tuple[str | None, str | None]:
    """The id and the nickname. With no id in the row, one is made from the nickname."""
    name = row.first("author_name", ids.clean_id)
    name = name and _FOLLOW_BUTTON.sub("", name)
    if name and row.layout.dated_names:
        name = split_glued_date(name)[0]
    given = [*row.parsed("author_id", ids.clean_id), *row.parsed("handle", ids.clean_id)]
    given = [text for text in given if not ids.is_rounded(text)]
    linked = ids.author_in_url(row.first("author_url", cells.text_of) or "")
    if author := next(filter(None, [*filter(ids.is_note_id, given), linked, *given]), ""):
        return author[: ids.MAX_ID_CHARS], name
    return ids.stable_id(ids.NAMED_AUTHOR, name) if name else None, name


def parse_profile(row: MappedRow) -> AuthorProfile | None:
    """A row of an authors' table; None if it names nobody or gives no followers."""
    (author_id, name), followers = author_of(row), row.count("followers")
    if author_id is None or followers.value is None:
        return None
    collected = row.time("collected_at")
    at = collected.at if collected and collected.at else row.sheet.named_day
    return AuthorProfile(
        author_id=author_id,
        author_name=name,
        handle=row.first("handle", ids.clean_id),
        followers=followers.value,
        at_least=followers.floor,
        collected_at=at.astimezone(UTC) if at else None,
    )


def creator_hash(author_id: str) -> str:
    """What MediaCrawler writes in place of an author's id."""
    return hashlib.sha256(author_id.encode(errors="replace")).hexdigest()[:_HASH_CHARS]


def is_own_name(name: str | None) -> bool:
    """Not a masked nickname, or one that the app gives to many."""
    return bool(name and "**" not in name and name.casefold() not in vocabulary().default_names)


def mark_own(comments: Iterable[Comment], writers: Mapping[str, list[str]], post: Post) -> None:
    """Set `by_author` where a hash of the writer is that of the author's id or own name."""
    names = post.author_id, post.author_name if is_own_name(post.author_name) else None
    author = {creator_hash(name) for name in names if name}
    for comment in comments:
        if not author.isdisjoint(writers.get(comment.comment_id, ())):
            comment.by_author = True


def id_kind(author_id: str) -> str:
    """One account has one id of each kind."""
    return "platform" if len(author_id) >= _HASH_CHARS else "handle"


class AuthorIndex:
    """Joins posts to profiles: by id, its hash or the 小红书号, and failing those by nickname."""

    def __init__(
        self, profiles: Iterable[AuthorProfile], posters: Iterable[tuple[str, str | None]]
    ) -> None:
        """`posters` are the (author id, nickname) pairs of all the posts."""
        profiles = list(profiles)
        people = {*posters, *((p.author_id, p.author_name) for p in profiles)}
        self._aliases = {creator_hash(key): key for key, _ in people if ids.is_note_id(key)}
        self._by_key: dict[str, list[AuthorProfile]] = defaultdict(list)
        for profile in profiles:
            for key in {self.canonical(key) for key in self.keys_of(profile)}:
                self._by_key[key].append(profile)
        self._bearers: dict[str | None, set[str]] = defaultdict(set)
        for key, name in people:
            if not key.startswith(ids.NAMED_AUTHOR):
                self._bearers[_name_key(name)].add(self.canonical(key))

    @staticmethod
    def keys_of(profile: AuthorProfile) -> list[str]:
        """The author ids under which posts by this author may stand."""
        hashed = creator_hash(profile.author_id) if ids.is_note_id(profile.author_id) else None
        keys = profile.author_id, hashed, profile.handle, _name_key(profile.author_name)
        return [key for key in keys if key]

    def canonical(self, author_id: str) -> str:
        """The platform's id, where this is the hash of one that is known."""
        return self._aliases.get(author_id, author_id)

    def candidates(self, author_id: str, name: str | None) -> list[AuthorProfile]:
        """Every profile with this id or this nickname."""
        keys = self.canonical(author_id), _name_key(name)
        return [profile for key in keys if key for profile in self._by_key.get(key, [])]

    def profiles(self, author_id: str, name: str | None) -> list[AuthorProfile]:
        """The author's own profiles. A nickname that two accounts bear joins neither."""
        if self._is_telling(name):
            return self.candidates(author_id, name)
        return [] if author_id.startswith(ids.NAMED_AUTHOR) else self.candidates(author_id, None)

    def profile(self, author_id: str, name: str | None) -> AuthorProfile | None:
        """The latest of them."""
        found = self.profiles(author_id, name)
        return max(found, key=lambda p: (p.collected_at or EARLIEST, p.followers), default=None)

    def _is_telling(self, name: str | None) -> bool:
        kinds = [id_kind(key) for key in self._bearers.get(_name_key(name), ())]
        return is_own_name(name) and len(kinds) == len(set(kinds))


def _name_key(name: str | None) -> str | None:
    return ids.stable_id(ids.NAMED_AUTHOR, name) if name else None
