# What a comment does, what it is about, and with which feeling.
# All three are taught by examples/comments.tsv.
dimensions:
  comment_intent: {zh: 评论意图, en: intent, ask: The sort of remark., default: remark, min_confidence: 0.35}
  comment_concern: {zh: 评论关注点, en: concern, ask: What the remark is about., default: other, min_confidence: 0.25}
  comment_emotion: {zh: 评论情绪, en: emotion, ask: The commenter's feeling., min_confidence: 0.6}

cues:
  comment_intent:
    request:
      zh: 索要
      definition: 要别人给出或做出某样东西：求/蹲/已关/发我/同求，要链接、资料、原图、教程、同款、推荐，催更、点题、求补货；写成问句也算（有链接吗、能出教程吗）
    question:
      zh: 询问
      definition: 真的想得到一个答案：多少钱、哪里买、什么牌子、怎么做、能不能用、为什么、怎么办、求问、同问；没有问号也算，反问和感叹不算
    complaint:
      zh: 不满
      definition: 明确批评或不相信商品、商家、帖子、作者或所说的事：难用、贵、丑、踩雷、没效果、不如预期、指责、是广告、造假、抄袭；自嘲和诉说自己的烦恼不算
    doubt: {zh: 质疑, broader: complaint}
    desire:
      zh: 想要
      en: wants it
      definition: 明说自己想要、想买、想吃、想去、打算照着试，或说馋了、心动、种草、羡慕、许愿，但不要求别人给什么
    praise:
      zh: 称赞
      definition: 明确的好评或喜爱：好看、可爱、好吃、好用、厉害、喜欢、感动、写得好、推荐、回购，包括用过之后的好评和只有点赞/爱心表情的评论
    thanks:
      zh: 感谢
      definition: 主要在道谢或表示受益：谢谢、感谢分享、辛苦了、学到了、收藏了、码住，包括作者回谢
    amusement:
      zh: 玩笑
      definition: 主要在笑：哈哈哈、笑死、好好笑、hhh，后面可以跟引出笑点的话，或只有笑的表情；没有笑声字样的调侃归 remark
    referral:
      zh: 转给朋友
      en: shows a friend
      definition: '@某人叫对方来看：只有@，或@加一句说给这位朋友听的话'
    remark:
      zh: 提到
      definition: 其余的陈述：讲自己的经历和情况、我也是、回答别人、作者或卖家的答复、出主意、补充知识、发表看法、调侃、祝福、应答寒暄
    experience: {zh: 分享经历, en: shares experience, broader: remark}
    suggestion: {zh: 出主意, broader: remark}

  comment_concern:
    price: {zh: 价格, definition: 多少钱、贵或便宜、值不值、优惠、费用和预算，包括报价}
    where_to_buy:
      zh: 购买渠道
      definition: 在哪里、怎样买到或找到：链接、求同款、店铺、地址地点、有没有货、上架补货，以及说想买、要下单、已下单
    which_item:
      zh: 品牌型号
      en: which one it is
      definition: 它是什么、选哪一个：名字、牌子、型号、品种、哪个软件，几款之间怎么选，求推荐，以及报出名字或牌子的回答
    resource:
      zh: 资料文件
      en: the file asked for
      definition: 索要、发送或领取可分享的资料：电子版、打印版、答案、原图、壁纸、模板、文档；不带对象的求、求分享、已关、发我、已发、看私信也算
    how_to:
      zh: 做法
      en: how it is done
      definition: 怎么做、怎么用、怎么设置、怎么办：教程、图解、步骤、配方、用量、保存、路线、解题，包括给出方法和操作时卡住
    size: {zh: 尺寸尺码, definition: 尺码、尺寸、大小长短、容量分量、身高体重}
    suitability:
      zh: 是否适合
      en: whom it suits
      definition: 某类人、肤质、身材、年龄、设备、季节或场合能不能用、适不适合
    colour: {zh: 颜色, definition: 颜色、色号、发色、配色、色差}
    quality: {zh: 质量, definition: 材质成分、做工、耐用、真假、新鲜还是坏了、品控和卫生}
    taste: {zh: 味道, en: taste or smell, definition: 味道、口感、气味、好不好吃，包括馋了、想吃}
    effect:
      zh: 使用效果
      en: how well it works
      definition: 产品或方法好不好用、有没有效、肤感和舒适度、性能续航、副作用和对身体的影响
    music: {zh: 配乐, definition: 背景音乐、歌名}
    looks:
      zh: 外观
      definition: 东西、人、宠物、穿搭或风景好不好看：美、可爱、帅、丑、款式造型、长得像什么
    service:
      zh: 物流售后
      en: delivery and service
      definition: 发货、快递、包邮、退换、客服、售后和店家的服务态度
    author:
      zh: 作者本人
      en: the author
      definition: 说的是作者这个人：手艺才华、性格、近况、身份，对作者的支持、关心、祝福或指责（长相归 looks）
    content:
      zh: 内容情节
      en: 'the post''s content'
      definition: 评这篇帖子本身：故事情节、角色、画面细节、文案画风、观点对不对、讲得好不好、是不是广告或编的，以及催更、后续、点题、感谢分享、学到了
    own_life:
      zh: 自身经历
      en: 'the commenter''s own life'
      definition: 评论者讲自己或家人、宠物的经历、习惯、处境和回忆，包括我也是、这不就是我吗
    other:
      zh: 其他
      definition: 看不出对象或以上都不是：只有表情、@、笑声、应答寒暄，单独的谢谢、蹲、同问、喜欢、想要、绝了，以及无关闲聊

  # A feeling that the words show. Otherwise the intent's own, from the terms below.
  comment_emotion:
    anger:
      zh: 生气
      definition: 文字里有明显的气愤、厌恶或恼火：气死、恶心、无语、烦死、骂人；平静的差评不算
    sadness: {zh: 难过, definition: 伤心、心疼、遗憾、委屈、失落、想念}
    worry: {zh: 担心, definition: 害怕、焦虑、着急、不敢、纠结，担心出问题}
    envy: {zh: 羡慕, definition: 羡慕别人拥有的东西或生活：羡慕、酸了、别人家的、我什么时候才能}
    surprise: {zh: 惊讶, definition: 意外、吃惊：天哪、居然、没想到、第一次知道、还能这样}
    moved: {zh: 感动, definition: 被打动、觉得温暖或被治愈}

  # Read in the comment as written, and only when it has no words.
  comment_sticker:
    praise: {zh: 称赞, words: ["[赞r]", "[点赞r]", "[棒r]", "[哇r]", "[色色r]", "[心心眼r]", "[飞吻r]", 👍, 😍, 🥰, ❤]}
    amusement: {zh: 玩笑, words: ["[笑哭r]", "[偷笑r]", 😂, 🤣]}
    request: {zh: 索要, words: [🔗, "[蹲r]", "[蹲后续h]"]}

terms:
  emotion_request: {zh: 期待, en: hope}
  emotion_question: {zh: 好奇, en: curiosity}
  emotion_complaint: {zh: 失望, en: disappointment}
  emotion_doubt: {zh: 怀疑, en: suspicion}
  emotion_desire: {zh: 向往, en: longing}
  emotion_praise: {zh: 喜爱, en: delight}
  emotion_thanks: {zh: 感激, en: gratitude}
  emotion_experience: {zh: 共鸣, en: fellow feeling}
  emotion_amusement: {zh: 开心, en: joy}
  emotion_none: {zh: 中性, en: neutral}
  highlight_reason: {zh: "{intent}（{n}条）", en: "{intent} ({n})"}
  highlight_concern: {zh: "{intent}：{concern}（{n}条）", en: "{intent}: {concern} ({n})"}
  highlight_quote: {zh: "{reason}，如「{quote}」", en: "{reason}, such as “{quote}”"}

lists:
  # Types of concept that a commenter uses to address people, not to point at the post.
  unnoticed_types: [audience, claim, person, format]
  # How comments and texts point at a picture or at an item of a list. <n> is its number.
  picture_pointers: ['(?<![a-z0-9])p ?(<n>)(?![0-9a-z])', '(?<![地截拼构试意企修草])图 ?(<n>)(?![0-9]|[下样起直定般些点])', '第(<n>)[张页]', '第(<n>)个图']
  item_pointers: ['第(<n>)[个款条种点步招本家]']
  first_picture: [封面, 首图, 头图]
  last_picture: [最后一张, 最后那张, 最后一p, 最后一图, 末图]
  han_digits: [零, 一, 二, 三, 四, 五, 六, 七, 八, 九, 十]
