"""What the nightly run records of the brands in the settings."""

from whattree.schemas.tables.definition import POST_ID, Column, Table

_NIGHT = Column("night", "VARCHAR", "The day of the run, as YYYY-MM-DD.", required=True)
_BRAND = Column("brand", "VARCHAR", "Its name in the settings.", required=True)

BRAND_MENTIONS = Table(
    "brand_mentions",
    "Each mention of a followed brand that passed the threshold, as of the last night.",
    (
        _BRAND,
        POST_ID,
        Column("node_id", "VARCHAR", "The smallest node that holds it; NULL in a comment."),
        Column("comment_id", "VARCHAR", "The comment that holds it, if one does."),
        Column("place", "VARCHAR", "title, body, hashtags, picture, speech or comment."),
        Column("words", "VARCHAR", "As written."),
        Column("snippet", "VARCHAR", "With the words around it."),
        Column("kind", "VARCHAR", "By name, or by product.", choices=("direct", "indirect")),
        Column("confidence", "DOUBLE", "A score from rules, not a calibrated probability."),
        Column(
            "stance", "VARCHAR", "Of its opinions.", choices=("positive", "neutral", "negative")
        ),
        Column("concern", "VARCHAR", "What it is praised or faulted for, such as 价格."),
    ),
)

BRAND_HISTORY = Table(
    "brand_history",
    "Each brand's standing in the whole store, night by night.",
    (
        _NIGHT,
        _BRAND,
        Column("role", "VARCHAR", "Whose it is.", choices=("own", "competitor")),
        Column("posts", "BIGINT", "Posts that mention it, or that it posted."),
        Column("mention_rate", "DOUBLE", "Their share of all posts."),
        Column("mean_confidence", "DOUBLE", "Of its mentions."),
        Column("term_coverage", "DOUBLE", "The share of search terms that returned it."),
        Column("rank", "INTEGER", "By posts, among the followed brands."),
        Column("gap", "DOUBLE", "Its mention rate less that of the strongest other brand."),
    ),
    record=True,
)

FIRST_SEEN = Table(
    "first_seen",
    "The night on which brand tracking first met each post and comment.",
    (_NIGHT, POST_ID, Column("comment_id", "VARCHAR", "NULL for the post itself.")),
    record=True,
    appended=True,
)

TABLES = (BRAND_MENTIONS, BRAND_HISTORY, FIRST_SEEN)
