"""Video and sound: the shared reader finds shots and speech, and the model reads them in bulk."""

from __future__ import annotations

from dataclasses import dataclass

from whattree.schemas.tree import Node, Tree
from whattree.tasks.engines.model.pictures import FRAMES_AT_ONCE, PictureAsker, View
from whattree.tasks.engines.model.text import Reading, TextAsker
from whattree.tasks.video.reader import video_state


class _Views(dict[str, View]):
    """The model's reading of each key frame, by its path."""


class _Readings(dict[str, Reading]):
    """The model's reading of each utterance, by its words."""


@dataclass
class FootageAsker:
    """The `Reader` for one video's frames and utterances.

    They arrive one at a time. The first of each sort brings on the calls for all of them.
    """

    video: Tree
    pictures: PictureAsker
    text: TextAsker

    def read_level(self, tree: Tree, nodes: list[Node]) -> None:
        for node in nodes:
            if node.kind == "picture" and tree.media:
                self.pictures.apply(tree, self._views()[str(tree.media.path)])
            elif node.kind == "speech" and (reading := self._readings()[node.what]).answer:
                self.text.apply(tree, node, reading)
            elif node.kind in ("speech", "text_overlay") or (
                node.modality == "text" and node.engine == "local"
            ):
                self.text.local.read_level(tree, [node])

    def _views(self) -> dict[str, View]:
        if (known := self.video.state(_Views)) is None:
            paths = [path for _, path in sorted(video_state(self.video).footage.frames.items())]
            most = min(FRAMES_AT_ONCE, self.pictures.client.profile.max_pictures)
            views: list[View] = []
            for start in range(0, len(paths), most):
                opened = [self.pictures.open(path) for path in paths[start : start + most]]
                views += self.pictures.ask(self.video, opened)
            known = self.video.remember(_Views(zip(map(str, paths), views, strict=True)))
        return known

    def _readings(self) -> dict[str, Reading]:
        if (known := self.video.state(_Readings)) is None:
            said = dict.fromkeys(
                u.text for u in video_state(self.video).footage.transcript.utterances
            )
            readings = self.text.ask(self.video, [("speech", words) for words in said])
            known = self.video.remember(_Readings(zip(said, readings, strict=True)))
        return known
