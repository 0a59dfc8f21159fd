"""The analyst's own say in the report: a summary, and findings to leave out."""

from __future__ import annotations

import logging
from collections.abc import Callable
from dataclasses import dataclass, field

import pandas as pd
from pydantic import BaseModel, ConfigDict, field_validator

from whattree.schemas.errors import UsageError
from whattree.tasks.common.spelling import fold
from whattree.tasks.common.yaml_files import YamlFile
from whattree.tasks.store import Store
from whattree.tasks.store.scope import accounts_meant

log = logging.getLogger(__name__)


class _Say(BaseModel):
    model_config = ConfigDict(extra="forbid", coerce_numbers_to_str=True)

    summary: str | None = None
    strike: list[str] = []

    @field_validator("strike", mode="before")
    @classmethod
    def _as_a_list(cls, given: object) -> object:
        """In YAML, `- #tag` is an empty item and a comment, which would strike nothing."""
        names = given if isinstance(given, list) else [given] * (given is not None)
        if None in names:
            raise ValueError('an item is empty; write a tag without its #, or as "#tag"')
        return names


class BrandEdits(_Say):
    """For the page of what people praise and fault. A quote is named by any run of its words."""

    confirm: list[str] = []

    @staticmethod
    def naming(words: list[str], passages: list[str]) -> set[str]:
        """The passages that hold any of these words. Words that none holds may be a slip."""
        named = {
            each: {p for p in passages if _plain(each) in _plain(p)}
            for each in words
            if _plain(each)
        }
        if unused := [each for each, found in named.items() if not found]:
            log.warning("report.yaml names words that no quote has: %s", ", ".join(unused))
        return set().union(*named.values())


class _File(_Say):
    accounts: dict[str, _Say] = {}
    brands: BrandEdits = BrandEdits()


@dataclass
class Edits:
    """What `report.yaml` says of one report."""

    summary: str
    struck: dict[str, str]
    """Each name as the analyst wrote it, by its plain spelling."""
    english: Callable[[str], str]
    _used: set[str] = field(default_factory=set)

    def keeps(self, name: str) -> bool:
        """Whether a finding of this name may be shown. It may be struck in either language."""
        found = {_plain(name), _plain(self.english(name))} & self.struck.keys()
        self._used |= found
        return not found

    def kept(self, rows: pd.DataFrame) -> pd.DataFrame:
        """A list less what is struck, and less what counts as one finding with that."""
        if not self.struck or rows.empty:
            return rows
        names = [
            rows[name] for name in ("feature", "form", "feature_a", "feature_b") if name in rows
        ]
        if "feature_a" in rows:
            names.append(rows["feature_a"] + "+" + rows["feature_b"])
        keep = pd.concat([each.map(self.keeps) for each in names], axis=1).all(axis=1)
        return rows[keep.groupby(rows["group_id"]).transform("all") if "group_id" in rows else keep]

    def warn_of_unused(self) -> None:
        """A name that struck nothing may be a slip, and its finding still there."""
        if unused := [name for key, name in self.struck.items() if key not in self._used]:
            log.warning("report.yaml strikes what this report does not list: %s", ", ".join(unused))


def read_edits(
    store: Store, client: str | None, names: dict[str, str | None], english: Callable[[str], str]
) -> Edits:
    """A strike at the top of the file holds for every report. A summary there is no client's."""
    file = _file(store)
    said = file.checked(_File)
    own: _Say = _Say() if client else said
    for name, entry in said.accounts.items() if client else ():
        try:
            own = entry if accounts_meant(name, names) == [client] else own
        except UsageError as error:
            log.warning("%s: %s", file.place(["accounts", name]), error)
    struck = {_plain(name): name for name in (*said.strike, *own.strike)}
    return Edits((own.summary or "").strip(), struck, english)


def brand_edits(store: Store) -> BrandEdits:
    return _file(store).checked(_File).brands


def _file(store: Store) -> YamlFile:
    path = store.paths.report_edits
    return YamlFile.read(path) if path.is_file() else YamlFile(path, "")


def _plain(name: str) -> str:
    return "".join(c for c in fold(name) if not c.isspace() and c not in "#「」“”")
