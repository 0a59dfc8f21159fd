# Wording that a teardown looks for. Patterns are matched as a pack's are, but tags keep their words.

# Signs that a post's likes came from something other than its making. `post` is its title, body and
# tags, `title` its title alone, and `comments` need `least` comments, or one that many liked.
signs:
  advert:
    post:
      - '本期(?:视频|内容)?的?(?:客户|赞助|合作|金主)|金主爸爸|恰饭|品牌(?:合作|赞助)|[#【(]广告[#】)\[ ]'
      - '感谢[^,。!\n]{1,12}(?:赞助|寄来|对本期)'
      - '(?:搜索?|🔍)[ :]?[“"「【][^”"」】\n]{2,12}[”"」】][^。\n]{0,20}(?:领|优惠|券|立减)'
    comments: ['(?<![不没])(?:是|打|接|[暗软硬])个?广(?:告|子|(?![\u4e00-\u9fff])|[吗吧啊了])']
    least: 2
  giveaway:
    post: ['(?<![过了])抽奖(?![券区箱环])|(?:评论区?|粉丝|关注|点赞)[^。!\n]{0,14}[抽揪](?:取|出)?(?:<n>|几)[位个名]']
  star:
    post: ['代言人|品牌(?:大使|挚友)|我[^,。\n]{0,8}(?:拍戏|进组|杀青|走红毯)']
    title: ['拍戏|剧组|杀青|红毯']
  fans:
    comments:
      - '(?:你|姐|宝宝|老婆|博主|主播|up)[^,。 ]{0,4}(?:(?:好|太|真|真的好|这么|超)(?:美|帅|漂亮)|颜值|长得)'
    least: 3
  tie_in:
    title: ['联名']

# What a first or last line does, where its own words say so.
roles:
  call: ['点赞|点个赞|(?:记得|赶紧|建议|欢迎|先)(?:收藏|关注|转发|留言)|关注我|评论区(?:见|聊|留|告诉|说)|码住|艾特|(?:欢迎|即刻|扫码)预[订约]']
  question: ['你(?:是不是|是否|有没有)', '\?[\W_]*\Z']

# What a title with no hook may still do.
titles:
  unfinished: ['(?:…|\.\.\.|。。)[\W_]*\Z']
  own_story: ['我(?!们|国)']

# What marks a comment as a question, whatever it was classed as.
asking: ['[?吗呢]|怎么|什么|哪|多少|求']
