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
  templates: {zh: 共用的模板, en: Templates that authors share}
  review: {zh: 发布前检查, en: Review}
  strengths: {zh: 优点, en: Strengths}
  issues: {zh: 画面问题, en: Picture issues}
  options: {zh: 可以尝试, en: Options}
  rules: {zh: 文字规则, en: Text rules}
  findings: {zh: 对照已有发现, en: Beside the findings}
  writing: {zh: 钩子、场景、利益点（对照，未经检验）, en: "Hook, scene and benefit (compared, not tested)"}
  read_as: {zh: 读到的草稿, en: The draft as read}
  beside: {zh: 对照别人的封面, en: Beside other covers}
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
  no_breach: {zh: 文字规则没有查到问题，这不等于可以发：功效、承诺和比较请再人工核对。, en: "The text rules matched nothing, which does not clear the draft: check its claims and comparisons yourself."}
  only_wording: {zh: 规则只认写法，会有遗漏和误报；不能保证过审，也不是法律意见。, en: "Rules know only wording: they miss some offences and mistake others. This is no promise that a post passes, and no legal advice."}
  breaches: {zh: "{errors} 处须改，{warnings} 处请留意：", en: "{errors} to change, {warnings} to check:"}
  no_issues: {zh: 在检查过的项目里没有发现问题。, en: No issue was found in what was checked.}
  stale: {zh: 已过期：图片、草稿或评分标准在这之后变了。, en: "Stale: the picture, the draft or the rubric has changed since."}
  brief: {zh: "本周选题：{topic}", en: "This week: {topic}"}
  brief_of_old: {zh: "选题：{topic}", en: "What to post: {topic}"}
  ideas: {zh: 下周可以写, en: Posts for next week}
  ideas_of_old: {zh: 可以写, en: Posts to write}
  angles: {zh: 可写的角度, en: Angles}
  best: {zh: 表现最好的笔记, en: The best posts}
  hooks: {zh: 标题写法, en: Ways to write the title}
  pains: {zh: 读者的痛点, en: Pain points}
  covers: {zh: 封面参考, en: Covers to look at}
  cover: {zh: 经过检验：封面, en: "Tested: cover"}
  titles: {zh: 经过检验：标题, en: "Tested: title"}
  outline: {zh: 经过检验：正文, en: "Tested: body"}
  untested: {zh: 检验没有得出结论的, en: Where no test passed}
  hashtags: {zh: 话题标签, en: Hashtags}
  openings: {zh: 经过检验：表现较好、还少有人用, en: "Tested: openings"}
  rising: {zh: 经过检验：正在上升, en: "Tested: rising"}
  avoid: {zh: 经过检验：多见于较弱的笔记, en: "Tested: goes with weaker posts"}
  questions: {zh: 读者在问什么, en: What readers ask}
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
  no_store: {zh: 没有笔记库，所以没有对照已有发现。, en: "There is no store, so nothing was compared with findings."}
  other_rubric: {zh: 上一版用的是另一份评分标准或另一种引擎，差别未必来自图片。, en: The earlier review used another rubric or engine; differences may not come from the picture.}
  not_kept: {zh: "这次检查没能保存：{why}", en: "The review could not be kept: {why}"}
compare:
  narrower: {zh: "标“本品类”的发现只在“{category}”的笔记里通过了检验。", en: "Findings marked “this category” passed their test only among the posts in {category}."}
  category: {zh: 本品类, en: this category}
  only_context: {zh: "适用于“{category}”的发现都不能照着做，只能作参考。", en: "The findings for {category} are all context, and nothing that can be copied."}
  none: {zh: "笔记库里还没有适用于“{category}”的发现（该类 {posts} 篇）。", en: "The store has no finding yet for {category} ({posts} [posts|post|posts])."}
  caution: {zh: 这些是相关，不是因果；只加适合这篇笔记的。, en: "These are associations, not causes; add only what suits this post."}
  no_count: {zh: 这篇没有可比的点赞数（未知，或它是重复发布），无法判断表现。, en: "This post has no likes to compare (unknown, or it is a repost)."}
  standing: {zh: "这篇有 {count:.0f} 个赞，同类条件下预计约 {expected:.0f} 个，位于第 {percentile:.0f} 百分位。", en: "It has {count:.0f} [count|like|likes] where about {expected:.0f} were expected: percentile {percentile:.0f}."}
  no_flop: {zh: 按这些数据，它不算失利。, en: By these figures it did not flop.}
  flop: {zh: 它低于预期。下面的差别只是可能的原因：推荐流量和运气不在数据里。whattree flops 会把它和最相似的好笔记并排比较。, en: "It fell short. The differences below are only possible reasons: the feed's choices and luck are not in the data. `whattree flops` sets it beside like posts that did well."}
  unexplained: {zh: 它低于预期，但已有发现解释不了原因。whattree flops 会把它和最相似的好笔记并排比较。, en: "It fell short, and no finding says why. `whattree flops` sets it beside like posts that did well."}
  evidence: {zh: "{tier}，预计点赞 ×{likely_effect}（{range}；{posts} 篇，{authors} 位作者）", en: "{tier}, expect likes ×{likely_effect} ({range}; {posts} [posts|post|posts], {authors} [authors|author|authors])"}
  risky: {zh: 推广内容不能用“最”“第一”等绝对化用语, en: "promotion may not make absolute claims, such as “the best”"}
writing:
  basis: {zh: "对照“{topic}”里表现最好的 {best} 篇（共 {posts} 篇）。", en: "Beside the best {best} of {posts} [posts|post|posts] on {topic}."}
  other_topic: {zh: 想换主题，用 --keyword。, en: " --keyword chooses another topic."}
  no_topic: {zh: 同主题的笔记太少，无从对照。, en: Too few stored posts share its topic.}
  hook: {zh: 钩子, en: Hook}
  scene: {zh: 场景, en: Scene}
  benefit: {zh: 利益点, en: Benefit}
  has: {zh: "草稿的标题里读到：{own}。", en: "The draft’s title: {own}. "}
  in_body: {zh: "草稿写到{own}，但不在标题里。", en: "The draft has {own}, but not in its title. "}
  no_hook: {zh: 标题里没有读出钩子。, en: "No hook was found in the title. "}
  no_scene: {zh: 没有读出写给谁、什么时候用。, en: "It was not found to say for whom, or when. "}
  no_benefit: {zh: 没有读出读者能得到什么。, en: "It was not found to say what the reader gains. "}
  only_barred: {zh: 草稿里读出的说法都在需要修改或核对的句子里。, en: "All that the draft has of this is in wording to change or check. "}
  best_none: {zh: "最好的 {best} 篇里都没有读到。", en: "None was read in the best {best}."}
  best_have: {zh: "最好的 {best} 篇里 {posts} 篇有，{titled} 篇写进了标题。", en: "{posts} of the best {best} have one, {titled} in the title."}
  best_hook: {zh: "最好的 {best} 篇里 {posts} 篇有钩子。", en: "{posts} of the best {best} have a hook."}
  add_hook: {zh: 建议照下面的一种改写标题。, en: " Rewrite the title in one of these ways."}
  other_hook: {zh: 它们很少用草稿这一种，可以试试下面的。, en: " Hardly any has the draft's kind; try one of these."}
  add_scene: {zh: 建议点明一种人群或一个时刻。, en: " Name a kind of reader, or a moment."}
  add_benefit: {zh: 建议写明一个具体的好处。, en: " Name one concrete gain."}
  move_up: {zh: 建议挑一个写进标题。, en: " Move one into the title."}
  weak_hook: {zh: 用草稿这一种的笔记不如同主题的一般水平，可以试试下面的。, en: " Posts with the draft's kind did worse than the topic; try one of these."}
  verify: {zh: 好处是否属实，这里没有核对；写功效要有检测或备案依据。, en: " Whether a benefit is true is not checked here; an effect needs a test or a filing behind it."}
  keep: {zh: 可以保持。, en: " Keep it."}
  optional: {zh: 不是必需的。, en: " It is not a must."}
  use: {zh: "{name}（{posts} 篇）：“{quote}”", en: "{name} ({posts}): “{quote}”"}
  own: {zh: "{name}（“{quote}”）", en: "{name} (“{quote}”)"}
  read: {zh: "标题“{title}”，正文 {characters} 字，{tags} 个话题，{pictures} 张图片。", en: "Title “{title}”; {characters} characters of body; hashtags: {tags}; pictures: {pictures}."}
angle:
  theme: {zh: "选题「{name}」", en: "Theme: {name}"}
  subtopic: {zh: "细分「{name}」", en: "Narrower: {name}"}
  audience: {zh: "人群「{name}」", en: "Readers: {name}"}
  occasion: {zh: "场景「{name}」", en: "Occasion: {name}"}
  format: {zh: "形式「{name}」", en: "Form: {name}"}
  pain_point: {zh: "解决「{name}」", en: "Trouble: {name}"}
  claim: {zh: "主打「{name}」", en: "Selling point: {name}"}
standing:   # how the posts of an angle, a hook or a template did
  better: {zh: 表现较好, en: did better}
  unsure: {zh: 还说不准, en: too little to say}
  usual: {zh: 表现一般, en: did as usual}
  worse: {zh: 表现偏弱, en: did worse}
idea:   # a post to write
  theme: {zh: "围绕「{name}」写一篇", en: "A post on {name}"}
  subtopic: {zh: "{topic}：专写「{name}」", en: "{topic}: a post on {name} alone"}
  audience: {zh: "{topic}：写给「{name}」", en: "{topic}: for {name}"}
  occasion: {zh: "{topic}：从「{name}」切入", en: "{topic}: by way of {name}"}
  format: {zh: "{topic}：做一期「{name}」", en: "{topic}: in the form of {name}"}
  pain_point: {zh: "{topic}：讲清「{name}」怎么办", en: "{topic}: what to do about {name}"}
  claim: {zh: "{topic}：主打「{name}」", en: "{topic}: sold on {name}"}
  questions: {zh: "{topic}答疑：“{quote}”", en: "{topic}: answer “{quote}”"}
  on_hook: {zh: "{topic}：用{hook}写一篇", en: "{topic}: try the {hook}"}
  on_hit: {zh: "{topic}：借《{title}》的切入点写一篇", en: "{topic}: our own take on “{title}”"}
  why_hit: {zh: 它是这个主题里点赞远高于预期的几篇之一。只是一篇的成绩，当作一次尝试, en: "It is one of the topic's few posts with far more likes than expected. That is one post's result, so take it as a trial"}
  why_trouble: {zh: "{posts} 篇笔记的正文或评论里，有 {voices} 处说到这个困扰", en: "It is told of {voices} times, in or under {posts} [posts|post|posts]"}
  why_questions: {zh: "{posts} 篇笔记下有 {comments} 条评论在问「{concern}」，导出里没有回复", en: "Readers ask about {concern} in {comments} [comments|comment|comments] under {posts} [posts|post|posts], with no reply in the export"}
  sequel: {zh: "给我们的《{title}》写续篇", en: "A sequel to our “{title}”"}
  why: {zh: "{authors} 位作者写过 {posts} 篇，其中 {ahead} 篇的点赞高于预期，也高于同主题的一般水平", en: "{ahead} of {posts} such posts, by {authors} [authors|author|authors], beat both their expected likes and the topic's usual"}
  why_sequel: {zh: 它是我们在这个主题上最成功的笔记之一。只是一篇的成绩，先确认它有没有投流, en: "It is one of our best on the topic. That is one post's result, so check whether it was promoted"}
  why_one_hit: {zh: "{authors} 位作者写过 {posts} 篇，其中下面这篇的点赞远高于预期。只是一篇的成绩，当作一次尝试", en: "Of {posts} such posts, by {authors} [authors|author|authors], the one below got far more likes than expected. That is one post's result, so take it as a trial"}
  model: {zh: "《{title}》{evidence}", en: "“{title}”: {evidence}"}
  hook: {zh: "学它的{hook}（“{quote}”）", en: "Take its {hook} (“{quote}”)"}
  ours: {zh: "这个主题下有 {posts} 篇提到过“{word}”。", en: "{posts} of ours on the topic [posts|has|have] the word {word}."}
  our_best: {zh: "写进标题的，点赞最多是《{title}》（{likes:,.0f} 赞）。", en: " With it in the title, “{title}” got most likes ({likes:,.0f})."}
line:   # the parts of an idea
  why: {zh: 理由, en: Why}
  model: {zh: 参考, en: Model}
  title: {zh: 标题, en: Title}
  readers: {zh: 读者说, en: Readers say}
  hashtags: {zh: 话题, en: Hashtags}
  ours: {zh: 我们, en: Ours}
brief:
  basis: {zh: "依据：{posts} 篇相关笔记，主要属于“{category}”。", en: "From {posts} [posts|post|posts] on the topic, mostly in {category}."}
  thin: {zh: "相关笔记很少，下面的内容只能当作个例。请搜索“{topic}”，导出至少 {least} 篇笔记，连同评论和封面，再导入。", en: "Few posts are on the topic, so take these as single cases. Search for {topic}, and export {least} or more, with their comments and covers."}
  nothing: {zh: 检验过了，这个主题的笔记里没有哪一项能与偶然区分开。, en: "Tested, and nothing that the topic's posts use could be told from chance."}
  only_context: {zh: 找到的都不能照着做，比如主题本身或别家的名字。, en: "What was found cannot be acted on, such as the topic itself or another's name."}
  no_comments: {zh: 导出里没有这些笔记的评论。, en: " The export holds no comments on these posts."}
  no_questions: {zh: 没有找到待回答的问题。, en: No open question was found.}
  no_pains: {zh: 没有读出把握大的抱怨或困扰，不等于没有。, en: "No complaint or trouble was surely read, which does not show that there is none."}
  no_best: {zh: 这些笔记里没有点赞达到预期的。, en: None of these posts is known to have the likes expected of it.}
  no_angles: {zh: 这些笔记分不出不同的角度。, en: These posts do not divide by angle.}
  no_hooks: {zh: 表现较好的标题里没有读出常见的钩子。, en: No common hook was read in the stronger titles.}
  other_titles: {zh: 高赞标题, en: Titles that did well}
  did_well: {zh: 点赞高于预期，写法各不相同, en: "more likes than expected, each in its own way"}
  set_aside: {zh: "点赞高但不宜照着写，没有列为范例：{posts}。", en: "Well liked, but not offered as a model: {posts}."}
  why: {zh: "“{title}”（{why}）", en: "“{title}” ({why})"}
  year: {zh: "{year} 年", en: "{year}"}
  fault: {zh: "对{aspect}不满", en: "Faulted for {aspect}"}
  ours: {zh: "我们的账号有 {posts} 篇提到它，每篇一般 {likes:,.0f} 赞；其他账号一般 {others:,.0f} 赞。", en: "Our account has {posts} [posts|post|posts] on it. Typical likes: {likes:,.0f}, and {others:,.0f} for the others."}
  season: {zh: "时机：{note}", en: "Timing: {note}"}
  no_ideas: {zh: 没有哪个角度明显表现更好，也没有读者反复提到的问题。请从下面的角度和笔记里挑。, en: "No angle stands out, and readers keep raising nothing. Choose from the angles and posts below."}
  our_post: {zh: 我们的笔记, en: ours}
  rivals_post: {zh: "涉及竞品{name}", en: "by or about a rival, {name}"}
  no_cover_files: {zh: 导出里没有这些笔记的封面图。请在小红书里打开上面表现最好的几篇，看它们的封面。, en: "The export has no cover of these posts. Open the best posts, above, in the app."}
  dwelling: {zh: "下面描述其中着重写它的 {posts} 篇。", en: " The {posts} that dwell on it are described."}
  parts: {zh: "按“{words}”查找。", en: " They were found by {words}."}
  described: {zh: 标有“已确认”“线索”的做过统计检验，其余只是对这些笔记的描述。“预期”是同类条件下一篇笔记通常的点赞数。, en: "What is marked confirmed or lead was tested; the rest only describes these posts. Expected likes are those usual for a post in like conditions."}
  used: {zh: "{posts} 篇，{authors} 位作者", en: "{posts} [posts|post|posts], {authors} [authors|author|authors]"}
  median: {zh: "，点赞约为同主题笔记的 {multiple} 倍", en: ", likes about ×{multiple} of the topic's"}
  ahead: {zh: "，其中 {posts} 篇的点赞高于预期和同主题的一般水平", en: ", {posts} above both their expected likes and the topic's usual"}
  liked: {zh: "{likes:,.0f} 赞，是预期的 {multiple} 倍", en: "{likes:,.0f} [likes|like|likes], ×{multiple} of those expected"}
  liked_at_least: {zh: "至少 {likes:,.0f} 赞，是预期的 {multiple} 倍", en: "at least {likes:,.0f} [likes|like|likes], ×{multiple} of those expected"}
  no_likes: {zh: 没有可比的点赞数, en: no likes to compare}
  faulted: {zh: "{voices} 位作者或评论者不满", en: "faulted by authors or commenters: {voices}"}
  troubled: {zh: "{voices} 处说到", en: "told of {voices} [voices|time|times]"}
  troubles: {zh: 零散的抱怨, en: Single complaints}
  single: {zh: 各只有一个人说到, en: each from one voice}
  tested: {zh: "经过检验：{evidence}", en: "Tested: {evidence}"}
  authors_ask: {zh: 笔记里提出的, en: Asked in the posts}
  posed: {zh: "{posts} 篇；其中有作者的设问", en: "{posts} [posts|post|posts]; some answer themselves"}
  no_openings: {zh: 上面这些都已有不少同类笔记在用。, en: All of the above are already in wide use.}
  no_hits: {zh: 还没有找到与更好的表现相伴的做法。, en: Nothing has yet been found to go with stronger posts.}
  no_rises: {zh: 这个主题的笔记里，没有哪一项正在上升。, en: "Nothing that the topic's posts use is rising."}
  no_templates: {zh: 没有哪个模板是这个主题的几位作者都在用的。, en: No template is shared by several of the topic's authors.}
  template: {zh: "{posts} 篇相关笔记在用；所有用它的笔记，点赞约为预期的 {multiple} 倍", en: "In {posts} [posts|post|posts] on the topic; all that use it get about ×{multiple} of their expected likes"}
  no_hashtags: {zh: 这些笔记没有可以借用的标签。, en: These posts have no tag that others could use.}
  asked: {zh: "{comments} 条评论，来自 {posts} 篇笔记", en: "{comments} [comments|comment|comments], on {posts} [posts|post|posts]"}
  opening: {zh: "同类笔记里只有 {share_now:.1%} 在用", en: "only {share_now:.1%} of similar posts use it"}
  rising: {zh: "{note}（用的人变多，不等于表现更好）", en: "{note} (More use is not better results.)"}
  copied: {zh: "“{text}”照抄了已有笔记，请用自己的话写。", en: "“{text}” is copied from a stored post. Use your own words."}
  figure: {zh: "“{text}”不在品牌资料里，请删掉这个数字。", en: "“{text}” is not in the brand's material. Leave the figure out."}
  experience: {zh: "“{text}”是资料里没有的亲身经历，请删掉。", en: "“{text}” claims an experience that the material lacks. Leave it out."}
  common: {zh: "常用（作者数）：{tags}", en: "Much used (authors): {tags}"}
use:   # how to use each part of a brief's page
  ideas: {zh: 选题来自表现好的写法和读者的需求，是值得一试的方向，没有经过检验。, en: "Each follows what did well or what readers want. They are worth a try, and are not tested."}
  angles: {zh: 每篇选一个角度，先选表现较好的。例子是每个角度里最好的几篇；不足 10 篇的不给倍数。, en: "Give each post one angle, from those that did better first. The examples are each angle's best posts, and one of under ten posts has no multiple."}
  best: {zh: 动笔前先读这几篇。, en: Read these before you write.}
  hooks: {zh: 真实标题，按钩子归类。先学表现较好的，其余只是有人在用；学写法，不要照抄。, en: "Real titles, by their hook. Learn first from what did better; the rest is only in use. Take the way, and not the words."}
  templates: {zh: 几位作者共用的句式或结构，省略号处填自己的内容。, en: Wording or outlines that several authors share. Fill in the gaps.}
  pains: {zh: 笔记和评论里的原话。挑一个写进开头。, en: In the words of posts and comments. Open with one.}
  questions: {zh: 原话。挑一个在正文里回答。, en: In their own words. Answer one in the body.}
  covers: {zh: 只是参考，不能说明点赞来自封面。, en: "They are references, and do not show that the cover earned the likes."}
  hashtags: {zh: 数字是用它的作者数。每篇不超过 10 个。, en: The numbers count authors. Use ten at most.}
  tested: {zh: 检验用的是全部笔记或整个品类，不只是这个主题。它们是相关，不是因果。, en: "These were tested among all posts or a whole category, and not on this topic alone. They are associations, not causes."}
page:
  error: {zh: "先别发：{errors} 处须改，{warnings} 处请留意", en: "Do not post yet: {errors} to change, {warnings} to check"}
  warning: {zh: "发之前请确认 {warnings} 处", en: "{warnings} to check before you post"}
  clear: {zh: 自动检查没有查到问题，不等于可以发，请再人工核对, en: "The automatic checks matched nothing. That is no clearance: check it yourself"}
  not_checked: {zh: "未检查：{names}。", en: "Not checked: {names}."}
  reused: {zh: "这张封面已经在 {posts} 篇笔记里用过", en: "This cover has been used in {posts} [posts|post|posts]"}
  confirmed: {zh: 已确认, en: confirmed}
  lead: {zh: 线索, en: lead}
  tiers: {zh: “线索”的证据比“已确认”弱，适合先试一试。倍数后面是它可能的范围。, en: "A lead has weaker evidence than what is confirmed, so try it first. The likely range follows each multiplier."}
  effect: {zh: "点赞约 ×{effect}", en: "Likes about ×{effect}"}
  asked: {zh: 可以回答, en: It could answer}
  likes: {zh: "{likes} 赞", en: "likes: {likes}"}
  used: {zh: "{name} · {posts} 篇", en: "{name} · {posts} [posts|post|posts]"}
  tested: {zh: 检验过的写法, en: What was tested}
  cover: {zh: 封面, en: Cover}
  titles: {zh: 标题, en: Title}
  outline: {zh: 正文, en: Body}
  openings: {zh: 表现较好、还少有人用, en: "Does well, and few use it yet"}
  rising: {zh: 正在上升, en: Rising}
  avoid: {zh: 多见于较弱的笔记, en: Goes with weaker posts}
  has: {zh: 草稿已有, en: The draft has}
  lacks: {zh: 可以试试, en: Worth a try}
  weaker: {zh: 草稿有，但多见于较弱的笔记, en: "The draft has, though it goes with weaker posts"}
part:
  cover: {zh: 封面, en: cover}
  titles: {zh: 标题, en: title}
  outline: {zh: 正文, en: body}
  openings: {zh: 少有人用的做法, en: openings}
  rising: {zh: 趋势, en: trends}
  avoid: {zh: 要避开的, en: what to avoid}
