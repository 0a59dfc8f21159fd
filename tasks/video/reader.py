"""The recursion's answers for video and sound, whichever engine reads the frames and words."""

from __future__ import annotations

import hashlib
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from whattree.schemas.message import Message
from whattree.schemas.post import Media, Post
from whattree.schemas.settings import Settings
from whattree.schemas.tree import Attribute, Box, Node, Tree
from whattree.tasks.common.files import sha256_of
from whattree.tasks.deconstruct.engine import Job, Reader
from whattree.tasks.knowledge import Knowledge

if TYPE_CHECKING:
    from whattree.tasks.video.describe import VideoDescriber
    from whattree.tasks.video.footage import Footage
    from whattree.tasks.video.shots import Shot
    from whattree.tasks.video.speech import Transcriber, Utterance

_VERSION = "video-1"  # Raise it whenever this package would give a file another tree.
_HOOK_ATTENTION = 2.0  # times that of a later shot; set by eye, like the next
_PICTURE_ATTENTION = 0.6  # of a shot in which someone speaks


@dataclass
class VideoState:
    """What is kept between levels."""

    footage: Footage
    shots: dict[Node, Shot] = field(default_factory=dict)
    labels: dict[Node, str] = field(default_factory=dict)
    """The `what` of the root and of each shot, before their pictures were named."""
    inner: dict[Node, Tree] = field(default_factory=dict)
    """For each node in a frame or an utterance, the tree that the engine knows it by."""


def video_state(tree: Tree) -> VideoState:
    """The state of a video or sound whose root has been read."""
    if (state := tree.state(VideoState)) is None:
        raise RuntimeError("a video's root is read before its parts")
    return state


class VideoReader:
    """Divides by time. Each key frame and utterance goes to `reader` as a tree of its own.

    Such an inner tree has a picture as its media, or none, so an engine may pass itself.
    """

    def __init__(self, job: Job, knowledge: Knowledge, reader: Reader) -> None:
        self._job, self._knowledge, self._reader = job, knowledge, reader
        digest = hashlib.sha256(job.settings.video.model_dump_json().encode()).hexdigest()
        self.identity = f"{_VERSION}-{digest[:8]}"

    @cached_property
    def listener(self) -> Transcriber:
        from whattree.tasks.video.speech import Transcriber

        return Transcriber(self._job.settings, self._knowledge.lists["never_said"], self._job.store)

    @cached_property
    def _words(self) -> VideoDescriber:
        from whattree.tasks.video.describe import VideoDescriber

        return VideoDescriber(self._knowledge)

    def read_level(self, tree: Tree, nodes: list[Node]) -> None:
        """Describe each node, and give those that divide their children."""
        if tree.root in nodes:
            self._read_root(tree)
            return
        notes = video_state(tree)
        within: dict[Tree, list[Node]] = {}
        for node in nodes:
            if node in notes.shots:
                self._divide_shot(tree, node, notes.shots[node])
            elif node.kind == "key_frame" and node.seconds:
                self._read_frame(tree, node, node.seconds[0])
            else:
                within.setdefault(notes.inner[node], []).append(node)
        for inner, level in within.items():
            self._read_inner(tree, inner, level)

    def _read_root(self, tree: Tree) -> None:
        from whattree.tasks.media.decode import UndecodableError
        from whattree.tasks.video.footage import read_footage

        root, media, job = tree.root, _media(tree), self._job
        try:
            footage = read_footage(media, job.store, job.settings.video, self.listener)
        except UndecodableError as error:
            tree.warnings.append(
                Message("{} cannot be read as {}: {}", media.path, media.kind, error)
            )
            return
        _warn(tree, footage.warnings)
        notes = tree.remember(VideoState(footage))
        root.what, root.attributes = self._words.whole(footage)
        root.seconds, notes.labels[root] = (0.0, footage.seconds), root.what
        if footage.shot_list is None:
            self._divide_sound(tree)
        elif len(shots := footage.shot_list.shots) == 1:
            self._divide_shot(tree, root, shots[0])
        else:
            root.method, root.children, take = "shots", [], 1
            for shot in shots:
                what, attributes = self._words.shot(shot, take, footage)
                node = _part(tree, Node("video", "shot", what), shot.start, shot.end)
                node.attributes, take = attributes, take + shot.takes
                root.children.append(node)
                notes.shots[node], notes.labels[node] = shot, what
            root.relations = self._words.relations(root.children)

    def _divide_sound(self, tree: Tree) -> None:
        root = tree.root
        said = [self._speech(tree, u) for u in video_state(tree).footage.transcript.utterances]
        if len(said) == 1:  # A part that is all of its parent: the sound is that utterance.
            root.kind, root.what = "speech", said[0].what
            root.seconds = said[0].seconds
            root.attributes += said[0].attributes
            self._read_inner(tree, Tree(tree.post, tree.about, root), [root])
        elif said:
            root.method, root.children = "utterances", said
            root.relations = self._words.relations(said)

    def _divide_shot(self, tree: Tree, node: Node, shot: Shot) -> None:
        heard = video_state(tree).footage.said_between(shot.start, shot.end)
        if len(shot.frames) == 1 and not heard:  # The shot is its frame, and divides as that does.
            self._read_frame(tree, node, shot.frames[0])
            return
        from whattree.tasks.video.describe import clock

        frames = []
        for time in shot.frames:
            what = self._words.say("what_frame", at=clock(time))
            frames.append(_part(tree, Node("image", "key_frame", what), time, time))
        said = [self._speech(tree, utterance) for utterance in heard]
        for parts, share in ((frames, _PICTURE_ATTENTION), (said, 1 - _PICTURE_ATTENTION)):
            total = sum(part.salience for part in parts)
            for part in parts:
                part.salience *= share / total
        node.method, node.children = "frames_and_speech", frames + said
        node.relations = self._words.relations(node.children)

    def _speech(self, tree: Tree, said: Utterance) -> Node:
        notes = video_state(tree)
        node = _part(tree, Node("audio", "speech", said.text), said.start, said.end)
        node.attributes = self._words.utterance(said, notes.footage)
        notes.inner[node] = Tree(tree.post, tree.about, node)
        return node

    def _read_frame(self, tree: Tree, host: Node, time: float) -> None:
        """Have the frame read as a whole picture, and give `host` all that was found."""
        from whattree.tasks.video.describe import clock
        from whattree.tasks.video.shots import HOOK_SECONDS

        notes = video_state(tree)
        media = _frame_media(notes.footage.frames[time], _media(tree).media_index)
        whole = Box(0, 0, media.width or 0, media.height or 0)
        picture = Node("image", "picture", "", media_index=media.media_index, box=whole)
        picture.seconds = (time, time)
        self._read_inner(tree, Tree(tree.post, tree.about, picture, media), [picture])
        host.box, host.concept, host.method = whole, picture.concept, picture.method
        host.children, host.relations = picture.children, picture.relations
        host.engine, host.call_id = picture.engine, picture.call_id
        host.attributes += [Attribute("frame_time", clock(time), "measured"), *picture.attributes]
        if not picture.what:  # The engine could not read it, and has said so.
            host.attributes += tree.root.attributes[:2] if host.kind == "key_frame" else []
            return
        if host.kind == "key_frame":
            host.what = picture.what
        for node, label in notes.labels.items():
            shot = notes.shots.get(node)
            if time == min(shot.frames if shot else notes.footage.frames, default=None):
                node.what = self._words.say("what_seen", label=label, seen=picture.what)
        if time == min(notes.footage.frames) and time < HOOK_SECONDS:
            sight = self._words.hook_sight(picture)
            tree.root.attributes += [a for a in sight if a not in tree.root.attributes]

    def _read_inner(self, tree: Tree, inner: Tree, level: list[Node]) -> None:
        inner.open = level
        self._reader.read_level(inner, level)
        _warn(tree, inner.warnings)
        for node in level:
            for child in node.children:
                child.media_index, child.seconds = node.media_index, node.seconds
                video_state(tree).inner[child] = inner


def fetch_speech_model(post: Post, settings: Settings) -> None:
    """Download Whisper if the post has a sound track, ahead of the tasks and their timeout."""
    timed = [m for m in post.media if m.kind != "image" and m.status == "ok"]
    if timed and settings.media and settings.video.speech_seconds:
        from whattree.tasks.media.decode import UndecodableError, read_header
        from whattree.tasks.video.speech import Transcriber

        for media in timed:
            with suppress(UndecodableError):
                if read_header(Path(media.path or "")).has_sound:
                    Transcriber(settings, []).networks.fetch()


def _media(tree: Tree) -> Media:
    if tree.media is None:
        raise ValueError("a tree of video or sound needs its media")
    return tree.media


def _part(tree: Tree, node: Node, start: float, end: float) -> Node:
    """Place a node in time. Attention grows with the root of its length; the hook has double."""
    from whattree.tasks.video.shots import HOOK_SECONDS

    node.media_index, node.seconds = tree.root.media_index, (start, end)
    node.salience = ((end - start) or 1.0) ** 0.5 * (_HOOK_ATTENTION if start < HOOK_SECONDS else 1)
    return node


def _frame_media(path: Path, index: int) -> Media:
    from whattree.tasks.media.images import upright_size

    width, height = upright_size(path)
    digest = sha256_of(path)
    return Media(
        media_index=index, path=str(path), sha256=digest, width=width, height=height, status="ok"
    )


def _warn(tree: Tree, warnings: list[str]) -> None:
    tree.warnings += [warning for warning in warnings if warning not in tree.warnings]
