# What the commands that take --lang say around their results.
no_rows: {zh: 没有结果。, en: No rows.}
commenters:
  other: {zh: 其他, en: other}
  none:
    zh: 这些笔记下没有评论。请连同评论一起导出再导入，或放宽范围。
    en: These posts have no comments. Export and ingest the comments too, or choose more posts.
  read:
    zh: "{posts:,} 篇笔记下有 {comments:,} 条评论，其中 {listed:,} 条是询问、称赞或不满。按措辞归类，反话会归错。"
    en: "Of {comments:,} [comments|comment|comments] under {posts:,} [posts|post|posts], {listed:,} [listed|asks, praises or objects|ask, praise or object]. They are sorted by their wording, which misses irony."
  sampled:
    zh: "{posts:,} 篇笔记下有 {comments:,} 条评论；这里只统计询问、称赞或不满中随机抽出的 {listed:,} 条。按措辞归类，反话会归错。"
    en: "There are {comments:,} [comments|comment|comments] under {posts:,} [posts|post|posts]. These are a sample of {listed:,} of those that ask, praise or object, sorted by their wording, which misses irony."
