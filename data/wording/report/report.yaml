# The report's own words. A section has its `nav`, `title` and `intro` under its name.
# `[posts|post|posts]` is the first form where `posts` is 1, or else the second.
report:
  title: {zh: 小红书内容洞察报告, en: Xiaohongshu content report}
  made_up:
    zh: 示例报告：其中有虚构的示例笔记，图片和数据都是编造的，请勿据此决策。
    en: Sample report. It holds made-up posts, pictures and counts; do not act on it.
  period: {zh: "笔记发布于 {first} 至 {last}", en: "Posts from {first} to {last}"}
  written: {zh: "报告生成于 {day}", en: "Written on {day}"}
  contents: {zh: 目录, en: Contents}
  footer:
    zh: 由 whattree 生成。本文件可离线打开，不会联网。引用的文字与图片归原作者所有。
    en: Made with whattree. This file works offline and makes no request. Quoted words and pictures belong to their authors.

checkup:
  nav: {zh: 数据体检, en: Check-up}
  title: {zh: 数据体检：这批笔记能说明什么, en: "Check-up: what these posts can show"}
  posts: {zh: 笔记, en: Posts}
  authors: {zh: 作者, en: Authors}
  median_likes: {zh: 点赞中位数, en: Median likes}
  smallest: {zh: 能发现的最小差别, en: Smallest effect it can find}
  confirmed: {zh: 已确认的发现, en: Confirmed hits}
  leads: {zh: 线索, en: Leads}
  biases: {zh: "读之前请留意的偏差（{count}）", en: "Biases to keep in mind ({count})"}
  collect: {zh: "下次建议补采（{count}）", en: "What to collect next ({count})"}

actions:
  nav: {zh: 本周五件事, en: This week}
  title: {zh: 本周要做的五件事, en: Five things to do this week}
  as_of: {zh: "注意：笔记只到 {day}，距今 {months} 个月，文中的“近期”和日期都从那天算起。", en: "The newest post is from {day}, {months} [months|month|months] ago; what is recent or coming is counted from then. "}
  described: {zh: 以下几条来自对这些笔记的描述，没有经过检验，请先小范围试。, en: "These come from describing the posts and passed no test, so try them small first."}
  tested:
    zh: 点开任何一条，都能看到它在笔记里的样子。这些是相伴关系，不是因果，请先小范围试。
    en: Open any of them to see it in the posts. They say what goes with what, not what causes it, so try them small first.
  untested:
    zh: 这批笔记里还没有经得起检验的发现。下面是只凭描述就能做的事，以及怎样得到答案。
    en: Nothing in these posts stands up to a test yet. Here is what can be done from the description alone, and how to get answers.
  examples: {zh: 看例子, en: See examples}
  and: {zh: "{first}{second}", en: "{first} {second}"}
  with_both: {zh: 两者都有时, en: with both}
  risky: {zh: 注意：推广内容不能用“最”“第一”等绝对化用语。, en: " Mind that promotion may not make absolute claims, such as “the best”."}
  little_used: {zh: "{total:,} 篇笔记里只有 {posts:,} 篇在用。", en: " Of {total:,} [total|post|posts], only {posts:,} [posts|uses|use] it."}
  our_best:
    zh: "我们发过 {posts} 篇，如《{title}》（{likes:,} 赞）。"
    en: " We have made {posts}, such as “{title}”, with {likes:,} [likes|like|likes]."
  answer: {zh: "在下一篇里先讲清「{name}」", en: "Answer the question of {name} in the next post"}
  asked:
    zh: "{posts} 篇笔记下有 {comments} 条评论在问。"
    en: "{comments} [comments|comment|comments] under {posts} [posts|post|posts] [comments|asks|ask] about it."
  season: {zh: "排好「{name}」的内容", en: "Plan the posts for {name}"}
  season_own: {zh: "我们上一轮发了 {posts} 篇，从 {start} 起。", en: " Last time we posted {posts}, from {start}."}
  season_none: {zh: 我们上一轮没有发。, en: " Last time we posted none."}
  rebalance: {zh: 调整内容的比例, en: Change the mix of posts}
  more_of: {zh: "多做{names}。", en: "Post more of {names}. "}
  also_try: {zh: "学同行试试{names}。", en: "Try {names}, as peers do. "}
  less_of: {zh: "少做{names}，或换一种做法。", en: "Post less of {names}, or make it another way. "}
  then_check: {zh: 试两个月，再看点赞是否高于平时。, en: "Try it for two months, and see whether likes beat the norm."}
  quoted: {zh: "「{name}」", en: "“{name}”"}
  rivals: {zh: 细读同行近期最受欢迎的几篇, en: Read the peers' most liked recent posts}
  rivals_why:
    zh: "{posts}。可以借题材和写法；远高于平时的点赞，也可能来自投流。"
    en: "{posts}. Borrow their subjects and ways; likes far above a norm may also have been paid for."
  rival: {zh: "{name}一篇 {likes} 赞", en: "{name} had {likes} likes"}
  read: {zh: 细读点赞最高的几篇, en: Read the most liked posts closely}
  read_why:
    zh: 看它们怎样起标题、怎样开头。它们可以当灵感，但高赞也可能只是因为账号大。
    en: See how they are titled and how they open. Take them as ideas; their likes may be down to big accounts.
  common: {zh: "看看别人怎么写「{name}」", en: "See how others handle “{name}”"}
  common_why:
    zh: "{total:,} 篇中有 {posts:,} 篇用到它。常见不等于有效，但这是读者最常看到的。"
    en: "{posts:,} of {total:,} [total|post|posts] [posts|has|have] it. Common is not the same as effective, but it is what readers see most."
  experiment:
    zh: 用自己的账号发几组只差一处的笔记，记下各自的数据。
    en: Publish a few pairs of posts that differ in one thing, and record their counts.
  review: {zh: 发布前检查草稿的封面和标题。, en: Check each draft's cover and title before it goes out.}
  again: {zh: 下周用同样的方式再采集一次，看看有什么变化。, en: "Collect the same way next week, and see what has changed."}

next_steps:   # The heading of the actions, where there are not five or the posts are not this week's.
  nav: {zh: 接下来做什么, en: What to do next}
  title: {zh: 接下来做什么, en: What to do next}

# By the kind of advice, and then by whether the feature is a tag, a subject or anything else.
advice:
  use.any: {zh: "试试这种写法：{name}", en: "Try this way of writing: {name}"}
  use.tag: {zh: "内容相关时，带上 {name}", en: "Add {name} where it fits"}
  use.subject: {zh: "写一篇讲到「{name}」的笔记", en: "Write a post that takes in “{name}”"}
  both.any: {zh: "跟上「{name}」：效果好，还在上升", en: "Catch “{name}”: it does well and is rising"}
  both.tag: {zh: "跟上 {name}：效果好，还在上升", en: "Catch {name}: it does well and is rising"}
  opening.any: {zh: "趁用的人还少，试试「{name}」", en: "Try “{name}” while few others do"}
  opening.tag: {zh: "趁用的人还少，做一篇 {name}", en: "Post under {name} while few others do"}
  opening.subject: {zh: "趁写的人还少，写写「{name}」", en: "Write about “{name}” while few others do"}
  in_title.any: {zh: "标题这样起：{name}", en: "Try this in the title: {name}"}
  in_title.subject: {zh: "把「{name}」写进标题", en: "Put “{name}” in the title"}
  cover.any: {zh: "封面这样做：{name}", en: "Try this on the cover: {name}"}
  picture.any: {zh: "配图这样选：{name}", en: "Try this in the pictures: {name}"}
  rising.any: {zh: "留意正在上升的「{name}」", en: "Watch “{name}”, which is rising"}
  rising.tag: {zh: "留意正在上升的 {name}", en: "Watch {name}, which is rising"}
  timing.any: {zh: "发布时这样安排：{name}", en: "Try this when you publish: {name}"}
  pair.any: {zh: "搭配着用：{name}", en: "Use together: {name}"}
  saves.any: {zh: "想要更多收藏，试试「{name}」", en: "For more saves, try “{name}”"}
  saves.subject: {zh: "想要更多收藏，写写「{name}」", en: "For more saves, write about “{name}”"}
  avoid.any: {zh: "少用「{name}」", en: "Go easy on “{name}”"}

tier:
  confirmed: {zh: 已排除账号大小的影响, en: Account size is ruled out}
  lead: {zh: 可能是因为账号大或别的特征，适合先试再投, en: May be down to account size or another feature; test before spending}

badge:
  confirmed: {zh: 已确认, en: Confirmed}
  lead: {zh: 线索, en: Lead}
  context: {zh: 仅供参考, en: Context}
  rejected: {zh: 不成立, en: Not a hit}
  rising: {zh: 上升, en: Rising}
  new: {zh: 新出现, en: New}
  falling: {zh: 下降, en: Falling}
  description: {zh: 仅为描述, en: Description only}
  collect: {zh: 补充数据, en: To collect}
  habit: {zh: 日常, en: Routine}
  can_yes: {zh: 可以, en: "Yes"}
  can_partly: {zh: 部分, en: Partly}
  can_no: {zh: 不能, en: "No"}
  held: {zh: 仍然成立, en: Held}
  same_direction: {zh: 方向一致, en: Same direction}
  too_early: {zh: 为时尚早, en: Too early}
  unclear: {zh: 看不清, en: Unclear}
  did_not_hold: {zh: 没有成立, en: Did not hold}

list:
  open: {zh: 点开一行看详情, en: Open a row for more}
  support:
    zh: "{posts:,} 篇 · {authors:,} 位作者"
    en: "{posts:,} [posts|post|posts] · {authors:,} [authors|author|authors]"
  lately: {zh: "最近 4 周 {support}", en: "{support} in the last 4 weeks"}
  home: {zh: "多见于{category}", en: "mostly in {category}"}
  elsewhere:
    zh: "已写在本报告其他部分、这里不再重复的有：{names}。"
    en: "Told in other parts of this report, and not repeated here: {names}."
  rest: {zh: "再看 {more} 项", en: "Show {more} more"}
  was: {zh: "此前 {share}", en: "was {share}"}
  weekly: {zh: 每周占比, en: Weekly share}
  recent: {zh: 最近 4 周, en: Last 4 weeks}
  peak: {zh: "最高的一周：{share}", en: "Highest week: {share}"}
  also: {zh: "与它算作同一项的还有：{names}。", en: "Counted as one with it: {names}."}
  more: {zh: "另有 {more:,} 项未列出。", en: "{more:,} more [more|is|are] not listed."}
  likes: {zh: "{count} 赞", en: "{count} [likes|like|likes]"}
  explore: {zh: 拆解, en: Explore}
  untitled: {zh: 无标题的笔记, en: An untitled post}
  no_picture: {zh: 图片未收录, en: Picture not included}

hits:
  nav: {zh: 什么有效, en: What works}
  title: {zh: 什么样的笔记点赞更多？, en: "What goes with more likes?"}
  intro:
    zh: 与品类、搜索词、发布时长和篇幅相近的笔记相比。×2 是两倍的点赞，已扣除运气；实际倍数有八成可能落在横线内。
    en: Against posts of a like category, search term, age and length. ×2 is twice the likes, with luck taken out; four times in five the truth is on the line.
titles:
  nav: {zh: 标题, en: Titles}
  title: {zh: 哪种标题更好？, en: "Which titles work?"}
  intro:
    zh: 标题里的钩子、句式和用词。在 ×1 右边的点赞更多，左边的更少。
    en: Hooks, patterns and words in the title. Right of ×1 is more likes, and left is fewer.
saves:
  nav: {zh: 收藏, en: Saves}
  title: {zh: 什么更容易被收藏？, en: "What earns saves rather than likes?"}
  intro:
    zh: 这里的倍数是赞藏比（收藏 ÷ 点赞）的倍数。比值高，说明读者想留着以后用。
    en: Here the multiplier is of saves per like. A high one means that readers keep the post to use later.
combos:
  nav: {zh: 组合, en: Pairs}
  title: {zh: 哪些搭配一加一大于二？, en: "Which pairs do better together?"}
  intro:
    zh: 倍数是两者都有时的点赞，与两者都没有时相比。它们都明显高于按各自效果推算的结果。
    en: The multiplier is that of having both, against having neither. Each is clearly more than its two parts predict.
rising:
  nav: {zh: 上升, en: Rising}
  title: {zh: 什么在上升？, en: "What is rising?"}
  intro:
    zh: 最近 4 周用的人明显变多。每位作者只算一票，一个人刷屏不算趋势。每条线有自己的纵轴，都从 0 开始。
    en: Used by clearly more authors in the last 4 weeks. Each author has one vote, so one busy account is no trend. Each line has its own scale, from 0.
fading:
  nav: {zh: 消退, en: Fading}
  title: {zh: 什么在消退？, en: "What is fading?"}
  intro:
    zh: 最近 4 周用的人明显变少。用的人少了，不等于效果变差。
    en: Used by clearly fewer authors in the last 4 weeks. Less used is not the same as less liked.
openings:
  nav: {zh: 机会, en: Openings}
  title: {zh: 什么效果好，用的人还少？, en: "What does well and is still little used?"}
  intro:
    zh: 点赞更多、而同类笔记里还不常见的特征。比例是在用过它的那些品类和搜索词里估算的，不是占全部笔记。正在上升的排在前面。
    en: Features that go with more likes and are still rare among like posts. A share is estimated within the categories and searches where the feature is found, and is not of all the posts. Rising ones come first.
  rising: {zh: "{share} 在用，正在上升", en: "{share} use it, and rising"}
  steady: {zh: "{share} 在用", en: "{share} use it"}
  falling: {zh: "{share} 在用，正在下降", en: "{share} use it, and falling"}
weaker:
  nav: {zh: 少做什么, en: What to avoid}
  title: {zh: 什么样的笔记点赞更少？, en: "What goes with fewer likes?"}
  intro:
    zh: 一篇笔记表现不好时，可以先对照这里。×0.5 是一半的点赞。
    en: The first things to check when a post flops. ×0.5 is half the likes.
decoys:
  nav: {zh: 假象, en: False hits}
  title: {zh: 什么看着有效，其实另有原因？, en: "What looks like a hit and is not?"}
  intro:
    zh: 直接按点赞排名会选中它们，但差别另有来由。照着做，未必有同样的效果。
    en: Ranking by raw likes would pick these, but something else accounts for the difference. Copying them may do nothing.
  seems: {zh: 表面上, en: on its face}

templates:
  nav: {zh: 模板, en: Templates}
  title: {zh: 大家在套用哪些模板？, en: "Which templates do authors reuse?"}
  intro:
    zh: “…”处填自己的内容，N 是数字。“仅为描述”的倍数是点赞与同类笔记预期之比的中位数，未通过检验，可能是偶然。
    en: Fill in each “…”; N is a number. A multiple marked as description is the median of likes over those expected of like posts; it passed no test, and may be chance.
  frame: {zh: 标题句式, en: Title frames}
  copy: {zh: 被照搬的标题, en: Copied titles}
  outline: {zh: 正文写法, en: Body outlines}
  support: {zh: "{uses} 篇 · {authors} 位作者", en: "{uses} [uses|post|posts] · {authors} [authors|author|authors]"}

breakouts:
  nav: {zh: 低粉爆文, en: Breakouts}
  title: {zh: 哪些小账号出了爆文？, en: "Which small accounts broke out?"}
  intro:
    zh: 绿色是它们用到的有效特征或线索，灰色是标题和封面上的其他特点。个例可作灵感，不是规律。
    en: Green marks the hits and leads that each has, and grey what else its title and cover show. Single posts are ideas, not rules.
  followers: {zh: "粉丝 {size}", en: "{size} followers"}
  usual: {zh: "平时约 {size} 赞", en: "usually {size} likes"}
  none: {zh: 没有找到符合定义的笔记。, en: No post fits the definition.}

opinions:
  nav: {zh: 口碑, en: Word of mouth}
  title: {zh: 口碑：哪些产品被夸什么、被嫌什么？, en: "What is each product praised and faulted for?"}
  intro:
    zh: 来自笔记的文字、图中文字、口播和评论。数字是人数：每位作者、每条评论各算一次。笔记里可能有广告，自动判断也会出错，请以原话为准。
    en: From the posts' words, pictures, speech and comments. Each author and each comment counts once. Posts may be advertisements, and the reading can err, so go by the quotes.
  positive: {zh: "好评 {n:,}", en: "{n:,} for"}
  negative: {zh: "差评 {n:,}", en: "{n:,} against"}
  posts: {zh: "{posts:,} 篇", en: "{posts:,} [posts|post|posts]"}
  comment: {zh: 评论, en: Comment}
  unnamed: {zh: 未点名的对象, en: Things not named}
  more: {zh: "另有 {more:,} 个产品或品牌未列出。", en: "{more:,} more are not listed."}
  few:
    zh: "没有哪个产品或品牌得到至少 {least} 个人的明确评价。"
    en: "No product or brand is plainly praised or faulted by {least} people or more."

comments:
  nav: {zh: 评论区, en: Comments}
  title: {zh: 评论区在问什么、夸什么、不满什么？, en: "What do commenters ask, praise and object to?"}
  intro:
    zh: 自动归类，反话和玩笑可能分错，请以原话为准。
    en: Sorted automatically. Irony and jokes may be misread, so go by the quotes.
  asks: {zh: 提问与索要, en: Questions and requests}
  praise: {zh: 称赞与想要, en: Praise}
  complaints: {zh: 不满与质疑, en: Complaints and doubts}
  other: {zh: 其他, en: Other}
  empty: {zh: 没有这类评论。, en: There are none.}
  support: {zh: "{comments:,} 条 · {posts:,} 篇", en: "{comments:,} in {posts:,} [posts|post|posts]"}
  count:
    zh: 导出中有 {posts:,} 篇笔记的 {comments:,} 条评论；不属于这三类的没有列出。
    en: The export has {comments:,} [comments|comment|comments] under {posts:,} [posts|post|posts]. Those of other sorts are not listed.
  sampled: {zh: "以上数字来自随机抽取的 {read:,} 条。", en: "The counts above are those of a sample of {read:,}."}
  none: {zh: 这批数据里没有评论内容。下次请连同评论一起导出。, en: The export holds no comments. Export them with the posts next time.}
  unsorted:
    zh: "{comments:,} 条评论中，没有明显的提问、称赞或不满。"
    en: Among {comments:,} [comments|comment|comments] there is no plain question, praise or complaint.

scorecard:
  nav: {zh: 回头看, en: Did it hold}
  seasonal: {zh: "随节日和季节涨落的 {n} 条没有计入。", en: "Left out are those that come and go with a festival or a season: {n}."}
  title: {zh: 之前的结论还成立吗？, en: "Did earlier findings hold?"}
  intro:
    zh: 只用结论之后发布的笔记来检验。◇ 是当时测得的差别（未扣除运气），圆点是之后测得的。
    en: Tested only on the posts published since. ◇ is what was measured then, luck included, and the dot what was measured since.
  confirmed: {zh: 当时已确认, en: was confirmed}
  lead: {zh: 当时是线索, en: was a lead}
  rising: {zh: "当时在上升，使用者 ×{effect}", en: "was rising at ×{effect} authors"}
  falling: {zh: "当时在下降，使用者 ×{effect}", en: "was falling at ×{effect} authors"}
  nothing: {zh: 之前还没有可供检验的结论。, en: There are no earlier findings to test.}
  tally: {zh: "{total} 条结论中：{counts}。", en: "Of {total} [total|finding|findings]: {counts}."}
  too_early: {zh: 之后发布的笔记还太少，无法检验。, en: Too few posts have been published since to tell.}

overview:
  nav: {zh: 内容概况, en: Overview}
  title: {zh: 这批笔记里有什么？, en: "What is in these posts?"}
  intro:
    zh: 这里只是计数，没有做任何校正。常见不等于有效。
    en: Plain counts, with nothing allowed for. Common is not the same as effective.
  category: {zh: 品类, en: Category}
  search_term: {zh: 搜索词, en: Search term}
  posts: {zh: 笔记, en: Posts}
  median_likes: {zh: 点赞中位数, en: Median likes}
  viral_rate: {zh: 爆文率, en: Viral rate}
  saves_per_like: {zh: 赞藏比, en: Saves per like}
  ces: {zh: CES, en: CES}
  common: {zh: 最常见的特征, en: The commonest features}
  share: {zh: "{posts:,} 篇 · {share}", en: "{posts:,} · {share}"}
  best: {zh: 点赞最高的笔记, en: The most liked posts}
  latest: {zh: 部分笔记, en: Some of the posts}

unanswered:
  nav: {zh: 暂无答案, en: Unanswered}
  title: {zh: 这批数据还回答不了的问题, en: What these posts cannot answer yet}
  intro: {zh: 宁可留空，也不把偶然当规律。, en: A blank is better than a chance pattern.}
  too_few:
    zh: 样本太少：只有 {posts:,} 篇有点赞数的笔记，分不清规律和偶然。围绕同一主题多采集一些再看。
    en: "Too few: {posts:,} [posts|post|posts] with likes cannot tell a pattern from chance. Look again with more on one subject."
  nothing_to_copy:
    zh: "把 {posts:,} 篇笔记放在一起检验，没有哪一项既能与偶然区分开、又可以照着做。较小的差别，或只在某个品类里成立的，仍可能存在。"
    en: "With {posts:,} [posts|post|posts] tested together, nothing that could be copied can be told from chance. Smaller differences may exist, or ones that hold in one category only."
  none_passed:
    zh: "把 {posts:,} 篇笔记放在一起检验，没有哪一项能与偶然区分开。只在某个品类里成立的差别仍可能存在；较小的差别，需要更多笔记才能看到。"
    en: "With {posts:,} [posts|post|posts] tested together, nothing could be told from chance. A difference may hold in one category only, and smaller ones would take more posts to see."

no_difference:   # The heading of the unanswered questions in a client's report.
  nav: {zh: 没有差别的, en: No difference}
  title: {zh: 检验过、没有看出差别的, en: "Tested, with no difference found"}

printed:
  unseen: {zh: "{n} 个图片或视频未读取", en: "{n} [n|picture or video|pictures or videos] not seen"}
  opinion: {zh: "{sign}{about}「{quote}」", en: "{sign}{about} “{quote}”"}
  more_comments: {zh: "另有 {n} 条评论", en: "and {n} more [n|comment|comments]"}

explorer:
  nav: {zh: 笔记拆解, en: Post explorer}
  title: {zh: 逐篇拆解, en: Post explorer}
  intro:
    zh: 点图片的某个区域、正文的某句话或树上的某个元素，另一边会跟着亮起。百分比是它在同级元素中占的注意力。
    en: Choose a region, a phrase or an element of the tree, and the other side lights up. A percentage is its share of attention among its siblings.
  filter: {zh: 按标题、正文、品类或链接筛选, en: "Filter by title, text, category or link"}
  no_match: {zh: 没有符合的笔记。, en: No post matches.}
  not_here:
    zh: "这份文件里没有符合的笔记。它只收录了 {posts:,} 篇中的 {shown:,} 篇，要找的那篇可能只是没被收录。"
    en: "No post in this file matches. It holds only {shown:,} of the {posts:,}, so yours may simply not be here."
  no_script: {zh: 这一部分需要用浏览器打开，并允许脚本运行。, en: This part needs a browser with scripts turned on.}
  original: {zh: 查看原笔记, en: Open the post}
  summary: {zh: 整篇总结, en: Summary}
  unfold: {zh: 展开或收起, en: Fold or unfold}
  picture: {zh: 图片及其中的元素, en: The picture and its elements}
  relations: {zh: 子元素之间, en: Among its parts}
  opinions: {zh: 作者的褒贬, en: The author's opinions}
  remarks: {zh: 评论提到, en: Commenters noticed}
  back: {zh: ↑ 回到刚才的位置, en: ↑ Back}
  gone: {zh: 图片文件已被移走或改动，只显示轮廓。, en: "The picture's file is gone or has changed, so only outlines are shown."}
  left_out: {zh: 为控制文件大小，这张图只显示轮廓。, en: "To keep the file small, only this picture's outlines are shown."}
  all: {zh: "收录了全部 {posts:,} 篇。", en: "{posts:,} [posts|post|posts], all here."}
  some:
    zh: 收录了 {posts:,} 篇中的 {shown:,} 篇，优先收录上文引用过的。
    en: "{shown:,} of {posts:,} [posts|post|posts] [shown|is|are] here, with those cited above put first."

method:
  nav: {zh: 方法与定义, en: Method}
  title: {zh: 方法与定义, en: Method and definitions}
  confirmed:
    zh: 在同一作者的笔记之间，或粉丝量相近的账号之间，差别依然存在。
    en: The difference holds among one author's own posts, or among accounts of a like size.
  lead:
    zh: 通过了检验，但这批数据分不清是它的功劳，还是账号或别的特征的功劳。
    en: It passes the test, but these posts cannot tell it from the size of the account, or from features that come with it.
  context:
    zh: 在这批笔记里成立，但不能照着做：比如别家的品牌、地名、已经过去的节日，或全靠一位作者。
    en: True of these posts, but nothing to copy, such as another brand, a place, a past festival, or one author's doing.
  effect:
    zh: 倍数已校正品类、搜索词、发布时长、篇幅和其他有效特征。它说的是相伴，不是因果。
    en: A multiplier allows for category, search term, age, length and the other hits. It says what goes with what, not what causes it.
  chance:
    zh: 同时检验很多特征，总会碰上巧合。每张清单里，预计属于巧合的不超过 {fdr}。能上榜多少靠了运气，所以写出的倍数都已扣除运气，笔记越少扣得越多。
    en: Testing many features turns up coincidences. At most {fdr} of each list is expected to be chance. Getting listed takes some luck, so every multiplier has the luck taken out; the fewer its posts, the more.
  trends:
    zh: 趋势比较最近 4 周和更早的笔记，只在同品类、同搜索词内比较，每位作者只算一次。
    en: A trend sets the last 4 weeks against earlier ones, within category and search term, with one vote an author.
  evidence:
    zh: 特征是程序自动识别的，可能有误。举例是表现突出的笔记里识别最有把握的几篇，不代表平均水平。
    en: Features are found by a program, which can err. Examples are the surest among the most striking posts, not typical ones.
  definitions: {zh: 行业指标在本报告中的算法, en: "The trade's measures, as defined here"}
