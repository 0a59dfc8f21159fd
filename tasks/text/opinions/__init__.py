"""Who likes or faults what: the one judge of praise, for posts, comments and brands."""

from whattree.tasks.text.opinions.judging import COUNTED, OVERALL, QUOTED_FIRST, Judgement, leaning
from whattree.tasks.text.opinions.reading import Assessment, polarities, read_opinions
from whattree.tasks.text.opinions.targets import TargetName, names_in, with_switches

__all__ = [
    "COUNTED",
    "OVERALL",
    "QUOTED_FIRST",
    "Assessment",
    "Judgement",
    "TargetName",
    "leaning",
    "names_in",
    "polarities",
    "read_opinions",
    "with_switches",
]
