"""Tables of the themes that were learnt from the store. Their posts are in `features`."""

from whattree.schemas.tables.definition import Column, Table

BREADTHS = ("broad", "narrow", "point")

_THEME_ID = Column("theme_id", "VARCHAR", "It never changes.", required=True)

THEMES = Table(
    "themes",
    "Every group of like posts or clauses that was learnt. Those with a `feature` are themes.",
    (
        _THEME_ID,
        Column("feature", "VARCHAR", "Its name before any curating; NULL if it is no theme."),
        Column("breadth", "VARCHAR", "A `point` is made in a part of a post.", True, BREADTHS),
        Column("named_by", "VARCHAR", "`posts` or `model`.", choices=("posts", "model")),
    ),
    record=True,
)

THEME_WORDS = Table(
    "theme_words",
    "The words that speak for and against each theme. They are fixed when it is born.",
    (
        _THEME_ID,
        Column("word", "VARCHAR", "In lower case and Simplified.", required=True),
        Column("weight", "DOUBLE", "Above 0 it speaks for the theme.", required=True),
        Column("rank", "INTEGER", "1 for the word that tells most for it.", required=True),
    ),
    record=True,
)

TABLES = (THEMES, THEME_WORDS)
