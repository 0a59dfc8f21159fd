# The sentences of `ask`.
thing_as: {zh: "{thing}（{kind}）", en: "{thing} ({kind})"}
dimensions: {zh: "在{category}类帖子中，{thing}的描述维度：{items}。", en: "In posts of the category {category}, {thing} is described by: {items}."}
in_text: {zh: "文字里谈到它时，还看：{items}。", en: "Where text speaks of it, also by: {items}."}
divides: {zh: "{thing}可以再分，依次尝试：{items}。", en: "{thing} divides. These are tried in turn: {items}."}
parts: {zh: "{thing}可以再分，在其中寻找：{items}。", en: "{thing} divides. These parts are looked for: {items}."}
indivisible: {zh: "{thing}是最小单元，不再拆分。", en: "{thing} is not divided further."}
summary: {zh: "{category}类帖子的总结维度：{items}。", en: "A post of the category {category} is summed up by: {items}."}
unknown_thing: {zh: "知识包里没有「{thing}」，以下是通用的答案。", en: "The packs do not know “{thing}”, so this answer is general."}
concept: {zh: "{zh}（{en}）是词表中的概念，类型为 {type}。", en: "{en} ({zh}) is a concept in the vocabulary, of the type {type}."}
aliases: {zh: "也写作：{items}。", en: "Also written: {items}."}
broader: {zh: "属于：{items}。", en: "It falls under: {items}."}
narrower: {zh: "包括：{items}。", en: "It includes: {items}."}
whole_store: {zh: 全部帖子, en: all posts}
hits: {zh: "在{scope}中，与更高的{metric}相伴的特征（相关，不等于因果）：", en: "Features that go with more {metric} ({scope}; association, not cause):"}
no_hits: {zh: "在{scope}中，没有特征通过检验。", en: "No feature passes the test ({scope})."}
weaker: {zh: "在{scope}中，与更低的{metric}相伴的特征（相关，不等于因果）：", en: "Features that go with fewer {metric} ({scope}; association, not cause):"}
no_weaker: {zh: "在{scope}中，没有特征与更低的{metric}明显相伴。", en: "No feature clearly goes with fewer {metric} ({scope})."}
likely: {zh: "扣除运气后，宜按约 {effect:.2f} 倍估计。", en: " Allowing for luck, expect about {effect:.2f} times."}
in_title: {zh: "{thing}（标题）", en: "{thing} (in the title)"}
in_cover: {zh: "{thing}（封面）", en: "{thing} (on the cover)"}
rising: {zh: "在{scope}中，占比上升的特征：", en: "Features whose share has risen ({scope}):"}
no_rising: {zh: "在{scope}中，没有特征的上升通过检验。", en: "No rise passes the test ({scope})."}
falling: {zh: "在{scope}中，占比下降的特征：", en: "Features whose share has fallen ({scope}):"}
no_falling: {zh: "在{scope}中，没有特征的下降通过检验。", en: "No fall passes the test ({scope})."}
trends: {zh: "在{scope}中，占比有明显变化的特征：", en: "Features whose share has changed ({scope}):"}
no_trends: {zh: "在{scope}中，没有特征的占比变化通过检验。", en: "No change of share passes the test ({scope})."}
on_subject: {zh: "关于「{thing}」（{scope}）：", en: "On “{thing}” ({scope}):"}
untested: {zh: "受检的特征里没有「{thing}」。", en: "“{thing}” is not among the features tested."}
related: {zh: "没有工具能直接回答。检索到的相关原文：", en: "No tool answers this directly. Related passages:"}
also_related: {zh: "检索到的相关原文：", en: "Related passages:"}
from_model: {zh: "【模型自身的知识，未经核实】{text}", en: "[The model's own knowledge, unchecked] {text}"}
nothing: {zh: "没有找到答案。查过：{items}。", en: "Nothing was found. Searched: {items}."}
packs: {zh: 知识包, en: the packs}
notes: {zh: 资料文件夹, en: your notes}
findings: {zh: 已有发现, en: the findings}
elements: {zh: 帖子元素, en: the posts' elements}
service: {zh: 知识服务, en: the knowledge service}
web: {zh: 搜索接口, en: the search endpoint}

methods:
  panels: {zh: 按分格切开, en: cut into a collage's panels}
  strip_sections: {zh: 长图按段切开, en: cut a tall strip into sections}
  overlays: {zh: 用 OCR 分出图上文字, en: read overlaid text by OCR}
  objects: {zh: 检测物体并用 Segment Anything 抠出, en: detect objects and cut them out with Segment Anything}
  parts: {zh: 在物体内检测部件, en: detect the parts inside it}
  blocks: {zh: 按段落, en: by paragraphs}
  items: {zh: 按列表项, en: by list items}
  sentences: {zh: 按句子, en: by sentences}
  tags: {zh: 按话题标签, en: by hashtags}
  clauses: {zh: 按分句, en: by clauses}
  connectives: {zh: 按连词, en: at connectives}
  meanings: {zh: 按语义单元, en: by units of meaning}
  shots: {zh: 按镜头, en: by shots}
  frames_and_speech: {zh: 分成关键帧和语音, en: into key frames and speech}
  utterances: {zh: 按语句, en: by utterances}

# The columns of a tool's query.
columns:
  mentioning: {zh: 提到, en: mentioning}
  category: {zh: 品类, en: category}
  posts: {zh: 笔记数, en: posts}
  authors: {zh: 作者数, en: authors}
  median_likes: {zh: 点赞中位数, en: median_likes}
  hashtag: {zh: 标签, en: hashtag}
  reason: {zh: 读者, en: reason}
  emotion: {zh: 情绪, en: emotion}
  comments: {zh: 评论数, en: comments}
  title: {zh: 标题, en: title}
  likes: {zh: 点赞, en: likes}
  collects: {zh: 收藏, en: collects}
  shares: {zh: 分享, en: shares}
