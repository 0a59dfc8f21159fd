summary:
  nav: {zh: 摘要, en: Summary}
  title: {zh: 分析师摘要, en: The analyst's summary}

conclusions:
  nav: {zh: 结论, en: Conclusions}
  title: {zh: 结论, en: Conclusions}
  posts: {zh: "最近 {months} 个月的笔记", en: "Posts in the last {months} months"}
  likes: {zh: "最近 {months} 个月的点赞中位数", en: "Median likes in the last {months} months"}
  standing: {zh: 在全部活跃账号中的排名, en: Rank among all active accounts}
  legend:
    zh: "“仅为描述”是这些笔记里数出来的情况，可能有偶然成分；“已确认”和“线索”经过了检验。都是相伴关系，不是因果。"
    en: A description is a count of these posts, and may hold some chance. What is confirmed or a lead has passed a test. Neither shows a cause.

scope:
  account_title: {zh: "{name}：小红书账号报告", en: "{name} on Xiaohongshu"}
  title: {zh: "{name}：小红书内容报告", en: "{name}: Xiaohongshu content report"}
  since: {zh: "{day} 起", en: "From {day}"}
  until: {zh: "截至 {day}", en: "Up to {day}"}
  rival: {zh: "对比 {name}", en: "Against {name}"}
  field:
    zh: "本报告的检验，用的是包括同行在内的全部 {posts:,} 篇笔记。"
    en: "The tests in this report draw on every account: {posts:,} [posts|post|posts] in all."
  size_label: {zh: 规模, en: Size}
  size_headline: {zh: "{posts:,} 篇笔记，每篇一般 {likes} 赞", en: "{posts:,} [posts|post|posts], typically with {likes} likes"}
  size_text:
    zh: "来自 {authors:,} 位作者，占全部笔记的 {share}；全部笔记一般是 {usual} 赞。"
    en: "They are by {authors:,} [authors|author|authors], and are {share} of all the posts, which typically have {usual} likes."
  leaders_label: {zh: 领先的账号, en: Leaders}
  leaders_headline: {zh: "点赞最高的账号是{name}", en: "{name} has the most likes"}
  leaders_text:
    zh: "发了 {least} 篇以上的账号里，每篇点赞最高的是{names}。"
    en: "Of the accounts with {least} or more here, the highest medians are those of {names}."
  account: {zh: "{name}（{likes} 赞）", en: "{name} ({likes})"}
  themes_label: {zh: 选题, en: Themes}
  themes_headline: {zh: "写得最多的是「{name}」", en: "The commonest theme is “{name}”"}
  themes_text: {zh: "最大的几个选题：{names}。", en: "The largest are {names}."}
  theme: {zh: "「{name}」（{share}）", en: "“{name}” ({share})"}

peers:
  nav: {zh: 与同行相比, en: Peers}
  title: {zh: 我们和同行比起来怎么样？, en: "How are we doing beside our peers?"}
  account: {zh: 账号, en: Account}
  followers: {zh: 粉丝, en: Followers}
  posts: {zh: 近期笔记, en: Recent posts}
  likes: {zh: 近期每篇点赞, en: Recent likes}
  earlier: {zh: 此前每篇点赞, en: Earlier likes}
  reactions: {zh: 近期每篇收藏 / 评论 / 分享, en: Recent saves / comments / shares}
  signature: {zh: 比我们多做的选题, en: Posts more than we do}
  over_time_likes: {zh: 每篇点赞（中位数）, en: Median likes}
  over_time_posts: {zh: 发文量, en: Posts}
  legend:
    zh: 红色是我们，灰色是一般的同行，数值写在柱子下面。最后一段可能还没过完，它的笔记也还在涨赞。
    en: Red is ours, and grey a typical peer's, with the figures below. The last period may not be over, and its posts are still gathering likes.

mix:
  nav: {zh: 各发什么, en: Who posts what}
  title: {zh: 我们发什么，同行发什么？, en: "What do we post, and what do they?"}
  intro:
    zh: 这几张表只是描述。×1.5 是说，这类笔记的点赞一般是该账号平时的 1.5 倍；不足 5 篇的不算。
    en: These tables describe. ×1.5 says that such posts typically get 1.5 times their account's norm; fewer than 5 give no figure.
  themes: {zh: 选题, en: Themes}
  formats: {zh: 写法, en: Formats}
  timing: {zh: 发布时间与形式, en: Timing and medium}
  ours: {zh: 占我们的, en: Of ours}
  our_result: {zh: 比我们平时, en: Against our norm}
  theirs: {zh: 占同行的, en: Of theirs}
  their_result: {zh: 比同行平时, en: Against theirs}

extremes:
  nav: {zh: 最好与最差, en: Best and worst}
  title: {zh: 我们最好和最差的笔记, en: Our best and worst posts}
  best: {zh: 比平时好得最多的, en: The furthest above our norm}
  worst: {zh: 比平时差得最多的（近期的优先），差在哪里, en: "The furthest below it, recent ones first, and what differs"}
  in_common: {zh: "都写到{words}", en: "Both speak of {words}"}
  alike: {zh: 内容相像、表现好的笔记, en: Alike posts that did well}
  usual: {zh: "平时 {likes} 赞", en: "Usually {likes}"}

timing:
  nav: {zh: 发布时间, en: Timing}
  title: {zh: 几点发、发视频还是图文？, en: "Which hour, day and medium?"}
  intro:
    zh: 发布时段、星期、视频还是图文、距上一篇的间隔，与其他特征一样检验；每一项都与其余笔记相比。
    en: Hour, weekday, medium and the pause since the last post are tested like any feature, each against all the other posts.

calendar:
  nav: {zh: 节点日历, en: Calendar}
  title: {zh: 每个节点，大家什么时候开始发？, en: "When does each season's posting start?"}
  subject: {zh: 节点, en: Occasion}
  start: {zh: 预计起步, en: Starts}
  peak: {zh: 预计高峰, en: Peaks}
  best: {zh: 好帖一般发在, en: Best day}
  day: {zh: 正日或首日, en: "The day, or the first"}
  ours: {zh: 我们上一轮, en: "Ours, last time"}
  last_time: {zh: "{start} 起 {posts} 篇", en: "{posts} from {start}"}
  basis: {zh: 依据, en: From}
  posts: {zh: "{years} 年 {posts:,} 篇", en: "{posts:,} in {years} years"}
