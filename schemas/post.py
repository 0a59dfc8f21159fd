"""A post as it was exported, before anything is taken apart."""

from __future__ import annotations

from typing import Literal

from pydantic import AwareDatetime, BaseModel, ConfigDict, Field, SkipValidation

COUNTS = ("likes", "collects", "comments", "shares", "followers")


class Record(BaseModel):
    """Base of what is read from exports and kept in the store."""

    model_config = ConfigDict(extra="forbid")


class Media(Record):
    """A picture, video or sound that the post is known to have, on disk or not."""

    media_index: int
    """From 0: pictures in the post's order, then video, then audio."""
    kind: Literal["image", "video", "audio"] = "image"
    path: str | None = None
    """Absolute. None when the export only gives a URL."""
    sha256: str | None = None
    width: int | None = None
    """Of the upright picture."""
    height: int | None = None
    status: Literal["ok", "missing", "unreadable"] = "missing"


class Counts(Record):
    """A post's counts at one moment. None is unknown, which is not 0."""

    collected_at: AwareDatetime | None = None
    likes: int | None = None
    collects: int | None = None
    comments: int | None = None
    shares: int | None = None
    followers: int | None = None
    floors: list[str] = []
    """Names of the counts that are only lower bounds, as `10万+` is."""


class Comment(Record):
    """What a reader wrote. Of who wrote it, only whether it was the post's author is kept."""

    comment_id: str
    parent_comment_id: str | None = None
    content: str = ""
    likes: int | None = None
    published_at: AwareDatetime | None = None
    by_author: bool | None = None


class Post(Record):
    """One post, however many rows and files described it."""

    post_id: str
    author_id: str | None = None
    author_name: str | None = None
    post_type: Literal["image", "video"] | None = None
    published_at: AwareDatetime | None = None
    published_approx: bool = False
    title: str = ""
    body: str = ""
    hashtags: list[str] = []
    """As written, without `#`; those in the body too."""
    search_terms: list[str] = []
    url: str | None = None
    media: list[Media] = []
    history: list[Counts] = []
    """Every distinct reading of the counts, oldest first."""
    source: str = ""
    """The file that it came from, for messages."""
    row: int | None = None

    @property
    def counts(self) -> Counts:
        """The latest known value of each count."""
        latest = Counts()
        for reading in self.history:
            known = [name for name in COUNTS if getattr(reading, name) is not None]
            for name in known:
                value = getattr(reading, name)
                if name in reading.floors:  # `10万+` must not hide an earlier 152,000.
                    value = max(value, getattr(latest, name) or 0)
                setattr(latest, name, value)
            floors = (set(latest.floors) - set(known)) | set(reading.floors)
            latest.floors = sorted(floors)
            latest.collected_at = reading.collected_at or latest.collected_at
        return latest


class AuthorProfile(Record):
    """An author's followers at one moment, from an authors' table or a profile page."""

    model_config = ConfigDict(frozen=True)

    author_id: str
    author_name: str | None = None
    handle: str | None = None
    """The 小红书号."""
    followers: int
    at_least: bool = False
    """The count is only a lower bound, as `1万+` is."""
    collected_at: AwareDatetime | None = None


class Fingerprint(Record):
    """All that the id of a post is made from, where its row gives none."""

    texts: list[str]
    """What is left of an id that a spreadsheet rounded, the title and the body."""
    author_id: str | None
    author_name: str | None
    times: list[AwareDatetime]
    """When it was published: two times while the order of day and month is open, or none."""
    marks: list[str]
    """Its files and, if it has no text, its tags."""


class Arrival(Record):
    """All that one run read about one post. Comments may come without their post."""

    post_id: str
    post: Post | None = None
    comments: list[Comment] = []
    post_rows: int = 0
    """How many rows described the post; all but one are repeats."""
    comment_rows: int = 0
    sources: list[tuple[str, Literal["post", "comments"]]] = []
    """Each file that told of it, and what that file told."""
    fingerprints: list[Fingerprint] = []
    """Those of its rows, if its id was made from them."""
    keep_without_text: bool = False
    """A list gave its counts, so it is stored even if nothing in it can be taken apart."""


class Reject(Record):
    """A file, row or post that was set aside, and why."""

    source: str
    row: int | None = None
    post_id: str | None = None
    reason: SkipValidation[str]  # Validation would make a plain `str` of a `Message`.
    raw: str | None = None
    """The row's own content, less anything private, so that it can be mended."""
    author_id: str | None = None
    author_name: str | None = Field(default=None, exclude=True, repr=False)
    """Only to tell whether the author was forgotten. It is not stored."""
