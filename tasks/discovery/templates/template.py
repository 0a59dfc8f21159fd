"""A template, and finding its uses among some posts."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import NamedTuple

from duckdb import DuckDBPyConnection

from whattree.schemas.tree import Node
from whattree.tasks.discovery.templates.copies import likenesses
from whattree.tasks.discovery.templates.outlines import Outline, outlines_in
from whattree.tasks.discovery.templates.titles import Title, TitleIndex
from whattree.tasks.knowledge import Knowledge

Found = dict[str, tuple[str, float]]
"""For each post that uses a template, the node and how surely it does."""

_TITLES = """
    SELECT post_id, node_id, what FROM {nodes} WHERE depth = 0 AND field = 'title' ORDER BY post_id
"""


class Template(NamedTuple):
    """A row of the `templates` table."""

    name: str
    kind: str
    parts: tuple[str, ...]
    english: str | None = None


class Texts:
    """The titles and bodies of the posts in a table of nodes, each read when first needed."""

    def __init__(
        self, con: DuckDBPyConnection, knowledge: Knowledge, nodes: str, attributes: str
    ) -> None:
        self._bodies = outlines_in(con, nodes, attributes, knowledge)
        self.titles: list[tuple[str, str, str]] = con.sql(_TITLES.format(nodes=nodes)).fetchall()
        """Each one's post, node and text, in the order of `index`."""
        self.index = TitleIndex([Title.of(text, knowledge) for *_, text in self.titles])

    @cached_property
    def outlines(self) -> dict[Outline, dict[str, Node]]:
        """The bodies that have each outline, by post."""
        found: dict[Outline, dict[str, Node]] = defaultdict(dict)
        for post, body, outlines in self._bodies:
            for outline in outlines:
                found[outline][post] = body
        return dict(found)

    def uses(self, templates: Sequence[Template]) -> Iterator[tuple[str, str, Found]]:
        """Each template's name and place, and its uses."""
        copies = [each.parts for each in templates if each.kind == "copy"]
        alike = iter(likenesses(copies, self.index.titles) if copies else ())
        for name, kind, parts, _ in templates:
            if kind == "outline":
                first, middle, last = parts
                bodies = self.outlines.get((first, middle, last), {})
                yield name, "body", {post: (body.node_id, 1.0) for post, body in bodies.items()}
                continue
            scores = next(alike) if kind == "copy" else self._framed(parts)
            yield (
                name,
                "title",
                {self.titles[n][0]: (self.titles[n][1], s) for n, s in scores.items()},
            )

    def _framed(self, frame: tuple[str, ...]) -> dict[int, float]:
        """A frame is the surer, the more of the title it spans."""
        return {
            number: (places[-1] - places[0] + 1) / len(self.index.titles[number].words)
            for number, places in self.index.uses(frame).items()
        }
