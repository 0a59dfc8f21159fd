"""What a finding opens to: the quote or the crop that shows it in each of a few posts."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from duckdb import DuckDBPyConnection

from whattree.schemas.tree import Analysis, Node
from whattree.tasks.common.markup import legible, tidy, whole_codes
from whattree.tasks.common.wording import clip
from whattree.tasks.findings.evidence import wording_of
from whattree.tasks.findings.matrix import COVERS
from whattree.tasks.knowledge import Knowledge
from whattree.tasks.report.outline import post_name
from whattree.tasks.report.pictures import PictureView, ThumbnailCache
from whattree.tasks.store.loading import load_bare

CROP_BYTES = 2_000_000

_AROUND = 26
_MARKED = 70
_BLANK_LINES = re.compile(r"\n\s+")


class Quote(NamedTuple):
    """A post's own words: the part that matters, and a little on either side."""

    before: str
    marked: str
    after: str


@dataclass(frozen=True)
class Exhibit:
    """One post, shown by one of its elements."""

    post_id: str
    node_id: str
    title: str
    url: str | None
    likes: int | None
    quote: Quote | None = None
    picture: str | None = None
    caption: str = ""
    """What the picture shows. It stands in for one that is gone."""
    whole: bool = False
    """It stands for the whole post, so its title leads."""


class Evidence:
    """Makes exhibits within a budget of bytes, and remembers which posts were cited."""

    def __init__(
        self, con: DuckDBPyConnection, knowledge: Knowledge, thumbnails: ThumbnailCache
    ) -> None:
        self.thumbnails = thumbnails
        self.cited: dict[str, set[str]] = {}
        """The nodes shown of each post, the first cited first."""
        self._con, self._knowledge = con, knowledge
        self._analyses: dict[str, Analysis] = {}
        self._spent = 0

    def load(self, post_ids: Iterable[str]) -> list[Analysis]:
        """These posts, with only their nodes and features. Each call scans the store, so ask for
        many at once.
        """
        wanted = list(dict.fromkeys(post_ids))
        missing = [post_id for post_id in wanted if post_id not in self._analyses]
        self._analyses |= load_bare(self._con, missing)
        return [self._analyses[post_id] for post_id in wanted if post_id in self._analyses]

    def prefer(self, analyses: Mapping[str, Analysis]) -> None:
        """Use these trees in place of the stored ones."""
        self._analyses |= analyses

    def of_feature(
        self, post_ids: Iterable[str], feature: str, family: str, place: str | None = None
    ) -> list[Exhibit]:
        """Where each of these posts shows a feature."""
        exhibits = []
        for analysis in self.load(post_ids):
            found = [f for f in analysis.features if (f.feature, f.family) == (feature, family)]
            found.sort(key=lambda f: (f.place not in COVERS.get(place or "", ()), f.node_id))
            if found:
                exhibits.append(self.of_node(analysis, found[0].node_id, feature))
        return exhibits

    def of_post(self, analysis: Analysis) -> Exhibit:
        """A post as a whole: its cover, or else its opening words."""
        if not analysis.roots:  # An untitled post that a list gave only the counts of.
            post = analysis.post
            return Exhibit(post.post_id, "", "", post.url, post.counts.likes, whole=True)
        bodies = [root for root in analysis.roots if root.kind == "body"]
        first = analysis.roots[0]
        root = bodies[0] if bodies and first.modality == "text" else first
        return self.of_node(analysis, root.node_id, plain=True)

    def of_node(
        self, analysis: Analysis, node_id: str, feature: str = "", *, plain: bool = False
    ) -> Exhibit:
        """One element. In text, the feature's own words are marked where they can be found."""
        post, path = analysis.post, path_to(analysis, node_id)
        self.cited.setdefault(post.post_id, set()).add(node_id)
        node, quote, picture = path[-1], None, None
        if node.span and node.span.field == "hashtags":
            _, start, end = node.span
            first, last = wording_of(feature, node.what, self._knowledge) or (0, end - start)
            quote = _among_tags(post.hashtags, start + first, start + last)
        elif node.span:
            quote = self._quote(analysis, path, feature)
        if quote:
            quote = Quote("".join(quote), "", "") if plain else quote
        if (view := view_of(analysis, path)) and self._spent < CROP_BYTES:
            box = next((above.box for above in reversed(path) if above.box), None)
            picture = self.thumbnails.crop(view, box)
            self._spent += len(picture or "")
        title = post_name(analysis)
        caption = "" if quote else node.what
        likes = post.counts.likes
        url = post.url
        return Exhibit(post.post_id, node_id, title, url, likes, quote, picture, caption, plain)

    def _quote(self, analysis: Analysis, path: list[Node], feature: str) -> Quote:
        node = path[-1]
        assert node.span
        text, (_, start, end) = source_text(analysis, path), node.span
        if own := wording_of(feature, node.what, self._knowledge, analysis.about.category):
            start, end = start + own[0], start + own[1]
        start += len(text[start:end]) - len(text[start:end].lstrip())
        end = start + len(text[start:end].rstrip())
        start, end = whole_codes(text, start, end)
        before, after = (_BLANK_LINES.sub("\n", tidy(side)) for side in (text[:start], text[end:]))
        marked = _BLANK_LINES.sub("\n", tidy(text[start:end]).strip() or legible(text[start:end]))
        before = "…" * (len(before) > _AROUND) + before[-_AROUND:].lstrip()
        if len(marked) > _MARKED:
            return Quote(before, marked[:_MARKED], "…")
        return Quote(before, marked, after[:_AROUND].rstrip() + "…" * (len(after) > _AROUND))


def _among_tags(tags: list[str], start: int, end: int) -> Quote:
    """A span of the joined tags, with each tag's `#` put back."""
    before, marked, after, at = list[str](), list[str](), list[str](), 0
    for tag in tags:
        side = before if at + len(tag) <= start else after if at >= end else marked
        side.append(f"#{clip(tag, _AROUND)} ")
        at += len(tag) + 1
    return Quote("".join(before[-2:]), "".join(marked[:6]).strip(), " " + "".join(after[:2]))


def path_to(analysis: Analysis, node_id: str) -> list[Node]:
    """A node and those above it, from its root down."""
    path: list[Node] = []
    level = analysis.roots
    while above := [node for node in level if f"{node_id}_".startswith(f"{node.node_id}_")]:
        path.append(above[0])
        level = above[0].children
    return path or analysis.roots[:1]


def source_text(analysis: Analysis, path: list[Node]) -> str:
    """The text that the last node's span indexes."""
    post, span = analysis.post, path[-1].span
    fields = {"title": post.title, "body": post.body, "hashtags": " ".join(post.hashtags)}
    if span and span.field in fields:
        return fields[span.field]
    carriers = [node for node in path if node.kind in ("text_overlay", "speech")]
    return (carriers or path)[-1].what


def view_of(analysis: Analysis, path: list[Node]) -> PictureView | None:
    """The picture or the video frame in which the last node is seen."""
    root = path[0]
    media = next((m for m in analysis.post.media if m.media_index == root.media_index), None)
    if media is None or any(node.modality == "audio" for node in path):
        return None
    if media.kind == "image":
        return (
            PictureView(media, root, media.width, media.height)
            if media.width and media.height
            else None
        )
    for node in (*path, *path[-1].walk()):
        if _is_frame(node) and node.box and node.box.x1 and node.box.y1:
            return PictureView(media, node, node.box.x1, node.box.y1)
    return None


def _is_frame(node: Node) -> bool:
    """A shot, or a whole video, is its key frame if it has only the one and nobody speaks."""
    divided = any(child.kind in ("shot", "key_frame") for child in node.children)
    return node.kind == "key_frame" or (node.modality == "video" and not divided)
