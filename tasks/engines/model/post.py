"""The three questions about a whole post: what it is about, its summary and its comments."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache
from typing import TYPE_CHECKING, Any

from pydantic import Field, create_model

from whattree.schemas.post import Comment, Post
from whattree.schemas.tree import Analysis, Attribute, Highlight, Understanding
from whattree.tasks.common.markup import excerpt
from whattree.tasks.common.spelling import fold
from whattree.tasks.engines.assemble.summary import summarise
from whattree.tasks.engines.model.nesting import one_line
from whattree.tasks.engines.model.quotes import locate
from whattree.tasks.engines.model.reply_models import (
    HighlightReply,
    HighlightsReply,
    Line,
    ReplyModel,
    UnderstandingReply,
)
from whattree.tasks.engines.model.vocabulary import Vocabulary
from whattree.tasks.knowledge import Knowledge
from whattree.tasks.knowledge.base import GENERAL
from whattree.tasks.model.client import ModelClient
from whattree.tasks.model.faults import BadReply
from whattree.tasks.text.understand import understand

if TYPE_CHECKING:
    from PIL.Image import Image

# These bound the tokens of a request, or what is stored of a reply. All were set by eye.
THUMBNAIL_SIDE = 448  # Pixels.
MAX_THUMBNAILS = 4

_MAX_BODY_CHARS = 2000
_MAX_COMMENT_CHARS = 120
_MAX_VALUE_CHARS = 200
_MAX_OUTLINE_NODES = 120
_OUTLINE_LEAF_CHARS = 80
_OUTLINE_PARENT_CHARS = 20  # For a text that has children, which repeat its words.
_MAX_KEYWORDS = 8
_MAX_KEYWORD_CHARS = 30
_MAX_THEME_CHARS = 60
_MIN_SUMMARY_ENTRIES = 3  # With fewer, the model is asked again, and then rules add some.
_MAX_TAGS = 30


def post_text(post: Post) -> dict[str, Any]:
    """All of a post that a model is shown. Never its counts, which findings are tested against."""
    return {
        "title": post.title[:_MAX_BODY_CHARS],
        "body": post.body[:_MAX_BODY_CHARS],
        "hashtags": post.hashtags[:_MAX_TAGS],
    }


def categories(knowledge: Knowledge) -> str:
    """The list of categories for the `understand` prompt."""
    named = [pack.category for pack in knowledge.packs.values() if pack.category]
    return "Categories: " + ", ".join(f"{term.zh} ({term.en})" for term in named)


def summary_model(knowledge: Knowledge, category: str) -> type[ReplyModel]:
    """A reply type with one field for each of the dimensions that sum up such a post."""
    names = knowledge.summary_dimensions(category)
    return _summary_model(tuple((name, knowledge.dimensions[name].ask) for name in names))


def comment_guide(vocabulary: Vocabulary) -> str:
    """The allowed intents and emotions, with their definitions, for the `highlights` prompt."""
    return "\n".join(
        line
        for name in ("intent", "emotion")
        for line in (
            f"{name}: {'|'.join(vocabulary.values(f'comment_{name}'))}",
            *vocabulary.definitions(f"comment_{name}"),
        )
    )


def chosen_comments(comments: Sequence[Comment], limit: int) -> list[tuple[str, str]]:
    """The id and the words of the best-liked comments, less @names and links."""
    ranked = sorted(comments, key=lambda comment: (-(comment.likes or 0), comment.comment_id))
    worded = ((c.comment_id, excerpt(c.content, _MAX_COMMENT_CHARS)) for c in ranked)
    return [pair for pair in worded if pair[1]][:limit]


class ModelPostReader:
    """Asks for a post's understanding, summary and highlights, with one call each."""

    def __init__(self, client: ModelClient, vocabulary: Vocabulary) -> None:
        self.client, self.vocabulary, self.knowledge = client, vocabulary, vocabulary.knowledge

    def understand(self, post: Post, pictures: Sequence[Image]) -> Understanding:
        """The post's category, theme and keywords.

        A keyword must be in the post's text, or be a concept that its pictures could show.
        """
        by_rule, asked = understand(post, self.knowledge), post_text(post)
        text = fold("\n".join([post.title, post.body, *post.hashtags]))
        if not text.strip() and not pictures:
            return by_rule

        implied = {broad for name in by_rule.concepts for broad in self.knowledge.lineage(name)}

        def grounded(word: str) -> bool:
            if fold(word.strip(" #")) in text:
                return True
            concept = self.vocabulary.concept(word, by_rule.category)
            return bool(concept and (pictures or concept in implied))

        def check(reply: UnderstandingReply) -> list[str]:
            problems = [
                f"keyword “{w}” is not in the post" for w in reply.keywords if not grounded(w)
            ]
            if not self._category(reply.category):
                problems.append(f"“{reply.category}” is not one of the categories")
            return problems

        reply = self.client.ask(
            "understand",
            asked,
            UnderstandingReply,
            pictures=[self.client.encode(picture, THUMBNAIL_SIDE) for picture in pictures],
            context=categories(self.knowledge),
            check=check,
            post_id=post.post_id,
        ).reply
        keywords = [
            one_line(word.strip(" #"), _MAX_KEYWORD_CHARS)
            for word in reply.keywords
            if grounded(word)
        ]
        other = self.knowledge.packs[GENERAL].category
        return Understanding(
            self._category(reply.category) or (other.zh if other else by_rule.category),
            one_line(reply.theme, _MAX_THEME_CHARS),
            list(dict.fromkeys(filter(None, keywords)))[:_MAX_KEYWORDS],
            by_rule.concepts,
        )

    def summarise(self, analysis: Analysis) -> list[Attribute]:
        """The post's summary. Where the model gives too few entries, rules add some."""

        def entries(reply: ReplyModel) -> list[Attribute]:
            said = ((name, one_line(value, _MAX_VALUE_CHARS)) for name, value in reply)
            # A weak model hands the questions back.
            empty = {"", *(field.description for field in type(reply).model_fields.values())}
            return [Attribute(name, value, "model") for name, value in said if value not in empty]

        def check(reply: ReplyModel) -> list[str]:
            if not (count := len(entries(reply))):
                raise BadReply("the summary is empty")
            return [f"fill {_MIN_SUMMARY_ENTRIES} fields at least"] * (count < _MIN_SUMMARY_ENTRIES)

        post = analysis.post
        asked = post_text(post) | {"elements": _outline(analysis, with_text=False)}
        reply_type = summary_model(self.knowledge, analysis.about.category)
        found = entries(
            self.client.ask("summary", asked, reply_type, check=check, post_id=post.post_id).reply
        )
        if len(found) < _MIN_SUMMARY_ENTRIES:
            given = {entry.dimension for entry in found}
            found += [a for a in summarise(analysis, self.knowledge) if a.dimension not in given]
        return found

    def highlight(self, analysis: Analysis) -> list[Highlight]:
        """What commenters noticed. Each must name a real node, and quote a comment it cites."""
        comments = chosen_comments(analysis.comments, self.client.settings.max_comments)
        if not comments:
            return []
        numbered = dict(enumerate(comments, 1))
        nodes = {node.node_id for node in analysis.nodes()}

        def problem_with(highlight: HighlightReply) -> str | None:
            if highlight.node not in nodes:
                return "its node is not among the elements"
            if not highlight.comments or not set(highlight.comments) <= set(numbered):
                return "it must cite comments by their numbers"
            cited = [numbered[number][1] for number in highlight.comments]
            if not any(locate(highlight.quote, words, 0, len(words)) for words in cited):
                return "its quote is in none of the comments that it cites"
            return None if one_line(highlight.reason, _MAX_VALUE_CHARS) else "it has no reason"

        def check(reply: HighlightsReply) -> list[str]:
            problems = enumerate(map(problem_with, reply.highlights), 1)
            return [f"highlight {number}: {why}" for number, why in problems if why]

        answer = self.client.ask(
            "highlights",
            {
                "elements": _outline(analysis, with_text=True),
                "comments": {number: words for number, (_, words) in numbered.items()},
            },
            HighlightsReply,
            context=comment_guide(self.vocabulary),
            check=check,
            post_id=analysis.post.post_id,
        )
        if answer.problems:
            analysis.warnings.append(
                f"{len(answer.problems)} of the model's highlights had no grounds, and were dropped"
            )
        found = [
            self._highlight(highlight, [numbered[n][0] for n in dict.fromkeys(highlight.comments)])
            for highlight in answer.reply.highlights
            if not problem_with(highlight)
        ]
        return [one for at, one in enumerate(found) if one not in found[:at]]

    def _highlight(self, highlight: HighlightReply, ids: list[str]) -> Highlight:
        intent = self.vocabulary.value_id("comment_intent", highlight.intent) or "remark"
        usual = (
            f"emotion_{intent}" if f"emotion_{intent}" in self.knowledge.terms else "emotion_none"
        )
        emotion = self.vocabulary.value("comment_emotion", highlight.emotion)
        reason = one_line(highlight.reason, _MAX_VALUE_CHARS)
        return Highlight(highlight.node, reason, emotion or self.knowledge.say(usual), ids, intent)

    def _category(self, said: str) -> str | None:
        said = fold(said).partition("(")[0].strip()
        for name, pack in self.knowledge.packs.items():
            if pack.category and said in (name, fold(pack.category.zh), fold(pack.category.en)):
                return pack.category.zh
        return None


def _outline(analysis: Analysis, *, with_text: bool) -> dict[str, str]:
    """The upper levels of the trees, by node id."""
    nodes = [
        node
        for node in analysis.nodes()
        if node.kind not in ("background", "hashtag")
        if node.modality != "text" or (with_text and node.media_index is None)
    ]
    kept = set(sorted(nodes, key=lambda node: node.depth)[:_MAX_OUTLINE_NODES])
    return {
        node.node_id: f"{node.kind}: "
        + one_line(
            node.what,
            _OUTLINE_PARENT_CHARS
            if node.children and node.modality == "text"
            else _OUTLINE_LEAF_CHARS,
        )
        for node in nodes
        if node in kept
    }


@cache
def _summary_model(asks: tuple[tuple[str, str], ...]) -> type[ReplyModel]:
    fields: dict[str, Any] = {name: (Line, Field("", description=ask)) for name, ask in asks}
    return create_model("Summary", __base__=ReplyModel, **fields)
