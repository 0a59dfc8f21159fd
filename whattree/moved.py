"""Where released modules and names are now. Their old paths work, with a `DeprecationWarning`."""

from __future__ import annotations

import importlib
import importlib.util
import sys
import warnings
from collections.abc import Callable
from importlib.machinery import ModuleSpec
from types import ModuleType
from typing import Any

_ROOT = "whattree.tasks."

# Paths are under `whattree.tasks`. A package takes its modules along; `module:name` is one name.
MOVED = {
    "asking.declared": "asking.custom_tools",
    "asking.desk": "asking.context",
    "asking.inquiry": "asking.pipeline",
    "asking.memory": "lookup.cache",
    "asking.readers": "asking.comments",
    "asking.thinking": "asking.llm_steps",
    "asking.trace": "lookup.trace",
    "asking.web": "lookup.web",
    "assemble": "engines.assemble",
    "assemble.highlights:class_comment": "text.comments:class_comment",
    "assemble.outline": "report.outline",
    "commenters": "comments.commenters",
    "curate.hierarchy": "store.concepts",
    "curate:publish_concepts": "store.concepts:publish_concepts",
    "deconstruct.engines": "engines",
    "deconstruct.engines.model": "engines.model.engine",
    "discover": "discovery.phrases",
    "doctor": "ops.doctor",
    "embedding": "networks.sentences",
    "export": "report.export",
    "files": "common.files",
    "findings.crossings": "findings.openings",
    "findings.crossings:saves": "findings.saves:saves",
    "findings.health": "findings.checkup",
    "findings.hindsight": "findings.scorecard",
    "findings.hit_list": "findings.hits",
    "findings.pairs": "findings.combos",
    "findings.reposts": "common.reposts",
    "findings.trade": "findings.rates",
    "findings.trade:breakouts": "findings.breakouts:breakouts",
    "findings.trend_list": "findings.trends",
    "findings.votes": "findings.periods",
    "forget": "ops.forget",
    "history": "ingest.history",
    "hub": "networks.hub",
    "knowledge.spelling": "common.spelling",
    "logs": "common.logs",
    "model.boxes": "engines.model.boxes",
    "model.evaluation": "ops.evaluation",
    "model.footage": "engines.model.video",
    "model.forecast": "engines.model.cost",
    "model.outline": "engines.model.nesting",
    "model.pictures": "engines.model.pictures",
    "model.post": "engines.model.post",
    "model.probe": "ops.probe",
    "model.question": "model.request",
    "model.quotes": "engines.model.quotes",
    "model.regions": "engines.model.regions",
    "model.sample": "engines.model.sample",
    "model.shapes": "engines.model.reply_models",
    "model.text": "engines.model.text",
    "model.vocabulary": "engines.model.vocabulary",
    "model:in_sample": "engines.model.sample:in_sample",
    "nightly": "ops.nightly",
    "nightly.alerts": "store.alerts",
    "pictures.arrays": "media.arrays",
    "pictures.canvas": "media.canvas",
    "pictures.crops": "media.crops",
    "pictures.eyes": "networks.vision",
    "pictures.networks": "networks",
    "pictures.saving": "report.crops",
    "pictures:crop": "media.crops:crop",
    "pictures:cutout": "media.crops:cutout",
    "progress": "common.progress",
    "reading.images": "media.images",
    "reading.probe": "media.probe",
    "refresh": "ingest.refresh",
    "review.keeping": "review.saved",
    "review.measures.level": "review.measures.tilt",
    "review.showing": "review.display",
    "sample": "ops.demo",
    "settings": "common.settings",
    "staleness": "store.staleness",
    "status": "ops.status",
    "text.marks": "common.markup",
    "understand": "text.understand",
    "video.decode": "media.decode",
    "video.frames": "media.frames",
    "video.whisper": "networks.whisper",
    "video:frame_of": "media.frames:frame_of",
    "wording": "common.wording",
    "yaml_files": "common.yaml_files",
}


def new_path(old: str) -> str | None:
    """The present path of a moved module or `module:name`; None if it has not moved."""
    path = old.removeprefix(_ROOT)
    if path in MOVED:
        return _ROOT + MOVED[path]
    package, _, module = old.rpartition(".")
    if path != old and ":" not in path and (parent := new_path(package)):
        return f"{parent}.{module}"
    return None


def moved_names(module: str) -> Callable[[str], Any]:
    """A `__getattr__` that gives the names which have left `module`, or all if it moved itself."""

    def find(name: str) -> Any:
        old, home = f"{module}:{name}", new_path(module)
        new = new_path(old) or (home and f"{home}:{name}")
        if not new or (name.startswith("__") and name != "__all__"):
            raise AttributeError(f"module {module!r} has no attribute {name!r}")
        path, _, attribute = new.partition(":")
        found = getattr(importlib.import_module(path), attribute)
        if not home:
            _warn(old, new, stacklevel=3)
        return found

    return find


def _warn(old: str, new: str, stacklevel: int) -> None:
    message = f"{old} is now {new}".replace(":", ".")
    warnings.warn(message, DeprecationWarning, stacklevel=stacklevel)


class _Finder:
    """Imports a moved module as an empty one that forwards every name."""

    def find_spec(self, name: str, *_: object) -> ModuleSpec | None:
        if (new := new_path(name)) and (moved := importlib.util.find_spec(new)):
            package = moved.submodule_search_locations is not None
            return ModuleSpec(name, self, is_package=package)  # type: ignore[arg-type]
        return None

    def create_module(self, spec: ModuleSpec) -> None:
        return None

    def exec_module(self, module: ModuleType) -> None:
        _warn(module.__name__, str(new_path(module.__name__)), stacklevel=3)
        vars(module)["__getattr__"] = moved_names(module.__name__)


def keep_old_paths() -> None:
    """Put the finder first, ahead of any folder that an earlier release left behind."""
    sys.meta_path.insert(0, _Finder())
