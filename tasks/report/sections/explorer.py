"""The post explorer: a tree beside its picture and its text."""

from __future__ import annotations

from whattree.tasks.report.context import Report, ReportSection
from whattree.tasks.report.page import script_data
from whattree.tasks.report.trees import Trees

_POSTS = 400
_WITH_PICTURES = 30


def explorer(report: Report) -> ReportSection | None:
    """Some posts with pictures, then those cited, then the most liked, while there is room."""
    posts = report.corpus.posts.sort_values(["likes", "published"], ascending=False, kind="stable")
    seen = posts["post_id"][posts["seen_picture"] | posts["seen_video"]]
    wanted = [*seen.head(_WITH_PICTURES), *report.evidence.cited, *posts["post_id"].head(_POSTS)]
    analyses = report.evidence.load(list(dict.fromkeys(wanted))[:_POSTS])
    data = Trees(report.words, report.evidence, report.store.settings.timezone).pack(analyses)
    if not data["posts"]:
        return None
    order = dict.fromkeys([*seen, *posts["post_id"]])
    rank = {post_id: n for n, post_id in enumerate(order)}
    data["posts"].sort(key=lambda post: rank.get(post["id"], len(rank)))
    data["words"] = report.words.group("explorer")
    counts = {"shown": len(data["posts"]), "posts": len(posts)}
    return report.section("explorer", data=script_data(data), **counts)
