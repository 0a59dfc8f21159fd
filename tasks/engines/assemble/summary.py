"""A post at four scales: point, line, plane and whole. It says only what the tree shows."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import groupby

from whattree.schemas.label import Label, english_of
from whattree.schemas.tree import Analysis, Attribute, Node
from whattree.tasks.common.markup import QUOTED_CHARACTERS, excerpt
from whattree.tasks.engines.assemble.features import concepts_of
from whattree.tasks.knowledge import Knowledge
from whattree.tasks.text.parts import TAG_KINDS

_MOST_NAMED = 3
_MOST_STEPS = 7
_CAPTION = 60  # characters


def summarise(analysis: Analysis, knowledge: Knowledge) -> list[Attribute]:
    """The summary, along the dimensions that the packs give such a post."""
    post = _Reading(analysis, knowledge)
    rules = {
        "summary_hook": post.hook,
        "summary_order": post.order,
        "summary_blend": post.blend,
        "summary_offer": post.offer,
    }
    found = []
    for dimension in knowledge.summary_dimensions(analysis.about.category):
        if dimension in rules:
            value = knowledge.say("summary_join").join(rules[dimension]())
        else:
            value = post.commonest(*knowledge.summary_sources(dimension))
        if value:
            found.append(Attribute(dimension, value, "rule"))
    return found


class _Reading:
    """One post's roots by what they are, and the values under them, the commonest first."""

    def __init__(self, analysis: Analysis, knowledge: Knowledge) -> None:
        self.analysis, self.knowledge, self.say = analysis, knowledge, knowledge.say
        self.texts = {root.kind: root for root in analysis.roots if root.modality == "text"}
        self.media = [root for root in analysis.roots if root.modality != "text"]
        self.pictures = [root for root in self.media if root.modality == "image"]
        nodes = [node for root in analysis.roots if root.kind != "hashtags" for node in root.walk()]
        things = [knowledge.concepts[n] for node in nodes for n in concepts_of(node, knowledge)]
        values = Counter([attribute[:2] for node in nodes for attribute in node.attributes])
        values.update([(concept.type, concept.zh) for concept in things])
        self.values = [value for value, _ in values.most_common()]

    def commonest(self, *sources: str, most: int = _MOST_NAMED) -> str:
        """The commonest values of these dimensions or types of concept, in a phrase."""
        return self._listed((value for source, value in self.values if source in sources), most)

    def hook(self) -> Iterator[str]:
        if title := self.texts.get("title"):
            counted = self.knowledge.is_counted
            hooks = self._listed(value for value in title.values("hook") if counted("hook", value))
            term = "summary_title_hooks" if hooks else "summary_title"
            yield self.say(term, text=excerpt(title.what), hooks=hooks)
        elif self.texts:
            first = next(iter(self.texts.values()))
            opening = next((node for node in first.walk() if node.kind == "sentence"), first)
            yield self.say("summary_first_words", text=excerpt(opening.what))
        if self.pictures and self.pictures[0].media_index == 0:
            cover = self.pictures[0]
            yield self.say("summary_cover", text=_caption(cover.what, _CAPTION, stop=False))
            if overlays := [node for node in cover.walk() if node.kind == "text_overlay"]:
                words = excerpt(max(overlays, key=lambda node: node.weight).what)
                if words not in cover.what:
                    yield self.say("summary_cover_words", text=words)
        elif self.media:
            first = self.media[0]
            opening = first.children[0] if first.children and first.modality != "image" else first
            yield self.say("summary_starts", text=_caption(opening.what))

    def order(self) -> list[str]:
        parts = []
        if (body := self.texts.get("body")) and (steps := self._steps(body)):
            steps = steps if len(set(steps)) > 1 else self._steps(body, every=True)
            term = "summary_body_order" if len(set(steps)) > 1 else "summary_body_throughout"
            parts.append(self.say(term, steps=_in_turn(steps)))
        if self.pictures:
            steps = [
                self._things([root])
                or self._listed(root.values("picture_style"))
                or _caption(root.what)
                for root in self.pictures
            ]
            parts.append(self.say("summary_picture_order", steps=_in_turn(steps)))
        if shots := sum(node.kind == "shot" for root in self.media for node in root.walk()):
            parts.append(self.say("summary_shots", n=shots))
        return parts or [self.say("summary_only", parts=self._parts())]

    def blend(self) -> Iterator[str]:
        yield self.say("summary_made_of", parts=self._parts())
        if not self.media:
            if self.analysis.post.media or self.analysis.post.post_type:
                yield self.say("summary_unseen")
            return
        knowledge = self.knowledge
        named = {
            broader
            for root in self.texts.values()
            for node in root.walk()
            for name in concepts_of(node, knowledge)
            for broader in knowledge.lineage(name)
        }
        if shared := self._things(self.media, among=named):
            yield self.say("summary_shared", things=shared)
        if n := sum(any(n.kind == "text_overlay" for n in root.walk()) for root in self.media):
            yield self.say("summary_overlaid", n=n)

    def offer(self) -> list[str]:
        filled = {
            "summary_genre": {"genre": self.commonest("genre", most=1)},
            "summary_about": {"theme": self.knowledge.label(self.analysis.about.theme)},
            "summary_shows": {"things": self._things(self.media)},
            "summary_promises": {"promises": self.commonest("promise")},
            "summary_gives": {"details": self.commonest("detail")},
            "summary_asks": {"calls": self.commonest("call_to_act")},
        }
        parts = [self.say(term, **blank) for term, blank in filled.items() if all(blank.values())]
        return parts or [self.say("summary_no_offer")]

    def _steps(self, node: Node, *, every: bool = False) -> list[str]:
        """The roles of a text's sentences in order, a list counting as one step.

        Plain statements after the first are left out, unless `every` is asked for.
        """
        if node.kind in TAG_KINDS or node.has("role", "role_tags"):
            return []
        if node.method == "items":
            return [self.say("summary_list", n=len(node.children))]
        if node.kind in ("body", "section") and any(c.kind != "phrase" for c in node.children):
            steps = [step for child in node.children for step in self._steps(child, every=every)]
            counted = self.knowledge.is_counted
            return [s for i, s in enumerate(steps) if every or i == 0 or counted("opening", s)]
        return node.values("role")[:1]

    def _things(self, roots: list[Node], among: set[str] | None = None) -> str:
        """What is seen under these roots."""
        concepts = self.knowledge.concepts
        seen = [n.concept for root in roots for n in root.walk() if n.modality != "text"]
        names = Counter(n for n in seen if n and n in concepts and (among is None or n in among))
        return self._listed(concepts[name].zh for name, _ in names.most_common())

    def _parts(self) -> str:
        parts = [self.say("summary_pictures", n=len(self.pictures))] if self.pictures else []
        parts += [self.say(f"summary_{r.modality}") for r in self.media if r.modality != "image"]
        parts += [self.knowledge.kinds[kind].zh for kind in ("title", "body") if kind in self.texts]
        if "hashtags" in self.texts:
            parts.append(self.say("summary_tags", n=len(self.analysis.post.hashtags)))
        return self._listed(parts, len(parts))

    def _listed(self, values: Iterable[str], most: int = _MOST_NAMED) -> str:
        return self.say("summary_and").join(list(dict.fromkeys(values))[:most])


def _caption(what: str, most: int = QUOTED_CHARACTERS, *, stop: bool = True) -> Label:
    """A description cut short, with or without its full stop. Its English is kept whole."""
    zh = excerpt(what, most)
    en = english_of(what) or zh
    return Label(zh, None, en) if stop else Label(zh.rstrip("。"), None, en.rstrip("。."))


def _in_turn(steps: list[str]) -> str:
    steps = [step for step, _ in groupby(steps)]
    if len(steps) > _MOST_STEPS:
        steps = [*steps[: _MOST_STEPS - 2], "…", steps[-1]]
    return Label(" → ").join(steps)
