# Opinions: whether a clause praises or faults something, and for what.
# Both are learnt from the made-up clauses in examples/opinions.tsv.
dimensions:
  polarity: {zh: 褒贬, ask: Whether a clause praises or faults the thing that it speaks of., min_confidence: 0.6}
  aspect:
    zh: 评价方面
    ask: What a thing is praised or faulted for.
    min_confidence: 0.4
    family: aspect
    feature: {zh: "点评{value}", en: "gives a verdict on {value}"}
    not_counted: [overall, content]

cues:
  polarity:
    positive: {zh: 好评, definition: 称赞某个商品、服务、地方或作品。提问、愿望、步骤和人生感想都不算。}
    negative: {zh: 差评, definition: 批评某个商品、服务、地方或作品，包括说它“一般”。诉说自己的烦恼不算。}
    neutral: {zh: 中评, definition: 明说它不好不坏：中规中矩、凑合。}
  aspect:
    overall: {zh: 整体, definition: 不指明哪一方面：好用、喜欢、推荐、回购、踩雷、失望。}
    price: {zh: 价格, definition: 贵或便宜、值不值、优惠、降价和另外收费。}
    quality: {zh: 质量, definition: 做工、耐用、瑕疵和故障。}
    looks: {zh: 外观, definition: 好不好看：款式、造型、风格、卖相。}
    colour: {zh: 颜色, definition: 颜色、色差、显不显白。}
    fit: {zh: 版型尺码, definition: 合不合身、尺码准不准、显瘦显高。, usual_in: [fashion, fitness, parenting, crafts, pets]}
    size: {zh: 大小分量, en: size and amount, definition: 个头、分量、容量、轻重厚薄。}
    material: {zh: 材质成分, definition: 面料、用料、成分和配料。}
    comfort: {zh: 使用感受, en: feel, definition: 肤感、手感、穿戴舒不舒服、是否刺激过敏。}
    ease: {zh: 功能与易用, en: features and ease of use, definition: 功能全不全、实不实用、操作安装清洗是否方便。}
    effect: {zh: 使用效果, en: how well it works, definition: 该起的作用起没起：保湿、防晒、清洁、保温。}
    performance: {zh: 性能, definition: 速度、稳定、发热、噪音、信号和动力。, usual_in: [tech, cars, home, fitness, art, learning]}
    battery: {zh: 续航, definition: 电池、待机和充电。, usual_in: [tech, cars, home, art, fitness]}
    screen_and_sound: {zh: 画质音质, en: picture and sound, definition: 屏幕、拍照、音质和通话。, usual_in: [tech, art, entertainment, cars]}
    taste: {zh: 味道, definition: 好不好吃：味道和口感。, usual_in: [food, travel, health, parenting, pets, fitness]}
    scent: {zh: 气味, definition: 好不好闻、留香、异味。, usual_in: [fashion, home, food, travel, parenting, pets, health]}
    freshness: {zh: 新鲜度, definition: 新鲜还是烂了、生熟、生产日期。, usual_in: [food, travel, home, health, pets]}
    authenticity: {zh: 真伪, definition: 正品还是假货、全新还是二手。}
    packaging: {zh: 包装, definition: 包装是否完好、好看，配件全不全。}
    delivery: {zh: 物流, definition: 发货和送货的快慢、错发漏发、快递员。}
    service: {zh: 服务, definition: 店员、客服、售后、退换和赠品。}
    room: {zh: 房间设施, en: room and facilities, definition: 房间、床、卫浴、隔音、装修和设施。, usual_in: [travel, home]}
    hygiene: {zh: 卫生, definition: 干不干净。, usual_in: [travel, food, home, health, parenting, pets]}
    location: {zh: 位置交通, definition: 位置、交通、停车和周边。, usual_in: [travel, food, home, career, learning]}
    surroundings: {zh: 环境, definition: 氛围、吵不吵、挤不挤、好不好玩。, usual_in: [travel, food, home, career, entertainment, fitness, learning, parenting]}
    view: {zh: 景色, definition: 风景和视野。, usual_in: [travel, food, home, art]}
    content: {zh: 内容创意, en: content and craft, definition: 帖子、书、影视、课程本身，以及作者的手艺和创意。}

lists:
  one_value: [polarity, aspect]
  padded: [polarity]
  # Types of concept that an opinion can be about.
  target_types: [brand, product]
  # A name before one of these only describes something else: 玫瑰香, 奶茶色.
  opinion_modifiers: [香, 花香, 味, 口味, 色, 色系, 风, 系, 感, 图案]
  # Between two names, these say that the first was given up: 华为转小米.
  opinion_switches: [转, 转到, 转战, 换, 换成, 换到, 换了, 改用]
  # Mostly named as where a thing was seen or bought. Each is the target of its own clause only.
  opinion_platforms: [小红书, 抖音, TikTok, 微信, 朋友圈, 微博, B站, 快手, 知乎, 豆瓣, YouTube, Instagram, 淘宝, 天猫, 京东, 拼多多, 闲鱼, 美团, 支付宝, 亚马逊]
  # A clause with one of these speaks of a person, and not of what the post is about.
  opinion_people: [你, 她, 他, 博主, 作者, 楼主, 姐姐, 小姐姐, 姐妹, 妹妹, 闺蜜, 哥哥, 阿姨, 大娘, 老师, 宝宝, 美女, 本人, 主播, 主包, 长得]
  # A verdict that names nothing is of the goods if it has one of these. 真棒 is as often for the post.
  opinion_dealings: [用, 买, 购, 吃, 喝, 穿, 戴, 住, 闻, 味, 它, 这个, 这款, 这瓶, 这支, 这家, 雷, 草, 退, 入手, 下单, 推荐, 安利]
  # Goods that are used up, and aspects that are seen. 好美 under a post about shampoo is for the person.
  opinion_unseen_goods: [skincare, hair care, body care]
  opinion_seen_aspects: [looks, colour, fit]

  # The rest is grammar, as patterns over one clause. None of it says what is good or bad.
  # What follows outweighs what came before.
  opinion_turns: ['但是?', '可是', '不过(?!敏|如此|关|时)', '然而', '可惜', '没想到', '结果(?![子实])']
  # What follows may disagree with what came before, and does not outweigh it.
  opinion_reservations: ['就是', '只是', '唯一', '美中不足', '[优缺]点', '总的来', '总体', '总之']
  # A clause begins at any of those, and at these.
  opinion_joins: ['而且', '并且', '另外', '所以']
  # These soften a negation and judge nothing: 没怎么掉色 is read as 没掉色.
  opinion_softeners: ['(?<=没)有?(?:怎么|咋|啥|什么|很|太|特别)(?=.)', '(?<=不)(?:是很|是特别|算太?|怎么|咋)(?![样地的滴])(?=.)']
  # It asks, wishes, supposes or reports, and so judges nothing.
  opinion_unasserted:
    - '[?吗]$|[嘛么不]\?|(?:有|是|能|可以|会).*(?<![什这那怎多])[嘛么]$'
    - '(?<![不没])(?P<verb>[^\W\d_不没])[^\W\d_]?[不没](?P=verb)'
    - '^(?:为什么|为啥|为何)|(?<![没不有])(?:什么|啥).*呢$'
    - '请问|想问|求问|想知道|哪[个款家种些]|(?<!不)怎么样|(?<!不)咋样|如何|是否|有什么|有啥|有推荐'
    - '多少(?!有)|多久|哪[里儿买]|在哪|怎么[办弄做用调搭选]|(?<![没不有])(?:什么|啥)(?:牌|品牌|色|颜色|型号|原因|时候)|(?:好|好用|好看|的)还是|[^\W_]{2}[不没]$'
    - '^(?:我|也|那|但是?|就是|只是)?(?:如果|要是|假如|万一|希望|但愿|期待|愿|祝|求|蹲|想要|想找|想买|不想(?=.+的)|不然|否则|听说|据说|不知道?(?!为))(?!.*就(?:更?好|完美)了)'
    - '以为|(?:本来|原本|之前|一直|还)(?:担心|怕)|生怕|[又就会都]怕|的怕|的话$|不是不|.就会.'
    - '调侃|声称|号称|宣称'
    - '(?:(?:网上|大家|[多少]人|别人|网友)都?|有人)(?:在|都在)?[说吹夸](?![的得])|(?:一直|总|老|经常|最近)(?:看到?|刷到|听)(?=[它别人大网])'
    # It advises, instructs or demands.
    - '必须(?![要得给]?(?:夸|赞|点赞|安利|推荐|回购|好评|差评|吐槽|给|[五满]))'
    - '^(?:要不|不妨|记得|尽量|最好(?=[选用先别不])|这样(?:可以|才?能)|以免|避免|为了|让(?![人我]))'
  # It denies the words in the group, however far they stand from the negation.
  opinion_denials:
    - '没有?(?:想象|传说|宣传|期待|预期|大家说|网上说|评论里?说|说)[中得的]*(?:那么|这么|那样)?(.+)'
    - '(?:没有?(?:那么|这么)|并没有|(?:不|没有?)觉得有?|[谈算称说]不上|不见得)(.+)(?<![吗?])$'
    - '这[^\W_]{0,4}[也还都]?[能配敢]?(?<=[也还都能配敢])[叫算](.+?)[吗?]*$'
    - '^(?:到底)?哪[里儿](.{1,5})[了啦]\?*$'
    - '^(.+)个(?:鬼|屁|锤子)'
    - '不比.+?(差|弱|逊色)(?:多少)?$'
    - '说好的(.+)呢'
    - '(?<![不没])防(晒[黑老伤红]|暗沉|干裂|脱妆|过敏|闷痘)$'
    - '(?:谁说|难道(?![就只]))(.+?)[的了]?[吗?]*$'
    - '^(?:到底)?谁会(?:觉得)?(?!不)(.+?)[吗?]*$'
    - '这[还都]?(不.+)吗'
  # It only looks like a question, and asserts the words in the group.
  opinion_exclamations:
    - '((?:太|超|巨|真的|很|明明|绝).+)(?:好[吗嘛么]|好不好|有没有|了吧)\?*$'
    - '(?:怎么|为什么|为啥|咋).{0,4}([这那]么.+?)[呢?]*$'
    - '[不没].{1,6}[也都]((?:很|挺|超).+?)(?<![吗?])$'
    - '(?:[只就]有?我.{0,3}|没有?人)觉得(.+?)[吗嘛么?]+$'
    - '((?:谁能不|谁不|有谁会不|凭什么|能不能上点心|有这么做).*?)\?*$'
  # From one of these to the end of its sentence, what is judged is some other product, one wished for, or the past.
  opinion_others: ['^(?:我|像)?(?:以前|之前|从前|(?:原来|上次)[用买吃喝穿住]过?的)', '^(?:别的|别家|其[他它](?!方面|的?[都还倒])|市面上|普通的)', '^(?:我的|主要)?(?:需求|要求|论(?![文坛]))']
  # The name after one of these is what the target is compared with.
  opinion_comparisons: ['(?<![对价不好无])比(?![较如例赛])(?:不[上过了]|起)?', '不如', '不及', '吊打', '完胜', '胜过', '没有?(?=.{3})']
  # The name after one of these is only a likeness or an equal, and is not judged.
  opinion_likenesses: ['像是?', '不比', '不输', '堪比', '[跟和同与](?=.*(?:一样|似的|差不多|相比|比起来))', '平替']
