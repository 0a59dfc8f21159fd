"""A draft's cover beside the strong covers of its theme."""

from __future__ import annotations

from collections.abc import Collection
from pathlib import Path

import numpy as np

from whattree.schemas.post import Post
from whattree.schemas.tree import Analysis, Node, Understanding
from whattree.tasks.common.files import sha256_of
from whattree.tasks.common.wording import Wording, join
from whattree.tasks.discovery.covers import CoverStyles
from whattree.tasks.discovery.covers.copies import CoverFile, CoverFiles
from whattree.tasks.discovery.covers.encoder import PictureEncoder
from whattree.tasks.findings import Corpus, cover_references
from whattree.tasks.findings.covers import styles_to_tell
from whattree.tasks.findings.drafts import draft_features
from whattree.tasks.review.shapes import Json
from whattree.tasks.store import Store
from whattree.tasks.vectors.pictures import read_covers
from whattree.tasks.vectors.words import Floats

say = Wording("review")

# Set by eye.
_FEWEST_COVERS = 12  # Of a theme, for its strong ones to stand out.
_ALIKE = 24  # The nearest covers, which stand in where the draft has no such theme.


def set_beside(
    path: Path, themes: Collection[str], own_id: str | None, store: Store, corpus: Corpus, lang: str
) -> Json:
    """The cover's `styles`, the posts with the `same_cover`, and the `strong` ones of a `theme`.

    The theme is the smallest of the draft's that has enough covers. `own_id` is a stored post's.
    """
    vector, ids = PictureEncoder(store).of_file(path), corpus.posts["post_id"]
    seen = corpus.seen("cover") & (ids != own_id).to_numpy()
    pools = {theme: list(ids[seen & corpus.has(theme, "theme")]) for theme in themes}
    enough = [theme for theme in themes if len(pools[theme]) >= _FEWEST_COVERS]
    theme = min(enough, key=lambda each: len(pools[each]), default=None)
    with store.connect() as con:
        covers = read_covers(con)
        cosines, file = covers.vectors @ vector, CoverFile(str(path), sha256_of(path))
        copies = list(CoverFiles(store, con).copies_of(file, covers.post_ids, cosines))
        alike = [covers.post_ids[row] for row in np.argsort(-cosines, kind="stable")[:_ALIKE]]
        strong = cover_references(corpus, con, {*(pools[theme] if theme else alike)} - {*copies})
    found: Json = {"styles": _styles(vector, store), "theme": theme, "strong": strong}
    found["same_cover"] = [key for key in copies if key != own_id]
    return found | {"notes": _notes(found, corpus, lang)}


def _styles(vector: Floats, store: Store) -> list[str]:
    cover = Node("image", "picture", "", media_index=0, node_id="1", vector=vector.tolist())
    draft = Analysis(Post(post_id="draft"), Understanding(""), [cover])
    found = draft_features(draft, store)
    return styles_to_tell([f.feature for f in found if f.family == CoverStyles.family])


def _notes(found: Json, corpus: Corpus, lang: str) -> list[str]:
    def listed(styles: list[str]) -> str:
        return join(map(corpus.knowledge.english if lang == "en" else str, styles), lang)

    notes = []
    if found["same_cover"]:
        notes.append(say("beside.reused", lang, posts=join(found["same_cover"], lang)))
    if found["styles"]:
        notes.append(say("beside.styles", lang, styles=listed(found["styles"])))
    if found["strong"]:
        notes.append(say("beside.theme" if found["theme"] else "beside.alike", lang, **found))
    for row in found["strong"]:
        notes.append("   " + say("beside.strong", lang, **row | {"styles": listed(row["styles"])}))
    return notes
