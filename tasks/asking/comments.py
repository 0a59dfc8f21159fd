"""What commenters say, as an answer."""

from __future__ import annotations

from whattree.schemas.asking import Result, Source, ToolArguments
from whattree.schemas.errors import UsageError
from whattree.tasks.asking.context import AskContext
from whattree.tasks.common.wording import Wording

say = Wording("asking")

_TOPICS_PER_SORT = 3  # Where asks, praise and complaints are listed together; set by eye.


def answer_from_comments(values: ToolArguments, context: AskContext, lang: str) -> Result:
    """The commonest concerns under the posts on a subject, of one sort or of all."""
    if context.store is None:
        return Result()
    from whattree.tasks.comments.commenters import commenters

    subject, category = (values.get(name) for name in ("subject", "category"))
    # A category that a subject only suggests would narrow it for no reason.
    within = None if subject or not category else str(category)
    try:
        rows = commenters(context.store, str(subject or ""), category=within, lang=lang)
    except UsageError:  # The store has no such category.
        return Result()
    notes = rows.attrs["notes"]
    sorts = [sort for sort in ("asks", "praise", "complaints") if values.get(sort)]
    rows = rows[rows["sort"].isin(sorts)] if sorts else rows
    rows = rows.groupby("sort").head(
        context.asking.sources if len(sorts) == 1 else _TOPICS_PER_SORT
    )
    sources = [
        Source(
            channel="store",
            where=f"comments (posts {', '.join(dict.fromkeys(row['examples']))})",
            text=say(
                "concern",
                lang,
                sort=say(f"sorts.{row['sort']}", lang),
                quoted=" ".join(f"“{quote}”" for quote in row["quotes"]),
                **{name: row[name] for name in ("concern", "comments", "posts")},
            ),
        )
        for row in rows.to_dict("records")
    ]
    scope = subject or within or say("whole_store", lang)
    lines = [say("on_comments", lang, scope=scope), *(f"- {s.text}" for s in sources), *notes]
    unlisted = [Source(channel="store", where="comments")]
    return Result(text="\n".join(lines), sources=sources or unlisted)
