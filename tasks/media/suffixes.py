"""Which files are pictures, videos or sounds, by their suffix."""

from __future__ import annotations

from pathlib import Path

_SUFFIXES = {
    "image": "jpg jpeg jfif png webp gif heic heif avif bmp tif tiff",
    "video": "mp4 mov m4v webm mkv avi flv",
    "audio": "mp3 m4a aac wav flac ogg opus",
}
_KINDS = {f".{suffix}": kind for kind, suffixes in _SUFFIXES.items() for suffix in suffixes.split()}


def media_kind(path: Path) -> str | None:
    """`image`, `video` or `audio`; None for any other file."""
    return _KINDS.get(path.suffix.lower())
