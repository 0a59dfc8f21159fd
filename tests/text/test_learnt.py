"""The one way by which learnt features are kept up to date."""

import pytest

from tests.support import query
from whattree.tasks.discovery import Learner, update_learnt
from whattree.tasks.store import Store
from whattree.tasks.store.forgetting import erase_rows
from whattree.tasks.store.staleness import findings_basis


class Titles(Learner):
    """Finds a word in titles, and notes what it was asked to do."""

    family, regrowth = "custom", 0.5
    word, learnings, read = "蛋糕", 0, ()

    def basis(self):
        return self.word

    def learn(self, con):
        self.learnings += 1
        return {}

    def recall(self, con):
        return True

    def locate(self, con):
        self.read = {key for (key,) in con.sql("SELECT post_id FROM sought").fetchall()}
        found = """SELECT post_id, node_id, $1 AS feature, field AS place, 1.0 AS score
            FROM sought WHERE depth = 0 AND contains(what, $1)"""
        return con.sql(found, params=[self.word]).to_arrow_table()


@pytest.fixture
def grown(analyse, tables, tmp_path):
    learner = Titles(store := Store(tmp_path))

    def add(**bodies):
        posts = [analyse(body=body, post_id=key) for key, body in bodies.items()]
        if posts:
            store.commit(tables(posts), replaces={"tree": bodies, "post": bodies})
        update_learnt(store, [learner])
        found = query(store, "SELECT post_id FROM features WHERE family = 'custom' ORDER BY 1")
        return "".join(key for (key,) in found)

    assert add(a="蛋糕", b="面包", c="蛋糕", d="面包", e="面包", f="面包") == "ac"
    return learner, add


def test_only_new_and_changed_posts_are_read_until_the_store_has_grown(grown):
    learner, add = grown
    assert add(a="面包", g="蛋糕") == "cg"
    assert (learner.learnings, learner.read) == (1, {"a", "g"})
    assert add(h="蛋糕") == "cgh"
    assert (learner.learnings, len(learner.read)) == (2, 8)


def test_with_nothing_new_nothing_is_written(grown):
    learner, add = grown
    before = learner.store.manifest()
    assert add() == "ac" and learner.store.manifest() == before


def test_another_basis_relabels_every_post_and_makes_the_findings_stale(grown):
    learner, add = grown
    before, learner.word = findings_basis(learner.store), "面包"
    assert add() == "bdef" and findings_basis(learner.store) != before
    learner.word = None
    assert add() == ""


def test_what_was_learnt_from_a_forgotten_post_is_learnt_again(grown):
    learner, add = grown
    erase_rows(learner.store, ["a"], [])
    assert add() == "c" and learner.learnings == 2
