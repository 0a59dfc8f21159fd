# A post's summary, at four scales.
#
# Four dimensions are worked out from the tree. Any other gathers what the tree holds of the
# dimensions, or the types of concept, in the list of the same name; with nothing, it is left out.
# The sentences under `not_counted` say nothing: they only bring a summary up to three entries.
dimensions:
  summary_hook:
    zh: 点·钩子
    en: "point: the hook"
    ask: The one thing in the cover or title that makes a reader stop.
    scale: point
    not_counted: [summary_title, summary_first_words]
  summary_order:
    zh: 线·展开顺序
    en: "line: how it unfolds"
    ask: The order in which the text and the pictures unfold.
    scale: line
    not_counted: [summary_flat]
  summary_blend:
    zh: 面·图文配合
    en: "plane: pictures and text"
    ask: How the pictures or video and the text work together.
    scale: plane
    not_counted: [summary_made_of, summary_unseen]
  summary_offer:
    zh: 体·读者所得
    en: "whole: what it offers"
    ask: What the reader takes away.
    scale: whole
    not_counted: [summary_about, summary_no_offer]
  summary_audience:
    zh: 体·提到的人群
    en: "whole: people named"
    ask: Whom the post is for or about, where it says.
    scale: whole
  summary_mood:
    zh: 体·情绪基调
    en: "whole: mood"
    ask: The feelings that the post expresses.
    scale: whole

lists:
  summary_audience: [audience]
  summary_mood: [feeling]
  # Dimensions and relations that say little to a person. Only `tree --all` prints them.
  routine: [
    text_position, sense, mentions, opening, ending, voice, title_pattern, list_style, detail, price,
    colour, area, position, outline, texture, lettering_colour, frame_time, timeline_place,
    transcript_confidence, text_in_turn, text_numbered, text_side_by_side, text_tags,
    text_comments, text_introduces, text_answers, text_addition, stands_against,
    layout_one_line, layout_no_title]

terms:
  summary_and: {zh: "、", en: ", "}
  summary_comma: {zh: "，", en: ", "}
  summary_also: {zh: "，", en: " and "}
  summary_quoted: {zh: "「{text}」", en: "“{text}”"}
  said_as: {zh: "「{quote}」", en: " “{quote}”"}
  summary_such_as: {zh: "{what}（{quotes}）", en: "{what} ({quotes})"}

  # The hook
  summary_title: {zh: "标题是「{text}」。", en: "The title is “{text}”."}
  summary_title_hooks: {zh: "标题「{text}」{hooks}。", en: "The title “{text}” {hooks}."}
  summary_title_plain: {zh: "标题「{text}」直接{does}。", en: "The title “{text}” simply {does}."}
  summary_with_words: {zh: "用「{words}」{does}", en: "{does} with “{words}”"}
  summary_first_words: {zh: "没有标题，以「{text}」开头。", en: "There is no title; it opens with “{text}”."}
  summary_cover: {zh: "封面是{text}。", en: "The cover: {text}."}
  summary_cover_words: {zh: "封面上最醒目的字是「{text}」。", en: "Its most prominent words are “{text}”."}
  summary_starts: {zh: "开场是{text}。", en: "It starts with: {text}."}
  # What a title does with each hook. A label with no term takes its broader one's, or this.
  summary_hook_other: {zh: "以{name}吸引点击", en: "hooks with {name}"}
  summary_hook_count: {zh: 预告有几项内容, en: says how many items to expect}
  summary_hook_how_to: {zh: 预告干货, en: promises a method}
  summary_hook_one_trick: {zh: 许诺一招解决, en: promises a single trick}
  summary_hook_effortless: {zh: 降低上手门槛, en: makes it sound easy}
  summary_hook_question: {zh: 抛出问题, en: raises a question}
  summary_hook_why: {zh: 追问原因, en: asks why}
  summary_hook_help_wanted: {zh: 向读者求助, en: asks readers for help}
  summary_hook_warning: {zh: 发出警告, en: gives a warning}
  summary_hook_threat: {zh: 点出坏后果, en: names a dire outcome}
  summary_hook_must: {zh: 催读者行动, en: urges the reader on}
  summary_hook_challenge: {zh: 激将读者, en: dares the reader}
  summary_hook_audience: {zh: 圈定人群, en: singles out its readers}
  summary_hook_self_intro: {zh: 亮出身份, en: says who is writing}
  summary_hook_before_after: {zh: 亮出变化, en: shows off a change}
  summary_hook_success: {zh: 晒出亲身成果, en: "shows the author's own result"}
  summary_hook_outdo: {zh: 激起好胜心, en: stirs the wish to get ahead}
  summary_hook_after_reading: {zh: 许诺看完就懂, en: promises to make it all clear}
  summary_hook_secret: {zh: 勾起好奇, en: stirs curiosity}
  summary_hook_discovery: {zh: 宣布新发现, en: announces a discovery}
  summary_hook_teaser: {zh: 卖关子, en: holds something back}
  summary_hook_contrarian: {zh: 挑战常识, en: goes against common belief}
  summary_hook_surprise: {zh: 制造反转, en: springs a surprise}
  summary_hook_assertion: {zh: 把观点说成定论, en: states a view as fact}
  summary_hook_superlative: {zh: 把话说到极致, en: makes an extreme claim}
  summary_hook_outcry: {zh: 放大情绪, en: cries out}
  summary_hook_kinship: {zh: 求共鸣, en: asks who else feels this}
  summary_hook_bargain: {zh: 突出实惠, en: offers a bargain}
  summary_hook_extra: {zh: 许诺附赠资料, en: promises something to take away}
  summary_hook_news: {zh: 突出新鲜感, en: announces something new}
  summary_hook_time_frame: {zh: 点明时间, en: names a span of time}
  summary_hook_authority: {zh: 借权威背书, en: borrows authority}
  summary_hook_effort: {zh: 亮出花的钱和功夫, en: shows what it cost}
  summary_hook_setback: {zh: 先说自己的糟心事, en: opens on a setback}
  summary_hook_conditional: {zh: 让读者代入情境, en: puts the reader in a situation}
  summary_hook_versus: {zh: 摆出对比, en: sets up a comparison}

  # How it unfolds
  summary_body: {zh: "正文{beats}。", en: "The body {beats}."}
  summary_first: {zh: "先{does}", en: "first {does}"}
  summary_then: {zh: "接着{does}", en: "then {does}"}
  summary_next: {zh: "再{does}", en: "next {does}"}
  summary_last: {zh: "最后{does}", en: "and finally {does}"}
  summary_mainly: {zh: "主要{does}", en: "mainly {does}"}
  summary_partly: {zh: "中{does}", en: "at one point {does}"}
  summary_at_start: {zh: "开头{does}", en: "{does} at the start"}
  summary_at_end: {zh: "结尾{does}", en: "{does} at the end"}
  summary_one_sentence: {zh: "只用一句话{does}", en: "{does} in one sentence"}
  summary_list: {zh: "列出{n}项", en: "lists {n} items"}
  summary_sections: {zh: "分{n}节展开", en: "runs through {n} headed sections"}
  summary_list_of: {zh: "分{n}点{does}", en: "{does} in {n} items"}
  summary_calls: {zh: "号召{calls}", en: "calls on readers ({calls})"}
  summary_picture_order: {zh: "图片依次是{steps}。", en: "The pictures in turn: {steps}."}
  summary_shots: {zh: "视频分{n}个镜头。", en: "The video has {n} [n|shot|shots]."}
  summary_flat: {zh: 看不出分层展开。, en: No clear steps were found.}
  # What a run of sentences with each role does. A role with no term is no beat.
  summary_role_call: {zh: 号召读者行动, en: calls readers to act}
  summary_role_question: {zh: 提出问题, en: asks a question}
  summary_role_warning: {zh: 给出提醒, en: gives a caution}
  summary_role_preview: {zh: 交代要讲什么, en: says what is coming}
  summary_role_recommendation: {zh: 给出推荐, en: makes a recommendation}
  summary_role_feature: {zh: 描述特点, en: describes features}
  summary_role_details: {zh: 交代实用信息, en: gives practical details}
  summary_role_step: {zh: 讲操作步骤, en: goes through the steps}
  summary_role_advice: {zh: 给出建议, en: gives advice}
  summary_role_pain: {zh: 点出痛点, en: names a pain point}
  summary_role_outcome: {zh: 展示效果, en: shows the result}
  summary_role_explanation: {zh: 解释道理, en: explains}
  summary_role_experience: {zh: 讲亲身经历, en: "tells the author's experience"}
  summary_role_opinion: {zh: 亮出观点, en: states a view}
  summary_role_exclamation: {zh: 抒发情绪, en: voices a feeling}

  # Pictures and text
  summary_pictures: {zh: "{n}张图", en: "{n} [n|picture|pictures]"}
  summary_video: {zh: 视频, en: video}
  summary_audio: {zh: 音频, en: sound}
  summary_tags: {zh: "{n}个标签", en: "{n} [n|hashtag|hashtags]"}
  summary_made_of: {zh: "由{parts}组成。", en: "It is made of {parts}."}
  summary_unseen: {zh: 未读取图片或视频，无法判断图文配合。, en: "No picture or video was seen, so their part is unknown."}
  summary_shared: {zh: "文字提到的{things}，画面里也看得到。", en: "The words name {things}, and so do the pictures."}
  summary_shows: {zh: "画面展示{things}。", en: "The pictures show {things}."}
  summary_overlaid: {zh: "{n}处画面配了文字。", en: "{n} of them [n|carries|carry] words."}

  # What the reader gets
  summary_genre_about: {zh: "这是一篇关于{things}的{genre}笔记。", en: "This is a post about {things}, of the kind “{genre}”."}
  summary_genre: {zh: "这是一篇{genre}笔记。", en: "This is a post of the kind “{genre}”."}
  summary_about: {zh: "这篇笔记讲的是{things}。", en: "This post is about {things}."}
  summary_gains: {zh: "读者能得到{gains}。", en: "The reader gets {gains}."}
  summary_promises: {zh: "标题主打「{promises}」。", en: "The title's selling point: {promises}."}
  summary_verdict: {zh: "作者{verdicts}。", en: "The author {verdicts}."}
  summary_positive: {zh: "称赞{target}", en: "praises {target}"}
  summary_negative: {zh: "批评{target}", en: "faults {target}"}
  summary_no_offer: {zh: 未见明确的主题或利益点。, en: No clear subject or gain was found.}
  # The roles and the details that a reader can take away. One with no term is no gain.
  summary_gain_step: {zh: 可照做的步骤, en: steps to follow}
  summary_gain_advice: {zh: 具体建议, en: advice}
  summary_gain_explanation: {zh: 背后的道理, en: the reasons why}
  summary_gain_recommendation: {zh: 现成的推荐, en: recommendations}
  summary_gain_warning: {zh: 避坑提醒, en: cautions}
  summary_gain_details: {zh: 实用信息, en: practical details}
  summary_gain_price: {zh: 价格参考, en: prices}
  summary_gain_address: {zh: 地址, en: an address}
  summary_gain_figure: {zh: 身高体重参考, en: a height or weight to go by}
  summary_gain_menu_path: {zh: 设置路径, en: a menu path}
