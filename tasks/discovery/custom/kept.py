"""A fitted definition as a file in the store's cache."""

from __future__ import annotations

import logging
import zipfile
from pathlib import Path
from typing import Any

import numpy as np
from scipy.sparse import csr_array

from whattree.schemas.errors import UsageError
from whattree.tasks.common.files import replacing
from whattree.tasks.discovery.custom.matcher import Direction, IdeaMatcher
from whattree.tasks.discovery.custom.views import NGRAMS, UsualClauses, Whitening

log = logging.getLogger(__name__)

_WHOLE = ("line", "keywords", "meanings", "guess", "lift", "reach")


def save(path: Path, matcher: IdeaMatcher, stored: int) -> None:
    """`stored` is how many posts the store had."""
    space, examples = matcher.space, matcher.examples
    arrays: dict[str, Any] = {name: getattr(matcher, name) for name in _WHOLE}
    parts = {
        "examples": (examples.data, examples.indices, examples.indptr),
        "feedback": matcher.feedback,
        "correction": matcher.correction,
        "of_words": space.of_words,
        "of_sentences": space.of_sentences or (),
    }
    arrays |= {f"{name}.{at}": each for name in parts for at, each in enumerate(parts[name])}
    try:
        with replacing(path) as staged, staged.open("wb") as file:
            np.savez_compressed(file, idf=space.idf, stored=stored, **arrays)
    except (UsageError, OSError) as error:
        log.warning("A definition was not kept as fitted, so it will be fitted again. %s", error)


def load(path: Path) -> tuple[IdeaMatcher, int] | None:
    """What `save` was given, or None if the file is gone or damaged."""
    try:
        with path.open("rb") as file, np.load(file) as saved:
            arrays = dict(saved)
    except (OSError, ValueError, EOFError, zipfile.BadZipFile):
        return None

    def parts(name: str) -> tuple[Any, ...]:
        return tuple(arrays[key] for key in sorted(arrays) if key.startswith(f"{name}."))

    of_sentences = Whitening(*parts("of_sentences")) if parts("of_sentences") else None
    matcher = IdeaMatcher(
        space=UsualClauses(arrays["idf"], Whitening(*parts("of_words")), of_sentences),
        examples=csr_array(parts("examples"), (len(arrays["meanings"]) - 2, NGRAMS)),
        feedback=Direction(*parts("feedback")),
        correction=Direction(*parts("correction")),
        **{name: arrays[name][()] for name in _WHOLE},
    )
    return matcher, int(arrays["stored"])
