# What a sentence does and how it sounds. `role` is taught by examples/roles.tsv, and `tone` by
# examples/sentences.tsv. See text-titles.yaml for how words and patterns are matched.
cues:
  role:
    call:
      zh: 号召
      en: call to act
      definition: 叫读者互动或马上行动：点赞、收藏、关注、评论、私信、下单、预订、报名、快来、一起来、求助求推荐
    question: {zh: 提问, definition: 发问：真问、设问、反问、“你是不是也…”，有没有问号都算}
    wish: {zh: 祝愿, definition: 祝福、许愿、加油打气、致谢，以及打招呼、自报家门、道别等寒暄}
    greeting:
      zh: 问候
      broader: wish
      patterns: ['^[\W_]*(?:大家好|哈喽|你们好|hello)(?![^\W_])']
    warning:
      zh: 提醒
      definition: 提醒风险、禁忌、避雷（千万别、注意、小心、不推荐），以及免责声明（无广、仅供参考、侵删、勿搬运）
    disclaimer: {zh: 声明, broader: warning, words: [无广, 仅供参考, 侵删, 不喜勿喷, 禁止搬运]}
    preview:
      zh: 预告
      definition: 交代本篇或下文、下期要讲什么（今天分享、整理了、方法如下、见图），包括“5个方法”“××攻略/教程”式的题目
    heading:
      zh: 小标题
      definition: 给一段内容起名的短标签，不成句：栏目名、序号加名词短语、单列的品名、菜名、地名、书名
    recommendation:
      zh: 推荐
      definition: 明说某个产品、店、地方、作品值得买、去、看：推荐、必点、闭眼入、回购、首选、适合某类人
    feature:
      zh: 特点描述
      en: describing features
      definition: 描述产品、食物、穿搭、房间、景色、服务、作品是什么样：外观、口感、材质、成分、功能、氛围、优缺点
    details:
      zh: 实用信息
      en: practical details
      definition: 可照着查用的信息：地址、交通、时间、价格、优惠、活动规则、报名条件、联系方式、尺码参数、用料清单
    step:
      zh: 操作步骤
      definition: 教程里按顺序动手的一步：做菜、化妆、手工、健身动作、软件设置、办事流程
    advice:
      zh: 建议
      definition: 告诉读者该怎么做的方法、习惯、技巧或劝告（多为祈使句），不是教程里的某一步
    pain:
      zh: 痛点
      en: pain point
      definition: 说出自己或读者的困扰、坏习惯、糟糕状态或不满：焦虑、拖延、停不下来、长痘、被坑、吐槽
    outcome:
      zh: 效果
      definition: 做了或用了之后得到（或将得到）的好变化、成绩、收益：瘦了、上岸了、睡得好了、你会发现…
    explanation:
      zh: 解释
      definition: 讲知识和道理的依据：原因、原理、机制、概念定义，以及引用研究、数据、名言或举例说明
    citation:
      zh: 引证
      broader: explanation
      words: [研究表明, 研究发现, 研究显示, 数据显示, 调查显示, 据统计]
    example:
      zh: 举例
      broader: explanation
      patterns: ['^[\W_]*举个[例栗]子']
    experience:
      zh: 经历
      en: own experience
      definition: 叙述自己或身边人做过、遇到、正在做、打算做的事，包括个人情况、日常和故事里的对话
    opinion:
      zh: 观点
      definition: 对人生、事理、现象的看法、判断、感悟、金句或总结，包括“不是…而是…”“与其…不如…”
    conclusion:
      zh: 总结
      broader: opinion
      patterns: ['^[\W_]*(?:总的来说|总而言之|综上|总结一下)']
    contrast: {zh: 对比, broader: opinion}
    exclamation:
      zh: 感叹
      definition: 主要在抒发情绪、几乎没有具体信息：太好吃了、绝了、好幸福、哈哈哈、谁懂啊、无语
    statement:
      zh: 陈述
      definition: 以上都不是：中性的新闻或背景事实、过渡语、没有意思的残句、只有@某人或符号
    naming_others:
      zh: 提及他人
      broader: statement
      patterns: ['^ *<link>[<link> ]*$']

  tone:
    playful: {zh: 幽默, definition: 开玩笑、自嘲、夸张或玩梗，意在逗人笑}
    grumbling: {zh: 抱怨, definition: 吐槽、发牢骚、指责或挖苦的口气}
    urgent: {zh: 急切, definition: 催促、强烈警告或着急求助的口气}
    excited: {zh: 激动, definition: 情绪高涨地感叹、欢呼或惊叫}
    puzzled: {zh: 疑问, definition: 提出问题或表示不解}
    friendly: {zh: 亲切, definition: 像对朋友一样招呼、叮嘱、安慰，常带昵称或柔和的语气词}
    wistful: {zh: 感慨, definition: 叹息、怀念或抒发对时间与人生的感触}
    formal: {zh: 书面, definition: 论说文、公告或官方文案式的书面措辞}
    plain: {zh: 平实, definition: 用日常的话叙述、说明或建议，没有明显的语气色彩}

  device:
    analogy:
      zh: 比喻
      words: [就像, 好比, 仿佛, 如同, 犹如, 宛如, 像极了]
      patterns: ['像[^\W_]{1,8}一样']
    not_but:
      zh: “不是…而是”句式
      en: not this but that
      patterns: ['不是[^\n。!?]{1,24}而是']
    more_and_more:
      zh: “越…越”句式
      en: the more, the more
      patterns: ['越(?!来)[^\W_]{1,5},?[^\W_]{0,4}越']
    rhetorical:
      zh: 反问
      en: rhetorical question
      words: [难道, 不是吗, 何必, 何乐而不为, 谁能拒绝, 谁不爱, 不香吗]
    self_check:
      zh: “你是否也”式代入
      en: do you too
      words: [你是否, 你是不是, 你有没有, 你也会, 是不是也, 有没有发现, 想象一下, 试想]
    dialogue:
      zh: 对话引语
      en: quoted speech
      patterns: ['(?:[说问答喊]|[说问写]道|(?:问|告诉)[我他她])[:,]? ?[“「"][^”」"\n]{5}']
    repetition:
      zh: 叠字强调
      en: repetition
      patterns: ['([巨超太好绝真啊狠很])\1\1']
    slang:
      zh: 网络流行语
      en: internet slang
      words: [yyds, 绝绝子, 破防, 拿捏, 狠狠, 真香, 栓q, 谁懂, 一整个爱住, 心巴, 摆烂, 牛马, 天花板, 封神, emo, 上头, 夯]
