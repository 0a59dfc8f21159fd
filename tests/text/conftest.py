from pathlib import Path

import pytest

from whattree.schemas.post import Comment, Media, Post
from whattree.schemas.settings import Settings
from whattree.schemas.tree import Attribute, Box, Node, Tree
from whattree.tasks.deconstruct.engine import Job
from whattree.tasks.deconstruct.recursion import grow, plant
from whattree.tasks.engines.assemble.whole import assemble
from whattree.tasks.engines.local import LocalEngine
from whattree.tasks.store.rows import Provenance, Rows


@pytest.fixture(scope="session")
def engine():
    return LocalEngine(Job(Path("no-such-store"), Settings()))


@pytest.fixture(scope="session")
def knowledge(engine):
    return engine.knowledge


@pytest.fixture(scope="session")
def concept(knowledge):
    """The concept that a word names."""
    return lambda word: knowledge.mentions(word)[0].concept


@pytest.fixture(scope="session")
def region():
    """A node as the picture reader leaves it."""

    def make(kind, what, index, concept=None, children=()):
        described = [Attribute(name, "样例", "measured") for name in ("colour", "area", "position")]
        node = Node("image", kind, what, concept, media_index=index, box=Box(0, 0, 9, 9))
        node.attributes, node.children = described, list(children)
        node.relations = ["相邻"] if children else []
        for child in children:
            child.depth = 1
        return node

    return make


@pytest.fixture(scope="session")
def analyse(engine):
    """Take a made-up post apart. `seen` are finished roots of pictures or video."""

    def run(title="", body="", tags=(), comments=(), seen=(), **fields):
        media = [Media(media_index=r.media_index, kind=r.modality) for r in seen]
        fields = {"post_id": "p", "media": media} | fields
        post = Post(title=title, body=body, hashtags=list(tags), **fields)
        about = engine.understand(post)
        trees = [
            Tree(post, about, root, None, [n for n in root.walk() if n.kind == "text_overlay"])
            for root in seen
        ]
        trees = [grow(tree, engine.text) for tree in trees + plant(post, about, media=False)]
        said = [
            c if isinstance(c, Comment) else Comment(comment_id=f"c{i}", content=c)
            for i, c in enumerate(comments)
        ]
        return assemble(trees, said, engine, engine.knowledge)

    return run


@pytest.fixture(scope="session")
def tables(knowledge):
    def make(analyses):
        rows = Rows()
        for analysis in analyses:
            rows.add_post(analysis.post, analysis.about, Provenance(0, "local", "", ""))
            rows.add_tree(analysis, knowledge)
            rows.add_comments(analysis.post.post_id, analysis.comments)
        return rows.tables()

    return make
