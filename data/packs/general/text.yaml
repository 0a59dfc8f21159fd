# The kinds of text node, the dimensions that describe each, and the methods that divide it.
# A title, body or list item that is one sentence also has the dimensions of a sentence.
kinds:
  title:
    zh: 标题
    dimensions: [role, text_position, tone, hook, title_pattern, genre, voice]
    divides: [blocks, items, sentences, tags, clauses, emoji, connectives, meanings]
  body:
    zh: 正文
    dimensions: [role, text_position, tone, genre, structure, opening, ending, voice]
    divides: [blocks, items, sentences, tags, clauses, emoji, connectives, meanings]
  # Not a node of its own: what is said of the words of a `text_overlay` or `speech` node.
  carried_text:
    zh: 图中或语音里的文字
    en: words in a picture or sound
    dimensions: [role, tone]
    divides: [blocks, items, sentences, tags, clauses, emoji, connectives, meanings]
  section:
    zh: 段落
    dimensions: [role, text_position, tone]
    divides: [sentences]
  list:
    zh: 列表
    dimensions: [role, text_position, tone, list_style]
    divides: [items, sentences]
  list_item:
    zh: 列表项
    dimensions: [role, text_position, tone]
    divides: [blocks, sentences, tags, clauses, emoji, connectives, meanings]
  sentence:
    zh: 句子
    dimensions: [role, text_position, tone, feeling, call_to_act, promise, evidence, detail, device]
    divides: [tags, clauses, emoji, connectives, meanings]
  phrase:
    zh: 短语
    dimensions: [role, text_position, tone, sense, feeling, call_to_act, promise, evidence, detail, price]
    divides: [clauses, emoji, connectives, meanings]
  hashtags:
    zh: 话题标签
    dimensions: [role, text_position, tag_type]
    divides: [tags]
  tag_group:
    zh: 标签组
    en: block of hashtags
    dimensions: [role, text_position, tag_type]
    divides: [tags]
  hashtag:
    zh: 标签
    dimensions: [role, text_position, tag_type]

dimensions:
  role:
    zh: 表达作用
    ask: What this piece of text does for the reader.
    default: statement
    min_confidence: 0.2
    family: role
    feature: {zh: "{value}句", en: "sentence role: {value}"}
    counted_on: [title, body, sentence, list_item]
    not_counted: [statement, role_tags, role_list, call, naming_others]
  text_position: {zh: 文中位置, en: position in the text, ask: Where it stands in its parent.}
  tone:
    zh: 语气
    ask: How it sounds.
    default: plain
    min_confidence: 0.6
    family: tone
    feature: {zh: "{value}语气", en: "{value} tone"}
    counted_on: [title, body]
    not_counted: [plain]
  hook:
    zh: 标题钩子
    ask: What in the title makes a reader stop and open the post.
    default: plain
    min_confidence: 0.2
    family: hook
    feature: {zh: "{value}式标题", en: "title hook: {value}"}
    not_counted: [plain]
  title_pattern:
    zh: 标题写法
    ask: The form of the title, apart from what it says.
    family: title_pattern
    feature: {zh: "标题{value}", en: "title: {value}"}
  genre:
    zh: 内容类型
    ask: The sort of post that this text announces or is.
    min_confidence: 0.55
    family: genre
    feature: {zh: "{value}类内容", en: "{value} post"}
  structure:
    zh: 正文结构
    ask: How the body is laid out.
    family: structure
    feature: {zh: "正文{value}", en: "body: {value}"}
    not_counted: [layout_one_line]
  opening:
    zh: 开头方式
    ask: The role of the body's first sentence.
    family: structure
    feature: {zh: "正文以{value}开头", en: "body opens with: {value}"}
    not_counted: [statement]
  ending:
    zh: 结尾方式
    ask: The role of the body's last sentence.
    family: structure
    feature: {zh: "正文以{value}结尾", en: "body ends with: {value}"}
    not_counted: [statement]
  voice:
    zh: 人称
    ask: Who speaks, and to whom.
    family: voice
  feeling:
    zh: 作者情绪
    ask: The feeling that the words express.
    min_confidence: 0.3
    family: feeling
    feature: {zh: "表达{value}", en: "expresses {value}"}
  call_to_act:
    zh: 行动号召
    ask: What the reader is asked to do.
    min_confidence: 0.25
    family: call_to_act
    feature: {zh: "号召{value}", en: "call to act: {value}"}
  promise:
    zh: 利益点
    ask: The gain that the words hold out.
    family: promise
    feature: {zh: "强调{value}", en: "promises {value}"}
  evidence:
    zh: 可信依据
    ask: What is offered to make the words believed.
    family: evidence
    feature: {zh: "以{value}为据", en: "backed by {value}"}
  detail:
    zh: 具体信息
    ask: The concrete facts that are given.
    family: detail
    feature: {zh: "写明{value}", en: "states {value}"}
  device:
    zh: 表达手法
    ask: The figure of speech.
    family: device
    feature: {zh: "使用{value}", en: "uses {value}"}
  sense: {zh: 短语所指, en: phrase type, ask: "What the phrase is: a product, price, claim, feeling or call to act."}
  price: {zh: 文中价格, en: stated price, ask: "The price, as written."}
  mentions: {zh: 同时提到, en: also names, ask: Other things in the vocabulary that it names.}
  list_style: {zh: 列举方式, ask: How the items are marked.}
  tag_type:
    zh: 标签类型
    ask: What the tag is for.
    family: tagging
    feature: {zh: "带{value}", en: "has a {value}"}
    counted_on: [hashtags]
    not_counted: [subject]

terms:
  text_first: {zh: 开头, en: opening}
  text_middle: {zh: 中间, en: middle}
  text_last: {zh: 结尾, en: end}
  text_inside: {zh: 文中, en: within the text}
  role_tags: {zh: 话题标注, en: tagging}
  role_list: {zh: 列举, en: listing}
  list_numbered: {zh: 编号分点, en: numbered list}
  list_bulleted: {zh: 符号分点, en: bulleted list}
  layout_paragraphs: {zh: 空行分段, en: paragraphs}
  layout_short_lines: {zh: 短句分行, en: short lines}
  layout_one_line: {zh: 不分行, en: no line breaks}
  layout_tags_only: {zh: 只有标签, en: hashtags only}
  layout_repeats_title: {zh: 开头重复标题, en: repeats the title}
  layout_no_title: {zh: 之上没有标题, en: has no title}
  # What a phrase is, by the dimension or the type of concept that it holds.
  sense_call_to_act: {zh: 行动号召, en: call to act}
  sense_price: {zh: 价格, en: price}
  sense_promise: {zh: 卖点, en: claim}
  sense_feeling: {zh: 感受, en: feeling}
  sense_claim: {zh: 卖点, en: claim}
  sense_product: {zh: 商品, en: product}
  sense_brand: {zh: 品牌, en: brand}
  sense_topic: {zh: 话题, en: topic}
  sense_audience: {zh: 人群, en: audience}
  sense_place: {zh: 地点, en: place}
  sense_style: {zh: 风格, en: style}
  sense_pain_point: {zh: 痛点, en: pain point}
  sense_occasion: {zh: 场合, en: occasion}
  sense_activity: {zh: 活动, en: activity}
  sense_material: {zh: 材质, en: material}
  sense_colour: {zh: 颜色, en: colour}
  sense_format: {zh: 内容形式, en: format}
  sense_thing: {zh: 事物, en: thing}
  # Relations. {a} and {b} count a node's children from 1.
  text_in_turn: {zh: "{n}个部分依次展开", en: "{n} parts follow in turn"}
  text_numbered: {zh: "{n}项按序号排列", en: "{n} items in numbered order"}
  text_side_by_side: {zh: "{n}项并列", en: "{n} items side by side"}
  text_introduces: {zh: "第{a}部分引出第{b}部分", en: "part {a} introduces part {b}"}
  text_answers: {zh: "第{a}部分提问，第{b}部分接着作答", en: "part {a} asks and part {b} answers"}
  text_tags: {zh: "第{b}部分为其余文字标注话题", en: "part {b} tags the rest"}
  text_comments: {zh: "第{b}部分评说第{a}部分", en: "part {b} says something of part {a}"}
  text_contrast: {zh: "第{b}部分与第{a}部分形成转折", en: "part {b} contrasts with part {a}"}
  text_cause: {zh: "第{b}部分说明第{a}部分的原因", en: "part {b} gives the cause of part {a}"}
  text_result: {zh: "第{b}部分是第{a}部分的结果", en: "part {b} follows from part {a}"}
  text_addition: {zh: "第{b}部分在第{a}部分之上更进一步", en: "part {b} adds to part {a}"}
  text_example: {zh: "第{b}部分为第{a}部分举例", en: "part {b} is an example of part {a}"}
  text_summing_up: {zh: "第{b}部分总结前文", en: "part {b} sums up"}

cues:
  # Words that open a piece and tie it to the one before. Each has a term `text_<cue>` above.
  tie:
    contrast: {zh: 转折, words: [但是, 但, 可是, 不过, 然而, 却, 反而, 而是, 没想到, 谁知, but, however]}
    cause: {zh: 原因, words: [因为, 原因是, 毕竟, 这是因为, because]}
    result: {zh: 结果, words: [所以, 因此, 于是, 导致, 从而, 这样就, so, therefore]}
    addition: {zh: 递进, words: [而且, 并且, 甚至, 更重要的是, 另外, 此外, 还有, 再加上, 其次, also, moreover]}
    example: {zh: 举例, words: [比如, 例如, 譬如, 就像, 举个例子, 举个栗子, for example]}
    summing_up: {zh: 总结, words: [总之, 总的来说, 总而言之, 综上, 总结, in short, overall]}

lists:
  # Dimensions that take one value: the first in the pack whose wording shows, or the likeliest.
  one_value: [role, tone, genre, comment_intent, comment_concern, comment_emotion]
  # Dimensions whose cues do not count after a negation: 不推荐 recommends nothing.
  undone_by_negation: [role, genre, feeling, promise, call_to_act, comment_intent, comment_emotion]
  negations: [不, 没, 没有, 别, 不太, 不是, 不是很, 不够, 不会, 不再, 不用, 不要, 不怎么, 不算, 并非, 毫无, 没那么, 没有那么, 没什么, 没啥, 不那么, "not ", "never ", "no ", "n't "]
  # Words that end like a negation and are none.
  not_negations: [特别, 分别, 级别, 区别, 告别, 类别, 识别, 性别, 要不, 是不是, 有没有, 会不会, 要不要, 沉没, 淹没]
  # Types of concept that say nothing once negated: 不显瘦.
  negatable_types: [claim]
  # Types of concept that only qualify a phrase's main one.
  qualifying_types: [audience, claim, style, colour, occasion, material, format, person]
  # A clause that runs on with no punctuation is cut before these.
  connectives: [但是, 可是, 不过, 然而, 然后, 因为, 所以, 而且, 并且, 于是, 否则, 不然, 如果, 甚至, 另外, 比如, 尤其是, 关键是, 没想到, "but ", "because ", "and then "]
  # Between two things that each mean something, a phrase may begin with one of these.
  phrase_openers: [
    真的, 真心, 简直, 实在, 确实, 绝对, 特别, 非常, 超级, 超, 巨, 太, 很, 挺, 蛮, 贼, 也, 都, 就, 还, 又, 更,
    才, 只要, 只需, 仅需, 人均, 到手, 居然, 竟然, 直接, 一定, 可以, 能, 让, 配, 搭配, 适合, 自带, 记得, 赶紧,
    欢迎, 快, 而且, 但是, 然后, is, are, looks, feels, only, with]
  # After an emoji, one of these carries the clause on.
  continuing: [的, 了, 也, 都, 是, 就, 和, 里, 上, 中]
  # No phrase ends on one of these.
  unfinished: [不, 没, 没有, 别, 不要, 不是, 把, 被, 给, 对, 和, 与, 跟, 是, 在, 得, 地, 比, 的, 之, 有, 用, 让, 这, 那, 会, 要, 想, 我, 你, 他, 她, 它]
