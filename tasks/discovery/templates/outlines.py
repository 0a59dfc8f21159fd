"""Bodies that unfold alike: the same first beat, a beat in the middle, and the same last."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence

from duckdb import DuckDBPyConnection
from scipy.special import bdtrc

from whattree.schemas.label import Label
from whattree.schemas.tree import Attribute, Node
from whattree.tasks.knowledge import Knowledge
from whattree.tasks.text.beats import LIST, SECTIONS, beats_of

Outline = tuple[str, str, str]

_ORDERS = 6  # Of three beats.
_LEAST_SHARE = 0.015  # Of all outlines seen, so that a large store lists its common ones alone.
_FALSE_ALARMS = 0.02  # Shared among the outlines that are tried.

# Beats are made of sentences, so the phrases that a sentence is cut into are left out.
_NODES = """
    SELECT post_id, node_id, parent_id, kind, what, method, value, value_id, confidence
    FROM (
        FROM {nodes} WHERE field = 'body' QUALIFY NOT bool_and(
            kind IN ('phrase', 'hashtag', 'tag_group') AND depth > 0
        ) OVER (PARTITION BY post_id, parent_id)
    ) LEFT JOIN (
        SELECT post_id, node_id, value, value_id, confidence FROM {attributes}
        WHERE dimension_id = 'role'
    ) USING (post_id, node_id)
    ORDER BY post_id, depth, char_start, confidence DESC NULLS FIRST, value_id
"""


def outlines_in(
    con: DuckDBPyConnection, nodes: str, attributes: str, knowledge: Knowledge
) -> Iterator[tuple[str, Node, list[Outline]]]:
    """Each post that has outlines, with its body. Four beats give two outlines."""
    bodies, made = dict[str, Node](), dict[tuple[str, str], Node]()
    rows = con.sql(_NODES.format(nodes=nodes, attributes=attributes)).fetchall()
    for post, key, parent, kind, what, method, role, role_id, confidence in rows:
        if (node := made.get((post, key))) is None:
            node = made[post, key] = Node("text", kind, what, method=method, node_id=key)
            if parent is None:
                bodies[post] = node
            elif above := made.get((post, parent)):
                above.children.append(node)
        if role:
            node.attributes.append(Attribute("role", Label(role, role_id), "detector", confidence))
    for post, body in bodies.items():
        roles = [beat.role for beat in beats_of(body, knowledge)]
        if len(roles) > 2:
            yield post, body, [(roles[0], middle, roles[-1]) for middle in roles[1:-1]]


def habitual(seen: Sequence[Outline], fewest: int) -> list[Outline]:
    """Those whose beats come in that order more often than by chance, the commonest first."""
    least = max(fewest, _LEAST_SHARE * len(seen))
    counts = {outline: count for outline, count in Counter(seen).items() if count >= least}
    in_any_order = Counter(map(frozenset, seen))
    return [
        outline
        for outline in sorted(counts, key=lambda each: (-counts[each], each))
        if bdtrc(counts[outline] - 1, in_any_order[frozenset(outline)], 1 / _ORDERS)
        <= _FALSE_ALARMS / len(counts)
    ]


def outline_name(outline: Outline, knowledge: Knowledge) -> str:
    """Its beats, as a summary words them."""
    keys = (f"outline_{r}" if r in (LIST, SECTIONS) else f"summary_role_{r}" for r in outline)
    return knowledge.say("outline_name", beats=Label(" → ").join(map(knowledge.say, keys)))
