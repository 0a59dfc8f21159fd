"""How the local engine looks at pictures."""

from typing import Literal

from pydantic import Field, NonNegativeFloat, NonNegativeInt, PositiveInt

from whattree.schemas.settings.section import Section


class PictureSettings(Section):
    """How the local engine looks at pictures."""

    quality: Literal["fast", "standard", "fine"] = "standard"
    """`fast` takes half the time, with coarser masks and fewer names; `fine` takes twice."""
    min_area: float = Field(default=0.004, gt=0, lt=1)
    """The smallest share of a picture that an object must fill to be a node."""
    max_objects: PositiveInt = 24
    """The most objects and parts in one picture or panel."""
    zooms: NonNegativeInt | None = None
    """Closer looks at small objects, for their parts, in one picture. By default, by quality."""
    int8: bool = True
    """Whether a CPU runs the networks' linear layers in 8 bits."""
    threads: PositiveInt | None = None
    """Threads for one picture. By default, a media worker's share of the cores."""
    cache_gb: NonNegativeFloat = 20.0
    """Upkeep trims the networks' kept outputs, about 1 MB a picture, to this. 0: keep none."""
