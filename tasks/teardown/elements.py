"""What one post's tree shows: its cover, title and body, and the outline that they make."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import accumulate, groupby
from math import ceil

from whattree.schemas.tree import Analysis, Node
from whattree.tasks.common.markup import mask, tidy, without
from whattree.tasks.common.yaml_files import built_in
from whattree.tasks.engines.assemble.summary import hook_words
from whattree.tasks.report.outline import described, telling
from whattree.tasks.report.words import Words
from whattree.tasks.review.signs import matched
from whattree.tasks.teardown.blanks import blanked
from whattree.tasks.teardown.moves import Move, asides_of, moves_of
from whattree.tasks.teardown.points import Point, quoted, say
from whattree.tasks.text.beats import LIST, SECTIONS, STATED, likely, role_of, sentences_of, worded
from whattree.tasks.text.cues import cues_of

_AT_A_GLANCE = ("picture_style", "layout", "palette", "light")
_ON_A_CLOSE_LOOK = ("people", "composition")
_COVER_FACTS = (*_AT_A_GLANCE, *_ON_A_CLOSE_LOOK)
_COVER_PARTS = 6
_MOST_HOOKS = 3
_PROBABLE = 0.7  # The confidence to name a kind of post; or a hook, as a guess, if none is stated.
_DRAWS = ("pain_point", "occasion")  # Types of concept in which a reader sees herself.
_GAINS = ("easy", "fast", "works", "efficiency", "complete")  # Promises that are seldom misread.
_CONCERNS = ("pain_point", "audience")
_MOST_ITEMS = 4  # Quoted of a list.
_PASSAGE = 120  # Characters quoted of prose.
_EXAMPLE = 80  # Characters, at most, of an example in an outline.
SHORT_BODY = 40  # Characters. With fewer, the post is its pictures or its video.
_MOST_TAGS, _MOST_PICTURES = 8, 5


class Elements:
    """Each method gives the points of one part."""

    def __init__(self, analysis: Analysis, words: Words, topic: Sequence[str] = ()) -> None:
        self.analysis, self.post, self._topic = analysis, analysis.post, topic
        self._t, self._knowledge, self._lang = words, words.knowledge, words.lang
        texts = {root.kind: root for root in analysis.roots if root.modality == "text"}
        self._title, self._body = texts.get("title"), texts.get("body")
        self._cover = cover_of(analysis)

    def cover(self) -> Iterator[Point]:
        """The whole, and then its weightiest parts."""
        t, cover, media = self._t, self._cover, self.post.media
        if cover is None:
            there = any(each.status == "ok" for each in media[:1])
            yield Point("cover", "absent", say("unseen" if there else "no_cover", self._lang))
            return
        whole = t.term(cover.what)
        whole = f"{whole} {t.join(fact for fact in self.look if fact not in whole)}".strip()
        yield Point("cover", "reading", say("whole", self._lang), whole, node_id=cover.node_id)
        for part in cover_parts(cover):
            area = say("attention", self._lang, share=part.weight)
            if part.kind == "text_overlay":
                label, quotes = t.term(self._knowledge.kinds[part.kind].zh), [quoted(part.what)]
            else:
                label, quotes = quoted(t.term(part.what)), []
            yield Point("cover", "reading", label, area, quotes, part.node_id)

    def title(self) -> Iterator[Point]:
        """Its hooks with their words; or, with none, what it promises or names."""
        t, title, knowledge = self._t, self._title, self._knowledge
        if title is None:
            yield Point("title", "absent", say("no_title", self._lang))
            return
        words = hook_words(title.what, knowledge)
        hooks = self.hooks or likely(title, "hook", knowledge, _PROBABLE)[:1]
        for hook in hooks[:_MOST_HOOKS]:
            term = worded("hook", hook, knowledge)
            does = t.term(knowledge.say(f"summary_hook_{term}")) if term else ""
            own = words.get(knowledge.value_id("hook", hook))
            label = say("hook" if self.hooks else "guessed_hook", self._lang, hook=t.term(hook))
            does *= does != t.term(hook)
            does += say("by_tone", self._lang) * (not own)
            yield Point("title", "reading", label, does, [own] if own else [], title.node_id)
        if not (words and self.hooks):  # A hook that no words show is a guess, and may not be all.
            said = t.join(say(f"draws.{k}", self._lang, word=w) for k, w in self.draws.items())
            if said or not hooks:
                label = say("besides" if hooks else "drawn" if said else "no_hook", self._lang)
                yield Point("title", "reading", label, said, [], title.node_id)

    def body(self) -> Iterator[Point]:
        """Its moves in order, each with its words; and how it is laid out. An aside is told only
        where it would be taken for the opening."""
        if self._body and self._asides and self._asides[0] is sentences_of(self._body)[0]:
            quotes = [quoted(self._asides[0].what)]
            yield Point("body", "reading", say("aside", self._lang), "", quotes)
        for move in self.moves:
            quotes = [quoted(without(node.what)) for node in move.nodes[:_MOST_ITEMS]]
            if move.place not in (LIST, SECTIONS):
                quotes = [quoted(without("".join(node.what for node in move.nodes)), _PASSAGE)]
            yield Point("body", "reading", self._name(move), "", quotes, move.nodes[0].node_id)
        if not self.has_body:
            key = "in_pictures" if self.post.media or self.post.post_type else "in_media"
            key = "in_video" if self.is_video else key
            yield Point("body", "absent", say(key, self._lang))
            yield from self._shown()
        elif self._body:
            shape = [say("characters", self._lang, n=prose_length(self.post.body)), *self.layout]
            yield Point("body", "reading", say("built", self._lang), self._t.join(shape))

    def _shown(self) -> Iterator[Point]:
        """In place of a body: a video's first words, and the pictures after the cover."""
        roots = [root for root in self.analysis.roots if root.modality != "text"]
        for root in roots:
            if spoken := root.values("hook_words"):
                label = say("first_words", self._lang)
                yield Point("body", "reading", label, "", [quoted(spoken[0])], root.node_id)
        later = [root for root in roots if root.modality == "image" and root.media_index]
        for root in later[:_MOST_PICTURES]:
            label = say("picture", self._lang, n=(root.media_index or 0) + 1)
            words = [quoted(part.what) for part in root.walk() if _is_lettering(part)]
            yield Point("body", "reading", label, self._t.term(root.what), words[:1], root.node_id)

    def techniques(self) -> Iterator[Point]:
        """Why a model thinks that it works, if one read it."""
        for found in self.analysis.summary:
            if found.dimension == "summary_why":
                yield Point("standing", "reading", say("why", self._lang), found.value)
        for part, root in (("title", self._title), ("body", self._body)):
            for node in root.walk() if root else ():
                for found in (a for a in node.attributes if a.dimension == "technique"):
                    label, why = self._t.term(found.value), " ".join(node.values("effect"))
                    quotes = [quoted(found.quote or node.what)]
                    yield Point(part, "reading", label, why, quotes, node.node_id)

    def outline(self) -> Iterator[Point]:
        """The title with blanks; then what each move is to do, with a whole sentence of it."""
        t, lang = self._t, self._lang
        if self._cover:
            key = "prompt.lettered" if self.is_lettered else "prompt.cover"
            prompt = say(key, lang, look=t.join(self.look))
            yield Point("outline", "reading", say("part.cover", lang), prompt)
        if self._title:
            hooked = dict.fromkeys(hook_words(self._title.what, self._knowledge).values())
            kept = [w for w in hooked if w.isalpha() and not any(self._knowledge.mentions(w))]
            key = "prompt.hooked" if kept else "prompt.title"
            prompt = self.title_form or say(key, lang, words=t.join(kept[:_MOST_HOOKS]))
            yield Point("outline", "reading", say("part.title", lang), prompt, [self.title_words])
        for _, run in groupby(self.moves, lambda move: (move.place, move.role)):
            move, *more = run
            prompt = self._prompt(move)
            place = say(f"move.{move.place}", lang, n=len(move.nodes))
            if more and move.place == LIST:
                place = say("move.lists", lang, n=len(more) + 1)
            if len(self.moves) == 1 and not self.has_body:
                place, prompt = say("part.body", lang), say("prompt.caption", lang)
            yield Point("outline", "reading", place, prompt, [self.example_of(move)])
        if tags := self.post.hashtags:
            listed = " ".join(f"#{quoted(tag)}" for tag in tags[:_MOST_TAGS])
            prompt = say("prompt.tags", lang, n=len(tags), tags=listed)
            yield Point("outline", "reading", t.label("family", "hashtag"), prompt)

    @property
    def is_video(self) -> bool:
        return self.post.post_type == "video" or any(m.kind == "video" for m in self.post.media)

    @property
    def is_lettered(self) -> bool:
        """Whether its cover has words on it."""
        return any(map(_is_lettering, self._cover.walk() if self._cover else ()))

    @cached_property
    def look(self) -> list[str]:
        """How its cover is made."""
        return self._facts(self._cover, _COVER_FACTS) if self._cover else []

    @property
    def glance(self) -> list[str]:
        """What a quick look at its cover gives too, so that any covers compare."""
        return self._facts(self._cover, _AT_A_GLANCE) if self._cover else []

    @property
    def pictured(self) -> list[str]:
        """What is on its cover, and what is being done there."""
        if not (cover := self._cover):
            return []
        things = (
            say("trait.shows", self._lang, what=self._t.term(v)) for v in cover.values("shows")
        )
        return [*things, *map(self._t.term, cover.values("action"))]

    @property
    def close_look(self) -> list[str]:
        """What is seen only of a cover that was taken apart."""
        return self._facts(self._cover, _ON_A_CLOSE_LOOK) if self._cover else []

    @property
    def has_cover(self) -> bool:
        return self._cover is not None

    @property
    def has_body(self) -> bool:
        aside = sum(prose_length(node.what) for node in self._asides)
        return prose_length(self.post.body) - aside >= SHORT_BODY

    @property
    def layout(self) -> list[str]:
        """How its body is set out, if it has one."""
        return self._facts(self._body, ("structure",)) if self._body and self.has_body else []

    @cached_property
    def _asides(self) -> list[Node]:
        return asides_of(self._body) if self._body else []

    @cached_property
    def concerns(self) -> set[str]:
        """The readers and the troubles that it names anywhere, other than its topic."""
        text = " ".join([self.post.title, self.post.body, *self.post.hashtags])
        concepts = (self._knowledge.concepts[key] for *_, key in self._knowledge.mentions(text))
        named = {each.zh for each in concepts if each.type in _CONCERNS}
        return {name for name in named if not any(word in name for word in self._topic)}

    @cached_property
    def genres(self) -> list[str]:
        """What its title announces, or else what its body seems to be."""
        roots = filter(None, (self._title, self._body))
        each = (likely(root, "genre", self._knowledge, _PROBABLE) for root in roots)
        return next(filter(None, each), [])

    @cached_property
    def hooks(self) -> list[str]:
        return likely(self._title, "hook", self._knowledge, STATED) if self._title else []

    @cached_property
    def draws(self) -> dict[str, str]:
        """What its title does other than by a hook, each with the words that show it."""
        title, knowledge = self._title.what if self._title else "", self._knowledge
        ways = built_in("advice/teardown.yaml")["titles"].items()
        named = {way: words for way, patterns in ways if (words := matched(patterns, title))}
        for hit in cues_of("promise", knowledge).find(mask(title)[0]):
            if hit.cue in _GAINS and title[hit.start : hit.end] not in self._topic:
                named.setdefault("promise", title[hit.start : hit.end])
        return named | {
            kind: title[start:end]
            for start, end, key in knowledge.mentions(title)
            if (kind := knowledge.concepts[key].type) in _DRAWS
            and title[start:end] not in self._topic
        }

    @cached_property
    def moves(self) -> list[Move]:
        return moves_of(self._body, self._knowledge, self.post.title) if self._body else []

    @property
    def title_words(self) -> str:
        return quoted(without(self.post.title))

    @cached_property
    def title_form(self) -> str:
        """The title with blanks, if that leaves a form for another subject."""
        subjects = self._topic or self.analysis.about.keywords[:1]
        return blanked(self.title_words, self.post, subjects, self._knowledge, self._lang)

    def example_of(self, move: Move) -> str:
        """Its first item; or its words, from the first sentence that has its role: as many whole
        sentences as fit."""
        roles = [role_of(node, self._knowledge)[0] for node in move.nodes]
        texts = [without(node.what) for node in move.nodes]
        if move.place in (LIST, SECTIONS):
            texts = texts[:1]
        elif move.role in roles and len(tidy("".join(texts))) > _EXAMPLE:
            texts = texts[roles.index(move.role) :]
        fitting = (text for text in accumulate(texts) if len(tidy(text).strip()) <= _EXAMPLE)
        return quoted(max(fitting, key=len, default=texts[0]), _EXAMPLE)

    def _prompt(self, move: Move) -> str:
        """What to write. Where no role is sure, what can be measured: its length and its voice."""
        if move.role or move.place in (LIST, SECTIONS):
            return say(f"prompt.{move.role or move.place}", self._lang)
        text = "".join(node.what for node in move.nodes)
        voices = built_in("advice/teardown.yaml")["voices"].items()
        voice = next((key for key, own in voices if matched(own, without(text))), "plain")
        return say(f"prompt.voice_{voice}", self._lang, n=5 * ceil(prose_length(text) / 5))

    def does(self, role: str) -> str:
        """What a role does, in words."""
        return self._t.term(self._knowledge.say(f"summary_role_{role}"))

    def _name(self, move: Move) -> str:
        place = say(f"move.{move.place}", self._lang, n=len(move.nodes))
        return f"{place} · {self.does(move.role)}" if move.role else place

    def _facts(self, node: Node, dimensions: tuple[str, ...]) -> list[str]:
        own = [a for a in telling(node.attributes, self._knowledge) if a.dimension in dimensions]
        english = self._t.term if self._lang == "en" else None
        return list(described(own, self._knowledge, english).values())


def prose_length(body: str) -> int:
    """Characters, without tags, stickers and spaces."""
    return len("".join(without(body).split()))


def _is_lettering(node: Node) -> bool:
    """Words put on a picture, other than a watermark or a page's number."""
    is_text = node.kind == "text_overlay" and any(map(str.isalpha, node.what))
    return is_text and not node.has("overlay_role", "overlay_watermark")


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
        if _is_lettering(part) or part.kind not in ("background", "text_overlay")
    ]
    unlike = {part.what: part for part in sorted(parts, key=lambda part: part.weight)}
    return sorted(unlike.values(), key=lambda part: -part.weight)[:_COVER_PARTS]
