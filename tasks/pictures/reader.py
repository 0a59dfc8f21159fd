"""The local engine's reader of pictures."""

from __future__ import annotations

import hashlib
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from whattree.schemas.settings import Settings
from whattree.schemas.tree import Node, Tree
from whattree.tasks.knowledge import Knowledge
from whattree.tasks.networks.vision import NETWORKS, Eyes
from whattree.tasks.pictures.effort import effort_for
from whattree.tasks.pictures.vocabulary import Sights

if TYPE_CHECKING:
    from whattree.tasks.pictures.notes import Scene

_VERSION = 2
"""Raise it whenever this package would give a picture another tree."""
_NOTES = "pictures"


class UnseenPictureError(OSError):
    """A picture's file that cannot be opened."""


class PictureReader:
    """Takes pictures apart. One instance serves many threads; a tree carries its own notes."""

    def __init__(self, knowledge: Knowledge, settings: Settings, eyes: Eyes | None = None) -> None:
        self.knowledge = knowledge
        self.settings = settings.pictures
        self.effort = effort_for(settings.pictures)
        self.eyes = eyes or Eyes(settings)

    @cached_property
    def identity(self) -> str:
        """Changes with the models, and with the settings that change a tree."""
        repositories = [repository for _, repository, _ in NETWORKS.values()]
        made_with = (repositories, self.effort, self.settings.model_dump(exclude={"threads"}))
        return f"pictures-{_VERSION}-{hashlib.sha256(repr(made_with).encode()).hexdigest()[:8]}"

    @cached_property
    def sights(self) -> Sights:
        """What the packs say about things that can be seen."""
        return Sights(self.knowledge)

    def prepare(self) -> None:
        """Fetch the models, or raise `StopRun`."""
        self.eyes.fetch()

    def prepare_cutting(self) -> None:
        """Fetch Segment Anything alone, which is all that `cut_children` needs."""
        self.eyes.folder("sam")

    def read_level(self, tree: Tree, nodes: list[Node]) -> None:
        """Name, describe and divide each node. One that will not open keeps an empty `what`."""
        from whattree.tasks.pictures.dividing import read_panel, read_part, read_picture

        readers = {"picture": read_picture, "panel": read_panel}
        try:
            with self._scene(tree) as scene:
                for node in nodes:
                    readers.get(node.kind, read_part)(scene, node)
        except UnseenPictureError as error:
            tree.warnings.append(str(error))
            # If it went away half way, the half-read tree goes with it.
            tree.root.what, tree.root.children = "", []

    def cut_children(self, tree: Tree, parent: Node, proposed: Sequence[Node]) -> list[Node]:
        """Make `parent`'s children of nodes that have a kind, a `what` and a box, and return them.

        Objects are cut and verified; panels and text keep their boxes. Those that are left once
        all are disjoint and inside the parent get masks, salience and measured attributes, and
        the rest of the parent becomes the last child, a `background`. A parent with no relations
        is given them. Raises `UnseenPictureError`.
        """
        from whattree.tasks.pictures.dividing import cut_proposed

        with self._scene(tree) as scene:
            cut_proposed(scene, parent, proposed)
        return parent.children

    def measure(self, tree: Tree, node: Node) -> None:
        """Add the measured attributes that a node lacks. Needs no model."""
        from whattree.tasks.pictures.describe import measure

        with self._scene(tree) as scene:
            measure(scene, node, scene.canvas.mask_of(node))

    @contextmanager
    def _scene(self, tree: Tree) -> Iterator[Scene]:
        """Notes are kept only if the work succeeds, so a retry gives the same tree."""
        from whattree.tasks.media.canvas import open_canvas
        from whattree.tasks.pictures.notes import Notes, Scene

        with self.eyes.turn():
            path = tree.media.path if tree.media else None
            try:
                canvas = open_canvas(Path(path or ""))
            except (OSError, ValueError) as error:
                raise UnseenPictureError(f"could not open the picture {path}: {error}") from error
            if tree.root.kind == "picture" and tree.root.box not in (None, canvas.box):
                raise UnseenPictureError(f"the picture {path} has changed since it was listed")
            notes = tree.scratch.get(_NOTES, Notes()).copy()
            sought = self.sights.sought(tree.about.concepts)
            yield Scene(
                tree, canvas, notes, self.eyes, self.sights, sought, self.effort, self.settings
            )
            tree.scratch[_NOTES] = notes
