"""What each quality setting spends on a picture."""

from __future__ import annotations

from dataclasses import dataclass, replace

from whattree.schemas.settings.pictures import PictureSettings


@dataclass(frozen=True)
class Effort:
    """Each network's input size in pixels, and the budgets of one picture."""

    segmenter: int
    everyday: int
    open: int
    glance: int
    """The judge's, for a whole picture."""
    crop: int
    """The judge's, for an object or a panel. Under 160 it tells nothing apart."""
    text_scan: int
    """A first search for text."""
    text_search: int
    """A second, where the first found small lines."""
    zoom_open: int
    zoom_segmenter: int
    checks: int
    """Second opinions on names."""
    zooms: int
    views: int
    """Windows of a long strip that are searched for objects."""
    lines: int
    """Lines of text that are read, the largest first."""


_EFFORTS = {
    "fast": Effort(224, 384, 512, 160, 160, 480, 480, 448, 224, 2, zooms=0, views=2, lines=60),
    "standard": Effort(448, 512, 768, 224, 192, 480, 736, 448, 224, 6, zooms=1, views=3, lines=150),
    "fine": Effort(672, 736, 768, 224, 224, 736, 960, 768, 448, 16, zooms=3, views=8, lines=400),
}


def effort_for(settings: PictureSettings) -> Effort:
    """The quality's effort, with what the settings override."""
    effort = _EFFORTS[settings.quality]
    return effort if settings.zooms is None else replace(effort, zooms=settings.zooms)
