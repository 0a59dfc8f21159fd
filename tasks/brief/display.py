"""A brief for people, as headed lists or as a page: what is described before what is tested."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path

from whattree.tasks.brief.parts import PARTS, TESTED
from whattree.tasks.common.wording import Wording, join
from whattree.tasks.review.display import example_lines, is_telling
from whattree.tasks.review.shapes import Json

say = Wording("review")

# These parts are true of more than the topic, and are shown in short. JSON has the rest.
_TERSE, _TERSE_ROWS = (*TESTED, "templates"), 3


def sections(brief: Json, lang: str) -> list[tuple[str, list[str]]]:
    """Headings with their lines. The cause of empty parts is given once."""
    found: dict[str, list[str]] = {"ideas": list(_idea_lines(brief["ideas"], lang))}
    found["ideas"] = found["ideas"] or [say("brief.no_ideas", lang)]
    causes: dict[str, list[str]] = {}
    for part, rows in _shown(brief).items():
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
    return [(say(f"head.{part}", lang), lines) for part, lines in found.items() if lines]


def write_html(brief: Json, out: Path, lang: str) -> None:
    """One self-contained page to send: with the covers, and without ids, paths or empty parts."""
    from whattree.tasks.review.page import shown_picture, write_template

    covers = []
    for row in brief["covers"]:
        with suppress(OSError, ValueError):  # The file may have gone since it was stored.
            covers += [row | {"picture": shown_picture(Path(row["path"]))}] if row["path"] else []
    parts = _shown(brief) | {"covers": covers}
    tested = {part: rows for part in TESTED if (rows := parts.pop(part))}
    title = say("head.brief", lang, topic=brief["topic"])
    write_template("brief", title, out, lang, brief=brief, parts=parts, tested=tested)


def _shown(brief: Json) -> dict[str, list[Json]]:
    """Each part's rows. A finding is shown once."""
    parts: dict[str, list[Json]] = {}
    shown: set[str] = set()
    for part in PARTS:
        rows = brief[part] + brief["other_titles"] * (part == "hooks")
        if part in _TERSE:
            rows = [row for row in rows if row["feature"] not in shown and is_telling(row)]
            rows = rows[:_TERSE_ROWS]
        shown |= {row["feature"] for row in rows if row.get("tier", "common") != "common"}
        parts[part] = rows
    return parts


def _idea_lines(ideas: list[Json], lang: str) -> Iterator[str]:
    for n, idea in enumerate(ideas, 1):
        yield f"{n}. {idea['name']}"
        yield from (f"   {say(f'line.{key}', lang)}: {line}" for key, line in idea["lines"].items())


def _lines(part: str, rows: list[Json], cited: Json, lang: str) -> Iterator[str]:
    def dated(lines: Iterable[str], row: Json) -> Iterator[str]:
        for line, post in zip(lines, row["examples"], strict=False):
            year = cited.get(post, {}).get("old")
            yield f"{line} · {say('brief.year', lang, year=year)}" if year else line

    if part == "covers" and not rows[0]["path"]:
        yield say("brief.no_cover_files", lang)
        return
    if part == "hashtags":
        if common := [row for row in rows if row["tier"] == "common"]:
            tags = " ".join(f"{row['name']}({row['authors']})" for row in common)
            yield say("brief.common", lang, tags=tags)
        rows = [row for row in rows if row["tier"] != "common"]
    for row in rows:
        yield f"{row['name']}: {row['evidence']}"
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
