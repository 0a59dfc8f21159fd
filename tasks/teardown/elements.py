"""What one post's tree shows: its cover, title and body, and the outline that they make."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import groupby
from typing import NamedTuple

from whattree.schemas.tree import Analysis, Node
from whattree.tasks.common.markup import without
from whattree.tasks.engines.assemble.summary import hook_words
from whattree.tasks.knowledge import Knowledge
from whattree.tasks.report.outline import described, telling
from whattree.tasks.report.words import Words
from whattree.tasks.teardown.blanks import with_blanks
from whattree.tasks.teardown.points import Point, quoted, say
from whattree.tasks.text.beats import (
    LIKELY,
    LIST,
    SECTIONS,
    beats_of,
    likely,
    main_roles,
    role_of,
    sentences_of,
    worded,
)

_COVER_FACTS = ("picture_style", "layout", "people", "composition", "palette", "light")
_COVER_PARTS = 6
_MOST_HOOKS = 3
_MOST_ITEMS = 4  # Quoted of a list, or of the sentences that make one beat.
SHORT_BODY = 40  # Characters. With fewer, the post is its pictures or its video.
_LEAST_LETTERS = 3  # With fewer, a first or last line is a date or a signature.
_MOST_TAGS = 8


class Move(NamedTuple):
    """A beat, or a first or last sentence whose role is unsure."""

    key: str
    """The beat's role, or else `opening` or `ending`."""
    name: str
    nodes: list[Node]
    prompt: str
    """What to write in its place."""

    @property
    def is_sure(self) -> bool:
        return self.key not in ("opening", "ending")

    @property
    def quotes(self) -> list[str]:
        return [quoted(without(node.what)) for node in self.nodes[:_MOST_ITEMS]]


class Elements:
    """Each method gives the points of one part."""

    def __init__(self, analysis: Analysis, words: Words, topic: Sequence[str] = ()) -> None:
        self.post, self._topic = analysis.post, topic
        self._analysis, self._t = analysis, words
        self._knowledge, self._lang = words.knowledge, words.lang
        texts = {root.kind: root for root in analysis.roots if root.modality == "text"}
        self._title, self._body = texts.get("title"), texts.get("body")
        self._cover = cover_of(analysis)

    def cover(self) -> Iterator[Point]:
        """The whole, and then its weightiest parts."""
        t, cover, media = self._t, self._cover, self._analysis.post.media
        if cover is None:
            there = any(each.status == "ok" for each in media[:1])
            yield Point("cover", "absent", say("unseen" if there else "no_cover", self._lang))
            return
        whole = f"{t.term(cover.what)} {self._look}".strip()
        yield Point("cover", "reading", say("whole", self._lang), whole, node_id=cover.node_id)
        for part in cover_parts(cover):
            area = say("attention", self._lang, share=part.weight)
            if part.kind == "text_overlay":
                label, quotes = t.term(self._knowledge.kinds[part.kind].zh), [quoted(part.what)]
            else:
                label, quotes = quoted(t.term(part.what)), []
            yield Point("cover", "reading", label, area, quotes, part.node_id)

    def title(self) -> Iterator[Point]:
        """Its hooks with their words, or else that it has none."""
        t, title, knowledge = self._t, self._title, self._knowledge
        if title is None:
            yield Point("title", "absent", say("no_title", self._lang))
            return
        words = hook_words(title.what, knowledge)
        for hook in self.hooks[:_MOST_HOOKS]:
            term = worded("hook", hook, knowledge)
            does = t.term(knowledge.say(f"summary_hook_{term}")) if term else ""
            own = words.get(knowledge.value_id("hook", hook))
            label = say("hook", self._lang, hook=t.term(hook))
            yield Point("title", "reading", label, does, [own] if own else [], title.node_id)
        if not self.hooks:
            yield Point("title", "absent", say("no_hook", self._lang))

    def body(self) -> Iterator[Point]:
        """Its moves in order, each with its words; and how it is laid out."""
        if not self._body or not self.moves:
            yield Point("body", "absent", say("no_body", self._lang))
            return
        for move in self.moves:
            yield Point("body", "reading", move.name, "", move.quotes, move.nodes[0].node_id)
        size = prose_length(self._body.what)
        shape = [say("short_body" if size < SHORT_BODY else "characters", self._lang, n=size)]
        shape += self._facts(self._body, ("structure",))
        yield Point("body", "reading", say("built", self._lang), self._t.join(shape))

    def techniques(self) -> Iterator[Point]:
        """Why a model thinks that it works, if one read it."""
        for found in self._analysis.summary:
            if found.dimension == "summary_why":
                yield Point("standing", "reading", say("why", self._lang), found.value)
        for part, root in (("title", self._title), ("body", self._body)):
            for node in root.walk() if root else ():
                for found in (a for a in node.attributes if a.dimension == "technique"):
                    label, why = self._t.term(found.value), " ".join(node.values("effect"))
                    quotes = [quoted(found.quote or node.what)]
                    yield Point(part, "reading", label, why, quotes, node.node_id)

    def outline(self) -> Iterator[Point]:
        """The post with its subject taken out, for the reader's own."""
        t, lang = self._t, self._lang
        if self._cover:
            parts = cover_parts(self._cover)
            lettered = any(part.kind == "text_overlay" for part in parts)
            prompt = say("prompt.lettered" if lettered else "prompt.cover", lang, look=self._look)
            yield Point("outline", "reading", say("part.cover", lang), prompt)
        if self._title:
            label = say("part.title", lang)
            yield Point("outline", "reading", label, self.title_form, node_id=self._title.node_id)
        for move in self.moves:
            yield Point("outline", "reading", move.name, move.prompt, node_id=move.nodes[0].node_id)
        if tags := self._analysis.post.hashtags:
            listed = " ".join(f"#{quoted(tag)}" for tag in tags[:_MOST_TAGS])
            prompt = say("prompt.tags", lang, n=len(tags), tags=listed)
            yield Point("outline", "reading", t.label("family", "hashtag"), prompt)

    @cached_property
    def _look(self) -> str:
        return self._t.join(self._facts(self._cover, _COVER_FACTS)) if self._cover else ""

    @cached_property
    def kinds(self) -> list[tuple[str, str]]:
        """Its formats and its genre, such as 测评: features, with their families."""
        found = self._analysis.features
        return [(f.feature, f.family) for f in found if f.family in ("format", "genre")]

    @cached_property
    def hooks(self) -> list[str]:
        return likely(self._title, "hook", self._knowledge) if self._title else []

    @cached_property
    def title_form(self) -> str:
        """The title with blanks. With nothing in it to swap, only its voice can be borrowed."""
        if self._title is None:
            return ""
        text, knowledge = quoted(without(self._title.what)), self._knowledge
        for subjects in (self._topic, self._analysis.about.keywords[:1]):
            if (form := with_blanks(text, self.post, subjects, knowledge, self._lang)) != text:
                return form
        return say("prompt.title", self._lang, text=text)

    @cached_property
    def moves(self) -> list[Move]:
        """Its beats. A creator needs the first and the last words too, whatever their role."""
        if self._body is None:
            return []
        knowledge, moves = self._knowledge, []
        sentences = [s for s in sentences_of(self._body) if _letters(s) >= _LEAST_LETTERS]
        for beat in beats_of(self._body, knowledge):
            if beat.role in (LIST, SECTIONS):
                nodes = beat.node.children
                name = knowledge.say(f"summary_{beat.role}", n=len(nodes))
                if beat.role == LIST and (roles := main_roles(beat.node, knowledge)):
                    does = knowledge.say(f"summary_role_{roles[0]}")
                    name = knowledge.say("summary_list_of", n=len(nodes), does=does)
            else:
                name = knowledge.say(f"summary_role_{beat.role}")
                nodes = _run_of(beat.node, sentences, knowledge)
            moves.append(self._move(beat.role, self._t.term(name), nodes))
        told = {part for move in moves for node in move.nodes for part in node.walk()}
        if sentences and sentences[0] not in told:
            moves.insert(0, self._move("opening", say("opening", self._lang), sentences[:1]))
        if len(sentences) > 1 and sentences[-1] not in told:
            moves.append(self._move("ending", say("ending", self._lang), sentences[-1:]))
        return moves

    def _move(self, key: str, name: str, nodes: list[Node]) -> Move:
        prompt = f"prompt.{key}" if f"prompt.{key}" in say else "prompt.other"
        return Move(key, name, nodes, say(prompt, self._lang, n=len(nodes)))

    def _facts(self, node: Node, dimensions: tuple[str, ...]) -> list[str]:
        own = [a for a in telling(node.attributes, self._knowledge) if a.dimension in dimensions]
        english = self._t.term if self._lang == "en" else None
        return list(described(own, self._knowledge, english).values())


def prose_length(body: str) -> int:
    """Characters, without tags, stickers and spaces."""
    return len("".join(without(body).split()))


def _letters(sentence: Node) -> int:
    return sum(map(str.isalpha, without(sentence.what)))


def _run_of(best: Node, sentences: list[Node], knowledge: Knowledge) -> list[Node]:
    """A beat's best sentence, with those next to it that surely have the same role."""
    role, _ = role_of(best, knowledge)
    roles = (role_of(sentence, knowledge) for sentence in sentences)
    alike = {
        s for s, (own, sure) in zip(sentences, roles, strict=True) if own == role and sure >= LIKELY
    }
    runs = (list(run) for _, run in groupby(sentences, alike.__contains__))
    return next((run for run in runs if best in run), [best])


def cover_of(analysis: Analysis) -> Node | None:
    """The first picture, or a video's first key frame."""
    first = next((root for root in analysis.roots if root.media_index == 0), None)
    if first is None or first.modality == "image":
        return first
    return next((node for node in first.walk() if node.kind == "key_frame"), None)


def cover_parts(cover: Node) -> list[Node]:
    """What draws the eye, the weightiest first; of like parts, only that one."""
    parts = [
        part
        for part in cover.children
        if part.kind != "background" and not part.has("overlay_role", "overlay_watermark")
    ]
    unlike = {part.what: part for part in sorted(parts, key=lambda part: part.weight)}
    return sorted(unlike.values(), key=lambda part: -part.weight)[:_COVER_PARTS]
