"""What each quality setting spends on a picture."""

from __future__ import annotations

from dataclasses import dataclass, replace

from whattree.schemas.settings.pictures import PictureSettings


@dataclass(frozen=True)
class Preset:
    """Each network's input size in pixels, and the budgets of one picture."""

    sam_side: int
    detr_side: int
    owl_side: int
    siglip_side: int
    """For a whole picture."""
    crop_side: int
    """SigLIP's, for a panel or a zoom. Under 160 it tells nothing apart."""
    photo_ocr_side: int
    """The text detector's, for a photograph."""
    ocr_side: int
    """And for any other picture, whose small print matters."""
    zoom_owl_side: int
    zoom_sam_side: int
    max_cuts: int
    """Boxes in one frame that are cut and scored."""
    max_zooms: int
    """Small objects that are searched again, from closer, for their parts."""
    max_windows: int
    """Windows of a long strip that are searched for objects."""
    max_lines: int
    """Lines of text that are read, the largest first."""


_PRESETS = {
    "fast": Preset(
        224, 384, 448, 160, 160, 480, 480, 448, 224,
        max_cuts=12, max_zooms=0, max_windows=2, max_lines=60,
    ),
    "standard": Preset(
        448, 512, 640, 224, 192, 480, 736, 448, 224,
        max_cuts=24, max_zooms=1, max_windows=3, max_lines=150,
    ),
    "fine": Preset(
        672, 736, 768, 224, 224, 736, 960, 768, 448,
        max_cuts=48, max_zooms=3, max_windows=8, max_lines=400,
    ),
}  # fmt: skip


def preset_for(settings: PictureSettings) -> Preset:
    """The quality's preset, with what the settings override."""
    preset = _PRESETS[settings.quality]
    return preset if settings.zooms is None else replace(preset, max_zooms=settings.zooms)
