"""From a store's titles and bodies to its `templates` table, and from that to each post's."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING

from duckdb import DuckDBPyConnection

from whattree.schemas.tables.templates import TEMPLATES
from whattree.tasks.discovery.learner import Learner

if TYPE_CHECKING:
    import pyarrow as pa

    from whattree.tasks.discovery.templates.template import Template

FEWEST_POSTS = 30
"""With fewer, nothing can be told from chance. Such a store loads nothing for templates."""


class Templates(Learner):
    """One row for each post and template, at its title or its body."""

    family = "template"

    _templates: list[Template]

    def learn(self, con: DuckDBPyConnection) -> Mapping[str, pa.Table]:
        self.recall(con)
        if (
            not self._templates
            and len(con.sql(f"SELECT 1 FROM posts LIMIT {FEWEST_POSTS}")) < FEWEST_POSTS
        ):
            return {}
        from whattree.tasks.discovery.templates.renewal import renewed

        self._templates = renewed(self._templates, con, self.store.knowledge())
        return {TEMPLATES.name: TEMPLATES.from_tuples(self._templates)}

    def recall(self, con: DuckDBPyConnection) -> bool:
        self._templates = []
        for name, kind, parts, english in con.sql("FROM templates ORDER BY feature").fetchall():
            from whattree.tasks.discovery.templates.template import Template

            self._templates.append(Template(name, kind, tuple(parts), english))
        return True

    def has_features(self) -> bool:
        return bool(self._templates)

    def locate(self, con: DuckDBPyConnection) -> pa.Table | None:
        import pyarrow as pa

        from whattree.tasks.discovery.templates.template import Texts

        texts = Texts(con, self.store.knowledge(), "sought", "sought_attributes")
        rows = [
            {"post_id": post, "node_id": node, "feature": name, "place": place, "score": score}
            for name, place, uses in texts.uses(self._templates)
            for post, (node, score) in uses.items()
        ]
        return pa.Table.from_pylist(rows) if rows else None
