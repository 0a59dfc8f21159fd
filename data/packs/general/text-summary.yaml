# A post's summary, at four scales.
#
# Four dimensions are worked out from the tree. Any other gathers what the tree holds of the
# dimensions, or the types of concept, in the list of the same name; with nothing, it is left out.
dimensions:
  summary_hook:
    zh: 点·钩子
    en: "point: the hook"
    ask: The one thing in the cover or title that makes a reader stop.
    scale: point
  summary_order:
    zh: 线·展开顺序
    en: "line: how it unfolds"
    ask: The order in which the text and the pictures unfold.
    scale: line
  summary_blend:
    zh: 面·图文配合
    en: "plane: pictures and text"
    ask: How the pictures or video and the text work together.
    scale: plane
  summary_offer:
    zh: 体·读者所得
    en: "whole: what it offers"
    ask: What the reader takes away.
    scale: whole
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

terms:
  summary_join: {zh: "；", en: "; "}
  summary_and: {zh: "、", en: ", "}
  summary_title: {zh: "标题「{text}」", en: "title “{text}”"}
  summary_title_hooks: {zh: "标题「{text}」以{hooks}吸引点击", en: "title “{text}” hooks with {hooks}"}
  summary_first_words: {zh: "没有标题，以「{text}」开头", en: "no title; opens with “{text}”"}
  summary_cover: {zh: "封面：{text}", en: "cover: {text}"}
  summary_cover_words: {zh: "封面文字「{text}」", en: "words on the cover: “{text}”"}
  summary_starts: {zh: "开场：{text}", en: "starts with: {text}"}
  summary_body_order: {zh: "正文：{steps}", en: "body: {steps}"}
  summary_body_throughout: {zh: "正文通篇是{steps}", en: "body: {steps} throughout"}
  summary_list: {zh: "列举{n}项", en: "a list of {n}"}
  summary_picture_order: {zh: "图片：{steps}", en: "pictures: {steps}"}
  summary_shots: {zh: "视频分{n}个镜头", en: "a video of {n} [n|shot|shots]"}
  summary_only: {zh: "只有{parts}，没有展开", en: "only {parts}; nothing unfolds"}
  summary_pictures: {zh: "{n}张图", en: "{n} [n|picture|pictures]"}
  summary_video: {zh: 视频, en: video}
  summary_audio: {zh: 音频, en: sound}
  summary_tags: {zh: "{n}个标签", en: "{n} [n|hashtag|hashtags]"}
  summary_made_of: {zh: "由{parts}组成", en: "made of {parts}"}
  summary_unseen: {zh: "未读取图片或视频，无法判断图文配合", en: "no picture or video was seen, so their part is unknown"}
  summary_shared: {zh: "画面与文字都出现：{things}", en: "both shown and named: {things}"}
  summary_overlaid: {zh: "{n}处画面带文字", en: "{n} of them [n|carries|carry] words"}
  summary_genre: {zh: "{genre}类内容", en: "{genre} post"}
  summary_about: {zh: "关于{theme}", en: "about {theme}"}
  summary_promises: {zh: "强调{promises}", en: "promises {promises}"}
  summary_gives: {zh: "写明{details}", en: "states {details}"}
  summary_asks: {zh: "号召{calls}", en: "asks readers to {calls}"}
  summary_shows: {zh: "展示{things}", en: "shows {things}"}
  summary_no_offer: {zh: "未见明确的主题或利益点", en: "no clear subject or gain was found"}
