"""A review for people: headed lists for the terminal, and a page with boxes over the pictures."""

from __future__ import annotations

from pathlib import Path

from whattree.tasks.common.files import sha256_of
from whattree.tasks.common.wording import Wording
from whattree.tasks.review.shapes import Json

say = Wording("review")


def sections(report: Json, lang: str) -> list[tuple[str, list[str]]]:
    """Headings with their lines, strengths first. A line that starts with a space continues."""

    def head(name: str) -> str:
        return say(f"head.{name}", lang)

    def at(row: Json) -> str:
        many = len(report["images"]) > 1 and row.get("image") is not None
        return say("head.picture", lang, number=row["image"] + 1) + " · " if many else ""

    def place(name: str) -> str:
        return say(f"place.{name}", lang)

    def term(name: str) -> str:
        return say(f"term.{name}", lang) if f"term.{name}" in say else name

    lines: dict[str, list[str]] = {"strengths": [at(r) + r["text"] for r in report["strengths"]]}
    lines["issues"] = [] if report["issues"] or not report["images"] else [head("no_issues")]
    for n, issue in enumerate(report["issues"], 1):
        verdict = say(f"verdict.{issue['verdict']}", lang)
        lines["issues"].append(
            f"{n}. {at(issue)}{issue['name']} ({verdict}): {issue['fact']} {issue['effect']}"
        )
        steps = ("goal", "action", "keep", "test", "edit_prompt")
        lines["issues"] += [f"   {head(step)}: {issue[step]}" for step in steps if issue.get(step)]
    lines["options"] = [at(row) + row["text"] for row in report["options"]]
    lines["rules"] = [
        f"[{say('level.' + r['level'], lang)}] {place(r['field'])} {r['span']} "
        f"{r['message']} {r['suggestion']}"
        for r in report["rules"]
    ]
    findings = report.get("findings", {})
    lines["findings"] = findings.get("notes", [])
    for name in ("has", "lacks", "weaker", "unseen", "context"):
        lines[name] = []
        for row in findings.get(name, []):
            feature = row.get("name", row["feature"])
            lines[name].append(f"{place(row['place'])} · {feature}: {row['evidence']}")
            lines[name] += example_lines(row, lang)
    for name, rows in report.get("against", {}).items():
        lines[name] = [at(row) + (row.get("name") or row["message"]) for row in rows]
    lines["intent"] = [
        f"{at(image)}{term(key)}: {term(value)} ({head('inferred')})"
        for image in report["images"]
        for key, value in image["inferred_intent"].items()
    ]
    skipped: dict[str, dict[str, None]] = {}
    for row in report["not_checked"]:
        skipped.setdefault(row["reason"], {})[row["name"]] = None
    lines["not_checked"] = [f"{', '.join(names)}: {why}" for why, names in skipped.items()]
    lines["warnings"] = report["warnings"] + [head("stale")] * report.get("stale", False)
    return [(head(name), each) for name, each in lines.items() if each]


def example_lines(row: Json, lang: str) -> list[str]:
    """Why a finding is only context; or two examples, each with the id that `tree` opens."""
    if row.get("context"):
        return [f"   {row['context_note']}"]
    quotes = row.get("example_quotes") or [""] * len(row["examples"])
    examples = zip(row["examples"][:2], row.get("example_titles", ()), quotes, strict=False)
    return [
        f"   {say('head.examples', lang)} {f'“{quote}”' if quote else title} ({post})"
        for post, title, quote in examples
    ]


def write_html(report: Json, out: Path, lang: str) -> None:
    """One self-contained page. A picture that has changed since its review is left out."""
    from whattree.tasks.knowledge import load_knowledge
    from whattree.tasks.media.images import open_upright
    from whattree.tasks.report.page import page, render, write_page
    from whattree.tasks.report.pictures import data_url
    from whattree.tasks.report.words import Words

    parts = []
    for each in report.get("reviews") or [report]:
        pictures = []
        for entry in each["images"]:
            if sha256_of(Path(entry["path"])) != each["fingerprints"].get(entry["path"], ""):
                continue
            image = open_upright(Path(entry["path"]))
            height = 400 * image.height / image.width
            boxes = [
                (n, [v * side for v, side in zip(box, (400, height) * 2, strict=True)])
                for n, issue in enumerate(each["issues"], 1)
                if issue["image"] == entry["image"]
                for box in [(0, 0, 1, 1) if issue["target"] == "global" else issue["target"]]
            ]
            pictures.append({"data": data_url(image, 900), "height": height, "boxes": boxes})
        parts.append((Path(each["source"]).name, pictures, sections(each, lang)))
    words, title = Words(lang, load_knowledge()), say("head.review", lang)
    write_page(page(title, render("review", words, title=title, parts=parts), words), out)
