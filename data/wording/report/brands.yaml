brands:
  nav: {zh: 品牌, en: Brands}
  title: {zh: 竞品在做什么，而我们没有？, en: "What do competitors do that we do not?"}
  intro:
    zh: 声量份额是各品牌在提到这些品牌的笔记中所占的比例，小字为95%区间。它只描述这份导出，不代表全平台。
    en: Share of voice is each brand's part of the posts that name these brands, with its 95% interval. It describes this export, not the platform.
  own: {zh: 我们, en: ours}
  support:
    zh: "{posts}篇笔记（自有账号{own}篇）· {comments}条评论"
    en: "{posts} [posts|post|posts] ({own} by its own accounts) · {comments} [comments|comment|comments]"
  engagement: {zh: "互动份额{share}（{low}–{high}）。", en: "Share of engagement: {share} ({low}–{high})."}
  features: {zh: 比其他品牌更常用：, en: "Used more than by the others:"}
  pair:
    zh: "{posts}篇笔记同时提到{a}和{b}，其中{first}篇先提{a}。"
    en: "{a} and {b} are named together in {posts} [posts|post|posts]; {a} comes first in {first}."
  position: {zh: 优势、劣势、机会与威胁, en: "Strengths, weaknesses, openings and threats"}
  no_points: {zh: 现有笔记还不足以支持任何一条。, en: These posts bear none out yet.}
  strength: {zh: 优势, en: Strength}
  weakness: {zh: 劣势, en: Weakness}
  opening: {zh: 机会, en: Opening}
  threat: {zh: 威胁, en: Threat}
reputation:
  title: {zh: "{brands}：大家夸什么，嫌什么", en: "{brands}: what people praise and fault"}
  intro:
    zh: "来自这份导出的 {posts:,} 篇小红书笔记，不代表全平台。品牌自己账号的说法不计。"
    en: "From this export of {posts:,} Xiaohongshu [posts|post|posts], which does not stand for the platform. The brands' own accounts are left out."
  on_topic:
    zh: "来自这份导出里关于“{topic}”的 {posts:,} 篇小红书笔记，不代表全平台。品牌自己账号的说法不计。"
    en: "From this export's {posts:,} Xiaohongshu [posts|post|posts] on “{topic}”, which do not stand for the platform. The brands' own accounts are left out."
  in_short: {zh: 结论, en: In short}
  none: {zh: 这份导出回答不了这个问题：没有读到别人对这些品牌的明确评价。, en: "This export cannot answer the question: no clear verdict on these brands by anyone else was read."}
  compared: {zh: 各方面对比, en: Side by side}
  counts: {zh: 数的是作者和评论者，每人每方面算一次。, en: "Authors and commenters, each counted once an aspect."}
  positive: {zh: 好评, en: Praise}
  negative: {zh: 差评, en: Complaints}
  unread: {zh: 没有读到，不等于没有。, en: "None was read, which is not to say that there is none."}
  post: {zh: "笔记《{title}》", en: "post: {title}"}
  comment: {zh: "《{title}》下的评论", en: "comment on {title}"}
  method:
    zh: 褒贬由机器判读，约一成会读错，反话尤其容易；含蓄的说法常会漏掉；博主的好评可能是推广。原话未经改写，点出处可看原文。
    en: A machine read these. It misreads about one in ten, irony above all, and often misses a verdict that is only implied. A post's praise may be paid for. Quotes are word for word, and link to their posts.
