heading: {zh: "{n} 篇笔记拆解", en: "Teardown of {n} [n|post|posts]"}
heading_of: {zh: "「{of}」{n} 篇笔记拆解", en: "{of}: a teardown of {n} [n|post|posts]"}
lacking: {zh: "这几篇都：{what}。", en: "Of every one: {what}."}
lacks: {zh: "{what}。", en: "Also: {what}."}
and: {zh: ；, en: "; "}
fewer:
  zh: 要的是 {wanted} 篇，只选出 {n} 篇：点赞靠前的其余笔记没有明显超出预期，或者赞另有来源，不拿来凑数。
  en: "Only {n} of the {wanted} asked for: any others among the most liked did not clearly beat their expected likes, or may owe them to something else."
passed_over:
  rest: {zh: "没有选的，如：{posts}。", en: "Among those passed over: {posts}."}
  all: {zh: "点赞更高、但没有选的：{posts}。", en: "More liked, and passed over: {posts}."}
  post: {zh: "《{name}》（{likes}赞，{why}）", en: "“{name}” ({likes} likes; {why})"}
said: {zh: "{label}：{text}", en: "{label}: {text}"}
example: {zh: " 如「{text}」", en: " as in “{text}”"}
written: {zh: "页面：{path}", en: "The page: {path}"}
to_write: {zh: 加上 --out 拆解.html，可得到带封面和全部原话的页面。, en: Add --out teardown.html for a page with the covers and every quote.}
part:
  formula: {zh: 合起来的写法, en: What they share}
  shared: {zh: 共有的已检验规律, en: Tested findings that they share}
  standing: {zh: 表现, en: How it did}
  reach: {zh: 学之前留意, en: Before you copy it}
  cover: {zh: 封面, en: Cover}
  title: {zh: 标题, en: Title}
  body: {zh: 正文, en: Body}
  comments: {zh: 评论抓住了什么, en: What commenters seized on}
  findings: {zh: 用到的已检验规律, en: Findings that it has}
  outline: {zh: 填空提纲, en: Fill-in outline}
short:
  standing: {zh: 表现, en: "Likes   "}
  reach: {zh: 留意, en: "Mind    "}
  cover: {zh: 封面, en: "Cover   "}
  title: {zh: 标题, en: "Title   "}
  body: {zh: 正文, en: "Body    "}
  comments: {zh: 评论, en: Comments}
  findings: {zh: 规律, en: Findings}
  outline: {zh: 提纲, en: "Outline "}
basis:
  confirmed: {zh: 已确认, en: Confirmed}
  lead: {zh: 线索, en: Lead}
  counted: {zh: 数据, en: Count}
  reading: {zh: 解读, en: Reading}
legend:
  confirmed:
    zh: "在 {posts:,} 篇笔记（或其中本品类的）上通过了检验，并排除了账号大小的影响。是相关，不是因果。"
    en: "It passed a test on {posts:,} [posts|post|posts], or those of its category, with the size of accounts ruled out. That is association, not cause."
  lead:
    zh: "在 {posts:,} 篇笔记（或其中本品类的）上通过了检验，但可能只是因为账号大，先小范围试。"
    en: "It passed a test on {posts:,} [posts|post|posts], or those of its category, but may be down to the size of accounts. Try it small."
  counted: {zh: 照实数出来的，不说明原因。, en: A plain figure. It explains nothing.}
  reading:
    zh: 从原文和图片自动读出的写法。可以借鉴，但没有证据说它带来了点赞。
    en: Read automatically from the words and pictures. Borrow it, but nothing shows that it earned the likes.
  untested:
    zh: 以上都是数据和解读，不能证明它们带来了点赞；这几篇没有用到通过检验的规律。
    en: All of this is counts and readings, which do not show what earned the likes. These posts have no tested finding.
  brief:
    zh: "只有标 [已确认] 或 [线索] 的在 {posts:,} 篇笔记上通过了检验（相关，不是因果；线索还可能只是因为账号大）；其余是数据和解读，不能证明它们带来了点赞。"
    en: "Only what is marked [Confirmed] or [Lead] passed a test, on {posts:,} [posts|post|posts] (association, not cause; a lead may be down to the size of accounts). The rest are counts and readings."

multiple: {zh: "是预期的 {multiple} 倍", en: "{multiple} times the expected likes"}
below: {zh: "低于预期（{multiple} 倍）", en: "Below the expected likes (×{multiple})"}
expected: {zh: "{likes}赞，条件相近的笔记预计约 {expected}。", en: "{likes}, where a like post would expect about {expected}."}
usual: {zh: "作者的其他笔记通常是 {usual}。", en: " The author's others usually get {usual}."}
size_unknown: {zh: 不知道粉丝数，赞多可能只因账号大, en: "followers unknown, and they may account for the likes"}
no_expected: {zh: 算不出预期点赞（没有点赞数、是重复发布，或可比的笔记太少）, en: "no expected likes, for want of a count or of posts to compare, or as a repost"}
reaction:
  collects: {zh: 收藏型, en: Saved}
  comments: {zh: 讨论型, en: Talked about}
  shares: {zh: 转发型, en: Passed on}
reacted:
  collects:
    zh: "每 100 赞有 {own} 个收藏，同类高赞笔记是 {theirs}。读者多半觉得有用，存着以后照做。"
    en: "Its saves are {own} to 100 likes, against {theirs} for well-liked posts of its kind. Readers probably expect it to be of use later."
  comments:
    zh: "每 100 赞有 {own} 条评论，同类高赞笔记是 {theirs}。它让人有话想说。"
    en: "Its comments are {own} to 100 likes, against {theirs} for well-liked posts of its kind. It gives readers something to say."
  shares:
    zh: "每 100 赞有 {own} 次分享，同类高赞笔记是 {theirs}。它让人想发给某个人看。"
    en: "Its shares are {own} to 100 likes, against {theirs} for well-liked posts of its kind. It makes readers think of someone."

# Why a post may be no model, and why one was passed over.
sign:
  advert: {zh: 像是广告, en: seems an advert}
  advert_say: {zh: 评论怀疑是广告, en: commenters suspect an advert}
  placed: {zh: 可能是没标明的广告, en: may be an undisclosed advert}
  twin: {zh: 可能是批量投放或搬运, en: may be a copy or one of a campaign}
  selling: {zh: 在带货, en: sells something}
  giveaway: {zh: 带抽奖, en: has a giveaway}
  star: {zh: 像是有明星出镜, en: seems to have a celebrity}
  fans_say: {zh: 评论在夸作者本人, en: commenters praise the author}
  quiet: {zh: 可能投过流, en: may have been promoted}
  following: {zh: 大账号, en: a large account}
  usual: {zh: 账号平时就有这么多赞, en: its account always does as well}
  tie_in: {zh: 借了联名, en: rides on a tie-in}
  person: {zh: 标题里像有人名, en: seems to name a person}
  old: {zh: 旧帖, en: an old post}
  again: {zh: 已选了同一作者的, en: its author has another here}
  ordinary: {zh: 没有明显超出同类笔记, en: little better than its like}
  bare: {zh: 没有正文和封面可拆, en: no body or cover to take apart}
because:
  advert: {zh: 商单常带付费推广，赞未必是写法挣来的。, en: "Sponsored posts are often promoted, so its making may not have earned the likes."}
  advert_say: {zh: 若真是商单，赞里可能有付费推广。, en: "If it is one, some likes may be paid for."}
  placed: {zh: 标题不提品牌，却带着某个品牌产品的标签，商单常这样做；赞里可能有付费推广。, en: "It tags one brand's product that its title does not name, as sponsors ask. Some likes may be paid for."}
  twin: {zh: 另一个账号的笔记带着几乎同一组标签，可能出自同一份商单或同一个团队，也可能是谁抄了谁。, en: "Another account's post has nearly the same tags. They may come of one brief or one team, or one copied the other."}
  selling: {zh: 带货的笔记常有付费推广，赞未必是写法挣来的。, en: "Posts that sell are often promoted, so its making may not have earned the likes."}
  giveaway: {zh: 互动可能是奖品换来的。, en: The prize may have earned the likes.}
  star: {zh: 赞多半冲着人来，照着写得不到。, en: "The likes are probably for the person, whom you cannot copy."}
  fans_say: {zh: 不少赞冲着出镜的人来。, en: Many of the likes are for whoever is in it.}
  quiet: {zh: 评论加分享不到点赞的 2%，自然火起来的笔记很少这样。, en: "Its comments and shares are under 2% of its likes, which is rare in a post that spread by itself."}
  following: {zh: 粉丝在 10 万以上，小账号照着写不会有同样的量。, en: "With 100,000 followers or more, it starts where a small account cannot."}
  usual: {zh: 赞主要来自账号，而不是这一篇的写法。, en: "The likes are the account's, more than this post's."}
  tie_in: {zh: 一部分赞可能冲着联名的另一方来。, en: Some likes may be for the other party.}
  person: {zh: 若是名人，一部分赞是这个名字带来的。, en: "If that is someone well known, the name brought some of the likes."}
  ordinary: {zh: "点赞不到预期的 {hit} 倍，未必是写法出众。", en: "With under {hit} times its expected likes, its making may be nothing special."}
  old: {zh: "发在 {year} 年，当时管用的写法现在未必管用。", en: "It is from {year}, and what worked then may not now."}

no_cover: {zh: 没有封面图, en: no cover}
unseen: {zh: 导入时只读了文字，封面未拆, en: "only the text was ingested, so the cover is not taken apart"}
why: {zh: 模型认为, en: The model thinks}
whole: {zh: 整体, en: The whole}
attention: {zh: "估计占 {share:.0%} 的注意力", en: "an estimated {share:.0%} of the attention"}
no_title: {zh: 没有标题, en: no title}
hook: {zh: "钩子 · {hook}", en: "Hook · {hook}"}
guessed_hook: {zh: "钩子拿不准 · 也许是{hook}", en: "Hook unsure · perhaps {hook}"}
aside: {zh: 声明或附注（不算写法，不必学）, en: "A notice or a credit (no part of the writing)"}
by_tone: {zh: （从整句读出）, en: " (read from the whole line)"}
no_hook: {zh: 没有读出常见的钩子, en: No common hook was read}
drawn: {zh: 抓人之处, en: Its draw}
besides: {zh: 另外, en: Besides}
draws:
  outcome: {zh: "许诺了结果「{word}」", en: "it promises a result, “{word}”"}
  promise: {zh: "许诺了好处「{word}」", en: "it promises a gain, “{word}”"}
  pain_point: {zh: "点出了痛点「{word}」", en: "it names a trouble, “{word}”"}
  occasion: {zh: "点出了场景「{word}」", en: "it names a moment, “{word}”"}
  unfinished: {zh: 话说一半，等读者点进来, en: it trails off}
  own_story: {zh: 用“我”的口吻说话, en: it speaks in the first person}
first_words: {zh: 开头的口播, en: First spoken words}
picture: {zh: "第 {n} 张图", en: "Picture {n}"}
built: {zh: 写法, en: Form}
characters: {zh: "{n} 字", en: "{n} [n|character|characters]"}
pictures: {zh: "{n} 张图", en: "{n} [n|picture|pictures]"}
in_video: {zh: 正文很短，内容在视频里, en: "a short body, so the video carries it"}
in_pictures: {zh: 正文很短，内容在图里, en: "a short body, so the pictures carry it"}
in_media: {zh: 正文很短，内容在图或视频里, en: "a short body, so the pictures or the video carry it"}
move:
  opening: {zh: 开头, en: Opening}
  middle: {zh: 展开, en: Middle}
  ending: {zh: 结尾, en: Close}
  list: {zh: "分 {n} 点", en: "A list of {n}"}
  lists: {zh: "{n} 组清单", en: "{n} lists"}
  sections: {zh: "分 {n} 节", en: "{n} sections"}
template:
  frame: {zh: "常见句式 “{form}”", en: "Shared frame “{form}”"}
  copy: {zh: "多人照抄的标题 “{form}”", en: "A title that several copied, “{form}”"}
  outline: {zh: "常见结构 “{form}”", en: "Shared outline “{form}”"}
no_comments: {zh: 导出里没有评论, en: no comments in the export}
asked: {zh: 读者的追问（可作下一篇的选题）, en: "Asked, and so subjects for a next post"}
liked: {zh: "{count}赞的评论", en: "A comment with {count} likes"}
authors: {zh: 作者自己在评论区说, en: "The author's own comment"}
comment: {zh: 有读者说, en: A comment}
about: {zh: "，多在问{names}", en: ", mostly on {names}"}
asking: {zh: "导出的 {total} 条中有 {n} 条在提问", en: "{n} of the {total} exported are questions"}
such_as: {zh: ，如, en: ", such as "}
among: {zh: "导出的 {total} 条中有 {n} 条", en: "{n} of the {total} exported"}
shared_by: {zh: "{total} 篇中有 {n} 篇。", en: "{n} of {total}. "}
effect: {zh: "有它的笔记，点赞约是同类的 {effect} 倍（依据 {posts:,} 篇）。", en: "Posts with it get about {effect} times the likes of like posts (from {posts:,})."}

step:
  formula: {zh: 公式, en: Formula}
  most: {zh: 共同写法, en: In common}
  apart: {zh: 突出之处, en: Stands out}
  readers: {zh: 读者反应, en: Readers}
  kind: {zh: 类型, en: Kind}
  concern: {zh: 人群或痛点, en: Readers or trouble}
  cover: {zh: 封面, en: Cover}
  title: {zh: 标题, en: Title}
  opening: {zh: 开头, en: Opening}
  middle: {zh: 正文, en: Body}
  ending: {zh: 结尾, en: Close}
  tags: {zh: 话题标签, en: Hashtags}
  model: {zh: 照着写, en: Start from}
  mind: {zh: 留意, en: Mind}
  against: {zh: 对照, en: Against}
trait:
  shows: {zh: "画面里有{what}", en: "shows {what}"}
  outcome: {zh: 许诺结果, en: promises a result}
  promise: {zh: 许诺好处, en: promises a gain}
  pain_point: {zh: 点出痛点, en: names a trouble}
  occasion: {zh: 点出场景, en: names a moment}
  unfinished: {zh: 话说一半, en: trails off}
  lettered: {zh: 图上加字, en: words on it}
  short: {zh: 很短，内容放在图或视频里, en: "short, for the pictures or the video to carry it"}
  brief: {zh: "{brief} 字以内", en: "up to {brief} characters"}
  middling: {zh: "{brief}–{long} 字", en: "{brief} to {long} characters"}
  long: {zh: "{long} 字以上", en: "over {long} characters"}
  list: {zh: 分点列出, en: a list}
  sections: {zh: 分小节, en: headed sections}
formula:
  part: {zh: "{step}「{what}」", en: "{step} ({what})"}
  whole: {zh: "{steps}。第 {numbers} 篇全都这样写。", en: "{steps}. Posts {numbers} do all of this."}
  old: {zh: "其中第 {numbers} 篇是三年以上的旧帖，现在未必管用。", en: " It rests on posts over three years old ({numbers}), and may not work now."}
  uncompared:
    zh: 库里可作对照的普通笔记太少，分不出哪些写法是爆款特有的。再导入一些同主题的普通笔记。
    en: The store has too few ordinary posts to tell what sets these apart. Ingest some more on the subject.
  most: {zh: "{steps}。", en: "{steps}."}
  unlike:
    zh: 这几篇各写各的，没有读出过半共有的写法。挑最像你的一篇，照它的提纲写。
    en: Each goes its own way, and nothing was read that most share. Follow the outline of the one most like yours.
  one: {zh: "{steps}比普通笔记常见，可以先试；但还不足以称为公式。", en: "{steps}: rarer in ordinary posts, so try that first. It is too little for a formula."}
  none:
    zh: 其中没有哪一条能看出比普通笔记常见得多。可以照着写，但说明不了它们为什么火。
    en: None of it was found to be far rarer in ordinary posts. Follow it, but it does not show why these did well.
  reacted_collects: {zh: "收藏型（{total} 篇中 {n} 篇）：按每个赞算，收藏远多于同类高赞笔记。", en: "Saved ({n} of {total}): far more saves for each like than well-liked posts of their kind."}
  reacted_comments: {zh: "讨论型（{total} 篇中 {n} 篇）：按每个赞算，评论远多于同类高赞笔记。", en: "Talked about ({n} of {total}): far more comments for each like than well-liked posts of their kind."}
  reacted_shares: {zh: "转发型（{total} 篇中 {n} 篇）：按每个赞算，分享远多于同类高赞笔记。", en: "Passed on ({n} of {total}): far more shares for each like than well-liked posts of their kind."}
  custom: {zh: ，是这个主题的惯例, en: ", the topic's convention"}
  common: {zh: ，是常见写法, en: ", a common way"}
  slight: {zh: ，差别可能是巧合, en: ", a gap that may be chance"}
  step: {zh: "{what}（{total} 篇中 {n} 篇", en: "{what} ({n} of {total}"}
  usual: {zh: "；普通笔记 {share}）", en: "; {share} of ordinary posts)"}
  unknown: {zh: ；无从对照）, en: "; nothing to compare it with)"}
  tag: {zh: "#{tag}（{n} 篇）", en: "#{tag} ({n})"}
  model: {zh: "用第 {n} 篇的提纲起稿。", en: "Draft from the outline of post {n}."}
  bare_model: {zh: "可以借用第 {n} 篇的标题。它没有成段的正文，内容要看原帖的图或视频。", en: "Borrow the title of post {n}. It has no body to copy, so see its pictures or video."}
  flat: {zh: "第 {numbers} 篇的点赞不到预期的 {hit} 倍。上面只是这几篇的共同点，不是爆款的写法。", en: "The likes of {numbers} are under {hit} times those expected, so this is what they share, and no way to make a hit."}
  left_out: {zh: "第 {numbers} 篇的点赞不到预期的 {hit} 倍，上面没有计入。", en: "Not counted above, with under {hit} times the expected likes: {numbers}."}
  barred: {zh: "第 {numbers} 篇的赞可能另有来源，别指望照着写就有同样的成绩。", en: "The likes of {numbers} may have another source, so copying will not bring as many."}
  of_topic: {zh: "“普通笔记”是同主题里点赞不到预期 {hit} 倍的 {n} 篇。", en: "Ordinary posts are {n} on the topic with under {hit} times their expected likes."}
  of_category: {zh: "“普通笔记”是同品类（不限主题）里点赞不到预期 {hit} 倍的 {n} 篇。", en: "Ordinary posts are {n} of the same categories, on any topic, with under {hit} times their expected likes."}
  of_store: {zh: "同主题、同品类的都太少，“普通笔记”是全库点赞不到预期 {hit} 倍的 {n} 篇，差别可能只因主题不同。", en: "For want of any nearer, ordinary posts are {n} of the whole store with under {hit} times their expected likes, so a difference may be the subject's."}
  caution:
    zh: 共同写法里的每一条，这几篇过半都有；其中明显比普通笔记常见的，才算进公式。〔〕里换成你自己的内容。几篇之间的共同点可能是巧合，先当作值得一试的想法。
    en: In common is what most of these posts do. Only what they do far more often than ordinary ones makes a formula. Put your own in each blank. A few posts easily share something by chance, so take it as an idea to try.

blank:   # in a title, by the type of concept that stood there
  subject: {zh: 〔主题〕, en: 〔subject〕}
  number: {zh: 〔数字〕, en: 〔number〕}
  product: {zh: 〔产品〕, en: 〔product〕}
  brand: {zh: 〔品牌〕, en: 〔brand〕}
  name: {zh: 〔名字〕, en: 〔name〕}
  audience: {zh: 〔人群〕, en: 〔audience〕}
  place: {zh: 〔地点〕, en: 〔place〕}
  pain_point: {zh: 〔痛点〕, en: 〔pain point〕}

# What to write at each step of an outline. Most are named by a sentence's role.
prompt:
  cover: {zh: "〔你的主体〕，不加字；{look}", en: "[your subject], with no words on it; {look}"}
  lettered: {zh: "〔你的主体〕＋〔一句图上文字〕；{look}", en: "[your subject] + [a line of words on it]; {look}"}
  title: {zh: 〔换成你的事，保留这个口气〕, en: "[your own matter, in the same voice]"}
  hooked: {zh: "〔换成你的事，沿用“{words}”的说法〕", en: "[your own matter, keeping “{words}”]"}
  tags: {zh: "〔{n} 个〕原文是 {tags}", en: "[{n} of them] It has {tags}"}
  caption: {zh: 〔一两句配文〕, en: "[a line or two of caption]"}
  voice_introduces: {zh: "〔{n} 字左右，先说自己是谁〕", en: "[some {n} characters on who you are]"}
  voice_supposes: {zh: "〔{n} 字左右，用“如果你…”让读者对号入座〕", en: "[some {n} characters that open with “if you…”]"}
  voice_addresses: {zh: "〔{n} 字左右，直接对读者说〕", en: "[some {n} characters, said to the reader]"}
  voice_tells: {zh: "〔{n} 字左右，用第一人称讲〕", en: "[some {n} characters, in the first person]"}
  voice_plain: {zh: "〔{n} 字左右〕", en: "[some {n} characters]"}
  list: {zh: 〔每点一两句〕, en: "[a line or two for each]"}
  sections: {zh: 〔每节一个小标题＋几句话〕, en: "[a heading and a few lines for each]"}
  call: {zh: 〔请读者做的一件事〕, en: "[one thing for the reader to do]"}
  question: {zh: 〔读者也想问的一个问题〕, en: "[a question that the reader has too]"}
  warning: {zh: 〔容易踩的坑，和它的后果〕, en: "[an easy mistake, and what it costs]"}
  preview: {zh: 〔这篇要给读者什么〕, en: "[what this post will give]"}
  recommendation: {zh: 〔推荐什么，给谁〕, en: "[what you recommend, and to whom]"}
  feature: {zh: 〔看得见、摸得着的一两个特点〕, en: "[a feature or two that can be seen or felt]"}
  details: {zh: 〔价格、地点、时间等实用信息〕, en: "[price, place, time and the like]"}
  step: {zh: 〔先做什么，再做什么〕, en: "[what to do first, and what next]"}
  advice: {zh: 〔一条马上能照做的建议〕, en: "[advice that can be followed today]"}
  pain: {zh: 〔读者正遇到的具体麻烦〕, en: "[the very trouble that the reader has]"}
  outcome: {zh: 〔之后真实发生的变化〕, en: "[what really changed afterwards]"}
  explanation: {zh: 〔为什么会这样〕, en: "[why it is so]"}
  experience: {zh: 〔你自己的一次经历：何时、何地、发生了什么〕, en: "[something that happened to you: when, where, what]"}
  opinion: {zh: 〔你的看法，一句话〕, en: "[your view, in a line]"}
  exclamation: {zh: 〔你当时的感受〕, en: "[how it felt]"}
