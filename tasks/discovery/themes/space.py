"""A vector for each of a store's words: what it means anywhere, and what it goes with here."""

from __future__ import annotations

from typing import NamedTuple

import numpy as np
from scipy.sparse import csr_array, diags_array

from whattree.tasks.discovery.themes.posts import Ints, Posts
from whattree.tasks.vectors.words import Floats, encode, lengths, unit

LEAST_AUTHORS_OF_A_WORD = 3
"""With fewer, a word is nobody's subject, and may be private."""
_CONTEXT_WIDTH = 100
_HABIT_POWER = 3  # A word in half of its authors' posts counts an eighth.
_POWER_STEPS = 3  # Of the randomised SVD (Halko et al., 2011).
_PRIOR_POSTS = 5  # What is seen in so few posts is half believed.


class Space(NamedTuple):
    """The V words of some posts."""

    meaning: Floats
    """(V, 128): the shipped vectors."""
    axes: Floats
    """(V, 100): from a correspondence analysis of posts by words."""
    spread: Floats
    """(100,): each axis's singular value."""
    belief: Floats
    """(V,): near 0 for a word that is seen too seldom to tell what it goes with."""
    salience: Floats
    """(V,): low for a word that is everywhere, or that marks an account and not a subject."""
    mass: Floats
    """(V,): how much of the posts is that word."""

    def vectors(self, meaning: float, focus: float) -> Floats:
        """(V, 228), centred and weighted.

        `meaning` is that part's share. A higher `focus` gives the first axes more of the rest.
        """
        context = unit(self.axes * self.spread**focus) * self.belief[:, None]
        both = np.hstack([self.meaning * meaning**0.5, context * (1 - meaning) ** 0.5])
        both -= np.average(both, axis=0, weights=self.mass * self.salience + 1e-9)
        return np.asarray(both * self.salience[:, None], np.float32)


def learn_space(posts: Posts, authors: Ints) -> Space:
    """`authors` numbers each post's. Here hashtags count: they show which words go together."""
    whole = posts.whole(posts.weight)
    count = whole.shape[0]
    by_author = csr_array((np.ones(count), (authors, np.arange(count)))) @ whole.sign()
    uses, users = by_author.sum(axis=0), by_author.sign().sum(axis=0)
    # How much likelier an author's other posts are to have it than anyone's: 广州, or a slogan.
    again = by_author.multiply(by_author).sum(axis=0) - uses
    chances = (np.bincount(authors) - 1) @ by_author
    habit = np.clip(again / (chances + uses + 1) - uses / count, 0, 1)
    rarity = np.log1p(count / (uses + _PRIOR_POSTS)) / np.log1p(count / _PRIOR_POSTS)
    salience = rarity * (1 - habit) ** _HABIT_POWER * (users >= LEAST_AUTHORS_OF_A_WORD)
    weighted = unit_rows(whole @ diags_array(salience))
    axes, spread = _axes(weighted @ diags_array((weighted.sum(axis=0) + 1e-3) ** -0.5))
    belief = np.sqrt(uses / (uses + _PRIOR_POSTS)).astype(np.float32)
    return Space(encode(posts.words), axes, spread, belief, salience, whole.sum(axis=0))


def unit_rows(rows: csr_array) -> csr_array:
    """The rows at unit length."""
    return csr_array(diags_array(1 / lengths(rows)) @ rows).astype(np.float32)


def _axes(table: csr_array) -> tuple[Floats, Floats]:
    """The columns' main axes and their sizes. The first, which is mere frequency, is left out."""
    table = csr_array(table).astype(np.float32)
    shape = (table.shape[1], _CONTEXT_WIDTH + 10)
    basis = np.random.default_rng(0).standard_normal(shape, np.float32)
    for _ in range(_POWER_STEPS):
        basis = table.T @ np.linalg.qr(table @ basis)[0]
    columns, spread, _ = np.linalg.svd(basis, full_matrices=False)
    return columns[:, 1 : _CONTEXT_WIDTH + 1], spread[1 : _CONTEXT_WIDTH + 1]
