"""The list of files that make up a store. Replacing it is the only way that anything changes."""

from __future__ import annotations

import json
from dataclasses import asdict, dataclass, field
from pathlib import Path

from whattree.schemas.errors import WhattreeError
from whattree.tasks.common.files import write_atomically

FORMAT = 1
NAME = "manifest.json"

REPLACED = "_replaced"
"""The table of (post_id, scope, batch): a post's rows in that scope from before are dead."""


@dataclass
class Manifest:
    """One version of a store. Paths are relative to it."""

    format: int = FORMAT
    batch: int = 0
    """Goes up by one with each commit."""
    files: dict[str, list[str]] = field(default_factory=dict)
    columns: dict[str, list[str]] = field(default_factory=dict)
    """Those that all of a table's files have. One that was added since reads as NULL."""
    replaced_scopes: list[str] = field(default_factory=list)
    """Scopes that have dead rows. Views of the others need no join."""
    retired: dict[str, float] = field(default_factory=dict)
    """Files no longer in use, and since when. Readers may still have them open."""
    forgotten: list[str] = field(default_factory=list)
    """Digests of the posts and authors that must never be stored again."""
    marks: dict[str, str] = field(default_factory=dict)
    """Small facts that must change with the data, such as what the findings were made from."""


def read_manifest(root: Path) -> Manifest:
    """The store's current manifest; an empty one before the first commit."""
    path = root / NAME
    try:
        content = json.loads(path.read_text(encoding="utf-8"))
        if content["format"] > FORMAT:
            raise WhattreeError(
                f"{root} has store format {content['format']}, and this whattree reads up to "
                f"{FORMAT}. Upgrade whattree; the store was not touched."
            )
        return Manifest(**content)
    except FileNotFoundError:
        return Manifest()
    except (ValueError, KeyError, TypeError) as error:
        raise WhattreeError(
            f"{path} is not a whattree manifest ({error}). Restore it, or choose another --store."
        ) from error


def write_manifest(root: Path, manifest: Manifest) -> None:
    """Publish a version. The caller holds the commit lock."""
    write_atomically(root / NAME, json.dumps(asdict(manifest), indent=1))
