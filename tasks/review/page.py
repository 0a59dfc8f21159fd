"""A review as one page to send: the draft with its faults marked, and no ids, paths or flags."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from itertools import pairwise
from pathlib import Path
from typing import Any

from whattree.tasks.common.files import sha256_of
from whattree.tasks.common.wording import Wording, between, times
from whattree.tasks.knowledge import load_knowledge
from whattree.tasks.media.images import open_upright
from whattree.tasks.report.page import page, render, write_page
from whattree.tasks.report.pictures import data_url
from whattree.tasks.report.words import Words
from whattree.tasks.review.display import findings_shown
from whattree.tasks.review.shapes import Json

say = Wording("review")

_FIELDS = ("ocr", "title", "body", "hashtags")  # As a reader meets them.


def write_review(report: Json, out: Path, lang: str) -> None:
    """One self-contained page. A picture that has changed since its review is left out."""
    drafts = [_draft(each) for each in report.get("reviews") or [report]]
    unread = [Path(path).name for path in report.get("unread", ())]
    write_template("review", say("head.review", lang), out, lang, drafts=drafts, unread=unread)


def write_template(template: str, title: str, out: Path, lang: str, **values: Any) -> None:
    """Write the page of a review or a brief."""

    def said(key: str, /, **blanks: object) -> str:
        return say(key, lang, **blanks)

    words = Words(lang, load_knowledge())
    body = render(template, words, title=title, say=said, times=times, between=between, **values)
    write_page(page(title, body, words), out)


def shown_picture(path: Path, targets: Mapping[int, Any] | None = None) -> Json:
    """A picture for a page, with a numbered box for each issue's target."""
    image = open_upright(path)
    height = 400 * image.height / image.width
    boxes = [
        (n, [v * side for v, side in zip(box, (400, height) * 2, strict=True)])
        for n, target in (targets or {}).items()
        for box in [(0, 0, 1, 1) if target == "global" else target]
    ]
    return {"data": data_url(image, 900), "height": height, "boxes": boxes}


def _draft(report: Json) -> Json:
    texts = report.get("texts", {})  # An earlier release kept its reviews without them.
    if all(f"#{tag}" in texts.get("body", "") for tag in texts.get("hashtags", "").split()):
        faulted = {row["field"] for row in report["rules"]}
        texts = {field: texts[field] for field in texts if field != "hashtags" or field in faulted}
    ordered = sorted(report["rules"], key=lambda row: (_FIELDS.index(row["field"]), row["span"]))
    breaches = [row | {"number": n} for n, row in enumerate(ordered, 1)]
    pictures = []
    for entry in report["images"]:
        if sha256_of(Path(entry["path"])) == report["fingerprints"].get(entry["path"], ""):
            issues = enumerate(report["issues"], 1)
            targets = {n: i["target"] for n, i in issues if i["image"] == entry["image"]}
            pictures.append(shown_picture(Path(entry["path"]), targets))
    return {
        "report": report,
        "made_up": report.get("made_up", False),
        "name": texts.get("title") or Path(report["source"]).name,
        "breaches": breaches,
        "fields": {
            field: list(_marked(texts[field], [row for row in breaches if row["field"] == field]))
            for field in _FIELDS
            if field in texts
        },
        "pictures": pictures,
        "strong": [
            row | {"picture": shown_picture(Path(row["path"]))}
            for row in report.get("covers", {}).get("strong", [])
            if sha256_of(Path(row["path"])) == row["sha256"]
        ],
        "findings": {part: findings_shown(report, part) for part in ("has", "lacks", "weaker")},
    }


def _marked(text: str, breaches: list[Json]) -> Iterator[tuple[str, str | None, list[Json]]]:
    """The text in pieces, each with the gravest level that covers it and the breaches it ends."""
    spanned = [row for row in breaches if row["text"]]
    for start, end in pairwise(sorted({0, len(text), *(at for r in spanned for at in r["span"])})):
        over = [row for row in spanned if row["span"][0] <= start < row["span"][1]]
        level = min((row["level"] for row in over), key="error".__ne__, default=None)
        yield text[start:end], level, [row for row in over if row["span"][1] == end]
