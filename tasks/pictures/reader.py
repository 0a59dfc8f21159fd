"""The local engine's reader of pictures."""

from __future__ import annotations

import hashlib
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import astuple
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from whattree.schemas.message import Message
from whattree.schemas.settings import Settings
from whattree.schemas.tree import Node, Tree
from whattree.tasks.knowledge import Knowledge
from whattree.tasks.networks.vision import NETWORKS, VisionNetworks
from whattree.tasks.pictures.presets import preset_for
from whattree.tasks.pictures.vocabulary import VisualVocabulary

if TYPE_CHECKING:
    from PIL import Image

    from whattree.tasks.media.arrays import Floats
    from whattree.tasks.media.canvas import Canvas
    from whattree.tasks.pictures.scene import PictureState, Scene

_VERSION = 13
"""Raise it whenever this package would give a picture another tree."""


class UnseenPictureError(OSError):
    """A picture's file that cannot be opened."""


class PictureReader:
    """Takes pictures apart. One instance serves many threads; a tree carries its own state."""

    def __init__(
        self,
        knowledge: Knowledge,
        settings: Settings,
        eyes: VisionNetworks | None = None,
        *,
        store: Path | None = None,
    ) -> None:
        """The networks' outputs are kept in `store`, if given. `eyes` replaces the networks."""
        self.knowledge = knowledge
        self.settings = settings.pictures
        self._whole_trees = settings.look == "trees"
        self.preset = preset_for(settings.pictures)
        self.networks = eyes or VisionNetworks(settings, store)

    @cached_property
    def identity(self) -> str:
        """Changes with the models, and with the settings that change a tree."""
        repositories = [checkpoint.repository for checkpoint in NETWORKS.values()]
        settings = self.settings.model_dump(exclude={"threads", "cache_gb"})
        made_with = (repositories, astuple(self.preset), settings)
        return f"pictures-{_VERSION}-{hashlib.sha256(repr(made_with).encode()).hexdigest()[:8]}"

    @cached_property
    def vocabulary(self) -> VisualVocabulary:
        """What the packs say about things that can be seen."""
        return VisualVocabulary(self.knowledge)

    @property
    def sights(self) -> VisualVocabulary:
        """Another name for `vocabulary`."""
        return self.vocabulary

    def prepare(self) -> None:
        """Fetch the models that the run will need, or raise `StopRun`."""
        if self._whole_trees:
            self.networks.fetch()
        else:
            self.networks.fetch("siglip")

    def prepare_cutting(self) -> None:
        """Fetch Segment Anything alone, which is all that `cut_children` needs."""
        self.networks.folder("sam")

    def read_level(self, tree: Tree, nodes: list[Node]) -> None:
        """Name, describe and divide each node. One that will not open keeps an empty `what`."""
        from whattree.tasks.pictures.dividing import read_panel, read_part, read_picture

        readers = {"picture": read_picture, "panel": read_panel}
        try:
            with self._opened(tree) as scene:
                for node in nodes:
                    readers.get(node.kind, read_part)(scene, node)
        except UnseenPictureError as error:
            tree.warnings.append(str(error))
            # If it went away half way, the half-read tree goes with it.
            tree.root.what, tree.root.children = "", []

    def vector(self, image: Image.Image) -> Floats:
        """The vector that would be stored for this upright picture: 768 float32, of length 1."""
        from whattree.tasks.pictures import whole

        return whole.unit(whole.embed(self.networks, image, self.preset))

    def cut_children(self, tree: Tree, parent: Node, proposed: Sequence[Node]) -> list[Node]:
        """Make `parent`'s children of nodes that have a kind, a `what` and a box, and return them.

        Objects are cut and verified; panels and text keep their boxes. Those that are left once
        all are disjoint and inside the parent get masks, salience and measured attributes, and
        the rest of the parent becomes the last child, a `background`. A parent with no relations
        is given them. Raises `UnseenPictureError`.
        """
        from whattree.tasks.pictures.dividing import segment_proposed

        with self._opened(tree) as scene:
            segment_proposed(scene, parent, proposed)
        return parent.children

    def measure(self, tree: Tree, node: Node) -> None:
        """Add the measured attributes that a node lacks. Needs no model."""
        from whattree.tasks.pictures.describe import measure

        with self._opened(tree) as scene:
            measure(scene, node, scene.canvas.mask_of(node))

    def scene(
        self, tree: Tree, canvas: Canvas, state: PictureState, mentions: Sequence[str]
    ) -> Scene:
        """All that is needed to read a picture, which is also searched for the `mentions`."""
        from whattree.tasks.pictures.scene import Scene

        # A key frame has its video's index, so its outputs are kept, and forgotten, with the video.
        index = tree.media.media_index if tree.media else None
        sha256 = next((m.sha256 for m in tree.post.media if m.media_index == index), None)
        networks, prompts = self.networks.for_media(sha256), self.vocabulary.prompts_for(mentions)
        return Scene(
            tree, canvas, state, networks, self.vocabulary, prompts, self.preset, self.settings
        )

    @contextmanager
    def _opened(self, tree: Tree) -> Iterator[Scene]:
        """The state is kept only if the work succeeds, so a retry gives the same tree."""
        from whattree.tasks.media.canvas import open_canvas
        from whattree.tasks.pictures.scene import PictureState

        with self.networks.slot():
            path = tree.media.path if tree.media else None
            try:
                canvas = open_canvas(Path(path or ""))
            except (OSError, ValueError) as error:
                raise UnseenPictureError(
                    Message("could not open the picture {}: {}", path, error)
                ) from error
            if tree.root.kind == "picture" and tree.root.box not in (None, canvas.box):
                raise UnseenPictureError(
                    Message("the picture {} has changed since it was listed", path)
                )
            state = (tree.state(PictureState) or PictureState()).copy()
            yield self.scene(tree, canvas, state, tree.about.concepts)
            tree.remember(state)
