"""From the packs' definitions to rows of the family `custom`."""

from __future__ import annotations

import hashlib
import json
import logging
from collections.abc import Mapping
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from duckdb import DuckDBPyConnection

from whattree.schemas.errors import StopRun
from whattree.schemas.pack import Definition
from whattree.tasks.discovery.learner import Learner, clauses
from whattree.tasks.store import Store

if TYPE_CHECKING:
    import pandas as pd
    import pyarrow as pa

    from whattree.tasks.discovery.custom.matcher import IdeaMatcher, Verdicts
    from whattree.tasks.discovery.custom.views import ClauseTable, SentenceModel

log = logging.getLogger(__name__)

SAMPLE = 5000
"""Posts that a definition is fitted to, and whose matches are shown. They favour no date."""

_ORDER = "ORDER BY post_id, node_id"
_SAMPLED = f"""
    FROM ({clauses("nodes")}) WHERE post_id IN (
        (SELECT post_id FROM posts ORDER BY md5(post_id) LIMIT {SAMPLE})
        UNION SELECT unnest(?::VARCHAR[])
    ) {_ORDER}"""


class ModelVerdict(NamedTuple):
    """A row of `judgements`."""

    post_id: str
    feature: str
    verdict: bool
    quote: str | None
    call_id: str


def judgements(con: DuckDBPyConnection) -> list[ModelVerdict]:
    """Those of every definition."""
    query = f"SELECT {', '.join(ModelVerdict._fields)} FROM judgements ORDER BY ALL"
    return [ModelVerdict(*row) for row in con.sql(query).fetchall()]


class Custom(Learner):
    """One row for each post and definition that it matches, on its best clause."""

    family = "custom"
    version = 2
    regrowth = 0.25  # Fitting again may take the sentence model a minute.

    def __init__(self, store: Store) -> None:
        super().__init__(store)
        self._fitted: dict[str, tuple[IdeaMatcher, Verdicts]] = {}

    def basis(self) -> str | None:
        if not self._definitions:
            return None
        said = [(name, each.model_dump()) for name, each in self._definitions.items()]
        return _digest(said, self.store.manifest().files.get("judgements"))

    def learn(self, con: DuckDBPyConnection) -> Mapping[str, pa.Table]:
        """One that has not changed is left as it was fitted, until the store has grown."""
        for name in self._definitions:
            verdicts = self._verdicts(con, name)
            self._fitted[name] = self._matcher(con, name, verdicts), verdicts
        in_use = {self._path(name, verdicts) for name, (_, verdicts) in self._fitted.items()}
        for path in set(self.store.paths.matchers.glob("*.npz")) - in_use:
            path.unlink(missing_ok=True)
        return {}

    def recall(self, con: DuckDBPyConnection) -> bool:
        from whattree.tasks.discovery.custom import kept

        for name in self._definitions:
            verdicts = self._verdicts(con, name)
            if not (found := kept.load(self._path(name, verdicts))):
                return False
            self._fitted[name] = found[0], verdicts
        return True

    def locate(self, con: DuckDBPyConnection) -> pa.Table | None:
        import pandas as pd
        import pyarrow as pa

        from whattree.tasks.discovery.custom.views import ClauseTable

        sought = ClauseTable.of(con.sql(f"{clauses()} {_ORDER}").fetchall())
        rows = pd.concat(self._scored(name, *each, sought) for name, each in self._fitted.items())
        rows = rows[rows["counted"]]
        return pa.Table.from_pandas(rows, preserve_index=False) if len(rows) else None

    def survey(self, name: str, *, taught: bool = True) -> pd.DataFrame:
        """Each sampled post's best clause, surest first; with or without what was `taught`."""
        with self.store.connect() as con:
            verdicts = self._verdicts(con, name, taught=taught)
            rows = self._scored(
                name, self._matcher(con, name, verdicts), verdicts, self._sample(con, verdicts)
            )
        return rows.sort_values("score", ascending=False, kind="stable")

    def forget_rough(self) -> bool:
        """Drop what was fitted without the sentence model, to try it again. Whether any was."""
        from whattree.tasks.discovery.custom import kept

        files = {path: kept.load(path) for path in self.store.paths.matchers.glob("*.npz")}
        rough = [path for path, found in files.items() if found and not found[0].space.of_sentences]
        for path in rough:
            path.unlink(missing_ok=True)
        return bool(rough)

    @property
    def _definitions(self) -> dict[str, Definition]:
        return self.store.knowledge().definitions if self.store.packs.is_dir() else {}

    @cached_property
    def _model(self) -> SentenceModel:
        from whattree.tasks.discovery.custom.views import SentenceModel

        return SentenceModel(self.store)

    def _verdicts(self, con: DuckDBPyConnection, name: str, *, taught: bool = True) -> Verdicts:
        """The user's overrule the model's."""
        rows = [row for row in judgements(con) if taught and row.feature == name]
        verdicts: Verdicts = {row.post_id: (row.verdict, row.quote) for row in rows}
        verdicts |= dict.fromkeys(self._definitions[name].right, (True, None))
        return verdicts | dict.fromkeys(self._definitions[name].wrong, (False, None))

    def _path(self, name: str, verdicts: Verdicts) -> Path:
        key = _digest(self.version, name, self._definitions[name].model_dump(), verdicts)
        return self.store.paths.matchers / f"{key}.npz"

    def _sample(self, con: DuckDBPyConnection, verdicts: Verdicts) -> ClauseTable:
        from whattree.tasks.discovery.custom.views import ClauseTable

        return ClauseTable.of(con.execute(_SAMPLED, [list(verdicts)]).fetchall())

    def _matcher(self, con: DuckDBPyConnection, name: str, verdicts: Verdicts) -> IdeaMatcher:
        from whattree.tasks.discovery.custom import kept
        from whattree.tasks.discovery.custom.matcher import fit
        from whattree.tasks.discovery.custom.views import UsualClauses

        ((stored,),) = con.sql("SELECT count(*) FROM posts").fetchall()
        found = kept.load(path := self._path(name, verdicts))
        if found and stored < (1 + self.regrowth) * found[1]:
            return found[0]
        log.info("Fitting the definition %s", name)
        sample = self._sample(con, verdicts)
        given = (name, self._definitions[name], verdicts, sample, stored)
        try:
            matcher = fit(*given, UsualClauses.fit(sample, self._model), self._model)
        except StopRun:
            matcher = fit(*given, UsualClauses.fit(sample, None), self._model)
        kept.save(path, matcher, stored)
        return matcher

    def _scored(
        self, name: str, matcher: IdeaMatcher, verdicts: Verdicts, table: ClauseTable
    ) -> pd.DataFrame:
        """A post that was judged is counted, or not, as it was judged."""
        import numpy as np
        import pandas as pd

        best = matcher.best(table, self._model)
        # Scores have no upper end. This keeps their order and the line, and ends at 1.
        above = np.maximum(best.scores - matcher.line, 0) / (1 - matcher.line)
        scores = np.clip(best.scores, 0, matcher.line) + (1 - matcher.line) * np.tanh(above)
        judged = np.array([post in verdicts for post in table.post_ids], bool)
        has = np.array([verdicts.get(post, (False,))[0] for post in table.post_ids], bool)
        counted = np.where(judged, has, best.scores >= matcher.line)
        return pd.DataFrame(
            {
                "post_id": table.post_ids,
                "node_id": [table.node_ids[at] for at in best.clauses],
                "feature": name,
                "place": [table.places[at] for at in best.clauses],
                "score": np.where(has, np.maximum(scores, matcher.line), scores)
                .astype(float)
                .round(3),
                "text": [table.distinct.texts[row] for row in table.which[best.clauses]],
                "judged": judged,
                "counted": counted,
            }
        )


def _digest(*parts: object) -> str:
    return hashlib.sha256(json.dumps(parts, sort_keys=True).encode()).hexdigest()[:16]
