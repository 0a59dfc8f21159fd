"""Hits and trends as answers. Only what passed its test is given as a finding."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from whattree.schemas.asking import Result, Source, ToolArguments
from whattree.tasks.asking.context import AskContext
from whattree.tasks.asking.query import QUESTIONS, Query, contains_word
from whattree.tasks.common.spelling import fold
from whattree.tasks.common.wording import Wording
from whattree.tasks.common.yaml_files import built_in
from whattree.tasks.store.query import dicts
from whattree.tasks.store.staleness import warn_of_stale_views

if TYPE_CHECKING:
    import pandas as pd

say = Wording("asking")

LISTS = ("hits", "trends", "saves", "openings")
_MAX_SUBJECT_ROWS = 3  # Features that name the subject, the shortest first; set by eye.


def answer_from_findings(
    which: str, values: ToolArguments, query: Query, context: AskContext
) -> Result:
    """Answer from the list `which`, one of `LISTS`.

    The rows on the question's subject come first, whether they passed their test or not.
    """
    if context.store is None:
        return Result()
    from whattree.tasks import findings

    lang = query.lang
    filters: dict[str, Any] = {k: v for k, v in values.items() if k not in ("subject", "question")}
    direction = filters.pop("direction", None)
    direction = None if direction == "either" else direction
    if direction == "weaker":
        filters["weaker"] = True
    if which in ("hits", "trends"):
        filters["all"] = True
    rows = getattr(findings, which)(context.store, lang=lang, **filters)
    scope = str(values.get("category") or say("whole_store", lang))
    scope = context.knowledge.english(scope) if lang == "en" else scope
    name_of = context.knowledge.english if lang == "en" else str
    limit, lines, sources = context.asking.sources, [], []
    unlisted = [Source(channel="findings", where=which)]

    def list_them(heading: str, chosen: pd.DataFrame) -> None:
        found = [_source(which, _labelled(row, name_of, lang)) for row in chosen.to_dict("records")]
        lines.extend([heading, *(f"- {source.text}" for source in found)])
        sources.extend(found)

    if query.aspect and which == "hits":
        own = _of_aspect(rows, query.aspect).head(limit)
        list_them(say("on_aspect" if len(own) else "no_aspect", lang, scope=scope), own)
        return Result(text="\n".join(lines), sources=sources or unlisted)
    if subject := values.get("subject"):
        names = (fold(f"{name}\n{name_of(name)}") for name in rows["feature"])
        own = rows.loc[[contains_word(name, fold(str(subject))) for name in names]]
        own = own.sort_values("feature", key=lambda names: names.str.len(), kind="stable")
        own = own.head(_MAX_SUBJECT_ROWS)
        # In an open question, a word that names nothing known is only a manner of speaking.
        if query.asks("whether") or (not query.is_vague if len(own) else _has_concept(query)):
            heading = "on_subject" if len(own) else "untested"
            list_them(say(heading, lang, thing=subject, scope=scope), own)
            rows = rows.drop(own.index)
    if direction in ("rising", "falling"):
        rows = rows[rows["direction"] == direction]
    passed = rows[rows["reason"].isna() & rows["leads_group"].astype(bool)]
    passed = passed.sort_values("advice", ascending=False, kind="stable").head(limit)
    if len(passed) or not sources:
        heading = f"{'' if len(passed) else 'no_'}{direction or which}"
        metric = Wording("findings")(f"metrics.{values.get('metric') or 'likes'}", lang)
        list_them(say(heading, lang, scope=scope, metric=metric), passed)
    if not len(passed):
        lines += rows.attrs.get("notes", [])
    return Result(text="\n".join(lines), sources=sources or unlisted)


def _has_concept(query: Query) -> bool:
    return any(term.concept for term in query.terms)


def _of_aspect(rows: pd.DataFrame, name: str) -> pd.DataFrame:
    """The rows for an aspect of writing: those that passed first, then by q-value."""
    aspect = built_in(QUESTIONS)["aspects"][name]
    chosen = rows["family"].isin(aspect.get("families", []))
    if "named" in aspect:
        craft = rows["family"].isin(built_in("rubric/writing.yaml")["craft_families"])
        chosen |= craft & rows["feature"].astype(str).str.contains(aspect["named"])
    rows = rows[chosen]
    return rows.assign(failed=rows["reason"].notna()).sort_values(["failed", "q"], kind="stable")


def stored_findings(context: AskContext, place: str | None = None) -> list[Source]:
    """The hits for likes and the trends that passed, as of the last ingest."""
    if context.store is None:
        return []

    query = """
        SELECT 'hits' AS list, feature, note, examples FROM hits
        WHERE metric = 'likes' AND tier <> 'rejected' AND coalesce(place = $1, true)
        UNION ALL SELECT 'trends', feature, note, examples FROM trends
        WHERE passed AND coalesce(place = $1, true)"""
    warn_of_stale_views(context.store, query)
    with context.store.connect() as con:
        return [_source(row["list"], row) for row in dicts(con.execute(query, [place]))]


def _labelled(row: dict[Any, Any], name_of: Callable[[str], str], lang: str) -> dict[Any, Any]:
    """The row with a `text` that gives its place, its note, and any reason that it is no advice."""
    name, note = row["feature"], row["note"]
    if row["family"] not in ("hashtag", "phrase", "custom"):
        name = name_of(name)
    if row["family"] == "hashtag":
        name = f"#{name}"
    elif row["place"] in ("title", "cover"):
        placed = say(f"in_{row['place']}", lang, thing=name)
        name = (
            name if any(word in name for word in built_in(QUESTIONS)["kinds"]["title"]) else placed
        )
    if row["context"]:
        note += say("context", lang, why=row["context_note"])
    if "trend" in row:  # An opening.
        note += say("in_use", lang, share=row["share_now"])
    return row | {"text": f"{name}: {note}"}


def _source(which: str, row: dict[Any, Any]) -> Source:
    examples = row["examples"] if isinstance(row["examples"], list) else []
    where = f"{which}: {row['feature']}" + (f" (posts {', '.join(examples)})" if examples else "")
    note = str(row["note"] or "")
    text = row.get("text") or (note if row["feature"] in note else f"{row['feature']}: {note}")
    return Source(channel="findings", where=where, text=text)
