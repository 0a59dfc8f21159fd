# How figures and personal experience are recognised, for fact checks and written drafts.
units:   # spelling: [unit, multiple]
  元: [元, 1]
  块钱: [元, 1]
  块: [元, 1]
  rmb: [元, 1]
  ml: [ml, 1]
  毫升: [ml, 1]
  l: [ml, 1000]
  升: [ml, 1000]
  mg: [g, 0.001]
  毫克: [g, 0.001]
  g: [g, 1]
  克: [g, 1]
  kg: [g, 1000]
  千克: [g, 1000]
  公斤: [g, 1000]
  斤: [g, 500]
  分钟: [分钟, 1]
  小时: [分钟, 60]
  个小时: [分钟, 60]
  个月: [月, 1]
  年: [月, 12]
  天: [天, 1]
  周: [天, 7]
  毫安时: [mah, 1]
  毫安: [mah, 1]
linking: [是, 为, 在, ":", 于, 自]
spelled_figure: '百分之[零一二两三四五六七八九十百]+|(?:[二两三四五六七八九十][零一二两三四五六七八九十百千万]*|一[十百千万][零一二两三四五六七八九十百千万]*)(?:元|块|天|周|年|个月|小时|分钟|斤|克|毫升|倍|成|折|人|位|名)|[上数几][百千万]+(?:人|位|名|用户)'
list_number: '(?m)^[ \t]*(?:[qa]|step ?)?\d{1,2}(?:[、):]|\.(?!\d))|\d\ufe0f?\u20e3|第\d{1,2}[步点条]|(?<![\d.])[1-9](?=个(?:问题|要点|方法|步骤|技巧)|步|点建议|招)'
experience: '亲测|亲身|实测|自用|回购了?|空瓶|(?:我们?|本人)(?:自己|已经|最近|一直|上周|昨天|也|都)*(?:[用试吃喝买穿去住](?:了|过|完)|坚持了|体验[了过]|入手了?|在用)|我(?:朋友|闺蜜|妈|老公|家娃)|\bi(?:''ve| have)? (?:tried|used|bought|tested)'
# How a post is made, which carries between subjects. Other families say what it is about.
craft_families: [structure, role, title_pattern, voice, hook, tone, device, call_to_act, format, genre, promise, detail, evidence]
# Emoji that are written for a word which the platform filters.
read_as: {➕: 加, 🛰: 卫星, 🐧: 企鹅, 🍑: 桃, 🐱: 猫, 🐈: 猫, 🐶: 狗, 🐟: 鱼, 👍: 赞, 🔗: 链接, 🔍: 搜, 🔎: 搜, 🀄: 中, 🐷: 猪, 📞: 电话, ☎: 电话, 👗: 裙}
# What a document's lines may be labelled with, as in 标题：… or 【正文】.
labels:
  title: [标题, 笔记标题, 题目, title]
  body: [正文, 正文内容, 笔记正文, 文案, body]
  hashtags: [话题, 标签, 话题标签, tags, tag, hashtags]

# Concerns of comments whose questions are about the post or its author, and not its topic.
concerns_aside: [author, content, music, own_life]
# Those that mostly ask what one post shows, or where to get it.
concerns_of_a_post: [which_item, where_to_buy]
# The signs of a question or request, of one that needs its picture, and of one that yes or no cannot
# answer. An author's own question of any other kind is rhetorical.
asking: '[?吗嘛么呢咋啥哪几求蹲]|(\p{Han})[不没]\1|不$|多[大长高]'
pointing: '[这那][个款瓶支种是两三几些双件条套样么]|你|宝宝?$|[第图][一二三四五\d]'
open_question: '为什么|为啥|怎么|怎样|如何|多少|多久|哪[个款种些家]|什么区别|有什么|是什么|\b(?:why|how|which|what|where)\b'
# A product that is called by its packaging: 小棕瓶.
nickname: '[红橙黄绿蓝紫粉金银黑白棕][瓶管罐盒]'
