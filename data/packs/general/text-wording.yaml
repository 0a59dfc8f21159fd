# Phrases that mean something though they name no thing: feelings, calls to act, claims, facts.
# `feeling` and `call_to_act` are taught by examples/sentences.tsv. See text-titles.yaml for how
# words and patterns are matched.
cues:
  feeling:
    delight: {zh: 喜爱, definition: 作者喜欢、迷恋某个人或事物}
    joy: {zh: 开心, definition: 作者感到高兴、幸福、满足或有成就感}
    amazement: {zh: 惊喜, definition: 作者因超出预期而惊喜、惊艳或震撼}
    calm: {zh: 平静治愈, definition: 作者感到安宁、放松、释然或被治愈}
    gratitude: {zh: 感激, definition: 作者道谢、感到庆幸或被善意打动}
    hope: {zh: 期待, definition: 作者盼望、向往还没发生的事}
    insight: {zh: 顿悟, definition: 作者自己想明白了或被点醒}
    anxiety: {zh: 焦虑, definition: 作者为不确定的事担心、紧张或有压力}
    fear: {zh: 害怕, definition: 作者受到惊吓、恐惧或后怕}
    regret: {zh: 后悔自责, definition: 作者为自己做过或没做的事后悔、内疚}
    anger: {zh: 不满, definition: 作者对人或事生气、厌烦或失望}
    sadness: {zh: 难过, definition: 作者伤心、委屈、心疼或不舍}
    weariness: {zh: 疲惫空虚, definition: 作者感到累、空虚、麻木、孤独或迷茫}
    helplessness: {zh: 无奈, definition: 作者想改变却没有办法，只能接受}

  call_to_act:
    save: {zh: 收藏, definition: 请读者收藏或保存这篇内容}
    like: {zh: 点赞, definition: 请读者点赞}
    follow: {zh: 关注, definition: 请读者关注账号或等后续更新}
    comment: {zh: 评论, definition: 请读者留言、回答、投票或出主意}
    share: {zh: 转发, definition: 请读者转发给别人或艾特别人来看}
    message: {zh: 私信咨询, definition: 请读者私信、咨询、联系或进群}
    buy: {zh: 购买, definition: 劝读者购买、下单或预订}
    try_it: {zh: 尝试, definition: 鼓动读者亲自去试、开始行动（普通的操作步骤不算）}
    join: {zh: 一起参与, en: join in, definition: 邀请读者一起做、报名或参加活动}
    look:
      zh: 看图或主页
      en: see the pictures or profile
      definition: 引读者去看图片、视频、主页或其他笔记

  promise:
    cheap: {zh: 省钱划算, en: saving money, words: [省钱, 划算, 性价比, 便宜, 平价, 实惠, 不贵, 白菜价, 免费, 低成本, 物美价廉]}
    easy: {zh: 简单省事, en: ease, words: [很简单, 超简单, 简单易, 简单好, 操作简单, 做法简单, 简单又, 方便, 省事, 省心, 轻松, 易上手, 好上手, 无痛, 零失败, 不费力, 一学就会, easy]}
    fast: {zh: 见效快, en: quick results, words: [快速, 立竿见影, 见效快, 速成, 立马, 秒变, 迅速, 省时, 速效]}
    works: {zh: 管用, en: that it works, words: [有效, 管用, 好用, 实用, 有用, 靠谱, 奏效, 好使]}
    looks: {zh: 好看, en: good looks, words: [好看, 颜值, 漂亮, 变美, 出片, 高级感, 氛围感, 精致, 可爱, 上镜]}
    comfort: {zh: 舒适, words: [舒服, 舒适, 亲肤, 透气, 轻便, 无感, 柔软]}
    lasting: {zh: 耐用持久, en: durability, words: [耐用, 持久, 结实, 耐看, 耐穿, 质量好, 不掉色, 抗造]}
    safe: {zh: 安全健康, en: safety and health, words: [安全, 无添加, 温和, 放心, 更健康, 不刺激, 天然]}
    growth: {zh: 自我提升, en: self-improvement, words: [提升自己, 自我提升, 更好的自己, 变优秀, 变得更好, 脱胎换骨, 改变自己, 人生开挂, 逆袭, 蜕变, 变强]}
    efficiency: {zh: 高效, en: getting more done, words: [高效, 提高效率, 提升效率, 效率翻倍, 事半功倍, 生产力, 节省时间]}
    control: {zh: 掌控生活, en: being in control, words: [掌控, 夺回, 找回, 摆脱, 重获, 主动权, 告别]}
    money: {zh: 赚钱, en: earning, words: [赚钱, 搞钱, 变现, 副业, 涨薪, 月入, 增收]}
    rare: {zh: 小众独特, en: being different, words: [小众, 不撞款, 独特, 独一无二, 冷门, 限量, 绝版]}
    complete: {zh: 全面详细, en: completeness, words: [超全, 最全, 全面, 详细, 保姆级, 一站式, 全攻略]}

  evidence:
    tried: {zh: 亲身试用, en: own trial, words: [亲测, 实测, 自用, 亲身, 自费, 用了一, 用了半, 空瓶, 回购, 原相机, 无滤镜, 真实感受]}
    research: {zh: 研究数据, words: [研究表明, 研究发现, 研究显示, 一项研究, 数据显示, 调查显示, 据统计, 实验证明, 实验发现, 报告显示, 期刊]}
    expert: {zh: 专家名人, en: an expert, words: [专家, 教授, 心理学家, 科学家, 医生说, 医生建议, 营养师, 院士, 哈佛, 斯坦福, 作者是, 曾说]}
    book: {zh: 书籍, en: a book, words: [书中, 书里, 这本书, 一书]}
    science: {zh: 科学原理, words: [多巴胺, 前额叶, 内啡肽, 皮质醇, 褪黑素, 神经元, 神经递质, 奖赏机制, 奖励机制, 心理学上, 脑科学, 原理是]}
    crowd: {zh: 他人口碑, en: word of mouth, words: [好评, 销量, 畅销, 爆款, 高分, 被问, 问爆, 都说好, 口碑, 朋友推荐, 豆瓣]}
    credentials: {zh: 自身资历, en: own credentials, words: [过来人, 从业, 作为一名, 作为一个, 年经验, 我是一名, 本人是]}
    case: {zh: 他人案例, en: a case, words: [案例, 有位家长, 有个朋友, 我朋友, 一位妈妈, 来访者, 我同事, 学员, 我闺蜜]}

  detail:
    price:
      zh: 价格
      patterns:
        - '[¥$] ?[0-9][0-9,]*(?:\.[0-9]+)?'
        - '(?<![0-9.a-z])[0-9]+(?:\.[0-9]+)?[wk万]?[多+]? ?(?:元(?![素气旦宵])|¥(?![0-9])|块钱|块(?![\u4e00-\u9fff])|rmb|r(?![a-z]))'
        - '(?:人均|均价|到手价?|售价|原价|单价|只要|仅需):? ?[0-9]+(?:\.[0-9]+)?(?![0-9.]| ?[分秒天个步小周年招件次种%a-z元块])'
    duration: {zh: 时长, patterns: ['[0-9]+ ?个?(?:分钟|小时|天|周|个月|min(?![a-z])|h(?![a-z]))']}
    age: {zh: 年龄, patterns: ['[0-9]{1,2} ?周?岁']}
    figure: {zh: 身高体重, en: height or weight, patterns: ['(?:身高|体重):? ?[0-9]', '1[4-9][0-9] ?(?:cm|/ ?[0-9]{2})']}
    share: {zh: 百分比, en: a percentage, patterns: ['[0-9]%']}
    clock: {zh: 钟点, en: a time of day, patterns: ['(?:早上|上午|中午|下午|晚上|凌晨) ?<n>[点:]', '[0-2]?[0-9]:[0-5][0-9](?![0-9])']}
    work: {zh: 书名片名, en: the name of a book or film, patterns: ['《[^《》\n]{1,30}》']}
    address: {zh: 地址, en: an address, patterns: ['(?:地址|坐标|位置|导航|店名):']}
    menu_path: {zh: 设置路径, en: a menu path, patterns: ['设置[”」】]? ?(?:-|—|→|>|<emoji>)']}

lists:
  not_promise: [小可爱, 有效期, 有效率, 方便面, 有用户, 没有用, 好不好用, 好不好看, 好好用, 好好看看, 最好用, 全面屏, 安全感, 安全带, 天然气, 找回密码, 有用的话, 有用过]
