"""A review for the terminal, and which findings are shown there and on its page."""

from __future__ import annotations

from whattree.tasks.common.wording import Wording
from whattree.tasks.common.yaml_files import built_in
from whattree.tasks.review.shapes import Json

say = Wording("review")

_FINDINGS_SHOWN = 3  # Of each kind, the strongest. Nobody acts on more.


def is_craft(finding: Json) -> bool:
    """Whether it is about how a post is made, rather than its subject."""
    return finding["family"] in built_in("rubric/writing.yaml")["craft_families"]


def is_telling(finding: Json) -> bool:
    """Whether it is worth a creator's time. Among leads, only a way to write a title is: one on a
    subject or a body is mostly a word or a habit that some stronger posts happen to have."""
    if finding.get("tier") != "lead":
        return True
    plain = is_craft(finding) and finding["family"] not in ("role", "genre")
    shown = bool(finding["examples"]) and not finding.get("doubtful")
    return plain and finding["place"] in ("title", "cover") and shown


def findings_shown(report: Json, part: str) -> list[Json]:
    """The strongest of one part of a review's findings. JSON has them all."""
    rows = filter(is_telling, report.get("findings", {}).get(part, []))
    return [{"name": row["feature"]} | row for row in rows][:_FINDINGS_SHOWN]


def sections(report: Json, lang: str) -> list[tuple[str, list[str]]]:
    """Headings with their lines, breaches first. A line that starts with a space continues."""

    def head(name: str) -> str:
        return say(f"head.{name}", lang)

    def at(row: Json) -> str:
        many = len(report["images"]) > 1 and row.get("image") is not None
        return say("head.picture", lang, number=row["image"] + 1) + " · " if many else ""

    def place(name: str) -> str:
        return say(f"place.{name}", lang)

    def term(name: str) -> str:
        return say(f"term.{name}", lang) if f"term.{name}" in say else name

    lines: dict[str, list[str]] = {}
    if read := report.get("read_as"):
        lines["read_as"] = [say("writing.read", lang, **read)]
    if report["rules"]:
        errors = sum(row["level"] == "error" for row in report["rules"])
        counts = {"errors": errors, "warnings": len(report["rules"]) - errors}
        lines["rules"] = [say("head.breaches", lang, **counts)] + [
            f"[{say('level.' + r['level'], lang)}] {place(r['field'])}: "
            f"{r['message']} {r['suggestion']}"
            for r in report["rules"]
        ]
    elif "read_as" in report or "findings" in report:
        lines["rules"] = [head("no_breach")]
    if "rules" in lines:
        lines["rules"].append(head("only_wording"))
    lines["strengths"] = [at(row) + row["text"] for row in report["strengths"]]
    lines["issues"] = [] if report["issues"] or not report["images"] else [head("no_issues")]
    for n, issue in enumerate(report["issues"], 1):
        verdict = say(f"verdict.{issue['verdict']}", lang)
        lines["issues"].append(
            f"{n}. {at(issue)}{issue['name']} ({verdict}): {issue['fact']} {issue['effect']}"
        )
        steps = ("goal", "action", "keep", "test", "edit_prompt")
        lines["issues"] += [f"   {head(step)}: {issue[step]}" for step in steps if issue.get(step)]
    lines["options"] = [at(row) + row["text"] for row in report["options"]]
    findings = report.get("findings", {})
    writing = findings.get("writing", {})
    lines["writing"] = [writing["note"] + say("writing.other_topic", lang)] if writing else []
    for row in writing.get("comments", ()):
        lines["writing"].append(f"{say('writing.' + row['point'], lang)}: {row['comment']}")
        lines["writing"] += [f"   {say('writing.use', lang, **use)}" for use in row["best"]]
    lines["findings"] = findings.get("notes", [])
    for name in ("has", "lacks", "weaker", "unseen", "context"):
        lines[name] = []
        for row in findings_shown(report, name):
            lines[name].append(f"{place(row['place'])} · {row['name']}: {row['evidence']}")
            lines[name] += example_lines(row, lang)[:1]
    lines["beside"] = report.get("covers", {}).get("notes", [])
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
