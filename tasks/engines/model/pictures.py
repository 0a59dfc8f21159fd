"""Pictures and video frames, named and divided by the model: every level in one call."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any

from whattree.schemas.post import Post
from whattree.schemas.tree import Tree
from whattree.tasks.deconstruct.engine import Job
from whattree.tasks.engines.model.boxes import place_parts, within_budget
from whattree.tasks.engines.model.outline import by_number, one_line
from whattree.tasks.engines.model.shapes import REGION_KINDS, Picture, Pictures
from whattree.tasks.engines.model.vocabulary import Vocabulary
from whattree.tasks.media.images import open_upright
from whattree.tasks.model.client import ModelClient
from whattree.tasks.model.faults import BadReply, CallFailed
from whattree.tasks.model.images import Sent

if TYPE_CHECKING:
    from whattree.tasks.pictures import PictureReader

KINDS = ["picture", *REGION_KINDS]
FRAMES_AT_ONCE = 6

_PARTS_AT_ONCE = 48
"""Over all the pictures in one call, so that the reply fits its cap."""
_LONGEST_WHAT, _LONGEST_TITLE = 150, 100
"""Characters."""


@dataclass(frozen=True)
class View:
    """What the model said of one picture."""

    answer: Picture
    call_id: str
    most_parts: int


def material(
    post: Post, theme: str, sizes: Sequence[tuple[int, int]], max_nodes: int
) -> dict[str, Any]:
    """The question about some pictures, of the sizes at which they are sent."""
    shared = max_nodes if len(sizes) == 1 else min(max_nodes, _PARTS_AT_ONCE // len(sizes))
    return {
        "post_title": post.title[:_LONGEST_TITLE],
        "post_theme": theme,
        "most_parts": shared,
        "pictures": [
            {"number": number, "width": width, "height": height}
            for number, (width, height) in enumerate(sizes, 1)
        ],
    }


class PictureAsker:
    """The model proposes; Segment Anything and the text recogniser have the last word."""

    def __init__(self, client: ModelClient, vocabulary: Vocabulary, job: Job) -> None:
        self.client, self.vocabulary, self.job = client, vocabulary, job

    @cached_property
    def local(self) -> PictureReader:
        from whattree.tasks.pictures import PictureReader

        return PictureReader(self.vocabulary.knowledge, self.job.settings, store=self.job.store)

    def read(self, tree: Tree) -> None:
        """A picture's root, with all its levels. One that will not open keeps an empty `what`."""
        path = Path(tree.media.path or "") if tree.media else Path()
        try:
            opened = self.open(path)
            if tree.root.box and opened[1] != tree.root.box[2:]:
                raise ValueError("it has changed since it was listed")
        except (OSError, ValueError) as error:
            tree.warnings.append(f"could not open the picture {path}: {error}")
            return
        self.apply(tree, self.ask(tree, [opened])[0])

    def open(self, path: Path) -> tuple[Sent, tuple[int, int]]:
        """A picture as it is sent, and its own size."""
        image = open_upright(path)
        return self.client.encode(image), image.size

    def ask(self, tree: Tree, pictures: Sequence[tuple[Sent, tuple[int, int]]]) -> list[View]:
        """One call for all of `pictures`. Raises `CallFailed` unless each is described."""
        client, sent = self.client, [picture for picture, _ in pictures]

        def check(reply: Pictures) -> list[str]:
            problems: list[str] = []
            for number, answer in enumerate(by_number(reply.pictures, len(sent)), 1):
                if not answer or not one_line(answer.what, _LONGEST_WHAT):
                    raise BadReply(f"picture {number} is not described")
                size = pictures[number - 1][1]
                place_parts(answer, size, client.to_box, problems, f"picture {number}")
            return problems

        sizes = [picture.size for picture in sent]
        asked = material(tree.post, tree.about.theme, sizes, client.settings.max_nodes)
        most, guide = asked["most_parts"], self.vocabulary.guide(KINDS, tree.about.category)
        try:
            answer = client.ask(
                "picture",
                asked,
                Pictures,
                pictures=sent,
                context=f"{client.box_format}\n\n{guide}",
                check=check,
                bounds={"pictures": len(sent), "parts": most, "relations": most},
                post_id=tree.post.post_id,
            )
        except CallFailed as error:
            raise type(error)(f"{_called(tree)}: {error}") from None
        answers = by_number(answer.reply.pictures, len(sent))
        return [View(one, answer.call_id, most) for one in answers if one]

    def apply(self, tree: Tree, view: View) -> None:
        """Cut what the model proposed for the picture that is `tree`'s root."""
        from whattree.tasks.engines.model.regions import Regions
        from whattree.tasks.media.canvas import open_canvas

        root, problems = tree.root, list[str]()
        with self.local.networks.slot():
            canvas = open_canvas(Path(tree.media.path or "") if tree.media else Path())
            placed = place_parts(view.answer, canvas.image.size, self.client.to_box, problems, "")
            placed, over = within_budget(placed, view.most_parts)
            root.what, root.box = one_line(view.answer.what, _LONGEST_WHAT), canvas.box
            root.engine, root.call_id = "model", view.call_id
            regions = Regions(self.local, self.vocabulary, tree, canvas, view.answer, view.call_id)
            regions.grow(placed)
        counts = {
            "had boxes that could not be": len(problems),
            "were words that could not be read there": regions.unread,
            "were beyond model.max_nodes": over,
        }
        tree.warnings += [
            f"{_called(tree)}: {count} of the model's parts {why}, and were dropped"
            for why, count in counts.items()
            if count
        ]


def _called(tree: Tree) -> str:
    if tree.root.seconds or tree.root.modality == "video":
        return "a frame of the video"
    return f"picture {(tree.root.media_index or 0) + 1}"
