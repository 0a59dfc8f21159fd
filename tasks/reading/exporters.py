"""What is known of exporters and their headers, from data/exporters and the user's mapping."""

from __future__ import annotations

import re
import unicodedata
from functools import cache, lru_cache
from pathlib import Path
from typing import Literal

import yaml
from pydantic import BaseModel, ConfigDict

from whattree.data import DATA_DIR
from whattree.schemas.errors import UsageError
from whattree.tasks.common.files import read_text
from whattree.tasks.common.spelling import fold
from whattree.tasks.common.yaml_files import built_in

IGNORE = "ignore"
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
    holds_nothing: str = ""
    """What the table holds in place of posts or comments."""
    media_folders: list[str] = []
    """Where it saves media, relative to the export."""
    numbered_from: int | None = None
    """The number in the name of a post's first picture."""
    one_picture_a_row: bool = False
    copies_body_to_title: bool = False
    spaces_between_tags: bool = False
    count_ceiling: int | None = None
    """The count that it writes for anything higher."""


class HeaderVocabulary(BaseModel):
    """The contents of fields.yaml, which says what each is."""

    model_config = ConfigDict(extra="forbid", frozen=True)

    posts: dict[str, list[str]]
    comments: dict[str, list[str]]
    comment_signs: list[list[str]]
    wrappers: list[str]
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
    blocked_pages: frozenset[str]


@cache
def vocabulary() -> HeaderVocabulary:
    return HeaderVocabulary(**built_in(_FOLDER / "fields.yaml"))


@cache
def exporters() -> list[Exporter]:
    """In the order that they are tried: other platforms first, the catch-all last."""
    files = sorted(path for path in _FOLDER.glob("*.yaml") if path.name != "fields.yaml")
    found = [Exporter(**entry) for path in files for entry in built_in(path)]
    return sorted(found, key=lambda e: (not e.native, not e.foreign, e.signs == [[]]))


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


def load_mapping(path: Path | None) -> dict[str, str]:
    """A mapping file as header -> field. It may be written either way round."""
    if path is None:
        return {}
    try:
        content = yaml.load(read_text(path), yaml.BaseLoader)
    except (yaml.YAMLError, RecursionError) as error:
        raise UsageError(f"The mapping file {path} cannot be read: {error}") from error
    if isinstance(content, dict) and isinstance(content.get("columns"), dict):
        content = content["columns"]
    if not isinstance(content, dict) or not all(isinstance(v, str) for v in content.values()):
        raise UsageError(f"The mapping file {path} should hold `header: field` lines.")
    fields = {*vocabulary().posts, *vocabulary().comments, IGNORE}
    if not fields.issuperset(content.values()) and fields.issuperset(content):
        content = {header: field for field, header in content.items()}
    for header, field in content.items():
        if field not in fields:
            raise UsageError(
                f"The mapping file {path} maps {header!r} to {field!r}, which is not a field. "
                f"The fields are: {', '.join(sorted(fields))}."
            )
    return content
