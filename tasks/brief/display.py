"""A brief for people, as headed lists or as a page: what is described before what is tested."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path

from whattree.tasks.brief.parts import PARTS, TESTED
from whattree.tasks.brief.standing import better_first
from whattree.tasks.common.wording import Wording, join
from whattree.tasks.review.display import example_lines, is_telling
from whattree.tasks.review.shapes import Json

say = Wording("review")

# These parts are true of more than the topic, and are shown in short. JSON has the rest.
_TERSE, _TERSE_ROWS = (*TESTED, "templates"), 3


def heading(part: str, brief: Json, lang: str) -> str:
    """A part's, or the whole `brief`'s. Old posts say nothing of this week or the next."""
    timeless = brief["stale"] and part in ("brief", "ideas")
    return say(f"head.{part}{'_of_old' * timeless}", lang, topic=brief["topic"])


def sections(brief: Json, lang: str) -> list[tuple[str, list[str]]]:
    """Headings with their lines. The cause of empty parts is given once."""
    found: dict[str, list[str]] = {"ideas": list(_idea_lines(brief["ideas"], lang))}
    found["ideas"] = found["ideas"] or [say("brief.no_ideas", lang)]
    causes: dict[str, list[str]] = {}
    for part, rows in shown(brief).items():
        found[part] = list(_lines(part, rows, brief["cited"], lang)) if rows else []
        if cause := brief["empty"].get(part):
            if part in TESTED:
                causes.setdefault(cause, []).append(say(f"part.{part}", lang))
            elif part != "templates" and not rows:
                found[part] = [cause]
    found["untested"] = [f"{join(parts, lang)}: {cause}" for cause, parts in causes.items()]
    if draft := brief.get("draft"):
        text = draft["multimedia_content"]["text"]
        found["draft"] = [text["title"], *text["body"].splitlines()]
        found["draft"].append(" ".join(f"#{tag}" for tag in text["hashtags"]))
        found["draft"] += [f"! {row['message']} {row['suggestion']}" for row in draft["rules"]]
    return [(heading(part, brief, lang), lines) for part, lines in found.items() if lines]


def write_html(brief: Json, out: Path, lang: str) -> None:
    """One self-contained page to send: with the covers, and without ids, paths or empty parts."""
    from whattree.tasks.review.page import shown_picture, write_template

    covers = []
    for row in brief["covers"]:
        with suppress(OSError, ValueError):  # The file may have gone since it was stored.
            covers += [row | {"picture": shown_picture(Path(row["path"]))}] if row["path"] else []
    parts = shown(brief) | {"covers": covers}
    tested = {part: rows for part in TESTED if (rows := parts.pop(part))}
    values: Json = {"brief": brief, "parts": parts, "tested": tested}
    values["ideas_heading"] = heading("ideas", brief, lang)
    values["remarks"] = {post: _remarks(each, lang) for post, each in brief["cited"].items()}
    write_template("brief", heading("brief", brief, lang), out, lang, **values)


def shown(brief: Json) -> dict[str, list[Json]]:
    """Each part's rows. A finding is shown once."""
    parts: dict[str, list[Json]] = {}
    told: set[str] = set()
    for part in PARTS:
        rows = better_first(brief[part] + brief["other_titles"]) if part == "hooks" else brief[part]
        if part in _TERSE:
            rows = [row for row in rows if row["feature"] not in told and is_telling(row)]
            rows = rows[:_TERSE_ROWS]
        told |= {row["feature"] for row in rows if row.get("tier", "common") != "common"}
        parts[part] = rows
    return parts


def _idea_lines(ideas: list[Json], lang: str) -> Iterator[str]:
    for n, idea in enumerate(ideas, 1):
        yield f"{n}. {idea['name']}"
        yield from (f"   {say(f'line.{key}', lang)}: {line}" for key, line in idea["lines"].items())


def _remarks(post: Json, lang: str) -> list[str]:
    """What to know of a cited post before following it."""
    remarks = [say("brief.year", lang, year=post["old"])] if post.get("old") else []
    if post.get("rival"):
        remarks.append(say("brief.rivals_post", lang, name=post["rival"]))
    return remarks


def _lines(part: str, rows: list[Json], cited: Json, lang: str) -> Iterator[str]:
    def dated(lines: Iterable[str], row: Json) -> Iterator[str]:
        for line, post in zip(lines, row["examples"], strict=False):
            yield " · ".join([line, *_remarks(cited.get(post, {}), lang)])

    if part == "covers" and not rows[0]["path"]:
        yield say("brief.no_cover_files", lang)
        return
    if part == "hashtags":
        if common := [row for row in rows if row["tier"] == "common"]:
            tags = " ".join(f"{row['name']}({row['authors']})" for row in common)
            yield say("brief.common", lang, tags=tags)
        rows = [row for row in rows if row["tier"] != "common"]
    for row in rows:
        is_judged = "standing" in row and row.get("tier") == "common"
        verdict = f"[{say('standing.' + row['standing'], lang)}] " if is_judged else ""
        yield f"{verdict}{row['name']}: {row['evidence']}"
        if "tested" in row:
            yield f"   {say('brief.tested', lang, evidence=row['tested'])}"
        if "quotes" in row:
            yield from (f"   “{quote}”" for quote in row["quotes"])
        elif "url" in row:
            told = [row.get("outline"), join(row.get("styles", ()), lang), row.get("path")]
            yield from (f"   {each}" for each in [*told, row["url"] or row["examples"][0]] if each)
        elif "tier" not in row:
            yield from dated((f"   {title}" for title in row["example_titles"]), row)
        elif part != "hashtags":
            yield from dated(example_lines(row, lang)[: 1 if part in _TERSE else 2], row)
        if row.get("question"):
            yield f"   {say('page.asked', lang)} “{row['question']}”"
