# What a title does to be opened, its form, and the sort of post that it announces.
#
# Cues are matched on folded text: lower case, half-width punctuation, Simplified characters.
# In a pattern, <n> is a number in any script, and <emoji> stands for an emoji or a sticker.
# `hook` and `genre` are taught by examples/titles.tsv, and list only wording that leaves no doubt.
# A label with a `broader` one is given in its place, where its own wording shows.
cues:
  hook:
    count:
      zh: 数字清单
      en: numbered list
      definition: 用二以上的数目预告正文有几项内容（5个习惯、三步、10本书、四大误区、TOP10）；时长、价格、年龄、型号、期数不算
      patterns: ['(?<![0-9第])(?<![0-9][-~.])(?:[2-9]|[1-9][0-9]{1,2}|(?<!一.)两|[三四五六七八九十]|十[一二三四五六七八九]|<numeral>+) ?(?:个(?![月人多星小])|件(?!套)|招|步|种|款|本|部|条|套|大(?![一学疆人家众])|句话|顶|类|点建议|[ ](?:ways|tips|things|steps))', '几个(?:方法|技巧|习惯|建议)']
    how_to:
      zh: 教方法
      en: how-to
      definition: 明说要教做法或说它易学（如何、怎么做、教程、攻略、指南、方法、技巧、做法、公式、这样做、一招、几步搞定、有手就会）
      words: [教你, 教程, 方法, 技巧, 攻略, 指南, 秘籍, 秘诀, 诀窍, 手把手, 这样做, 这样穿, 这样拍, how to]
      patterns: ['(?<!无论)如何(?=[^\W_]{2})', '怎么(?:做|搭|穿|选|拍|挑|戒|学|才能)']
    one_trick:
      zh: 一招解决
      broader: how_to
      words: [一招, 1招, 一个方法, 一个动作, 一个技巧, 绝招, 妙招]
    effortless:
      zh: 轻松易学
      en: made easy
      broader: how_to
      words: [保姆级, 零基础, 0基础, 有手就, 一学就会, 零失败, 0失败]
    question:
      zh: 提问
      definition: 标题在发问、追问原因或求助，有无问号都算（为什么、是啥、吗、哪个好、怎么办、什么体验、求推荐、帮我看看）
    why: {zh: 追问原因, en: asks why, broader: question, words: [为什么, 为啥, 为何, 凭什么]}
    help_wanted:
      zh: 求助
      en: asks for help
      broader: question
      words: [求助, 求救, 求推荐, 求问, 请问, 请教, 咋回事, 有人知道, 有没有懂, 谁知道, 帮我看, 帮忙看, 帮选, 在线等]
    warning:
      zh: 警告劝阻
      definition: 劝人别做、提醒风险，或用坏后果吓人（别再、千万不要、停止、避雷、避坑、注意、正在毁掉、危害、变笨、废掉）
      words: [千万别, 千万不要, 别再, 不要再, 别买, 别乱, 不要买, 避雷, 避坑, 警惕, 慎入, 慎买, 劝退, 奉劝, 就晚了]
    threat:
      zh: 后果恐吓
      en: dire outcome
      broader: warning
      words: [毁掉, 废掉, 养废, 危害, 变笨, 变傻]
    must:
      zh: 必看必备
      en: must-see
      definition: 催读者去看、去买、去做（必看、必备、一定要、建议收藏、强推、快去、都给我冲、请你、试试、进来、敢不敢挑战）
      words: [必看, 必备, 必读, 必买, 必入, 必去, 必吃, 必学, 强烈建议, 强烈推荐, 速看, 速进, 速来, 看过来, 码住, 必考, 必背, 一定要, 闭眼入, 闭眼冲, 快来, 不容错过, 建议收藏]
    command: {zh: 发出指令, broader: must}
    challenge: {zh: 挑战打赌, en: dare, broader: must, words: [敢不敢, 算我输]}
    audience:
      zh: 点名人群
      en: audience named
      definition: 点出写给哪类人，或亮出作者属于哪类人（学生党、新手、家长、女生、小个子、油皮、三年级、爱熬夜的人、30岁、作为护士）
      words: [女生, 男生, 学生党, 上班族, 打工人, 宝妈, 家长, 新手, 小个子, 微胖, 梨形, 黄皮, 油皮, 干皮, 敏感肌, 普通人, 大学生, 高中生, 考研人, 懒人, i人, e人, 00后, 90后, 中年人]
      patterns: ['[\u4e00-\u9fff]{2}党(?![员委建的])', '[一二三四五六七八九1-9]年级']
    self_intro:
      zh: 自报身份
      en: says who I am
      broader: audience
      patterns: ['^[\W_]*[1-9][0-9] ?岁', '1[4-9][0-9](?:cm|[/|])', '作为一[个名位]']
    before_after:
      zh: 前后变化
      en: before and after
      definition: 亮出已得到或许诺会得到的好结果、前后变化（瘦了10斤、终于戒掉、从…到…、…之后我变了、爆改、逆袭、效率翻倍、让你变好、看完就懂、甩开同龄人、亲测有效）
      words: [前后对比, 爆改, 秒变, 大变样, 逆袭, 蜕变]
    success:
      zh: 亲历成果
      en: own result
      broader: before_after
      words: [亲测有效, 亲测有用]
      patterns: ['(?:终于|总算).{0,6}(?:成功|搞懂|搞定|学会|做到|做出|解决|治好|戒|瘦|找到|上岸|考上|明白|摆脱|实现)']
    outdo: {zh: 超越他人, en: get ahead, broader: before_after, words: [同龄人, 弯道超车, 惊艳所有人]}
    after_reading:
      zh: 看完见效
      en: read it and change
      broader: before_after
      words: [一篇看懂, 一篇讲清, 秒懂]
    secret:
      zh: 揭秘
      en: secret revealed
      definition: 暗示有读者还不知道的事：揭秘或新发现（真相、本质、隐藏、没人告诉你、原来、才知道、我发现），或故意扣住关键不说（这件事、这个习惯、这几样、结果……）
      words: [秘密, 真相, 揭秘, 内幕, 底层逻辑, 没人告诉, 才知道, 你知道吗, 冷知识, 信息差, 潜规则, 私藏]
    discovery: {zh: 新发现, broader: secret, words: [我发现, 才发现, 才明白, 新大陆]}
    teaser:
      zh: 指代悬念
      en: withheld subject
      broader: secret
      patterns: ['这(?:<n>|几) ?[个件本部种款招条类点句]', '这[段句番]话', '\A[\W_]*这[个款瓶支罐家双条台][\u4e00-\u9fff]{2,4}(?=真的|是真|也太|简直)', '(?:是|会|竟然|居然|结果|然后|否则|因为|原来|后|没想到|发现)[, ]?(?:…|\.\.\.|。。)[\W_]*$']
    contrarian:
      zh: 反常识
      en: against common belief
      definition: 推翻常见看法或点出意外反转（其实、不是…而是…、误区、谁说、智商税、你做错了、竟然、居然、没想到、反而、越…越不…）
      words: [误区, 智商税, 反直觉]
      patterns: ['不是.{1,12}(?:而是|[, ]是)']
    surprise: {zh: 意外反转, broader: contrarian, words: [竟然, 居然, 竟是, 没想到]}
    assertion:
      zh: 下断言
      en: flat assertion
      definition: 把一个普遍的观点或道理当定论说出，像金句（…才是…、…就是…、真的会、永远、决定、…比…更重要、人要…）；只夸某件东西或讲自己的事不算
    equation: {zh: 画等号, en: this equals that, broader: assertion, patterns: ['[\u4e00-\u9fff]{2} ?[=≠] ?[\u4e00-\u9fff]{2}']}
    superlative:
      zh: 极致断言
      definition: 用最高级或夸张的赞词抬高对象（最、天花板、封神、绝了、神器、宝藏、神仙、yyds、无敌、巨好吃、超全、好看到爆、太香了）
      risky: true
      words: [天花板, 全网最, 史上最, 封神, yyds, 绝绝子, 神器, 宝藏, 超绝, 绝美, 最全, 最强, 没有之一]
      patterns:
        - '[用吃喝见看去买穿住读听玩做]过的?最[^\W_]'
        - '(?:有生以来|迄今|年度|全世界|全球|全国)最(?![后近初终新])[^\W_]'
        - '(?:真的?|太|好|很|超|最|巨|顶级)夯|夯[爆到]'
        - '(?:人生|本命)(?:照片|电影|酒店|面膜|口红|(?:(?![的是第就如像不])[\u4e00-\u9fff]){1,2}[水霜膏液乳裤裙鞋包])'
    outcry:
      zh: 惊呼
      definition: 喊出强烈情绪或求共鸣（救命、天呐、啊啊啊、哭了、笑死、气死、崩溃、服了、破防、谁懂、家人们、只有我…吗）；光有感叹号不算
      words: [救命, 天呐, 天哪, 妈耶, 啊啊, omg]
    kinship: {zh: 求共鸣, en: who else feels this, broader: outcry, words: [谁懂]}
    bargain:
      zh: 低价
      definition: 用便宜、优惠或白送吸引人（平价、平替、省钱、低价数字、打折、免费、福利、抽奖、附模板、可打印、电子版自取）
      words: [平价, 白菜价, 免费, 省钱, 低成本, 零成本, 0成本, 平替, 薅羊毛, 优惠, 特惠, 抽奖]
      patterns: ['(?<![0-9])[0-9.]{1,3}折(?!叠)']
    extra:
      zh: 附赠资料
      en: comes with extras
      broader: bargain
      patterns: ['附(?![近加属和])[\u4e00-\u9fff]', '电子版|可打印|模板|自取']
    news:
      zh: 新鲜事
      definition: 强调事情是新出的、刚发生的或正火（最新、上新、新品、新开、官宣、发布、更新、新规、来了、曝光、爆火、限定）
      words: [最新, 新品, 上新, 官宣, 首发, 限定, 爆火, 爆红, 火爆, 新款]
      patterns: ['(?<![过起出回下上进带醒])来[了啦]']
    time_frame:
      zh: 时间跨度
      en: time span
      definition: 说出一段时间（30天、三个月、5分钟）
      patterns: ['(?<![0-9第])(?!(?<=[上下])半)(?:[0-9]{1,3}|[一两三四五六七八九十百半]+|<numeral>+) ?(?:天|周|个月|年(?![级货])|小时|分钟|秒|h(?![a-z])|days)']
    authority:
      zh: 权威背书
      definition: 借医生、专家、名校、官方或研究背书
      words: [医生, 专家, 教授, 心理学, 脑科学, 哈佛, 斯坦福, 清华, 北大, 央视, 人民日报, 人民网, 官方, 权威, 研究, 公认, 科学家, 科学证明, 科学依据, 诺奖]
    effort:
      zh: 下了本钱
      en: cost or effort
      definition: 亮出自己花掉的钱、时间或功夫（花了三万、耗时半年、试了40款）
      words: [斥巨资, 花重金, 吐血整理, 熬夜整理]
      patterns:
        - '(?<![少只不别])(?:花了|(?<![\u4e00-\u9fff])花|[我共]花|斥资|砸了|耗时|历时|耗资|自费|肝了|攒了|排队)(?:整整|近|快)?(?:[几数上半]|<n>)+[多个]?(?:[wk元块天年月周¥]|小时|(?<=[百千万]|[0-9]{3}))'
        - '[试测跑踩翻吃喝买看读问比][了过遍完](?:[几数上][十百千]|[1-9][0-9]+|[一两二三四五六七八九]?[十百][几多]?)\+?多?[款家本部种支瓶篇位]'
    setback:
      zh: 自曝糟心事
      en: own setback
      definition: 拿自己的失败、倒霉或难堪开场（翻车、被骂、失业）；教人避开的不算
      patterns: ['(?<![不别没防免怕])(?<![不别][会要易再])(?:翻车|被[^\W_]{0,3}?[骂坑骗裁拒](?![醒缝判])|社死|血泪|失业(?![率金保])|搞砸)']
    conditional:
      zh: 情境代入
      en: put yourself here
      definition: 让读者代入一个假设的情境（如果、当你）
      words: [如果, 假如, 当你, 当我, 要是, 什么体验, 怎样的体验, pov]
    versus:
      zh: 对比
      en: comparison
      definition: 把两样东西放在一起比
      words: [vs, pk, 对比, 区别, 差距, 红黑榜, 二选一, 哪个更]
      patterns: ['比.{1,8}(?:更|还)']
    plain: {zh: 平铺直叙, en: no hook, definition: 没有任何钩子}

  title_pattern:
    divided: {zh: 用竖线分栏, en: split by a bar, patterns: ['[|丨│┃]']}
    labelled: {zh: 带方括号栏目, en: bracketed label, patterns: ['【[^】]+】|\[[^\]]+\]']}
    colon: {zh: 用冒号引出, en: colon, patterns: ['[^\d\s]:']}
    two_beats:
      zh: 前后两句
      en: two clauses
      patterns: ['[^\W_]{3}[,!?<emoji>][\W_]*[^\W_]{3}']
    emoji: {zh: 带表情, en: has emoji, patterns: ['<emoji>']}
    exclaimed: {zh: 带感叹号, en: exclamation mark, patterns: ['!']}
    quoted: {zh: 带引号, en: quotation marks, patterns: ['[“「『"][^\n]+[”」』"]']}
    named_work: {zh: 带书名号, en: names a work, patterns: ['《[^》]+》']}
    aside: {zh: 带括号补充, en: aside in brackets, patterns: ['\([^\d)]{2}']}
    series:
      zh: 标出系列期数
      en: part of a series
      patterns: ['day ?[0-9]+|第 ?<n> ?[期天周弹集篇]|\((?:<n>|上|中|下)\)|(?:vol|ep|part)\.? ?[0-9]']
    year: {zh: 带年份, en: names the year, patterns: ['(?<![0-9])20[1-3][0-9](?![0-9])']}
    model_number: {zh: 带型号, en: model number, patterns: ['(?<![a-z])(?!day|top|ep|vol|part)[a-z]{2,} ?[0-9]{1,4}(?![0-9])']}
    short: {zh: 不超过五个字, en: five characters or fewer, patterns: ['\A[^\n]{1,5}\Z']}
    full: {zh: 写到十八个字以上, en: eighteen characters or more, patterns: ['\A[^\n]{18}']}

  genre:
    tutorial:
      zh: 教程
      definition: 教一件具体东西怎么做、怎么操作，可照步骤完成（菜谱、妆发、手工、画画、动作跟练、软件设置、修好某个故障）
    method:
      zh: 方法干货
      en: advice
      definition: 给建议、经验、技巧或攻略（学习、自律、戒手机、育儿、职场、穿搭、护肤、选购、旅行攻略、注意事项）
    roundup:
      zh: 合集盘点
      en: round-up
      definition: 罗列多件同类的东西（合集、盘点、清单、榜单、书单、N款、N个地方）
    review:
      zh: 测评
      definition: 用过之后评价或比较产品（测评、开箱、试色、使用感受、优缺点、A对比B）
    recommendation: {zh: 好物推荐, definition: 以用户口吻夸赞、安利一件商品、应用或一类好物}
    reading_notes:
      zh: 读书观影
      en: book or film
      definition: 谈一本书、一部影视、纪录片、播客或演讲：推荐、摘录、读后感
    explainer: {zh: 科普解读, definition: 讲知识、原理、原因、区别或危害，回答是什么、为什么}
    help_wanted:
      zh: 求助提问
      en: request for help
      definition: 作者向网友求答案、求推荐、征求意见，或报告自己没解决的故障
    troubleshooting: {zh: 故障排查, broader: help_wanted, words: [故障排查, 故障排除]}
    rant: {zh: 吐槽避雷, en: complaint, definition: 抱怨、吐槽、避雷某个产品、商家、人或遭遇}
    diary:
      zh: 日常记录
      definition: 记录或晒出当下的日常（vlog、打卡、今日穿搭、三餐、作品、宠物和孩子的小事）
    story: {zh: 亲身故事, en: personal story, definition: 讲自己或身边人一段有经过、有变化的经历}
    reflection:
      zh: 观点感悟
      definition: 发表对生活、感情、成长、社会的观点或感悟，不以给步骤为主
    study_material:
      zh: 备考素材
      definition: 可直接拿来学、背、练的材料（真题、考点、范文、作文素材、单词、外刊精读、练习纸、手抄报）
    news: {zh: 资讯, definition: 报告新发生的事（发布、更新、政策、通知、爆料、热点事件）}
    promotion:
      zh: 促销招募
      definition: 商家、酒店、机构或个人在卖货、揽客、办活动、招人（上新、优惠、预订、抽奖、招募、转让）
    quiz: {zh: 自测, en: self-test, definition: 让读者测一测、答题或对号入座（你是哪种、中了几条）}
    visit: {zh: 探店游记, definition: 以客人身份写去过的店、酒店、展览、景点或一趟旅行}

  voice:
    first_person: {zh: 以“我”自述, en: first person, patterns: ['我(?!们|国)(?<![自忘]我)', '(?<![a-z])(?:i|my) ']}
    second_person: {zh: 对“你”说话, en: speaks to you, patterns: ['[你您](?<!迷你)', '(?<![a-z])your?(?![a-z])']}
    together: {zh: 用“我们”拉近距离, en: speaks as we, words: [我们, 咱们]}
    pet_names: {zh: 称读者为姐妹宝子, en: calls readers by a pet name, words: [姐妹们, 宝子, 家人们, 宝宝们, 集美, 小伙伴, 友友, 朋友们, 兄弟们, 仙女们, 小可爱们, 姐妹萌]}

  tag_type:
    asking: {zh: 求助标签, en: tag that asks for help, words: [不懂就问, 万能的, 求助, 求推荐, 听劝, 有问必答]}
    campaign: {zh: 平台活动标签, en: platform campaign tag, words: [小红书, 薯队长, 薯管家, 薯条小助手, 笔记灵感, 创作灵感, 上热门, 来聊聊, 大赛, 挑战赛, 浪漫生活的记录者]}
    audience: {zh: 人群标签, en: audience tag, words: [学生党, 上班族, 打工人, 宝妈, 女生, 男生, 小个子, 微胖, 新手, 大学生, 家长, 普通人]}
    form: {zh: 内容形式标签, en: format tag, words: [教程, 测评, 合集, 攻略, 分享, 推荐, 日常, 干货, 科普, 打卡, 探店, 开箱, vlog, plog, ootd]}
    subject: {zh: 主题标签, en: subject tag}

  # The forms that patterns can show; lists, paragraphs and short lines are measured.
  structure:
    headings:
      zh: 带小标题
      en: has headings
      patterns: ['^[ <emoji>]*(?:【[^】\n]{2,14}】|「[^」\n]{2,14}」|[^\W_][^\n,。!?:]{1,13}:)[ <emoji>]*\n']
    labelled_lines: {zh: 按“名目：内容”逐行写, en: lines of label and value, patterns: ['(?:^[^\n,。!?:]{2,10}:[^\n]+\n){3}']}
    rules: {zh: 用分隔线, en: separator lines, patterns: ['\n *[-—–·.。_=~/•]+ *\n']}
    emoji_lines: {zh: 用表情起行, en: lines led by emoji, patterns: ['\n *<emoji>+ *[^\W_]']}
    names_others: {zh: 带@或链接, en: names an account or a link, patterns: ['<link>']}

lists:
  padded: [hook]
  not_hook: [研究生, 没方法, 不一定要, 快来不及, 脾气火爆]
