"""Tables of findings, replaced whole each time that they are worked out."""

from whattree.schemas.tables.definition import Column, Table

METRICS = ("likes", "collects", "comments", "shares", "engagement")
PLACES = ("title", "body", "hashtags", "text", "cover", "picture", "video", "audio")

_FEATURE = (
    Column("feature", "VARCHAR", "As in `features`.", required=True),
    Column("family", "VARCHAR", "As in `features`.", required=True),
    Column("place", "VARCHAR", "`text` is any text; `picture` includes the cover.", choices=PLACES),
)
_SUPPORT = (
    Column("posts", "BIGINT", "Posts compared that have it; reposts count once."),
    Column("authors", "BIGINT", "Their authors. A post with no author counts as one."),
)
_Q = Column("q", "DOUBLE", "The lowest false-discovery rate at which it would be listed.")
_EXAMPLES = Column(
    "examples", "VARCHAR[]", "Ids of posts by different authors that show it, surest first."
)
_GROUP = (
    Column("group_id", "VARCHAR", "Shared by features that are one finding."),
    Column("leads_group", "BOOLEAN", "True for one row of each group: the one that was tested."),
)
_REASON = (
    Column("reason", "VARCHAR", "Why it is not a finding; NULL if it is one."),
    Column("explained_by", "VARCHAR", "The feature that a passenger rides on."),
    Column("note", "VARCHAR", "The row in a sentence."),
)
CONTEXTS = (
    *("brand", "place", "person", "accounts", "subject", "date"),
    *("one author", "one post", "did not hold"),
)
_ADVICE = (
    Column("advice", "BOOLEAN", "It is a finding, and something that a reader can act on."),
    Column("context", "VARCHAR", "Why a finding is not advice; else NULL.", choices=CONTEXTS),
    Column("context_note", "VARCHAR", "That reason in a sentence."),
)

HITS = Table(
    "hits",
    "Features that go with stronger posts, for each metric, as of the last ingest.",
    (
        *_FEATURE,
        Column(
            "tier",
            "VARCHAR",
            "`confirmed` where account size is ruled out, `lead` where it cannot be.",
            choices=("confirmed", "lead", "rejected"),
        ),
        *_SUPPORT,
        Column("effect", "DOUBLE", "A multiplier of 1 + the count, other things being equal."),
        Column("ci_low", "DOUBLE", "The lower end of its 95% interval."),
        Column("ci_high", "DOUBLE", "The upper end."),
        _Q,
        _EXAMPLES,
        *_GROUP,
        Column("metric", "VARCHAR", "What was counted.", required=True),
        Column("basis", "VARCHAR", "`within author`, `followers` or `across authors`."),
        Column("share", "DOUBLE", "Of the posts in which it could have been seen."),
        Column("likely_effect", "DOUBLE", "The effect less its luck: the figure that is shown."),
        Column("raw_effect", "DOUBLE", "The multiplier with nothing allowed for."),
        Column("looks_like_hit", "BOOLEAN", "Ranking by the raw counts would have picked it."),
        *_REASON,
        *_ADVICE,
        Column("likely_low", "DOUBLE", "The lower end of the 80% range around `likely_effect`."),
        Column("likely_high", "DOUBLE", "The upper end."),
    ),
)

TRENDS = Table(
    "trends",
    "Features whose share rose or fell in the data's last four weeks, as of the last ingest.",
    (
        *_FEATURE,
        Column("direction", "VARCHAR", "Of its share.", choices=("rising", "falling")),
        Column("new", "BOOLEAN", "No earlier post in the store has it."),
        *_SUPPORT,
        Column("share_now", "DOUBLE", "Of the recent posts compared."),
        Column("share_before", "DOUBLE", "Of the earlier posts, weighted to today's mix."),
        _Q,
        _EXAMPLES,
        *_GROUP,
        Column("authors_before", "BIGINT", "Authors who used it in the earlier weeks."),
        Column("ratio", "DOUBLE", "Recent authors over those expected from the earlier weeks."),
        Column("as_of", "VARCHAR", "The last day counted, as YYYY-MM-DD."),
        Column("passed", "BOOLEAN", "It passes the false-discovery rate."),
        *_REASON,
        *_ADVICE,
    ),
)

PAST_FINDINGS = Table(
    "past_findings",
    "What was found as of each earlier day, kept so that later posts can put it to the test.",
    (
        Column("as_of", "VARCHAR", "The data's last day at the time, as YYYY-MM-DD.", True),
        *_FEATURE,
        Column(
            "claim", "VARCHAR", "What was said.", True, ("confirmed", "lead", "rising", "falling")
        ),
        Column("effect", "DOUBLE", "A hit's multiplier of likes, or a trend's ratio."),
    ),
    record=True,
)

TABLES = (HITS, TRENDS, PAST_FINDINGS)
