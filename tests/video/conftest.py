"""Made-up videos and sounds, and an engine whose picture reader needs no model."""

import hashlib
import pickle
from fractions import Fraction

import av
import numpy as np
import pytest
from PIL import Image

from whattree.schemas.post import Media, Post
from whattree.schemas.settings import Settings
from whattree.schemas.tree import Attribute, Box, Node
from whattree.tasks.deconstruct.engine import Job
from whattree.tasks.deconstruct.recursion import grow_level, plant
from whattree.tasks.engines.assemble.whole import assemble
from whattree.tasks.engines.local import LocalEngine

FPS = 10


def _scene(seed, seconds, pan=0):
    """Frames of a blotchy picture, moving `pan` pixels a frame."""
    rng = np.random.default_rng(seed)
    blotches = rng.integers(0, 140, (6, 8, 3)) + rng.integers(0, 115, 3)
    image = Image.fromarray(blotches.astype(np.uint8)).resize((128, 96), Image.Resampling.BICUBIC)
    return [np.roll(np.asarray(image), pan * i, axis=1) for i in range(round(seconds * FPS))]


@pytest.fixture
def scene():
    return _scene


@pytest.fixture
def write(tmp_path):
    def write(frames=(), sound=None, name="clip.mp4", rotation=0, sound_at=0.0, **options):
        path = tmp_path / name
        with av.open(str(path), "w", options=options) as file:
            if frames:
                video = file.add_stream("libx264", FPS, options={"g": "10", "preset": "veryfast"})
                video.height, video.width = frames[0].shape[:2]
                if rotation:
                    video.set_display_rotation(rotation)
            if sound is not None:
                codec = "pcm_s16le" if name.endswith("wav") else "aac"
                audio = file.add_stream(codec, 16000, layout="mono")
            for pixels in frames:
                file.mux(video.encode(av.VideoFrame.from_ndarray(pixels, "rgb24")))
            if frames:
                file.mux(video.encode())
            if sound is not None:
                frame = av.AudioFrame.from_ndarray(sound[None].astype(np.float32), "flt", "mono")
                frame.sample_rate, frame.time_base = 16000, Fraction(1, 16000)
                frame.pts = int(sound_at * 16000)
                file.mux([*audio.encode(frame), *audio.encode()])
        return path

    return write


class HalvingPictures:
    """Divides a picture into a caption and the rest."""

    identity = "halving"

    def read_level(self, tree, nodes):
        for node in nodes:
            node.attributes += [
                Attribute(name, "值", "measured") for name in ("role", "tone", "text_position")
            ]
            if node is tree.root:
                width, height = Image.open(tree.media.path).size
                assert node.box == (0, 0, width, height)
                node.what, node.relations = "一张照片", ["文字在上"]
                top, rest = Box(0, 0, width, height // 2), Box(0, height // 2, width, height)
                node.children = [
                    Node("image", "text_overlay", "今天做蛋糕。真的好吃！", box=top),
                    Node("image", "background", "背景", box=rest),
                ]


@pytest.fixture
def engine(tmp_path):
    def engine(**video):
        made = LocalEngine(Job(tmp_path / "store", Settings(video=video)))
        made.pictures = HalvingPictures()
        return made

    return engine


@pytest.fixture
def take_apart(engine):
    """The analysis of a post with one file. Its trees are pickled between levels."""

    def take_apart(path, kind="video", using=None, **size):
        using = using or engine()
        digest = hashlib.sha256(path.read_bytes()).hexdigest()
        media = Media(media_index=0, kind=kind, path=str(path), sha256=digest, status="ok", **size)
        post = Post(post_id=path.name, title="标题", media=[media])
        trees = []
        for tree in plant(post, using.understand(post)):
            while tree.open:
                tree = pickle.loads(pickle.dumps(grow_level(tree, using)))
            trees.append(tree)
        return assemble(trees, [], using, using.knowledge)

    return take_apart
