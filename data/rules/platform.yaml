# Text rules. A file in STORE/rules/, or --rules FILE, adds to them; the same id replaces one.
# Patterns meet the text in lower case, half width and Simplified. A match that touches a match
# of `unless` is let through.
terms:
  c: '[^,.;。!?\n#]'   # within a clause
  market: '全网|全国|全球|世界|史上|地表|宇宙|行业|业内|市面上|同类|(?:同|这个?)价位'
  best: '最(?:好|佳|优|强|棒|牛|低|高级|高端|顶级|有效|安全|专业|权威|流行|火|正宗|值得|美|全)'
  goods: '\L<products>|[产商单]品|品牌|牌子|好物|国货|[一这那][款支瓶家台]|[品材]质|质量|效果|性能|配[方置]|成分|原料|食材|口感|服务|体验|工艺|技术|酒店|餐厅|选择|神器'
  sales: '销量|销售[额量]|[复回]购率|好评率|市占率|市场(?:份额|占有率)|出货量|口碑|类目|品类'
  first: '(?<!不是|没拿|不求)第[一1](?:名|(?![\p{Han}\d.、:])|(?=[的了啦]|宝座|<goods>))|榜[首一](?![次直定样起])|首位|冠军|之[王冠]|遥遥领先|(?:断层|全面)领先|无人能[及敌比]'
  harm: '[晒变长发]?[黑胖]|晒[伤红]|[脱花掉]妆|卡粉|搓泥|[掉褪]色|起[球皱]|变形|过敏|刺激|[长闷爆]痘|反弹|暗沉|出油'
rules:
  title_length:
    kind: length
    fields: [title]
    most: 20
    half_width: 0.5
    level: error
    message: {zh: "标题 {found} 字，平台上限 {most} 字。", en: "The title has {found} characters; the platform allows {most}."}
    suggestion: {zh: 保留关键词和钩子，其余移到正文。, en: "Keep the keyword and the hook, and move the rest to the body."}
  body_length:
    kind: length
    fields: [body]
    most: 1000
    level: error
    message: {zh: "正文 {found} 字，平台上限 {most} 字。", en: "The body has {found} characters; the platform allows {most}."}
    suggestion: {zh: 精简，或把细节放进图片。, en: "Trim it, or move detail into the pictures."}
  hashtag_count:
    kind: tags
    most: 10
    message: {zh: "{found} 个话题，多于 {most} 个。", en: "{found} hashtags, more than {most}."}
    suggestion: {zh: 只留最相关的。, en: Keep the closest ones.}
  keyword_missing:
    kind: keyword
    fields: [title, body, hashtags]
    message: {zh: "没有出现关键词“{found}”。", en: "The keyword “{found}” does not appear."}
    suggestion: {zh: 把它自然地写进标题、正文或话题。, en: "Work it into the title, the body or the hashtags."}
  keyword_in_title:
    kind: keyword
    fields: [title]
    most: 1   # only the first keyword
    message: {zh: "标题里没有主关键词“{found}”。", en: "The title lacks the main keyword “{found}”."}
    suggestion: {zh: 把它写进标题，方便被搜到。, en: "Put it in the title, where search finds it."}
  long_sentence:
    kind: pattern
    fields: [body]
    patterns: ['\p{Han}(?:[a-z0-9、]{0,12}+\p{Han}){35,}']
    message: {zh: 这一长串中间没有停顿。, en: This runs on with no pause.}
    suggestion: {zh: 加标点，拆成短句。, en: Punctuate it into short sentences.}
  long_paragraph:
    kind: pattern
    fields: [body]
    patterns: ['[^\n#]{200,}']
    message: {zh: 这一段在手机上超过十行。, en: This paragraph runs past ten lines on a phone.}
    suggestion: {zh: 每三四句分一段。, en: Break it every three or four sentences.}
  steady_tone:
    kind: mixed
    fields: [title, body]
    patterns:
      - '您|尊敬的|敬请|本公司|我司|本产品|兹(?=有|定)|特此|综上所述|阁下|莅临'
      - '姐妹们|宝子|家人们|集美|绝绝子|yyds|冲鸭|啊啊啊|哈哈哈|巨好|贼好|咱就是说'
    message: {zh: "“{text}”与“{found}”语气不一致：一个正式，一个随意。", en: "“{text}” and “{found}” differ in tone: one formal, one casual."}
    suggestion: {zh: 全文用同一种口吻。, en: Keep to one voice.}
  absolute_claim:
    kind: pattern
    level: error
    patterns:
      # The law bars a superlative that is said of goods. One said of anything else is `doubtful`.
      - '(?:<market>)[里中内]?(?:<best>|最(?![后近终初])(?:受欢迎|显?\p{Han}))'
      - '<best>(?=[质雅丽]?的?<c>{0,2}<goods>)|(?<=<goods>[是都也算]{0,2})<best>|最(?:好[用吃喝闻穿]|低价|便宜|划算|实惠|先进|受欢迎|畅销|新科技|新技术|值得(?:购?买|入))'
      - '第一(?:品牌|选择|名牌)|(?:全网|全国|全球|世界|中国|行业|销量|排名|口碑|品质|效果)第一'
      - '(?:<sales><c>{0,10}?|国[货产]\L<products>?[里中界]?的?(?:排名?)?)<first>|(?:销量|[复回]购率|好评率)<c>{0,4}最高|卖得最(?:好|火|多|爆)'
      - '(?:国家|世界|宇宙)级|顶级|极品|(?:独一无二|绝无仅有|史无前例|无与伦比|万能)(?=的?<c>{0,4}<goods>)|(?:全网|全国|全球|行业)(?:唯一|首[个家创款])|销量冠军|(?:领导|领袖)品牌'
      - '(?:100%|百分之?百|绝对)(?:有效|安全|纯天然|天然|见效|不(?![能要可会是得行忍允])(?:过敏|刺激|反弹|\p{Han})?)|永不(?:反弹|褪色|复发|过时)'
      - '(?<![不没有是])(?:100%|百分之?百)(?:[防无零]|\p{Han}不\p{Han}?|阻[隔挡断]|[祛去清]除|杀|吸收|好评|成功|通过)'
      - '(?<![a-z])(?:no\.? ?1|top ?1)(?![\d.、:])'
    doubtful:
      - '<best>|独一无二|绝无仅有|史无前例|无与伦比|万能'
      # A boast of rank, and a place on a list, which may have a source.
      - '(?:[稳高]居|稳坐|蝉联|霸榜|登顶|问鼎|[热畅]销|(?:好评|回购|热卖)榜)<c>{0,10}?(?<![班年]级|全[班校])<first>|(?:<market>|国内|亚洲|全平台|\L<products>[界类榜])(?:排名?)?的?(?=第)<first>'
      - '没有之一|(?:纯天然[,、 ]?[零0无]|零)添加'
      # An effect with no exception.
      - '(?:怎[么样]|随便|无论|不[管论]|再(?=[多大热]))<c>{1,6}[都也]\p{Han}?不会?<harm>'
      - '(?:零|(?<![\d.])0)(?:刺激|[过致]敏|致痘|伤害|副作用)'
    unless:
      # Advice (最好先冷藏), what is said of a way, a time or a person, and a limit.
      - '(?<!<market>)最好(?=\p{Han})(?![的了用吃喝闻穿看玩拍搭卖之啦吧]|<goods>)|(?:你|你们|大家|我们)最好(?!的)|最好用(?:[温冷清热开]水|<c>{0,6}[来去])'
      - '(?<!<market>)(?:<best>|顶级|独一无二|万能)[好秀]?的?\p{Han}{0,2}?(?:[方办做]法|方式|姿势|状态|时[机间光段候刻]|年[纪华]|一[年天]|自己|我们|朋友|闺蜜|同事|搭档|cp|安排|[回记]忆|生活|愿[景望]|祝福|思维|公式|模板|技巧|攻略|清单|日[落出]|[夜风]景|[男女]主角)'
      - '[降减][低少]?[至到]最低|(?:精力|状态|心情|信号|\p{Han}感(?<![口肤质]感))<best>|最低(?:气温|温度|消费|工资|档)|最佳(?:食用|赏味|观赏|赏)'
      # A prize's name, and a plea for help.
      - '(?:荣[获膺登]|获[得评]|[评选]为|入选|票选)[^。!?\n]{0,16}?<best>|<best><c>{0,8}奖|万能的?(?:小红书|网友)'
      - '第一(?:次|天|步|眼|时间|站|年|周|批|期|章|集)'
      - '(?:国家|世界)级(?:非遗|非物质|自然|景区|风景|森林|保护|文物)|万能(?:表|胶|钥匙|句)'
    hints:
      - '(?:界|[里中]的|性价比|国货)的?天花板|无人能|没有?对手|遥遥领先|找不[到出]\p{Han}{0,2}(?:第二|更)|没有比.{1,4}更|榜首|永[不久]\p{Han}|终身不'
    doubt: {zh: "“{text}”如果说的是商品，可能被看作绝对化用语。", en: "If it is said of the goods, “{text}” may count as an absolute claim."}
    message: {zh: "“{text}”是绝对化用语，广告法不允许用于推广。", en: "“{text}” is an absolute claim, which advertising law bars from promotion."}
    suggestion: {zh: 改成具体、能证实的说法。, en: Say something specific that can be shown.}
  competitor_named:
    kind: competitors
    fields: [title, body, ocr]
    message: {zh: "“{text}”提到了竞品{found}，请核对这个比较。", en: "“{text}” names the competitor {found}. Check the comparison."}
    suggestion: {zh: 比较要有依据，不能贬低对方；拿不准就删去。, en: "It needs evidence and may not run the other down. If in doubt, drop it."}
  brand_fact:
    kind: facts
    level: error
    message: {zh: "“{text}”与品牌事实表不符。", en: "“{text}” differs from the brand's fact sheet."}
    suggestion: {zh: "事实表写的是：{found}。", en: "The sheet says: {found}."}
  brand_never:
    kind: never
    level: error
    message: {zh: "品牌事实表不允许写“{text}”。", en: "The brand's fact sheet bars “{text}”."}
    suggestion: {zh: 删去或换一种说法。, en: Remove or reword it.}
