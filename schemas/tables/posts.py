"""Tables of what was exported."""

from whattree.schemas.looks import LOOKS
from whattree.schemas.tables.definition import POST_ID, Column, Table

STAGES = ("read", "take apart", "lost")

_COUNT = (0, None)
_COUNTS = (
    Column("likes", "BIGINT", "As of `collected_at`. NULL is unknown, never 0.", between=_COUNT),
    Column("collects", "BIGINT", "Saves (收藏).", between=_COUNT),
    Column("comments", "BIGINT", "The platform's count, not the rows exported.", between=_COUNT),
    Column("shares", "BIGINT", "Shares.", between=_COUNT),
    Column("followers", "BIGINT", "The author's. Few exports have it.", between=_COUNT),
    Column("floors", "VARCHAR[]", "Names of the counts that are lower bounds, as `10万+` is."),
)

POSTS = Table(
    "posts",
    "Each post once, with its latest counts.",
    (
        POST_ID,
        Column("author_id", "VARCHAR", "NULL where the export names no author."),
        Column("published_at", "TIMESTAMPTZ", "When it was posted."),
        Column("collected_at", "TIMESTAMPTZ", "When the counts were read."),
        Column("title", "VARCHAR", "As written.", required=True),
        Column("body", "VARCHAR", "As written, tags included.", required=True),
        Column("hashtags", "VARCHAR[]", "As written, without `#`."),
        Column("category", "VARCHAR", "The pack that fits best, or 其他.", required=True),
        Column("theme", "VARCHAR", "What the post is about, in a phrase."),
        Column("keywords", "VARCHAR[]", "Its main words."),
        *_COUNTS,
        Column("search_term", "VARCHAR", "The first of `search_terms`."),
        Column("url", "VARCHAR", "The post's address, without access tokens."),
        Column("search_terms", "VARCHAR[]", "Every search that returned it."),
        Column("post_type", "VARCHAR", "Where the export says.", choices=("image", "video")),
        Column("published_approx", "BOOLEAN", "The time was taken from the id, or rounded."),
        Column("concepts", "VARCHAR[]", "Concepts that its words name, most prominent first."),
        Column("media_seen", "INTEGER", "Pictures, videos and sounds that have a tree."),
        Column("engine", "VARCHAR", "What took it apart: `local`, `model` or your own engine."),
        Column("engine_version", "VARCHAR", "Stands for all that its text was read with."),
        Column("media_key", "VARCHAR", "A hash of the files that the engine was given."),
        Column("source", "VARCHAR", "A file that it was read from."),
        Column("source_row", "BIGINT", "Its row there."),
        Column("author_name", "VARCHAR", "The author's nickname, where the export gives it."),
        Column("media_version", "VARCHAR", "As `engine_version`, for pictures, video and sound."),
        Column("engine_paid", "BOOLEAN", "Whether its tree cost money, and so is kept."),
        Column("look", "VARCHAR", "How far its media is read; NULL if not at all.", choices=LOOKS),
    ),
    scope="post",
    key=("post_id",),
    record=True,
)

COUNTS = Table(
    "counts",
    "A post's counts each time that it was collected.",
    (
        POST_ID,
        Column("reading", "INTEGER", "From 0, oldest first.", required=True),
        Column("collected_at", "TIMESTAMPTZ", "When the counts were read."),
        *_COUNTS,
    ),
    scope="post",
    record=True,
)

MEDIA = Table(
    "media",
    "The pictures, video and sound that a post is known to have.",
    (
        POST_ID,
        Column("media_index", "INTEGER", "From 0; picture 0 is the cover.", required=True),
        Column("kind", "VARCHAR", "Of file.", choices=("image", "video", "audio")),
        Column("path", "VARCHAR", "The file; NULL where the export only gave a URL."),
        Column("sha256", "VARCHAR", "Of its bytes."),
        Column("width", "INTEGER", "In pixels, upright."),
        Column("height", "INTEGER", "In pixels, upright."),
        Column("status", "VARCHAR", "When read.", choices=("ok", "missing", "unreadable")),
    ),
    scope="post",
    key=("post_id", "media_index"),
    record=True,
)

COMMENTS = Table(
    "comments",
    "Exported comments, also those whose post has not arrived. Commenters are not stored.",
    (
        POST_ID,
        Column("comment_id", "VARCHAR", "The platform's id, or a stable one.", required=True),
        Column("parent_comment_id", "VARCHAR", "NULL unless it is a reply."),
        Column("content", "VARCHAR", "As written; it may be empty."),
        Column("likes", "BIGINT", "NULL is unknown."),
        Column("published_at", "TIMESTAMPTZ", "When it was written."),
        Column("by_author", "BOOLEAN", "True if the export shows that the post's author wrote it."),
    ),
    scope="comments",
    record=True,
)

QUARANTINE = Table(
    "quarantine",
    "Files, rows and posts that are set aside. An entry goes once its cause is mended.",
    (
        Column("source", "VARCHAR", "The file."),
        Column("row", "BIGINT", "The row in it; NULL for a whole file."),
        Column("post_id", "VARCHAR", "Where it is known."),
        Column("reason", "VARCHAR", "The cause."),
        Column(
            "stage", "VARCHAR", "`lost`: it was in a damaged file of the store.", choices=STAGES
        ),
        Column("raw", "VARCHAR", "The row's content, less anything private."),
        Column("author_id", "VARCHAR", "Where it is known, so that the row can be forgotten."),
    ),
    record=True,
)

ORIGINS = Table(
    "origins",
    "Each export that told something new of a post or its comments.",
    (
        POST_ID,
        Column("source", "VARCHAR", "The file.", required=True),
        Column("holds", "VARCHAR", "What it told.", True, ("post", "comments")),
    ),
    view="SELECT DISTINCT * FROM {rows}",
    record=True,
    appended=True,
)

AUTHOR_PROFILES = Table(
    "author_profiles",
    "Authors' followers each time that they were collected. They fill `posts.followers`.",
    (
        Column("author_id", "VARCHAR", "As the authors' table gave it.", required=True),
        Column("author_name", "VARCHAR", "The nickname."),
        Column("handle", "VARCHAR", "The 小红书号."),
        Column("followers", "BIGINT", "As of `collected_at`.", required=True, between=_COUNT),
        Column("at_least", "BOOLEAN", "The count is a lower bound, as `1万+` is."),
        Column("collected_at", "TIMESTAMPTZ", "When the count was read."),
    ),
    record=True,
    appended=True,
)

TABLES = (POSTS, COUNTS, MEDIA, COMMENTS, QUARANTINE, ORIGINS, AUTHOR_PROFILES)
