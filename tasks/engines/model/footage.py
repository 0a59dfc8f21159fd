"""Video and sound: the shared reader finds shots and speech, and the model reads them in bulk."""

from __future__ import annotations

from dataclasses import dataclass

from whattree.schemas.tree import Node, Tree
from whattree.tasks.engines.model.pictures import FRAMES_AT_ONCE, PictureAsker, View
from whattree.tasks.engines.model.text import Reading, TextAsker

_VIEWS, _READINGS = "model frames", "model speech"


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
        scratch = self.video.scratch
        if _VIEWS not in scratch:
            paths = [path for _, path in sorted(scratch["video"].footage.frames.items())]
            most = min(FRAMES_AT_ONCE, self.pictures.client.profile.max_pictures)
            views: list[View] = []
            for start in range(0, len(paths), most):
                opened = [self.pictures.open(path) for path in paths[start : start + most]]
                views += self.pictures.ask(self.video, opened)
            scratch[_VIEWS] = dict(zip(map(str, paths), views, strict=True))
        return scratch[_VIEWS]

    def _readings(self) -> dict[str, Reading]:
        scratch = self.video.scratch
        if _READINGS not in scratch:
            said = dict.fromkeys(u.text for u in scratch["video"].footage.transcript.utterances)
            readings = self.text.ask(self.video, [("speech", words) for words in said])
            scratch[_READINGS] = dict(zip(said, readings, strict=True))
        return scratch[_READINGS]
