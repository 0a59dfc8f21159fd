"""What is known of exporters and their headers, from data/exporters."""

from __future__ import annotations

import re
import unicodedata
from functools import cache, cached_property, lru_cache
from typing import ClassVar, Literal

from pydantic import BaseModel, ConfigDict

from whattree.data import DATA_DIR
from whattree.tasks.common.spelling import fold
from whattree.tasks.common.yaml_files import built_in

Role = Literal["posts", "comments", "authors"]
"""What a table's rows are."""

IGNORE = "ignore"
_MAX_PLATFORMS_CHARS = 30
_FOLDER = DATA_DIR / "exporters"
_NOISE = re.compile(r"[\s_\-:*\"'\ufeff\u200b]+")


class Exporter(BaseModel):
    """How one tool's files differ from the common case."""

    model_config = ConfigDict(extra="forbid", frozen=True)

    name: str
    signs: list[list[str]]
    """Sets of headers, any one of which identifies it."""
    columns: dict[str, str] = {}
    """Headers that hold another field here than elsewhere."""
    native: bool = False
    """Its format is a contract: a bad value sets the row aside, and nothing is guessed."""
    foreign: bool = False
    """It is another platform's."""
    hosts: list[str] = []
    """That platform's sites."""
    media_folders: list[str] = []
    """Where it saves media, relative to the export."""
    numbered_from: int | None = None
    """The number in the name of a post's first picture."""
    one_picture_a_row: bool = False
    copies_body_to_title: bool = False
    spaces_between_tags: bool = False
    count_ceiling: int | None = None
    """The count that it writes for anything higher."""

    @property
    def catch_all(self) -> bool:
        """It stands for every exporter that is not known."""
        return self.signs == [[]]

    def is_signed_by(self, keys: set[str]) -> bool:
        """Whether a table is from this exporter, given the `header_key` of its headers."""
        return any(all(header_key(header) in keys for header in sign) for sign in self.signs)


class FieldRule(BaseModel):
    """How a field's column is told. fields.yaml says what each key means."""

    model_config = ConfigDict(extra="forbid", frozen=True)

    named: list[str]
    may: frozenset[str] = frozenset()
    holds: str
    guessed: list[str] = []
    unsure: str = ""
    alone: str = ""
    several: bool = False

    @cached_property
    def names(self) -> list[tuple[int, frozenset[str]]]:
        """Each set of concepts that names it, with its rank from 0."""
        tiers = enumerate(tier.split("|") for tier in self.named)
        return [(rank, frozenset(name.split())) for rank, tier in tiers for name in tier]

    @cached_property
    def guesses(self) -> list[frozenset[str]]:
        return [frozenset(name.split()) for name in self.guessed]


class HeaderVocabulary(BaseModel):
    """The contents of fields.yaml, which says what each is."""

    model_config = ConfigDict(extra="forbid", frozen=True)

    roles: ClassVar[tuple[Role, ...]] = ("posts", "comments", "authors")

    words: dict[str, str]
    posts: dict[str, FieldRule]
    comments: dict[str, FieldRule]
    authors: dict[str, FieldRule]
    address_keys: list[str]
    not_posts: list[str]
    private: frozenset[str]
    post_types: dict[Literal["image", "video"], frozenset[str]]
    unknown: frozenset[str]
    totals: frozenset[str]
    spreadsheet_errors: frozenset[str]
    no_title: frozenset[str]
    title_suffixes: list[str]
    count_labels: frozenset[str]
    count_units: dict[str, int]
    default_names: frozenset[str]
    comment_types: frozenset[str]
    own_platform: frozenset[str]
    other_platforms: frozenset[str]
    error_pages: list[str]
    site_texts: list[str]

    def fields(self, role: Role) -> dict[str, FieldRule]:
        return getattr(self, role)

    @cached_property
    def site_text(self) -> re.Pattern[str]:
        """Matches in full a title or body that is the site's own."""
        patterns = [*self.site_texts, self.error_page.pattern]
        return re.compile("|".join(f"(?:{pattern})" for pattern in patterns), re.S)

    @cached_property
    def error_page(self) -> re.Pattern[str]:
        """Matches an error page's words, with the site's name before or after them."""
        return re.compile(rf"(小红书\W*)?({'|'.join(self.error_pages)})(\W+(小红书)?|$)")

    @cached_property
    def platforms(self) -> frozenset[str]:
        return self.own_platform | self.other_platforms


@cache
def vocabulary() -> HeaderVocabulary:
    return HeaderVocabulary(**built_in(_FOLDER / "fields.yaml"))


@cache
def exporters() -> list[Exporter]:
    """In the order that they are tried: other platforms first, the catch-all last."""
    files = sorted(path for path in _FOLDER.glob("*.yaml") if path.name != "fields.yaml")
    found = [Exporter(**entry) for path in files for entry in built_in(path)]
    return sorted(found, key=lambda e: (not e.native, not e.foreign, e.catch_all))


def post_type_of(text: str) -> Literal["image", "video"] | None:
    """What a cell such as 图集 or `normal` says that a post is."""
    key = header_key(text[:20])
    return next((name for name, said in vocabulary().post_types.items() if key in said), None)


def platforms_in(cell: object) -> set[str]:
    """The names in a cell of a column of platforms, which may list several."""
    key = header_key(cell) if isinstance(cell, str) and len(cell) < _MAX_PLATFORMS_CHARS else ""
    return set() if key in vocabulary().unknown else set(re.findall(r"\w+", key))


@lru_cache(maxsize=4096)
def header_key(header: str) -> str:
    """A header without the differences of case, width, script and spacing."""
    key = _NOISE.sub("", unicodedata.normalize("NFKC", header[:200]).casefold())
    if key.isascii() or len(key) > 30:
        return key
    try:
        key.encode("gb2312")
    except UnicodeEncodeError:
        key = fold(key)
    return key
