# name: 中文名, synonym, ambiguous synonym?; narrower or related word < parent
vocabulary:
  audience:
    women: 女性, 女生, 女人; 女孩, 女孩子
    men: 男性, 男生, 男士, 男人; 男孩子
    young people: 年轻人; 当代青年
    gen z: 00后, 零零后; z世代 < young people
    born in the 90s: 90后, 九零后
    middle-aged people: 中年人; 人到中年
    older people: 老年人, 老人, 老人家; 长辈, 中老年
    adults: 成年人
    ordinary people: 普通人; 素人
    beginners: 新手, 小白, 初学者; 零基础, 0基础
    lazy people: 懒人
    clumsy people: 手残党
    peers: 同龄人
    students: 学生, 学生党
    university students: 大学生 < students
    office workers: 打工人, 上班族, 社畜; 牛马
    parents: 父母, 家长, 爸妈, 爸爸妈妈
    mother: 妈妈, 母亲, 老妈 < parents
    father: 爸爸, 父亲, 老爸 < parents
    grandparents: 祖辈; 爷爷, 奶奶, 外婆, 外公, 姥姥, 姥爷
    family members: 家里人; 全家人, 一家人
    child: 孩子, 小孩, 儿童, 小朋友, 小孩子, 孩童; 娃
    best friend: 闺蜜
    classmates: 同学
    roommate: 室友, 舍友
    teacher: 老师, 教师
    blogger: 博主; up主
    experts: 专家; 科学家, 学者, 教授
    people living alone: 独居
    introverts: 内向的人; i人, 内向
    extroverts: 外向的人; e人, 外向
  occasion:
    spring: 春季, 春天, 春日
    early spring: 早春, 初春, 开春 < spring
    summer: 夏季, 夏天, 夏日
    autumn: 秋季, 秋天, 秋日
    early autumn: 早秋, 初秋 < autumn
    winter: 冬季, 冬天, 冬日
    spring and summer: 春夏
    autumn and winter: 秋冬
    spring and autumn: 春秋季, 春秋天
    change of season: 换季
    first snow: 初雪 < winter
    rainy day: 雨天, 下雨天
    festival: 节日; 过节
    chinese new year: 春节, 过年 < festival
    new year: 新年; 元旦, 跨年 < festival
    lantern festival: 元宵节 < festival
    valentine's day: 情人节 < festival
    qixi festival: 七夕 < festival
    women's day: 妇女节, 三八节, 女神节 < festival
    mother's day: 母亲节 < festival
    father's day: 父亲节 < festival
    children's day: 儿童节 < festival
    teachers' day: 教师节 < festival
    dragon boat festival: 端午节, 端午 < festival
    mid-autumn festival: 中秋节, 中秋 < festival
    halloween: 万圣节 < festival
    christmas: 圣诞节, 圣诞, xmas < festival
    christmas eve: 平安夜 < christmas
    holiday: 假期; 放假, 节假日
    national day holiday: 国庆节, 国庆, 十一假期 < holiday
    may day holiday: 五一假期, 五一; 劳动节 < holiday
    summer holiday: 暑假 < holiday
    winter holiday: 寒假 < holiday
    weekend: 周末, 双休日
    after work: 下班后; 下了班, 下班回家, 下班回到家
    commute: 通勤; 上下班
    bedtime: 睡前, 睡觉前
    morning: 早晨, 早上, 清晨
    late night: 深夜, 半夜; 凌晨
    start of term: 开学, 开学季
    graduation: 毕业; 毕业季
    birthday: 生日
    anniversary: 纪念日
    wedding: 婚礼
    wedding planning: 备婚 < wedding
    dating: 约会
    party: 聚会; 派对
    gift giving: 送礼; 送人
    shopping festival: 购物节; 大促
    double eleven: 双十一, 双11 < shopping festival
    618 sale: 618大促, 618? < shopping festival
    staying at home: 宅家; 居家
  place:
    china: 中国
    dormitory: 宿舍, 寝室
    office: 办公室; 工位
    school: 学校; 校园
    library: 图书馆
    park: 公园
    nature: 大自然
    outdoors: 户外
    subway: 地铁
    supermarket: 超市
    shopping mall: 商场
    countryside: 农村, 乡村, 乡下
    hometown: 老家, 家乡
    small town: 县城, 小县城; 小城市
  format:
    tutorial: 教程; 教学视频
    step-by-step guide: 保姆级; 手把手 < tutorial
    strategy guide: 攻略; 指南
    product review: 测评, 评测; 实测
    unboxing: 开箱
    comparison: 对比; 横评
    collection post: 合集; 盘点, 汇总
    checklist: 清单
    ranking: 排行榜, 榜单; 排名
    red and black list: 红黑榜 < ranking
    practical tips: 干货
    handy trick: 小技巧, 小妙招, 小窍门; 技巧, tips
    popular science: 科普
    fun fact: 冷知识
    vlog: vlog
    photo diary: plog
    daily life: 日常生活, 生活日常, 记录生活, 生活记录; 我的日常, 生活碎片, 日常碎片
    daily check-in: 打卡
    personal challenge: 挑战
    asking for help: 求助; 求推荐, 不懂就问, 求问
    poll: 投票
    experience sharing: 经验分享; 心得
    real case: 案例
    live stream: 直播; 直播间
    interview feature: 访谈; 采访
    self-test: 自测; 自查
    template: 模板
    giveaway: 抽奖
    before and after: 前后对比; 爆改
  topic:
    good finds: 好物分享, 好物推荐; 好物, 爱用物
    shopping: 购物; 买买买, 剁手
    online shopping: 网购 < shopping
    recommending a buy: 种草, 安利
    free resources: 免费领; 白嫖
    avoiding bad buys: 避雷, 避坑, 排雷
    parcel: 快递; 包裹
    second-hand: 二手; 闲置
    brand collaboration: 联名
    limited edition: 限定; 限量
    new release: 新品; 新款, 上新
    same as theirs: 同款
    cheaper alternative: 平替
    discount: 优惠; 折扣, 打折, 薅羊毛
    after-sales service: 售后; 客服
    return and refund: 退货; 退款
    complaint: 投诉; 维权
    scam: 诈骗; 骗局, 骗子, 被骗
    santa claus: 圣诞老人 < christmas
    snowman: 雪人
    gift: 礼物, 礼品
    gift box: 礼盒 < gift
    birthday gift: 生日礼物 < gift
    blind box: 盲盒
    life abroad: 海外生活; 国外生活
    lifestyle: 生活方式
    sense of ritual: 仪式感
    social life: 社交
    real life: 现实生活, 现实世界, 真实世界
    hobby: 兴趣爱好, 爱好
    entertainment: 娱乐
    humour: 搞笑; 沙雕, 段子
    meme sticker: 表情包
    ranting: 吐槽
    environmental protection: 环保; 可持续
    charity: 公益
    social issues: 社会现象; 社会问题, 社会议题
    news: 新闻; 时事
    law: 法律; 律师
    privacy: 隐私
    typhoon: 台风
    power cut: 停电; 断电
    research findings: 研究表明; 研究发现, 研究显示, 调查显示, 数据显示
    made in china: 国货; 国产
    time saving: 省时, 节省时间
  claim:
    good value: 性价比; 物美价廉
    affordable: 平价, 便宜; 白菜价, 实惠
    free of charge: 免费
    good-looking: 高颜值, 颜值高
    practical: 实用
    easy to use: 好用
    easy to learn: 易上手, 好上手; 一学就会, 一看就会, 有手就会
    durable: 耐用
    portable: 便携
    lightweight: 轻便; 轻巧
    large capacity: 大容量
    comfortable: 舒适, 舒服
    waterproof: 防水
    must-have: 必备; 必入, 必买
    magic tool: 神器
    hidden gem: 宝藏
    niche: 小众; 冷门
    best seller: 爆款; 爆火
    bought again: 回购
    tried and tested: 亲测; 亲测有效
    painless: 无痛
    no sponsorship: 无广; 纯自费, 自购?
    premium look: 高级感
    quality feel: 质感
    photogenic: 出片; 上镜
    stress relieving: 解压, 减压, 缓解压力
    immersive: 沉浸式
  pain_point:
    rip-off: 智商税; 割韭菜
    bad buy: 踩雷, 踩坑
    flop: 翻车
    too expensive: 太贵; 溢价
    counterfeit: 假货; 盗版, 山寨
    hard to choose: 选择困难; 纠结
  style:
    atmospheric: 氛围感
    effortless: 松弛感; 不费力, 慵懒
    soothing: 治愈, 治愈系
    cute: 可爱; 萌萌
    retro: 复古; vintage
    plain style: 简约
    romantic: 浪漫
    refined: 精致
    instagram style: ins风
    new chinese style: 新中式
    traditional chinese style: 国风, 中国风; 古风
    korean style: 韩系, 韩式, 韩风
    japanese style: 日系, 日式
    french style: 法式
    american style: 美式风; 美式复古, 美式穿搭
    quiet luxury: 轻奢; 静奢
    playful: 童趣
    fresh style: 小清新; 清新
  colour:
    black colour: 黑色
    white colour: 白色
    grey colour: 灰色
    red colour: 红色
    pink colour: 粉色, 粉红色
    orange colour: 橙色, 橘色
    yellow colour: 黄色
    green colour: 绿色
    blue colour: 蓝色
    purple colour: 紫色
    brown colour: 棕色, 咖色, 咖啡色; 褐色
    beige colour: 米色; 米白色, 杏色
    khaki colour: 卡其色, 卡其
    gold colour: 金色
    silver colour: 银色
    wine red: 酒红色, 酒红 < red colour
    earth tones: 大地色
    morandi colours: 莫兰迪色, 莫兰迪
    black and white: 黑白
    colour scheme: 配色; 色彩搭配
  brand:
    xiaohongshu: 小红书, rednote
    douyin: 抖音
    tiktok: TikTok
    wechat: 微信
    wechat moments: 朋友圈, pyq < wechat
    weibo: 微博
    bilibili: B站, 哔哩哔哩
    kuaishou: 快手?
    zhihu: 知乎
    douban: 豆瓣
    youtube: YouTube, 油管
    instagram: Instagram
    taobao: 淘宝
    tmall: 天猫
    jd.com: 京东
    pinduoduo: 拼多多, pdd, 拼夕夕
    xianyu: 闲鱼
    meituan: 美团
    alipay: 支付宝
    amazon: 亚马逊
    miniso: 名创优品
# Words nearby that settle a loose spelling, whatever the category.
concepts:
  kuaishou: {context: [抖音, 短视频, 直播, 平台]}
  618 sale: {context: [买, 购物, 活动, 大促, 到手, 双11, 双十一]}
