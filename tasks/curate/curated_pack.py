"""The pack that holds what curating has learnt: concepts, English names and parents."""

from __future__ import annotations

from pathlib import Path
from typing import Any

import yaml

from whattree.tasks.common.files import write_atomically
from whattree.tasks.curate.actions import Action
from whattree.tasks.knowledge import Knowledge, load_knowledge
from whattree.tasks.store import Store

_HEADER = "# Written by `whattree curate` from its log. Change it with `whattree curate --undo`.\n"


def curated_path(store: Store) -> Path:
    return store.packs / "_curated.yaml"


def write_curated_pack(store: Store, applied: list[Action]) -> None:
    """Bring the file into line with the actions in force."""
    path = curated_path(store)
    content = _content(applied, load_knowledge(path.parent, without=path))
    if not content:
        path.unlink(missing_ok=True)
        return
    text = _HEADER + yaml.safe_dump(content, allow_unicode=True, sort_keys=False)
    if not path.is_file() or path.read_text(encoding="utf-8") != text:
        path.parent.mkdir(exist_ok=True)
        write_atomically(path, text)


def _content(applied: list[Action], knowledge: Knowledge) -> dict[str, Any]:
    """What the user's own packs have since defined, or removed, is left out."""

    def values(kind: str) -> dict[str, str]:
        return {a.feature: a.value for a in applied if a.action == kind and a.value}

    english = values("translate")
    names = {concept.zh: name for name, concept in knowledge.concepts.items()}
    parents = {name: concept.parent for name, concept in knowledge.concepts.items()}
    concepts: dict[str, dict[str, str]] = {}
    for zh, sort in values("add_concept").items():
        name = english.get(zh, zh).lower()
        name = zh if name in parents else name
        if zh not in names and name not in parents:
            names[zh], parents[name], concepts[name] = name, None, {"zh": zh, "type": sort}
    for zh, above in values("set_parent").items():
        child, parent = names.get(zh), names.get(above)
        ancestor = parent
        while ancestor and ancestor != child:
            ancestor = parents.get(ancestor)
        if child and parent and not ancestor and not parents[child]:
            parents[child] = concepts.setdefault(child, {})["parent"] = parent
    return {k: v for k, v in (("concepts", concepts), ("translations", english)) if v}
