"""Putting one picture, draft or stored post through every check, or a folder of them."""

from __future__ import annotations

import hashlib
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import UTC, datetime
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from pydantic import ValidationError

from whattree.schemas.errors import StopRun, UsageError
from whattree.schemas.message import Message
from whattree.schemas.post import Post
from whattree.tasks.common.files import sha256_of
from whattree.tasks.common.wording import Wording, join
from whattree.tasks.media.suffixes import media_kind
from whattree.tasks.reading import post_from_native
from whattree.tasks.review import saved
from whattree.tasks.review.candidates import Critique
from whattree.tasks.review.competitors import Competitors
from whattree.tasks.review.documents import DOCUMENTS, read_document
from whattree.tasks.review.rubric import Intent, Rubric
from whattree.tasks.review.rules import FactSheet, Rule, check_text
from whattree.tasks.review.shapes import Json
from whattree.tasks.store import Store
from whattree.tasks.store.demo import is_made_up
from whattree.tasks.store.staleness import remembered

if TYPE_CHECKING:
    from whattree.tasks.findings import Corpus
    from whattree.tasks.model import ModelClient

say = Wording("review")

_LISTS = ("strengths", "issues", "options", "rules", "warnings", "not_checked", "images")


@dataclass
class Inspection:
    """All that one call of `review` holds things to."""

    store: Store
    rubric: Rubric
    rules: dict[str, Rule]
    sheet: FactSheet
    intent: dict[str, str]
    keywords: Sequence[str]
    model: ModelClient | None
    lang: str

    def folder(self, folder: Path) -> Json:
        whole: Json = {name: [] for name in (*_LISTS, "reviews", "unread")}
        taken: set[Path] = set()
        # Documents come first, so that their pictures are not reviewed again alone.
        for path in sorted(folder.rglob("*"), key=lambda p: (p.suffix.lower() not in DOCUMENTS, p)):
            is_draft = path.suffix.lower() in (".json", *DOCUMENTS) or media_kind(path) == "image"
            if not is_draft or not path.is_file() or path.resolve() in taken:
                continue
            if path.name.startswith((".", "~$")) or path.resolve().is_relative_to(self.store.root):
                continue
            try:
                whole["reviews"].append(report := self.one(str(path)))
            except UsageError as error:
                whole["unread"].append(str(path))
                whole["warnings"].append(str(error))
                continue
            if "read_as" in report:
                taken |= set(map(Path, report["fingerprints"]))
            for name in ("strengths", "issues", "options", "rules"):
                whole[name] += [row | {"file": str(path)} for row in report[name]]
        if not whole["reviews"]:
            lines = [
                Message("{} holds no picture or draft that can be read.", folder),
                *whole["warnings"],
            ]
            raise UsageError(Message("\n").join(lines))
        return whole | {"source": str(folder)}

    def one(self, source: str) -> Json:
        path = Path(source)
        by_id = self.store.root / "reviews" / f"{source}.json" if source.isalnum() else path
        if kept := saved.load(path if path.exists() else by_id, self.rubric.identity):
            return kept
        post, intent = self._read(path, source)
        report: Json = {name: [] for name in _LISTS}
        files = [path.resolve()] if path.is_file() else []
        texts, unseen = {}, dict[str, list[str]]()
        if post is None:
            self._picture(report, files[0], 0, intent, self.rubric.is_cover(intent))
        for media in post.media if post else ():
            if media.kind != "image":
                report["warnings"].append(say("warn.footage", self.lang))
            elif media.status == "ok" and media.path and Path(media.path).is_file():
                files.append(Path(media.path))
                self._picture(report, files[-1], media.media_index, intent, not media.media_index)
            else:
                linked = not media.path and not path.is_file()
                why = say("warn.only_linked" if linked else "warn.no_file", self.lang)
                unseen.setdefault(why, []).append(str(number := media.media_index + 1))
                report["not_checked"] += [
                    {
                        "check": name,
                        "name": c.name.say(self.lang),
                        "reason": why,
                        "image": number - 1,
                    }
                    for name, c in self.rubric.checks.items()
                ]
        report["warnings"] += [
            say("warn.unseen", self.lang, count=len(each), number=join(each, self.lang), why=why)
            for why, each in unseen.items()
        ]
        texts["ocr"] = "\n".join(t for image in report["images"] for t in image["cover_text"])
        if post:
            texts |= {"title": post.title, "body": post.body, "hashtags": " ".join(post.hashtags)}
            if not report["images"] and not any(text.strip() for text in texts.values()):
                raise UsageError(
                    "{} has no text, and no picture that can be opened. A picture's path is "
                    "relative to the draft's file.",
                    source,
                )
            if path.suffix.lower() in DOCUMENTS:
                counts = {"characters": len(post.body), "tags": len(post.hashtags)}
                report["read_as"] = {"title": post.title, "pictures": len(post.media)} | counts
            self._compare_with_store(report, post, stored=not path.is_file())
        self._set_beside(report, None if path.is_file() else source)
        keywords = self.keywords if post else ()
        named = Competitors(self.store).sentences
        report["rules"] = check_text(
            texts, self.rules, self.sheet, keywords, self.lang, self.store.knowledge(), named
        )
        report |= {
            "texts": {field: text for field, text in texts.items() if text},
            "source": str(files[0]) if path.is_file() else source,
            "intent": intent.model_dump(exclude_defaults=True),
            "engine": "model" if self.model else "local",
            "rubric": self.rubric.identity,
            "fingerprints": {str(file): sha256_of(file) for file in files},
        }
        report["made_up"] = bool({"findings", "covers"} & set(report)) and is_made_up(self.store)
        report["id"] = hashlib.sha256(ascii(report).encode()).hexdigest()[:12]
        report |= {"reviewed_at": datetime.now(UTC).isoformat(timespec="seconds"), "stale": False}
        if self.store.exists():
            try:
                saved.save(report, self.store.root)
            except (OSError, UsageError) as error:
                report["warnings"].append(say("warn.not_kept", self.lang, why=str(error)))
        return report

    def _read(self, path: Path, source: str) -> tuple[Post | None, Intent]:
        post = None
        written: Json = {}
        if not path.is_file():
            from whattree.tasks.store.loading import load_posts

            if self.store.exists():
                with self.store.connect() as con:
                    post = next((s.post for s in load_posts(con, [source]).values()), None)
            if post is None:
                raise UsageError(
                    "{} is not a file, a stored post or a kept review. Check the path and "
                    "--store; `whattree review --list` shows the kept reviews.",
                    source,
                )
        elif path.suffix.lower() in DOCUMENTS:
            post = read_document(path, self.store.settings)
        elif path.suffix.lower() in (".doc", ".wps", ".pages", ".rtf", ".pdf", ".odt"):
            raise UsageError("{} cannot be read. Save it as .docx, .txt or .md.", path)
        elif path.suffix.lower() in (".json", ".jsonl"):
            draft = saved.read_json(path)
            written = draft.pop("intent", None) or {}
            try:
                post = post_from_native(draft, path.parent, self.store.settings).post or Post(
                    post_id=""
                )
            except UsageError as error:
                raise UsageError("{}: {}", path, error) from None
        try:
            return post, Intent(**{**written, **self.intent})
        except (ValidationError, TypeError):
            names = ", ".join(Intent.model_fields)
            raise UsageError("{}: an intent is an object of texts: {}.", source, names) from None

    def _picture(self, report: Json, path: Path, index: int, intent: Intent, cover: bool) -> None:
        from whattree.tasks.media.images import open_upright
        from whattree.tasks.review.critique import critique_picture

        try:
            image = open_upright(path)
        except (OSError, ValueError) as error:
            raise UsageError("{} cannot be reviewed: {}.", path, error) from None
        critique = Critique(self.rubric, intent, cover, self.lang)
        for name, rows in critique_picture(
            image, critique, self.store.settings, self.model
        ).items():
            report[name] += [row | {"image": index} for row in rows]
        report["warnings"] += critique.warnings
        inferred = {k: v for k, v in critique.inferred.items() if v and not getattr(intent, k)}
        report["images"].append(
            {"image": index, "path": str(path), "cover": cover, "scene": critique.scene}
            | {"inferred_intent": inferred, "cover_text": critique.cover_text}
            | {"dropped": critique.dropped}
        )

    def _set_beside(self, report: Json, own_id: str | None) -> None:
        cover = next((Path(image["path"]) for image in report["images"] if image["cover"]), None)
        if not (cover and self.store.exists() and self.store.manifest().files.get("cover_ids")):
            return
        from whattree.tasks.review.beside import set_beside

        features = report.get("findings", {}).get("features", [])
        themes = sorted({each["feature"] for each in features if each["family"] == "theme"})
        try:
            report["covers"] = set_beside(
                cover, themes, own_id, self.store, self._corpus, self.lang
            )
        except StopRun as error:
            report["warnings"].append(say("warn.step_failed", self.lang, step="SigLIP", why=error))

    @cached_property
    def _corpus(self) -> Corpus:
        from whattree.tasks.findings import load_corpus

        return load_corpus(self.store)

    def _compare_with_store(self, report: Json, post: Post, *, stored: bool) -> None:
        for name, why, given in (
            ("pictures", "no_pictures", post.media),
            ("brand_fact", "no_facts", self.sheet.facts or self.sheet.never),
            ("keyword_missing", "no_keywords", self.keywords),
        ):
            if not given:
                said, reason = say(f"term.{name}", self.lang), say(f"skip.{why}", self.lang)
                report["not_checked"].append(
                    {"check": name, "name": said, "reason": reason, "image": None}
                )
        if not self.store.exists():
            report["warnings"].append(say("warn.no_store", self.lang))
            return

        def compared() -> Json:
            from whattree.tasks.review.compare import compare

            return compare(
                post,
                self.store,
                self._corpus,
                self.lang,
                stored=stored,
                keywords=self.keywords,
                rules=self.rules,
            )

        asked = ("review", post, stored, self.keywords, self.rules, self.lang)
        report["findings"] = remembered(self.store, asked, compared)
