# The sentences of `review` and `brief`.
hue:
  red: {zh: 红, en: red}
  orange: {zh: 橙, en: orange}
  yellow: {zh: 黄, en: yellow}
  green: {zh: 绿, en: green}
  cyan: {zh: 青, en: cyan}
  blue: {zh: 蓝, en: blue}
  magenta: {zh: 品红, en: magenta}
way:
  clockwise: {zh: 顺时针, en: clockwise}
  anticlockwise: {zh: 逆时针, en: anticlockwise}
verdict:
  confirmed: {zh: 已复核, en: confirmed}
  doubted: {zh: 存疑, en: doubted}
  unchecked: {zh: 未复核, en: unchecked}
level:
  error: {zh: 须改, en: change}
  warning: {zh: 留意, en: check}
place:
  title: {zh: 标题, en: title}
  body: {zh: 正文, en: body}
  hashtags: {zh: 话题, en: hashtags}
  text: {zh: 文字, en: text}
  ocr: {zh: 封面文字, en: cover text}
  cover: {zh: 封面, en: cover}
  picture: {zh: 图片, en: pictures}
  video: {zh: 视频, en: video}
  audio: {zh: 声音, en: sound}
term:   # names that a review's JSON holds, for people
  kind: {zh: 类型, en: kind}
  purpose: {zh: 用途, en: purpose}
  photograph: {zh: 照片, en: photograph}
  graphic: {zh: 文字卡或插图, en: graphic}
  brand_fact: {zh: 品牌事实, en: Brand facts}
  keyword_missing: {zh: 关键词覆盖, en: Keyword coverage}
  pictures: {zh: 画面, en: Pictures}
head:
  templates: {zh: 可套用的模板, en: Templates to fill in}
  review: {zh: 发布前检查, en: Review}
  strengths: {zh: 优点, en: Strengths}
  issues: {zh: 画面问题, en: Picture issues}
  options: {zh: 可以尝试, en: Options}
  rules: {zh: 文字规则, en: Text rules}
  findings: {zh: 对照已有发现, en: Beside the findings}
  has: {zh: 已具备, en: Has}
  lacks: {zh: 还没有, en: Lacks}
  weaker: {zh: 具备，但它多见于较弱的笔记, en: "Has, though it goes with weaker posts"}
  unseen: {zh: 无法判断, en: Could not be seen}
  context: {zh: 仅供参考，不是建议, en: "Context, not advice"}
  against: {zh: 与上一版相比, en: Since the earlier version}
  mended: {zh: 已改好, en: Mended}
  remaining: {zh: 仍存在, en: Remaining}
  new: {zh: 新出现, en: New}
  unknown: {zh: 这次没有检查, en: Not checked this time}
  not_checked: {zh: 未检查, en: Not checked}
  warnings: {zh: 提示, en: Warnings}
  goal: {zh: 目标, en: Goal}
  action: {zh: 做法, en: Action}
  keep: {zh: 保留, en: Keep}
  test: {zh: 验收, en: It worked if}
  edit_prompt: {zh: 修图提示词, en: Edit prompt}
  examples: {zh: 例, en: e.g.}
  picture: {zh: "第 {number} 张", en: "Picture {number}"}
  intent: {zh: 意图, en: Intent}
  inferred: {zh: 推测, en: inferred}
  no_issues: {zh: 在检查过的项目里没有发现问题。, en: No issue was found in what was checked.}
  stale: {zh: 已过期：图片、草稿或评分标准在这之后变了。, en: "Stale: the picture, the draft or the rubric has changed since."}
  brief: {zh: "本周选题：{topic}", en: "This week: {topic}"}
  cover: {zh: 封面, en: Cover}
  titles: {zh: 标题句式, en: Title patterns}
  outline: {zh: 正文提纲, en: Outline}
  hashtags: {zh: 话题标签, en: Hashtags}
  openings: {zh: 表现较好、还少有人用, en: Openings}
  rising: {zh: 正在上升, en: Rising}
  avoid: {zh: 避开, en: Avoid}
  questions: {zh: 评论里没人回答的问题, en: Open questions from comments}
  draft: {zh: 草稿, en: Draft}
skip:
  needs_model: {zh: 需要模型（--engine model）, en: needs a model (--engine model)}
  not_cover: {zh: 只查封面（--kind cover）, en: for covers only (--kind cover)}
  other_kind: {zh: 不适用于这类图片, en: does not apply to this kind of picture}
  intended: {zh: 符合你的意图, en: the intent asks for it}
  too_small: {zh: 图片太小或太窄, en: the picture is too small or too thin}
  failed: {zh: 检查没有完成, en: the check did not finish}
  no_pictures: {zh: 这篇没有图片文件, en: the post has no picture file}
  no_subject: {zh: 没有认出主体, en: no subject was recognised}
  no_facts: {zh: 没有提供品牌事实表（--facts）, en: no fact sheet was given (--facts)}
  no_keywords: {zh: 没有提供关键词（--keyword）, en: no keyword was given (--keyword)}
warn:
  step_failed: {zh: "{step} 没有完成：{why}", en: "{step} did not finish: {why}"}
  unseen: {zh: "第 {number} 张图片打不开：{why}", en: "[count|Picture|Pictures] {number} cannot be opened: {why}"}
  only_linked: {zh: 只有链接，没有图片文件；请连同图片一起导出，或导入时加 --download, en: "there is only a link; export the picture files too, or ingest with --download"}
  no_file: {zh: 文件不存在、已损坏或在草稿的文件夹之外, en: "the file is missing, damaged or outside the draft's folder"}
  footage: {zh: 视频和声音不做画面点评。, en: Video and sound get no critique.}
  no_store: {zh: 没有数据仓库，所以没有对照已有发现。, en: "There is no store, so nothing was compared with findings."}
  other_rubric: {zh: 上一版用的是另一份评分标准或另一种引擎，差别未必来自图片。, en: The earlier review used another rubric or engine; differences may not come from the picture.}
  not_kept: {zh: "这次检查没能保存：{why}", en: "The review could not be kept: {why}"}
compare:
  narrower: {zh: "标“本品类”的发现只在“{category}”的笔记里通过了检验。", en: "Findings marked “this category” passed their test only among the posts in {category}."}
  category: {zh: 本品类, en: this category}
  only_context: {zh: "适用于“{category}”的发现都不能照着做，只能作参考。", en: "The findings for {category} are all context, and nothing that can be copied."}
  none: {zh: "仓库里还没有适用于“{category}”的发现（该类 {posts} 篇）。", en: "The store has no finding yet for {category} ({posts} [posts|post|posts])."}
  caution: {zh: 这些是相关，不是因果；只加适合这篇笔记的。, en: "These are associations, not causes; add only what suits this post."}
  no_count: {zh: 这篇没有可比的点赞数（未知，或它是重复发布），无法判断表现。, en: "This post has no likes to compare (unknown, or it is a repost)."}
  standing: {zh: "这篇有 {count:.0f} 个赞，同类条件下预计约 {expected:.0f} 个，位于第 {percentile:.0f} 百分位。", en: "It has {count:.0f} [count|like|likes] where about {expected:.0f} were expected: percentile {percentile:.0f}."}
  no_flop: {zh: 按这些数据，它不算失利。, en: By these figures it did not flop.}
  flop: {zh: 它低于预期。下面的差别只是可能的原因：推荐流量和运气不在数据里。, en: "It fell short. The differences below are only possible reasons: the feed's choices and luck are not in the data."}
  unexplained: {zh: 它低于预期，但已有发现解释不了原因。, en: "It fell short, and no finding says why."}
  evidence: {zh: "{tier}，预计点赞 ×{likely_effect}（{range}；{posts} 篇，{authors} 位作者）", en: "{tier}, expect likes ×{likely_effect} ({range}; {posts} [posts|post|posts], {authors} [authors|author|authors])"}
  risky: {zh: 推广内容不能用“最”“第一”等绝对化用语, en: "promotion may not make absolute claims, such as “the best”"}
brief:
  basis: {zh: "依据：{posts} 篇相关笔记，主要属于“{category}”。", en: "From {posts} [posts|post|posts] on the topic, mostly in {category}."}
  thin: {zh: 相关笔记很少，下面多是同类笔记的一般规律。先多采集一些这个主题的笔记。, en: "Few posts are on the topic, so most of this is true of the category at large. Collect more on it first."}
  nothing: {zh: 检验过了，这个主题的笔记里没有哪一项能与偶然区分开。, en: "Tested, and nothing that the topic's posts use could be told from chance."}
  only_context: {zh: 找到的都不能照着做，见“仅供参考”。, en: "What was found cannot be copied; see the context."}
  no_comments: {zh: 导出里没有这些笔记的评论。, en: The export holds no comments on these posts.}
  no_questions: {zh: 这些笔记的评论里没有无人回答的问题。, en: No question under these posts is unanswered.}
  no_openings: {zh: 上面这些都已有不少同类笔记在用。, en: All of the above are already in wide use.}
  no_hits: {zh: 还没有找到与更好的表现相伴的做法。, en: Nothing has yet been found to go with stronger posts.}
  no_rises: {zh: 这个主题的笔记里，没有哪一项正在上升。, en: "Nothing that the topic's posts use is rising."}
  no_templates: {zh: 没有哪个模板是这个主题的几位作者都在用的。, en: No template is shared by several of the topic's authors.}
  template: {zh: "{posts} 篇相关笔记在用。{note}", en: "In {posts} [posts|post|posts] on the topic. {note}"}
  no_tags: {zh: 没有哪个标签是这个主题的几位作者都在用的。, en: No tag is shared by several of the topic's authors.}
  common: {zh: "常用，未证实有效：{posts} 篇相关笔记，{authors} 位作者", en: "common, not shown to help: {posts} [posts|post|posts] on the topic, {authors} [authors|author|authors]"}
  asked: {zh: "{comments} 条没有回复的评论，来自 {posts} 篇笔记", en: "{comments} [comments|comment|comments] with no reply, on {posts} [posts|post|posts]"}
  answer: {zh: "回答读者关于“{concern}”的问题", en: "Answer readers' questions on {concern}"}
  other: {zh: 其他, en: other}
  opening: {zh: "同类笔记里只有 {share_now:.1%} 在用", en: "only {share_now:.1%} of similar posts use it"}
  rising: {zh: "{note}（用的人变多，不等于表现更好）", en: "{note} (More use is not better results.)"}
  copied: {zh: "“{text}”照抄了已有笔记，请用自己的话写。", en: "“{text}” is copied from a stored post. Use your own words."}
  figure: {zh: "“{text}”不在品牌资料里，请删掉这个数字。", en: "“{text}” is not in the brand's material. Leave the figure out."}
  experience: {zh: "“{text}”是资料里没有的亲身经历，请删掉。", en: "“{text}” claims an experience that the material lacks. Leave it out."}
