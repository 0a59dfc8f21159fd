# Wording that a teardown looks for. Patterns are matched as a pack's are, but tags keep their words.

# Signs that a post's likes came from something other than its making. `post` is its title, body and
# tags, `title` its title alone, `author` a comment of its author's, and `comments` need `least`
# comments of others, or one that many liked.
signs:
  advert:
    post:
      - '本期(?:视频|内容)?的?(?:客户|赞助|合作|金主)|金主爸爸|恰饭|品牌(?:合作|赞助)|[#【(]广告[#】)\[ ]'
      - '感谢[^,。!\n]{1,12}(?:赞助|寄来|对本期)'
      - '(?:搜索?|🔍)[ :]?[“"「【][^”"」】\n]{2,12}[”"」】][^。\n]{0,20}(?:领|优惠|券|立减)'
    comments: ['(?<![不没])(?:是|打|接|[暗软硬])个?广(?:告|子|(?![\u4e00-\u9fff])|[吗吧啊了])']
    least: 2
  selling:
    post: ['(?<!不要|别|勿)(?:点|戳|看)[^,。\n]{0,4}(?:链接|购物车|小黄车|橱窗|小清单)|链接(?:放|在|见)|(?:卖出去?|售出|已售)了?<n>[万千]?\+?[单件份]|拍下[^,。\n]{0,6}(?:发货|立减|送)']
    author: ['链接|小清单|橱窗|购物车|优惠券|领券|报我名|暗号']
  giveaway:
    author: ['抽\W{0,3}奖|(?:[抽揪啾]|包邮送)(?:取|出)?(?:<n>|几)[位个名*]']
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

# A line about the posting, which is no part of the writing. So is one whose role is `disclaimer`.
asides:
  # Disclaimers, and rights.
  - '[无非]广(?!告的)|不是广告|没有?(?:植入|恰饭)|纯(?:属|个人|分享|自用)|(?:仅|只)(?:供|代表|作)[^,。]{0,4}(?:参考|个人|娱乐|分享|学习)|^\W*个人(?:观点|看法|意见)\W*$|如有雷同|^\W*\w{0,2}声明'
  - '[勿别轻]喷|喷子|杠精|手下留情|如有侵权|侵权[请联删必]|侵删|(?:禁止?|勿|🈲|不[可得要许能]|谢绝)[^,。]{0,4}(?:搬运|转载|商用|二[传改]|盗[图用]|抄袭)|(?:无|没有)不良(?:引导|导向)|请勿模仿'
  # To commenters, and to the moderators.
  - '(?:不要|别|禁止?|勿|拒绝)[^,。]{0,8}[发打]广告|(?:广告|引流)[^。]{0,8}(?:删|拉黑|举报)|(?:评论|私信|回复)[^。]{0,14}(?:骗子|别信|不要信|勿信)|谨防(?:上当|受骗|诈骗)|没有(?:小?助理|小号)'
  - '(?:帖|笔记|[上那这]一?[篇条]|刚|又)[^。]{0,14}被(?:吞(?!噬)|夹|屏蔽|限流|和谐|举报)|喜欢举报|(?:重新?|补)发(?:一[下次遍]|\W*$)|补档|审核(?:大大|员|君|小哥)|求过审|别限流|字数限制|[看见在已]置顶|置顶(?:了|评论|笔记)'
  - '^\W*(?:[二三再]编|编辑|更新[惹啦]?|统一回复)[^:,。]{0,6}:|^\W*本期(?:视频|内容)?的?(?:客户|赞助|合作)'
  # Credits.
  - '(?:^|[\s(])\W*(?:bgm|配乐|音乐|图源|来源|出处|素材|作者|编辑|摄影|剪辑|文案|出镜|模特|cr) ?[:|/]|图源|原图出处|(?:图片?|素材|视频)[^,。]{0,4}(?:来源|来自|源自|源于)|(?:创意|灵感)(?:参考|来源)'
# The app's own campaigns, and events or offers with a date, which will be over when it is copied.
campaigns:
  - '点击(?:首页|左下角|右下角|下方)[^。]{0,8}(?:挂件|抽奖|链接|参与)|活动(?:入口|时间|日期|规则)|即日起|(?:报名|投稿|征集)截止'
  - '\A(?=.*(?:[0-9]{1,2}月[0-9]{1,2}[日号]|[0-9]{1,2}\.[0-9]{1,2}[-~至][0-9]{1,2}\.[0-9]))(?=.*(?:一起来|快来|等你|截止|开奖|开抢|直播间|报名|限时|不见不散|敬请期待)).+'
only_for_search: ['\A\W*(?:[^|,。!?\n]{2,10}\|){3,}[^|,。!?\n]{0,10}\Z']

# How a last line begins that goes on from the one before, and so closes nothing.
runs_on: ['\A\W*(?:而且|并且|还[有能可]|甚至|另外|然后|以及|比方说|比如|因为)']

# What a first or last line does, where its own words say so.
roles:
  call: ['点赞|点个赞|(?:记得|赶紧|建议|欢迎|先|快来?)(?:收藏|关注|转发|留言)|关注我|评论区(?:见|聊|留|告诉|说)|码住|艾特|(?:欢迎|即刻|扫码)预[订约]']
  question: ['你(?:是不是|是否|有没有)', '\?[\W_]*\Z']

# How a move speaks, where its role is not sure. The first that matches is told.
voices:
  introduces: ['\A\W*(?:\w{1,4}\W+)?(?:我是|我叫|这里是|作为一[个名位])']
  supposes: ['(?:如果|假如|要是|当)你']
  addresses: ['(?<!迷)[你您]|宝子|姐妹们|家人们|大家']
  tells: ['我(?!国)']

# What a title with no hook may still do.
titles:
  outcome: ['(?<=完|后|让[你我人])[^,。!?|]{0,8}?(?:开挂|暴涨|飙升|翻倍|起飞|封神|变[好美白瘦高强]|[白瘦]了)|[显巨][瘦高白]']
  unfinished: ['(?:…|\.\.\.|。。)[\W_]*\Z']
  own_story: ['我(?!们|国)']

# What marks a comment as a question, whatever it was classed as.
asking: ['[?吗呢]|怎么|什么|哪|多少|求']
