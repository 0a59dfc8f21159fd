"""Keeping the stored trees of pictures, video and sound while a post's text is read again."""

from __future__ import annotations

from pathlib import Path

from whattree.schemas.post import Media, Post
from whattree.schemas.tree import WORDED, Node, Tree, Understanding
from whattree.tasks.common.files import sha256_of
from whattree.tasks.deconstruct.recursion import grow
from whattree.tasks.knowledge import Knowledge
from whattree.tasks.store.loading import StoredPost
from whattree.tasks.text import TextReader


def is_there(item: Media, *, content: bool = False) -> bool:
    """Whether the file is where it was. With `content`, or if it was once missed, it is hashed."""
    if not item.path:
        return False
    if content or item.status == "missing":
        return sha256_of(Path(item.path)) == item.sha256
    return Path(item.path).is_file()


def with_files_checked(post: Post, stored: StoredPost, *, content: bool = False) -> Post:
    """The post with each file's status as it is now. `content` also finds a file that changed.

    A file that has gone keeps its hash and size if it has a tree, which then stays.
    """
    with_tree = {m.sha256 for m in stored.post.media if m.media_index in stored.media_with_trees}

    def checked(item: Media) -> Media:
        if not (item.path and item.sha256) or item.status == "unreadable":
            return item
        if is_there(item, content=content):
            return item.model_copy(update={"status": "ok"})
        unknown = () if item.sha256 in with_tree else ("sha256", "width", "height")
        return item.model_copy(update={"status": "missing", **dict.fromkeys(unknown)})

    return post.model_copy(update={"media": [checked(item) for item in post.media]})


def roots_to_keep(roots: list[Node], before: Post, post: Post) -> list[Node]:
    """Those of the stored roots of media whose files the post still has, at their new places."""
    was = {item.media_index: item.sha256 for item in before.media}
    free, kept = list(post.media), []
    for root in roots:
        if root.media_index not in was:  # The row of its file was lost, and nothing says otherwise.
            kept.append(root)
        elif item := next((m for m in free if _shows(root, m, was[root.media_index])), None):
            free.remove(item)
            kept.append(root)
            for node in root.walk():
                node.media_index = item.media_index
    return kept


def reread(root: Node, post: Post, about: Understanding, knowledge: Knowledge) -> Tree:
    """A stored tree, with the words that were seen or heard in it divided and described anew."""
    carriers = [node for node in root.walk() if node.kind in WORDED and _read_by_rule(node)]
    of_text = set(knowledge.dimensions_for("carried_text", about.category))
    for node in carriers:
        # A sound that is one utterance is both at once.
        kinds = (node.kind, node.modality) if node is root else (node.kind,)
        own = {d for k in kinds for d in knowledge.dimensions_for(k, about.category, node.concept)}
        node.attributes = [a for a in node.attributes if a.dimension in own - of_text]
        node.method, node.children, node.relations = None, [], []
    tree = grow(Tree(post, about, root, open=carriers), TextReader(knowledge))
    for carrier in carriers:
        for node in carrier.walk():
            node.seconds = carrier.seconds
    return tree


def restore_weights(root: Node) -> None:
    """Undo the rounding of dividing a kept tree's weights by their sum once more."""
    for node in root.walk():
        if node is not root and node.modality != "text":
            node.weight = node.salience


def _shows(root: Node, item: Media, sha256: str | None) -> bool:
    fits = root.modality != "image" or not root.box or root.box[2:] == (item.width, item.height)
    return item.sha256 == sha256 and fits


def _read_by_rule(carrier: Node) -> bool:
    """What a model said of the words was paid for, and stays."""
    return all(node.call_id is None for node in carrier.walk())
