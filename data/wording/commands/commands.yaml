# What the commands that take --lang say around their results.
no_rows: {zh: 没有结果。, en: No rows.}
no_match:
  zh: 没有哪个元素同时含有这些词。少用几个词，或加上 --meaning。
  en: No element has all of those words. Try fewer, or --meaning.
"true": {zh: 是, en: "yes"}
"false": {zh: 否, en: "no"}
opinions:
  unnamed: {zh: 未点名, en: unnamed}
  left_out:
    zh: 另有 {rows} 行没有列出，多是只有一个人或一篇笔记说到的。--format csv 有全部。
    en: "Rows left out, mostly of one voice or one post: {rows}. --format csv has them all."
  none:
    zh: 这些笔记和评论里没有明确的好评或差评。
    en: These posts and their comments hold no plain praise or complaint.
  read:
    zh: 数字是说过这类话的人数：每位作者、每条评论各算一次。自动判断，反话会读错，请以原话为准。
    en: Each author and each comment counts once. They are read automatically, which misses irony, so go by the quotes.
  unread:
    zh: "有 {posts:,} 篇笔记是旧版本导入的，还没有读过其中的好评和差评。请运行 whattree rebuild。"
    en: "{posts:,} [posts|post was|posts were] stored by an earlier version, and not yet read for opinions. Run: whattree rebuild"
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
stale:
  text:
    zh: "有 {posts:,} 篇笔记的文字是按旧的词表、设置或版本拆解的。下次导入或 whattree rebuild 会重新拆解。"
    en: "{posts:,} [posts|post has|posts have] stale text, from earlier packs, settings or code. The next ingest, or `whattree rebuild`, reads it again."
  media:
    zh: "有 {posts:,} 篇笔记的图片或视频是按旧的词表、设置或版本拆解的，只与同样拆解的笔记比较。请运行 whattree rebuild。"
    en: "{posts:,} [posts|post has|posts have] stale trees of pictures or video, which are compared only with others as old. They wait for `whattree rebuild`."
  model:
    zh: "有 {posts:,} 篇由模型或其他引擎拆解的笔记已经过时，只与同样拆解的笔记比较。请运行 whattree rebuild --engine model（或当时的引擎），可能产生费用。"
    en: "{posts:,} stale [posts|post was|posts were] taken apart by a model or another engine, and [posts|is|are] compared only with others as old. `whattree rebuild --engine model` (or that engine) redoes them, which may cost money."
