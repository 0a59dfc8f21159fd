"""A post in a few sentences, at four scales: point, line, plane and whole.

It says only what the tree shows, and only what the tree is fairly sure of.
"""

from __future__ import annotations

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from functools import cached_property
from itertools import groupby

from whattree.schemas.label import Label, english_of
from whattree.schemas.tree import MIN_DIMENSIONS, Analysis, Attribute, Node, Opinion
from whattree.tasks.common.markup import QUOTED_CHARACTERS, excerpt, mask, tags_in, tidy
from whattree.tasks.engines.assemble.features import concepts_of
from whattree.tasks.knowledge import Knowledge
from whattree.tasks.knowledge.base import THEME_JOINER
from whattree.tasks.text.beats import (
    LIST,
    SECTIONS,
    Beat,
    beats_of,
    confidence_of,
    likely,
    main_roles,
    role_of,
    sentences_of,
    worded,
)
from whattree.tasks.text.cues import cues_of
from whattree.tasks.text.passage import WORDING

_MOST_NAMED = 3  # Things in one phrase.
_MOST_SUBJECTS = 2
_MOST_PICTURES = 5
_CAPTION = 60  # Characters.
_BEAT_QUOTE = 20  # Characters: enough to find the sentence again, and four fit on two lines.
_ITEM_QUOTE = 16
_FEWEST_OPINIONS = 2  # One clause may be misread; two that agree are a verdict.
_SURE = 0.6  # For the genre, where the title and the body may disagree.
_VERY_SURE = 0.75  # Summed confidence, for what is said of the whole post without a quotation.
_SPACE = Label("", None, " ")
_CLAUSE_END = re.compile(r"[，。！？；!?;]|,(?![0-9])|(?<=[一-鿿]) (?=[一-鿿])")
_LATIN_END = re.compile(r"(?<=[^A-Za-z0-9]) ?[A-Za-z0-9]+…$")
_AROUND_QUOTE = re.compile(r"^[^\w「【《（“#&]+|[^\w」】》）”？?%]+$")
_ITEM_NUMBER = re.compile(
    r"^\W*(?:(?:[0-9]{1,2}|[一二三四五六七八九十])\ufe0f?[.、．）)：:\u20e3](?![0-9])|[①-⒛❶-➓])"
)


def summarise(analysis: Analysis, knowledge: Knowledge) -> list[Attribute]:
    """The summary, along the dimensions that the packs give such a post.

    An entry with nothing to say is left out, unless fewer than `MIN_DIMENSIONS` would be left.
    """
    post = _Writer(analysis, knowledge)
    rules = {
        "summary_hook": post.hook,
        "summary_order": post.order,
        "summary_blend": post.blend,
        "summary_offer": post.offer,
    }
    said: dict[str, str] = {}
    for dimension in knowledge.summary_dimensions(analysis.about.category):
        if dimension in rules:
            sentences = list(rules[dimension]())
            said[dimension] = sentences[0] if len(sentences) == 1 else _SPACE.join(sentences)
        else:
            said[dimension] = post.gathered(knowledge.summary_sources(dimension))
    for dimension, filler in post.fillers():
        if sum(map(bool, said.values())) >= MIN_DIMENSIONS:
            break
        if not said.get(dimension):
            said[dimension] = filler
    return [Attribute(dimension, value, "rule") for dimension, value in said.items() if value]


class _Writer:
    """The sentences that one post's tree bears out."""

    def __init__(self, analysis: Analysis, knowledge: Knowledge) -> None:
        self.analysis, self.knowledge, self.say = analysis, knowledge, knowledge.say
        self.texts = {root.kind: root for root in analysis.roots if root.modality == "text"}
        self.title, self.body = self.texts.get("title"), self.texts.get("body")
        self.media = [root for root in analysis.roots if root.modality != "text"]
        self.pictures = [root for root in self.media if root.modality == "image"]
        self.sentences = [self.title] if self.title else []
        self.sentences += sentences_of(self.body) if self.body else []
        self.titled = _named([self.title] if self.title else [], knowledge)
        self.named = _named(analysis.roots, knowledge)

    def hook(self) -> Iterator[str]:
        """What the title and the cover do to stop a reader."""
        if self.title:
            yield self._title(self.title)
        elif self.sentences:
            yield self.say("summary_first_words", text=_quote(self.sentences[0].what))
        if self.pictures and self.pictures[0].media_index == 0:
            cover = self.pictures[0]
            yield self.say("summary_cover", text=_caption(cover.what, _CAPTION))
            if overlays := _overlays(cover):
                words = excerpt(max(overlays, key=lambda node: node.weight).what)
                if words not in cover.what:
                    yield self.say("summary_cover_words", text=words)
        elif self.media:
            first = self.media[0]
            opening = first.children[0] if first.children and first.modality != "image" else first
            yield self.say("summary_starts", text=_caption(opening.what, _CAPTION))

    def order(self) -> Iterator[str]:
        """The body's beats, the pictures in turn and a video's shots."""
        beats = beats_of(self.body, self.knowledge) if self.body else []
        if beats:
            joints: list[str] = [beats[0].place]
            if len(beats) > 1:
                joints = ["first", "then", "next", "last"][: len(beats)]
                joints[-1] = "last" if beats[-1].place == "at_end" else joints[-1]
            told = (
                self.say(f"summary_{joint}", does=self._beat(beat))
                for joint, beat in zip(joints, beats, strict=True)
            )
            yield self.say("summary_body", beats=self.say("summary_comma").join(told))
        shown = (
            self._things([root]) or self._listed(root.values("picture_style"))
            for root in self.pictures
        )
        steps = [step for step, _ in groupby(filter(None, shown))]
        if len(steps) > 1:
            steps[_MOST_PICTURES:] = ["…"] if len(steps) > _MOST_PICTURES else []
            yield self.say("summary_picture_order", steps=Label(" → ").join(steps))
        if shots := sum(node.kind == "shot" for root in self.media for node in root.walk()):
            yield self.say("summary_shots", n=shots)

    def blend(self) -> Iterator[str]:
        """What is both named and shown, or else what is shown; and the words on the pictures."""
        if not self.media:
            return
        knowledge = self.knowledge
        written = _named(self.texts.values(), knowledge)
        named = {broader for name in written for broader in knowledge.lineage(name)}
        if shared := self._things(self.media, among=named):
            yield self.say("summary_shared", things=shared)
        elif shown := self._things(self.media):
            yield self.say("summary_shows", things=shown)
        if n := sum(bool(_overlays(root)) for root in self.media):
            yield self.say("summary_overlaid", n=n)

    def offer(self) -> Iterator[str]:
        """The sort of post and its subject, what a reader can use, and the author's verdict."""
        genre, things = self._genre(), self._listed(self._subjects(), _MOST_SUBJECTS)
        if genre or things:
            term = "genre_about" if genre and things else "genre" if genre else "about"
            yield self.say(f"summary_{term}", genre=genre, things=things)
        if gains := self._listed(self._gains()):
            yield self.say("summary_gains", gains=gains)
        if verdicts := [v for v in map(self._verdict, ("positive", "negative")) if v]:
            yield self.say("summary_verdict", verdicts=self.say("summary_also").join(verdicts))
        elif promises := self._listed(self.title.values("promise") if self.title else []):
            yield self.say("summary_promises", promises=promises)

    def gathered(self, sources: list[str]) -> str:
        """The commonest values of these dimensions or types of concept, bar passing mentions."""
        knowledge = self.knowledge
        support: defaultdict[str, float] = defaultdict(float)
        for attributes in self._described:
            own = {a.value: confidence_of(a) for a in attributes if a.dimension in sources}
            for value, confidence in own.items():
                support[value] += confidence
        for name, count in self.named.items():
            concept = knowledge.concepts[name]
            once = count == 1 and name not in self.titled
            passing = once and concept.type in knowledge.lists["qualifying_types"]
            if concept.type in sources and not passing:
                support[concept.zh] += count
        ranked = sorted(support, key=lambda value: -support[value])
        return self._listed(value for value in ranked if support[value] >= _VERY_SURE)

    @cached_property
    def _described(self) -> list[list[Attribute]]:
        """The values of each sentence with its phrases, and of each node of the media."""
        said = [[a for part in node.walk() for a in part.attributes] for node in self.sentences]
        return said + [node.attributes for root in self.media for node in root.walk()]

    def fillers(self) -> Iterator[tuple[str, str]]:
        """What may be said of any post, by dimension, the most useful first."""
        post = self.analysis.post
        if not self.media and (post.media or post.post_type):
            yield "summary_blend", self.say("summary_unseen")
        parts = [self.say("summary_pictures", n=len(self.pictures))] if self.pictures else []
        parts += [self.say(f"summary_{r.modality}") for r in self.media if r.modality != "image"]
        parts += [self.knowledge.kinds[kind].zh for kind in ("title", "body") if kind in self.texts]
        if "hashtags" in self.texts:
            parts.append(self.say("summary_tags", n=len(post.hashtags)))
        yield "summary_blend", self.say("summary_made_of", parts=self._listed(parts, len(parts)))
        yield "summary_order", self.say("summary_flat")
        yield "summary_offer", self.say("summary_no_offer")

    def _title(self, title: Node) -> str:
        knowledge, text = self.knowledge, excerpt(tidy(title.what))
        if hooks := likely(title, "hook", knowledge):
            words = hook_words(title.what, knowledge)
            # Those with no words come first, or another's words would seem to be theirs too.
            ids = {hook: knowledge.value_id("hook", hook) for hook in hooks[:_MOST_NAMED]}
            ordered = sorted(ids, key=lambda hook: ids[hook] in words)
            told = dict.fromkeys(self._hook(hook, words.get(ids[hook])) for hook in ordered)
            return self.say(
                "summary_title_hooks", text=text, hooks=self.say("summary_also").join(told)
            )
        role, confidence = role_of(title, knowledge)
        if role and confidence >= _VERY_SURE:
            return self.say("summary_title_plain", text=text, does=self.say(f"summary_role_{role}"))
        return self.say("summary_title", text=text)

    def _hook(self, hook: str, quoted: str | None) -> str:
        term = worded("hook", hook, self.knowledge) or "other"
        does = self.say(f"summary_hook_{term}", name=hook)
        return self.say("summary_with_words", words=quoted, does=does) if quoted else does

    def _beat(self, beat: Beat) -> str:
        if beat.role in (LIST, SECTIONS):
            items = beat.node.children
            does = self.say(f"summary_{beat.role}", n=len(items))
            if beat.role == LIST and (roles := main_roles(beat.node, self.knowledge)):
                each = self.say(f"summary_role_{roles[0]}")
                does = self.say("summary_list_of", n=len(items), does=each)
            quotes = [_quote(item.what, _ITEM_QUOTE) for item in items[:_MOST_NAMED]]
            return self._such_as(does, quotes, more=len(items) > _MOST_NAMED)
        if beat.role == "call" and (calls := self._listed(beat.node.values("call_to_act"))):
            return self.say("summary_calls", calls=calls)
        return self._such_as(self.say(f"summary_role_{beat.role}"), [_quote(beat.node.what)])

    def _such_as(self, what: str, quotes: list[str], *, more: bool = False) -> str:
        quoted = _SPACE.join(self.say("summary_quoted", text=text) for text in quotes if text)
        if not quoted:
            return what
        return self.say("summary_such_as", what=what, quotes=quoted + "…" * more)

    def _genre(self) -> str:
        """The genre for which the title and the body speak most, less what speaks against it."""
        support: defaultdict[str, float] = defaultdict(float)
        for root in self.texts.values():
            for found in root.attributes:
                if found.dimension == "genre":
                    support[found.value] += confidence_of(found)
        best = max(support, key=support.__getitem__, default="")
        return best if best and 2 * support[best] - sum(support.values()) >= _SURE else ""

    def _subjects(self) -> list[str]:
        """The theme's first thing and its others that the title names.

        A quality or an occasion counts only if it both leads the theme and is in the title.
        """
        knowledge, about = self.knowledge, self.analysis.about
        concepts = {knowledge.concepts[name].zh: name for name in about.concepts}
        names = [concepts[part] for part in about.theme.split(THEME_JOINER) if part in concepts]
        qualifying = knowledge.lists["qualifying_types"]
        things = [name for name in names if knowledge.concepts[name].type not in qualifying]
        kept = [name for name in names[:1] if name in self.titled] + things[:1]
        kept += [name for name in things if name in self.titled]
        return [knowledge.concepts[name].zh for name in kept]

    def _gains(self) -> Iterator[str]:
        knowledge = self.knowledge
        roles = main_roles(self.body, knowledge) if self.body else []
        values = (value for node in self.sentences for value in node.values("detail"))
        for name in (*roles, *(knowledge.value_id("detail", value) for value in values)):
            if (term := f"summary_gain_{name}") in knowledge.terms:
                yield self.say(term)

    def _verdict(self, polarity: str) -> str:
        """The thing that the post's own words most praise, or fault, with the surest of them."""
        by_target: dict[str, list[Opinion]] = defaultdict(list)
        for opinion in self.analysis.opinions:
            own = opinion.comment_id is None and opinion.polarity == polarity
            if own and opinion.target and opinion.confidence >= _VERY_SURE:
                by_target[opinion.target].append(opinion)
        target = max(by_target, key=lambda name: len(by_target[name]), default="")
        if len(by_target[target]) < _FEWEST_OPINIONS or target not in self.analysis.about.keywords:
            return ""
        surest = sorted(by_target[target], key=lambda opinion: -opinion.confidence)
        quotes = list(dict.fromkeys(_quote(opinion.quote) for opinion in surest))
        verdict = self.say(f"summary_{polarity}", target=self.knowledge.label(target))
        return self._such_as(verdict, quotes[:_FEWEST_OPINIONS])

    def _things(self, roots: list[Node], among: set[str] | None = None) -> str:
        """What is seen under these roots."""
        concepts = self.knowledge.concepts
        seen = [n.concept for root in roots for n in root.walk() if n.modality != "text"]
        names = Counter(n for n in seen if n and n in concepts and (among is None or n in among))
        return self._listed(concepts[name].zh for name, _ in names.most_common())

    def _listed(self, values: Iterable[str], most: int = _MOST_NAMED) -> str:
        return self.say("summary_and").join(list(dict.fromkeys(values))[:most])


def _named(roots: Iterable[Node], knowledge: Knowledge) -> Counter[str]:
    """How often each concept is named or seen."""
    nodes = (node for root in roots for node in root.walk())
    return Counter(name for node in nodes for name in concepts_of(node, knowledge))


def hook_words(title: str, knowledge: Knowledge) -> dict[str | None, str]:
    """For each hook that exact wording shows, by id: the title's words, widened to whole ones."""
    masked, found = mask(title)[0], {}
    hits = cues_of("hook", knowledge).find(masked)
    spans = list(knowledge.segmenter.spans(masked)) if hits else []
    for hit in reversed(hits):
        start = min((a for a, b in spans if a <= hit.start < b), default=hit.start)
        end = max((b for a, b in spans if a < hit.end <= b), default=hit.end)
        found[hit.cue] = _AROUND_QUOTE.sub("", tidy(title[start:end]))
    return {cue: words for cue, words in found.items() if len(words) > 1}


def unnumbered(item: str) -> str:
    """A list's item without its number."""
    return _ITEM_NUMBER.sub("", item)


def _overlays(root: Node) -> list[Node]:
    nodes = (node for node in root.walk() if node.kind == "text_overlay")
    return [node for node in nodes if not node.has("overlay_role", "overlay_watermark")]


def _quote(text: str, most: int = _BEAT_QUOTE) -> str:
    """The first line's wording, without number, bullet or leading tags; cut where a clause ends."""
    wording = WORDING.search(mask(text)[0])
    leading = tags_in(text[: wording.start()]) if wording else []
    if len(leading) > 1:  # One alone may be the sentence's subject.
        text = text[leading[-1].end :]
    lines = (_AROUND_QUOTE.sub("", unnumbered(line)) for line in tidy(text).splitlines())
    line = _AROUND_QUOTE.sub("", excerpt(next(filter(None, lines), ""), len(text)))
    if (short := excerpt(line, most)) == line:
        return line
    ends = [found.start() for found in _CLAUSE_END.finditer(short, most // 3)]
    if ends:
        return short[: ends[-1]] + "…"
    inside_word = line[len(short) - 1 :][:1].isascii()
    return _LATIN_END.sub("…", short) if inside_word else short


def _caption(what: str, most: int = QUOTED_CHARACTERS) -> Label:
    """A description cut short, without its full stop. Its English is kept whole."""
    zh = excerpt(what, most)
    return Label(zh.rstrip("。"), None, (english_of(what) or zh).rstrip("。."))
