"""Key frames on disk: STORE/media/frames/<the video's sha256>/<milliseconds>.jpg."""

from __future__ import annotations

import hashlib
from contextlib import suppress
from pathlib import Path

from whattree.schemas.post import Media
from whattree.schemas.tree import Node
from whattree.tasks.common.files import staging


def save_frame(store: Path, media: Media, time: float) -> Path:
    """The frame at `time` as a file, decoded unless it is there already."""
    from whattree.tasks.media.decode import picture_at

    path = _path(store, media, time)
    if not path.is_file():
        image = picture_at(Path(media.path or ""), time)
        if media.width and media.height:
            image.thumbnail((media.width, media.height))  # Boxes must lie in the stated size.
        with staging(path) as staged:
            image.save(staged, "JPEG", quality=92)
    return path


def frame_of(store: Path, media: Media, node: Node) -> Path | None:
    """The picture that a node of a video was seen in: its box and mask are in those pixels.

    For a shot or a whole video, its first key frame. None for speech, and where both the frame
    and the video are gone.
    """
    from whattree.tasks.media.decode import UndecodableError

    if node.seconds is None or node.modality == "audio" or media.kind != "video":
        return None
    start, end = node.seconds
    for below in node.walk():
        if below.seconds and below.seconds[0] == below.seconds[1]:
            with suppress(UndecodableError, OSError):
                return save_frame(store, media, below.seconds[0])
    if node.modality != "video":
        return None
    saved = sorted(_path(store, media, 0).parent.glob("*.jpg"))
    return next((path for path in saved if start <= int(path.stem) / 1000 < end), None)


def _path(store: Path, media: Media, time: float) -> Path:
    key = media.sha256 or hashlib.sha256(str(media.path).encode()).hexdigest()
    return store / "media" / "frames" / key / f"{round(time * 1000):09d}.jpg"
