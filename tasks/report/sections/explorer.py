"""The post explorer: a tree beside its picture and its text."""

from __future__ import annotations

from whattree.tasks.report.context import Report, ReportSection
from whattree.tasks.report.trees import Trees
from whattree.tasks.store.loading import fill_in

_POSTS = 400
_WITH_PICTURES = 30


def explorer(report: Report) -> ReportSection | None:
    """Some posts with pictures, then those cited, then the most liked, while there is room.

    With a client, only the cited ones are other accounts'.
    """
    posts = report.own_posts.posts.sort_values(
        ["likes", "published"], ascending=False, kind="stable"
    )
    seen = posts["post_id"][posts["seen_picture"] | posts["seen_video"]]
    wanted = [*seen.head(_WITH_PICTURES), *report.evidence.cited, *posts["post_id"].head(_POSTS)]
    wanted = list(dict.fromkeys(wanted))[:_POSTS]
    analyses = report.evidence.load(wanted)
    fill_in(report.con, {each.post.post_id: each for each in analyses}, report.knowledge)
    trees = Trees(report.words, report.evidence, report.store.settings.timezone)
    body = trees.explorer(analyses, len(report.corpus), [*seen, *posts["post_id"]])
    return ReportSection("explorer", body) if body else None
