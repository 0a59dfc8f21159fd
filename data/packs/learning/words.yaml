# name: 中文名, synonym, ambiguous synonym?; narrower or related word < parent
vocabulary:
  topic:
    studying: 学习
    study methods: 学习方法, 学习技巧; 学习经验, 高效学习 < studying
    self-study: 自学; 自习 < studying
    study plan: 学习计划 < studying
    memorising: 背书, 背诵 < studying
    practice questions: 刷题; 做题, 真题 < studying
    note taking: 做笔记, 记笔记; 学习笔记 < studying
    mind map: 思维导图 < studying
    homework: 写作业, 做作业; 家庭作业
    grades: 学习成绩; 成绩?, 提分
    exam: 考试
    exam preparation: 备考; 复习 < exam
    passing the exam: 上岸 < exam
    final exams: 期末考试; 期末, 期中考试 < exam
    high school entrance exam: 中考 < exam
    gaokao: 高考 < exam
    postgraduate exam: 考研 < exam
    journalism postgraduate exam: 新传考研 < postgraduate exam
    postgraduate recommendation: 保研
    civil service exam: 考公, 公考; 国考, 省考, 考编, 事业编 < exam
    civil service essay: 申论 < civil service exam
    aptitude test: 行测 < civil service exam
    teaching certificate: 教资 < exam
    professional certificate: 考证? < exam
    english: 英语, 英文
    learning english: 英语学习, 学英语 < english
    spoken english: 英语口语; 口语, 地道表达 < english
    english vocabulary: 单词; 背单词, 词汇 < english
    foreign press reading: 外刊; 外刊精读 < english
    ielts: 雅思 < english
    toefl: 托福 < english
    college english test: 四六级; 英语四级, 英语六级 < english
    japanese language: 日语
    korean language: 韩语
    science: 科学实验; 科学知识
    mathematics: 数学; 口算, 应用题, 奥数
    chinese class: 语文; 生字, 病句, 课文, 看图写话
    pinyin: 拼音, 汉语拼音; 声母, 韵母 < chinese class
    school essay: 作文; 作文素材
    history: 历史
    philosophy: 哲学
    sociology: 社会学
    media studies: 新闻传播, 新闻与传播, 新传; 传播学
    psychology: 心理学; 心理知识, 心理?
    neuroscience: 脑科学; 神经科学
    brain: 大脑; 脑子
    prefrontal cortex: 前额叶 < brain
    dopamine: 多巴胺 < brain
    endorphin: 内啡肽 < brain
    reward system: 奖励机制, 奖赏机制, 奖赏系统, 奖励系统; 奖赏回路 < brain
    memory: 记忆力
    academic paper: 论文; 文献
    academic research: 科研; 学术
    studying abroad: 留学
    education: 教育
    class meeting: 主题班会, 班会
    teaching materials: 课件; 教案, 课堂教学
    class management: 班级管理
    online course: 课程; 网课
    reading: 阅读, 读书, 看书
    book list: 书单, 好书推荐, 读书推荐, 书籍推荐; 好书 < reading
    reading notes: 读书笔记; 读后感, 书摘, 读书分享 < reading
    literature: 文学
    writing: 写作
    journaling: 写日记; 记日记
    public speaking: 演讲; 口才, 表达能力
    ted talk: TED演讲; ted
    podcast: 播客
    self-improvement: 自我提升, 个人提升, 提升自己, 提升自我; 更好的自己, 变优秀
    personal growth: 个人成长, 自我成长; 成长?
    women's growth: 女性成长, 女生成长; 女性提升, 女性智慧 < personal growth
    fresh start: 重启人生, 人生重启; 改变自己, 重新养自己, 脱胎换骨 < personal growth
    comeback: 逆袭; 弯道超车, 开挂
    pulling ahead of peers: 甩开同龄人; 超越同龄人, 拉开差距
    motivation: 励志; 正能量
    inner drive: 内驱力, 自驱力, 内在动力
    self-discipline: 自律
    self-control: 自控力, 自制力; 意志力, 自我控制 < self-discipline
    self-management: 自我管理 < self-discipline
    delayed gratification: 延迟满足 < self-discipline
    getting things done: 执行力, 行动力
    time management: 时间管理, 管理时间
    pomodoro: 番茄钟; 番茄工作法, 番茄todo < time management
    time tracking: 时间记录, 记录时间; 时间轴, 时间统计 < time management
    to-do list: 待办, 待办事项; 计划表, 日程 < time management
    spare moments: 碎片时间, 碎片化时间 < time management
    energy management: 精力管理
    high energy: 高能量; 高精力, 精力充沛
    productivity: 效率; 高效
    goal setting: 设定目标; 制定目标, 目标管理, 制定计划, 小目标
    self-review: 复盘; 反思
    habit building: 习惯养成, 养成习惯, 培养习惯; 好习惯
    habit: 习惯
    tiny habits: 微习惯 < habit building
    early rising: 早起 < habit building
    concentration: 专注力; 专注
    attention: 注意力
    flow state: 心流 < concentration
    deep work: 深度工作 < concentration
    thinking: 思考
    deep thinking: 深度思考 < thinking
    independent thinking: 独立思考; 批判性思维
    mindset: 认知; 思维方式, 认知思维, 思维模式
    awakening: 认知觉醒; 觉醒, 开悟, 开窍 < mindset
    underlying logic: 底层逻辑 < mindset
    long-termism: 长期主义 < mindset
    comfort zone: 舒适区
    positive feedback: 正反馈, 正向反馈
    sense of achievement: 成就感
    sense of control: 掌控感; 掌控人生, 掌控生活, 主动权
    creativity: 创造力
    learning a skill: 技能; 新技能, 学技能
    attention economy: 注意力经济
    digital age: 数字时代; 信息时代, 数字化
    social media: 社交媒体, 社媒; 社交软件, 社交平台, 社交网络
    short video: 短视频; 小视频
    scrolling videos: 刷视频, 刷短视频; 刷抖音 < short video
    phone use: 玩手机, 刷手机, 使用手机; 看手机, 手机使用
    managing phone use: 手机管理, 管理手机; 合理使用手机
    digital detox: 数字排毒, 数字戒断, 电子排毒; 数字断舍离, 信息断舍离
    digital minimalism: 数字极简, 数字极简主义 < digital detox
    quitting the phone: 戒手机, 戒掉手机, 戒断手机, 戒手机瘾, 戒掉手机瘾; 摆脱手机, 摆脱手机依赖 < digital detox
    putting the phone down: 放下手机; 放下了手机 < digital detox
    keeping away from the phone: 远离手机 < digital detox
    time without the phone: 不玩手机; 不看手机, 不带手机, 不用手机, 不碰手机 < digital detox
    using the phone less: 少玩手机, 减少手机使用, 少看手机; 减少手机依赖, 减少屏幕时间 < digital detox
    going offline: 断网; 戒网 < digital detox
    deleting apps: 卸载 < digital detox
    dopamine detox: 多巴胺戒断, 多巴胺排毒, 戒断多巴胺 < digital detox
    locking the phone away: 锁手机; 手机锁盒, 自律盒, 锁机, 物理隔离 < digital detox
    harm: 危害; 负面影响, 副作用
    withdrawal: 戒断; 戒断反应
  pain_point:
    addiction: 上瘾, 成瘾; 沉迷, 无法自拔
    phone addiction: 手机成瘾, 手机上瘾, 沉迷手机, 手机沉迷, 手机瘾, 沉迷于手机, 玩手机上瘾 < addiction
    phone dependence: 手机依赖, 手机依赖症, 依赖手机; 离不开手机, 低头族 < addiction
    internet addiction: 网瘾, 网络成瘾, 沉迷网络, 网络沉迷 < addiction
    short video addiction: 短视频成瘾, 沉迷短视频, 短视频沉迷, 短视频上瘾, 沉迷刷短视频 < addiction
    gaming addiction: 游戏成瘾, 沉迷游戏, 游戏上瘾, 游戏沉迷, 游戏瘾 < addiction
    temptation: 诱惑
    interruptions: 干扰; 打扰
    cannot stop: 停不下来; 控制不住, 管不住自己
    procrastination: 拖延症, 拖延
    distraction: 注意力不集中, 注意力分散, 注意力涣散; 分心, 走神, 无法集中, 静不下心
    wasted time: 浪费时间; 时间黑洞, 虚度, 荒废
    bad habits: 坏习惯, 不良习惯; 恶习
    giving up quickly: 三分钟热度; 半途而废, 坚持不下去
    lying flat: 躺平; 摆烂
    feeling listless: 颓废; 浑浑噩噩
    low energy: 低能量; 低精力, 提不起劲
    information overload: 信息过载; 信息爆炸, 信息焦虑
    fragmented information: 碎片化; 碎片信息, 垃圾信息
    filter bubble: 信息茧房
    instant gratification: 即时满足; 即时反馈, 即时快感
    cheap pleasure: 低级快乐; 奶头乐, 廉价快乐, 精神鸦片, 电子鸦片
    brain rot: 变笨; 脑腐, 变蠢, 变傻, 脑雾
    fear of missing out: 错失恐惧, fomo
    perfectionism: 完美主义
    virtual world: 虚拟世界, 网络世界
  audience:
    senior high school: 高中; 高中生, 高一, 高二, 高三 < students
    postgraduates: 研究生; 读研, 硕士 < students
    doctoral students: 博士生; 读博, phd < students
    students abroad: 留学生; 留子 < students
    top students: 学霸 < students
    struggling students: 学渣 < students
    form teacher: 班主任 < teacher
  place:
    university: 大学
    tsinghua university: 清华, 清华大学 < university
    peking university: 北大, 北京大学 < university
    harvard: 哈佛 < university
    stanford: 斯坦福 < university
    study hall: 自习室
    bookshop: 书店
  product:
    book: 书籍; 这本书, 一本书, 纸质书
    e-book: 电子书 < book
    study materials: 学习资料; 教辅, 练习册, 试卷, 测试卷, 模拟卷, 练习题, 专项练习, 一课一练, 知识点
    stationery: 文具
    timer: 计时器, 定时器
    alarm clock: 闹钟
  brand:
    wechat reading: 微信读书
    duolingo: 多邻国
lists:
  not_concepts: [拼音输入法, 拼音键盘, 拼音打字]
