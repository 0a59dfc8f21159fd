"""Reading packs from their folders."""

from __future__ import annotations

import hashlib
import logging
from functools import cache, lru_cache, reduce
from pathlib import Path
from typing import Any, NamedTuple

from pydantic import ValidationError

from whattree.data import DATA_DIR
from whattree.schemas.errors import UsageError
from whattree.schemas.pack import PackFile
from whattree.tasks.common.disk_cache import from_the_install
from whattree.tasks.common.yaml_files import Where, first_problem
from whattree.tasks.knowledge.base import GENERAL, Knowledge
from whattree.tasks.knowledge.checks import faults, unread_lists
from whattree.tasks.knowledge.examples import Examples, ExampleTable
from whattree.tasks.knowledge.files import PackSource, merged
from whattree.tasks.knowledge.lists import list_names

log = logging.getLogger(__name__)

FOLDER = "packs"
BUILT_IN = DATA_DIR / FOLDER
_TABLE = ".tsv"
_PATTERNS = ("*.y*ml", "*/*.y*ml", f"*/examples/*{_TABLE}")
_NAMED = ("terms", "dimensions", "kinds")


class _File(NamedTuple):
    path: Path
    pack: str
    stamp: tuple[int, int]


def load_knowledge(*folders: Path, without: Path | None = None) -> Knowledge:
    """The built-in packs, overlaid by those in `folders`. Cached until a file there changes.

    `without` leaves one file out, and so does not mind names that lead nowhere.
    """
    own = tuple(file for folder in folders for file in _files(folder) if file.path != without)
    return _load(_shipped(BUILT_IN), own, checked=without is None or not own)


def knowledge_of(store: Path) -> Knowledge:
    """The built-in packs, overlaid by those of the store in this folder, which need not exist."""
    return load_knowledge(store / FOLDER)


def own_files(folder: Path) -> list[Path]:
    """The YAML files of the packs in this folder."""
    return [file.path for file in _files(folder) if file.path.suffix != _TABLE]


def _files(folder: Path) -> tuple[_File, ...]:
    """A pack is a folder of YAML files and tables of examples, or one YAML file by itself."""
    found = []
    for path in (path for pattern in _PATTERNS for path in folder.glob(pattern)):
        pack = path.stem if path.parent == folder else path.relative_to(folder).parts[0]
        if path.is_file() and not path.name.startswith(".") and not pack.startswith("."):
            status = path.stat()
            found.append(_File(path, pack, (status.st_mtime_ns, status.st_size)))
    return tuple(sorted(found, key=lambda file: (file.pack != GENERAL, file.pack, file.path)))


_shipped = cache(_files)


@lru_cache(maxsize=256)
def _source(file: _File) -> PackSource:
    return PackSource.read(file.path, file.pack)


@lru_cache(maxsize=4)
def _load(built_in: tuple[_File, ...], own: tuple[_File, ...], checked: bool) -> Knowledge:
    if own:
        return _read(built_in, own, checked)
    return from_the_install(built_in, lambda: _read(built_in, own, checked))


def _read(built_in: tuple[_File, ...], own: tuple[_File, ...], checked: bool) -> Knowledge:
    shipped = [_source(file) for file in built_in if file.path.suffix != _TABLE]
    added = [_source(file) for file in own if file.path.suffix != _TABLE]
    sources = shipped + added
    whole = _validated(reduce(merged, (source.content for source in sources)), sources)
    packs = {
        name: _pack([source for source in sources if source.pack == name], whole)
        for name in dict.fromkeys(source.pack for source in sources)
    }
    tables = [
        ExampleTable.read(file.path, own=file in own)
        for file in (*built_in, *own)
        if file.path.suffix == _TABLE
    ]
    examples = Examples(tables, shipped, added, whole)
    written = [s.pack + s.file.text for s in sources] + [*map(examples.digest, examples.dimensions)]
    version = hashlib.sha256("".join(written).encode()).hexdigest()[:16]
    knowledge = Knowledge(packs, whole, version, examples)
    cues = {name for s in shipped for name in s.content.get("cues") or {}}
    # The built-in packs are held to the same checks by the tests, not on every start.
    for source in added if checked else []:
        source.check_repeats()
        for where, cause in faults(source, knowledge, cues):
            raise source.error(where, cause)
        for where, cause in unread_lists(source, list_names(whole)):
            log.warning("%s It is ignored.", source.error(where, cause))
    return knowledge


def _pack(sources: list[PackSource], whole: PackFile) -> PackFile:
    """What one pack says. It need not repeat the name of something that another has defined."""
    content: dict[str, Any] = reduce(merged, (source.content for source in sources), {})
    concepts = {name: whole.concepts[str(name)] for name in content.pop("concepts", {})}
    for section in _NAMED:
        content[section] = {
            name: {"zh": getattr(whole, section)[str(name)].zh} | (entry or {})
            for name, entry in (content.get(section) or {}).items()
        }
    content["cues"] = {
        dimension: {str(value): whole.cues[dimension][str(value)] for value in values or {}}
        for dimension, values in (content.get("cues") or {}).items()
    }
    return _validated(content | {"concepts": concepts}, sources)


def _validated(content: dict[str, Any], sources: list[PackSource]) -> PackFile:
    try:
        return PackFile.model_validate({k: v for k, v in content.items() if v is not None})
    except ValidationError as error:
        raise _blamed(sources, *first_problem(error)) from None


def _blamed(sources: list[PackSource], where: Where, cause: str) -> UsageError:
    return max(reversed(sources), key=lambda source: source.has(where)).error(where, cause)
