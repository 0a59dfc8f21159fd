"""The table of the templates that were learnt from the store. Their uses are in `features`."""

from whattree.schemas.tables.definition import Column, Table

KINDS = ("frame", "copy", "outline")

TEMPLATES = Table(
    "templates",
    "Title frames with slots, titles that authors copy, and outlines that bodies share.",
    (
        Column(
            "feature", "VARCHAR", "Its fill-in form before any curating; it never changes.", True
        ),
        Column("kind", "VARCHAR", "An `outline` is of the body.", True, KINDS),
        Column("parts", "VARCHAR[]", "What is sought: words and slots, or beats.", required=True),
        Column("feature_en", "VARCHAR", "An outline in English; NULL for authors' own words."),
    ),
    record=True,
)

TABLES = (TEMPLATES,)
