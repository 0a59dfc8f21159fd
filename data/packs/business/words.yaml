# name: 中文名, synonym, ambiguous synonym?; narrower or related word < parent
vocabulary:
  topic:
    business thinking: 商业思维; 商业模式, 商业分析, 商业逻辑
    starting a business: 创业
    opening a shop: 开店; 摆摊, 实体店? < starting a business
    marketing: 营销
    brand marketing: 品牌营销; 品牌策划, 品牌策略, 品牌定位 < marketing
    brand story: 品牌故事 < marketing
    scarcity marketing: 饥饿营销 < marketing
    advertising: 广告 < marketing
    influencer marketing: 达人营销, 网红营销, 红人营销; kol, koc < marketing
    private traffic: 私域 < marketing
    attracting customers: 获客; 引流 < marketing
    consumer insight: 消费者; 用户洞察, 消费趋势, 用户画像, 目标人群
    how it caught on: 爆红; 爆火的原因, 为什么火, 为什么这么火, 为啥能这么火, 怎么火, 出圈 < business thinking
    sales figures: 销售额; 销量, 营收
    e-commerce: 电商
    cross-border trade: 跨境电商; 出海, 外贸, 跨境 < e-commerce
    live selling: 直播带货; 带货 < e-commerce
    product selection: 选品 < e-commerce
    industry analysis: 行业分析; 市场分析, 市场份额
    positioning: 差异化; 产品定位, 市场定位 < marketing
    supply chain: 供应链
    content creation: 自媒体; 内容创作, 做博主
    account operation: 账号运营; 小红书运营, 新媒体运营, 起号 < content creation
    choosing topics: 选题 < content creation
    gaining followers: 涨粉 < content creation
    personal brand: 个人ip, 个人品牌 < content creation
    monetising: 变现 < content creation
    making money: 赚钱, 搞钱, 挣钱
    wealth mindset: 财富思维; 富人思维, 财商
    the rich and the poor: 贫富; 富人, 穷人, 有钱人
    financial freedom: 财富自由, 财务自由
    personal finance: 理财
    saving money: 存钱, 攒钱; 储蓄 < personal finance
    spending less: 省钱; 消费降级, 低消费, 不消费, 理性消费 < personal finance
    bookkeeping: 记账 < personal finance
    investing: 投资 < personal finance
    stocks: 股票; 炒股, 股市, a股, 美股 < investing
    gold price: 金价 < investing
    cryptocurrency: 比特币; 加密货币 < investing
    economy: 经济; 经济学, 财经, 金融
    house prices: 房价; 楼市
  product:
    investment fund: 基金; etf
    insurance: 保险
    credit card: 信用卡
    mortgage: 房贷
  pain_point:
    consumerism: 消费主义; 消费陷阱
    impulse buying: 冲动消费; 乱花钱
    debt: 负债; 欠款, 网贷
    living paycheck to paycheck: 月光族
    low reach: 限流
  audience:
    founders: 创始人; 创业者, 企业家
  person:
    elon musk: 马斯克
    lei jun: 雷军
    steve jobs: 乔布斯
    warren buffett: 巴菲特
