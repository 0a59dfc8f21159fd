# What a title does to be opened, its form, and the sort of post that it announces.
#
# Cues are matched on folded text: lower case, half-width punctuation, Simplified characters.
# In a pattern, <n> is a number in any script, and <emoji> stands for an emoji or a sticker.
# A cue with no wording is the value when nothing else is found.
cues:
  hook:
    count:
      zh: 数字清单
      en: numbered list
      patterns:
        - '(?<![0-9第])(?<![0-9][-~.])(?:[2-9]|[1-9][0-9]{1,2}|[两三四五六七八九十]|十[一二三四五六七八九]|<numeral>+) ?(?:个(?![月人多星小])|件(?!套)|招|步|种|款|本|部|条|套|大(?![一学疆人家众])|句话|类|点建议|[ ](?:ways|tips|things|steps))'
    one_trick:
      zh: 一招解决
      en: one trick
      words: [一招, 1招, 一键, 一步到位, 一句话, 一个方法, 一个动作, 一个技巧, 一个习惯, 只需, 只用了, 就够了, 绝招, 妙招, 这招]
    how_to:
      zh: 教方法
      en: how-to
      words: [如何, 教你, 教程, 方法, 办法, 技巧, 攻略, 指南, 秘籍, 秘诀, 诀窍, 手把手, 这样做, 这么做, 这样穿, 这样拍, 学会, how to]
      patterns: ['怎样(?!的)', '怎么(?:做|搭|穿|选|拍|用|挑|吃|玩|戒|学|设置|才能)']
    why:
      zh: 追问原因
      en: asks why
      words: [为什么, 为啥, 为何, 原因, 凭什么, 根源, 罪魁祸首, why]
      patterns: ['是怎么.{1,8}的']
    help_wanted:
      zh: 求助
      en: asks for help
      words: [求助, 求救, 求推荐, 求问, 求解, 请问, 请教, 怎么回事, 咋回事, 怎么办, 咋办, 怎么解决, 有人知道, 有没有人, 有没有懂, 谁知道, 帮我看, 帮忙看, 帮选, 救救, 在线等]
      patterns: ['^求(?!职|婚|生|学)']
    question:
      zh: 提问
      words: ["?", 是什么, 是不是, 有没有, 要不要, 值不值, 哪个好, 多少钱]
      patterns: ['吗(?![^\W_])']
    warning:
      zh: 警告劝阻
      en: warning
      words: [千万别, 千万不要, 别再, 不要再, 请不要, 别让, 别买, 别乱, 不要买, 避雷, 避坑, 踩雷, 踩坑, 警惕, 当心, 小心, 慎入, 慎买, 劝退, 奉劝, 我劝你, 停止, 警告, 一定要注意, 就晚了, "don't", stop]
    threat:
      zh: 后果恐吓
      en: dire outcome
      words: [毁掉, 毁了, 废掉, 养废, 变废, 越来越废, 危害, 后果, 可怕, 变笨, 变傻, 变蠢, 完蛋, 绑架, 剥夺, 有毒, 退化, 萎缩, 毒害, 致命, 代价, 陷阱, 伤害, 偷走, 吃掉, 越过越差, 前兆, 烂脸]
    must:
      zh: 必看必备
      en: must-see
      words: [必看, 必备, 必读, 必买, 必入, 必去, 必吃, 必学, 必进, 一定要, 强烈建议, 强烈推荐, 强推, 都去, 都给我, 速看, 速进, 速来, 快来, 看过来, 码住, 赶紧, 进来]
    audience:
      zh: 点名人群
      en: audience named
      words: [女生, 男生, 女孩, 姐妹们, 学生党, 上班族, 打工人, 宝妈, 家长, 父母, 新手, 小白, 小个子, 微胖, 梨形, 黄皮, 油皮, 干皮, 敏感肌, 普通人, 年轻人, 成年人, 大学生, 高中生, 考研人, 懒人, 租房党, i人, e人, p人, j人, 00后, 90后, 中年人]
      patterns: ['[\u4e00-\u9fff]{2}党(?![员委建的])', '的人(?:都(?![麻傻懵晕没])|进|一定|必|快|注意)']
    before_after:
      zh: 前后变化
      en: before and after
      words: [前后对比, 爆改, 秒变, 大变样, 改造前, 逆袭, 蜕变, 重启, 重塑, 发生了什么, 的变化, 进化史, 变形计, before]
      patterns: ['从(?!小到|早到|头到|来|不|没|未).{1,10}(?:到|变成)', '[^最以然之前背课午0-9]后[, ]?(?:我|才|终于|发现|真的|竟|彻底)']
    success:
      zh: 亲历成果
      en: own result
      words: [亲测, 做对了, 我做到了]
      patterns: ['我也?(?:终于|总算)|终于我', '(?:终于|总算).{0,6}(?:成功|搞懂|搞定|学会|做到|做出|解决|治好|戒|瘦|找到|上岸|考上|明白|摆脱|实现)', '(?<![不场个位些的])成功(?![的人学率者])', '我.{0,8}(?:戒掉了|治好了|瘦了|学会了|找到了|赚了|省了|上岸|放下了|考上|攒了|攒下)']
    outdo:
      zh: 超越他人
      en: get ahead
      words: [同龄人, 甩开, 弯道超车, 惊艳所有人, 卷死, 赢麻, 赢在, 拉开差距, 领先, 悄悄变, 偷偷变, 开挂]
    secret:
      zh: 揭秘
      en: secret revealed
      words: [秘密, 真相, 揭秘, 揭开, 内幕, 隐藏, 真正原因, 底层逻辑, 本质, 没人告诉, 不知道的, 才知道, 你知道吗, 冷知识, 信息差, 大实话, 潜规则, 机制]
    discovery:
      zh: 新发现
      en: discovery
      words: [发现, 原来, 意识到, 才明白, 悟了, 悟出, 顿悟, 新大陆, 新世界, 挖到, 想通]
    surprise:
      zh: 意外反转
      en: surprise
      words: [竟然, 居然, 竟是, 没想到, 震惊, 惊呆, 离谱, 震撼, 反而, 万万, 不可思议, 猝不及防]
    contrarian:
      zh: 反常识
      en: against common belief
      words: [其实, 误区, 迷思, 智商税, 骗局, 谁说, 被骗, 别不信, 去魅, 祛魅, 反人性, 反直觉, 都错了]
      patterns: ['不是.{1,12}(?:而是|[, ]是)']
    superlative:
      zh: 极致断言
      en: superlative
      risky: true
      words: [天花板, 全网, 史上, 全世界, 封神, yyds, 无敌, 绝了, 绝绝子, 神器, 神仙, 宝藏, 王炸, 第一名, 彻底, 顶级, best]
      patterns: ['最(?![近后终初新])[\u4e00-\u9fff]']
    teaser:
      zh: 指代悬念
      en: withheld subject
      patterns: ['这(?:<n>|几) ?[个件本部种款招条类]', '这(?:些|本书|个方法|个功能|个动作|件事|句话|篇)', '(?:是|会|竟然|居然|结果|然后|否则|因为|原来|后|没想到|发现)[, ]?(?:…|\.\.\.|。。)[\W_]*$']
    after_reading:
      zh: 看完见效
      en: read it and change
      words: [看完, 读完, 听完, 刷完, 一篇看懂, 一篇讲清, 一文, 一张图, 秒懂]
    time_frame:
      zh: 时间跨度
      en: time span
      patterns: ['(?<![0-9第])(?:[0-9]{1,3}|[一两三四五六七八九十百半]+|<numeral>+) ?(?:天|周|个月|年(?![级货])|小时|分钟|秒|h(?![a-z])|days)']
    self_intro:
      zh: 自报身份
      en: says who I am
      patterns: ['^[\W_]*[1-9][0-9] ?岁', '1[4-9][0-9](?:cm|[/|])', '[0-9]{2,3} ?(?:斤|kg)', '作为(?:一[个名位])?', '学姐|学长|博士|过来人|陪读|本人']
    authority:
      zh: 权威背书
      en: authority
      words: [医生, 专家, 教授, 心理学, 脑科学, 哈佛, 斯坦福, 清华, 北大, 央视, 人民日报, 人民网, 官方, 权威, 研究, 公认, 科学家, 科学证明, 科学依据, 诺奖]
    kinship:
      zh: 求共鸣
      en: who else feels this
      words: [谁懂, 只有我, 有人和我, 有人跟我, 你也是, 你是不是, 也是这样, 是我本人, 共情, 破防, 家人们, 不会只有, 我不会是]
    conditional:
      zh: 情境代入
      en: put yourself here
      words: [如果, 假如, 当你, 当我, 要是, 什么体验, 怎样的体验, pov]
    versus:
      zh: 对比
      en: comparison
      words: [vs, pk, 对比, 区别, 差距, 红黑榜, 二选一, 哪个更]
      patterns: ['比.{1,8}(?:更|还)']
    challenge:
      zh: 挑战打赌
      en: dare
      words: [挑战, 敢不敢, 来打我, 来找我, 扇我, 不信你, 算我输, 死磕]
    bargain:
      zh: 低价
      en: bargain
      words: [平价, 白菜价, 便宜, 免费, 省钱, 低成本, 零成本, 0成本, 平替, 百元, 性价比, 薅羊毛, 0元]
      patterns: ['[0-9]+ ?(?:元|块|r(?![a-z]))']
    effortless:
      zh: 轻松易学
      en: made easy
      words: [轻松, 无痛, 很简单, 超简单, 巨简单, 简单易, 简单好, 简单又, 保姆级, 零基础, 0基础, 有手就, 一学就会, 包教包会, 零失败, 0失败, 快速, 立马, 抄作业, 懒人]
    news:
      zh: 新鲜事
      en: news
      words: [最新, 新品, 上新, 官宣, 发布, 出炉, 紧急, 突发, 首发, 曝光, 限定, 爆火, 火了]
      patterns: ['(?<![过起出回下上进带醒])来[了啦]']
    outcry:
      zh: 惊呼
      en: outcry
      words: [救命, 天呐, 天哪, 妈耶, 我的天, 啊啊, 哭了, 疯了, 炸了, 笑死, 气死, 绷不住, omg]
    extra:
      zh: 附赠资料
      en: comes with extras
      patterns: ['附(?![近加属和])[\u4e00-\u9fff]', '电子版|可打印|模板|自取']
    assertion:
      zh: 下断言
      en: flat assertion
      words: [真的会, 真的能, 一定会, 绝对, 没有一个, 没一个, 注定, 迟早, 才是, 永远, 只会, 从来都]
    command:
      zh: 发出指令
      en: command
      words: [去做, 快去, 去买, 试试, 请你, 请一定, 给我去, 别急, 记住, 记得, 听我的, 听劝, 照着, 跟我一起, 跟着]
    plain: {zh: 平铺直叙, en: no hook}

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
      words: [教程, 步骤, 教你, 手把手, 做法, 配方, 食谱, 图解, 设置方法, 操作方法, 第一步, 第二步, 教学, tutorial, recipe]
    method:
      zh: 方法干货
      en: advice
      words: [干货, 方法, 技巧, 攻略, 指南, 秘籍, 妙招, 小建议, 经验分享, 心得, 策略, tips]
    roundup:
      zh: 合集盘点
      en: round-up
      words: [合集, 盘点, 清单, 汇总, 排行, 榜单, 书单, 片单, 大全, 前十, 不重样]
    review:
      zh: 测评
      words: [测评, 评测, 实测, 开箱, 上手, 使用感受, 使用体验, 初体验, 优点, 缺点, 红黑榜, 横评, 试色, 试吃, 使用反馈, review]
    recommendation:
      zh: 好物推荐
      words: [好物, 种草, 安利, 强推, 回购, 爱用, 值得买, 神器, 闭眼入, 自用]
    reading_notes:
      zh: 读书观影
      en: book or film
      words: [这本书, 本书, 书中, 书里, 读完, 好书, 读书笔记, 书摘, 纪录片, 观后感, 读后感]
    explainer:
      zh: 科普解读
      words: [科普, 原理, 机制, 研究表明, 研究发现, 是指, 解读, 解析, 底层逻辑, 冷知识, 效应]
    troubleshooting:
      zh: 故障排查
      words: [故障, 不显示, 无显示, 连不上, 打不开, 不准确, 不生效, 不更新, 用不了了, 无法连接, 报错, 闪退, 失灵, 崩了, 重启试, 解决方法, 解决办法, 解决方案, bug]
    help_wanted:
      zh: 求助提问
      en: request for help
      words: [求助, 求救, 求推荐, 求问, 请问, 请教, 怎么回事, 咋回事, 有人知道, 有没有人, 有没有姐妹, 有没有大神, 有没有懂, 有人遇到, 谁知道, 帮我看, 帮忙看, 在线等, 是什么原因, 什么情况]
    rant:
      zh: 吐槽避雷
      en: complaint
      words: [吐槽, 避雷, 无语, 投诉, 维权, 太垃圾, 真垃圾, 太坑, 服了, 差评, 拔草, 翻车, 气死]
    diary:
      zh: 日常记录
      words: [vlog, plog, 日记, 打卡, 碎碎念, 记录一下, 流水账, 日常记录, 的一天, 周记, ootd]
    story:
      zh: 亲身故事
      en: personal story
      words: [我的经历, 亲身经历, 真实经历, 我曾经, 曾经的我, 以前的我, 现在的我, 我以前, 那时候, 那段时间, 心路历程, 我儿子, 我女儿, 我家娃]
    reflection:
      zh: 观点感悟
      words: [感悟, 思考, 反思, 我认为, 意识到, 道理, 心里话, 人生的, 的意义, 启发]
    study_material:
      zh: 备考素材
      words: [真题, 考点, 范文, 素材, 面试题, 面试热点, 申论, 名词解释, 外刊, 精读, 参考答案, 答题, 词汇, 例句, 文献, 论文, 作文]
    news:
      zh: 资讯
      words: [发布会, 官宣, 据悉, 据报道, 消息称, 近日, 爆料, 曝光, 即将发布, 开售, 正式发布, 通知]
    promotion:
      zh: 促销招募
      words: [下单, 优惠, 福利, 包邮, 现货, 限时, 报名, 招募, 名额, 欢迎咨询, 团购, 抽奖, 到店, 预订, 直播间]
    quiz:
      zh: 自测
      en: self-test
      words: [自测, 测一测, 测测, 心理测试, 量表, 中了几, 占了几, 对号入座]
    visit:
      zh: 探店游记
      words: [探店, 游记, 一日游, 这家店, citywalk, 行程]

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
  not_hook: [未成年人, 不踩雷, 不踩坑, 小心心, 小心机, 小心思, 不小心, 小白鞋, 小白裙, 小白瓶, 不简单, 不便宜, 不轻松, 不成功, 实验室, 研究生, 没办法, 小白兔, 小白菜, 小白花]
  not_genre: [笔记本书, 不上手, 爱上手, 上手机, 通知权限, 没办法]
