# name: 中文名, synonym, ambiguous synonym?; narrower or related word < parent
vocabulary:
  topic:
    outfit: 穿搭, 穿撘, 穿衣搭配; ootd, 穿什么
    fashion: 时尚; 时髦
    street trend: 潮流
    styling tips: 穿搭技巧, 搭配技巧; 穿搭干货, 穿搭教程 < outfit
    outfit formula: 穿搭公式, 搭配公式 < outfit
    layering: 叠穿 < outfit
    one piece many ways: 一衣多搭, 一衣多穿 < outfit
    capsule wardrobe: 胶囊衣橱; 精简衣橱 < outfit
    a week of outfits: 一周穿搭; 穿搭不重样 < outfit
    trying on: 试穿 < outfit
    dress sense: 衣品 < outfit
    tone on tone: 同色系 < outfit
    cut and fit: 版型; 剪裁
    getting prettier: 变美
    personal colour: 个人色彩; 四季色彩, 色彩测试
    makeup: 化妆; 美妆, 妆容, 彩妆
    base makeup: 底妆 < makeup
    eye makeup: 眼妆 < makeup
    light makeup: 淡妆; 裸妆, 伪素颜 < makeup
    copied look: 仿妆 < makeup
    bare face: 素颜
    colour swatch: 试色; 色号
    skincare: 护肤; 护肤品
    skincare ingredients: 成分党; 护肤成分 < skincare
    empties: 空瓶 < skincare
    sun protection: 防晒 < skincare
    body care: 身体护理
    hair care: 护发, 头发护理; 洗护
    washing hair: 洗头 < hair care
    scalp: 头皮 < hair care
    hair condition: 发质 < hair care
    hairstyle: 发型
    short hair: 短发 < hairstyle
    long hair: 长发 < hairstyle
    curly hair: 卷发 < hairstyle
    perm: 烫发 < hairstyle
    fringe: 刘海 < hairstyle
    braid: 编发; 辫子 < hairstyle
    ponytail: 马尾; 高马尾 < hairstyle
    hair bun: 丸子头 < hairstyle
    layered cut: 层次剪; 高层次? < hairstyle
    hair salon: 理发店; 发型师, 托尼老师
    hair dyeing: 染发, 染头发
    dyeing at home: 自己染发, 自染; 在家染发 < hair dyeing
    hair bleaching: 漂发; 漂染 < hair dyeing
    highlights: 挑染; 挂耳染 < hair dyeing
    hair colour: 发色
    manicure: 美甲
    short nails: 短甲, 短指甲, 小短甲 < manicure
    cat-eye nails: 猫眼美甲, 猫眼? < manicure
    french nails: 法式美甲, 法式甲 < manicure
    eyelash extensions: 美睫; 种睫毛
    cosmetic medicine: 医美
    skin booster: 水光针 < cosmetic medicine
    photofacial: 光子嫩肤 < cosmetic medicine
    hair removal: 脱毛
    luxury goods: 奢侈品
  colour:
    flaxen hair: 亚麻色; 亚麻棕, 亚麻灰棕 < hair colour
    dark tea hair: 黑茶色, 黑茶? < hair colour
    cool brown hair: 冷棕色, 冷棕; 冷茶棕, 冷茶色 < hair colour
    red brown hair: 红棕色, 红棕 < hair colour
    dark brown hair: 深棕色, 深棕; 巧克力色, 黑巧? < hair colour
    milk tea hair: 奶茶色; 奶茶棕 < hair colour
    ash brown hair: 灰棕色, 灰棕; 雾棕 < hair colour
    chestnut hair: 栗棕色, 栗棕; 栗色, 榛果? < hair colour
    blue-black hair: 蓝黑色, 蓝黑 < hair colour
    black hair: 黑发 < hair colour
    blonde hair: 金发; 白金色 < hair colour
  product:
    clothing: 服装, 衣服; 女装, 单品?
    menswear: 男装 < clothing
    top: 上衣 < clothing
    t-shirt: T恤, tee; 短袖 < top
    shirt: 衬衫, 衬衣 < top
    sweater: 毛衣 < top
    knitwear: 针织衫; 针织? < top
    cardigan: 开衫 < knitwear
    hoodie: 卫衣, 帽衫 < top
    base layer: 打底衫; 内搭 < top
    camisole: 吊带 < top
    vest: 背心; 马甲? < top
    turtleneck: 高领 < top
    polo shirt: polo衫 < top
    coat: 外套 < clothing
    overcoat: 大衣 < coat
    trench coat: 风衣 < coat
    jacket: 夹克 < coat
    denim jacket: 牛仔外套 < jacket
    leather jacket: 皮衣, 皮夹克 < jacket
    baseball jacket: 棒球服 < jacket
    blazer: 西装, 西服; 西装外套 < coat
    down jacket: 羽绒服 < coat
    padded coat: 棉服, 棉袄 < coat
    shell jacket: 冲锋衣 < coat
    fur coat: 皮草 < coat
    sun-protective clothing: 防晒衣, 防晒服 < coat
    skirts and dresses: 裙装, 裙子 < clothing
    dress: 连衣裙 < skirts and dresses
    floral dress: 碎花裙, 碎花连衣裙 < dress
    white dress: 小白裙, 白色连衣裙; 白裙子 < dress
    little black dress: 小黑裙, 黑色连衣裙 < dress
    slip dress: 吊带裙 < dress
    evening gown: 礼服 < dress
    wedding dress: 婚纱 < dress
    qipao: 旗袍 < dress
    skirt: 半身裙, 半裙 < skirts and dresses
    pleated skirt: 百褶裙 < skirt
    miniskirt: 短裙 < skirt
    horse-face skirt: 马面裙 < skirt
    long skirt: 长裙 < skirts and dresses
    hanfu: 汉服 < clothing
    trousers: 裤子; 长裤, 裤装 < clothing
    jeans: 牛仔裤 < trousers
    wide-leg trousers: 阔腿裤 < trousers
    straight trousers: 直筒裤 < trousers
    flared trousers: 喇叭裤; 微喇裤 < trousers
    cargo trousers: 工装裤 < trousers
    suit trousers: 西裤, 西装裤 < trousers
    sweatpants: 卫裤; 运动裤 < trousers
    footless tights: 打底裤; 鲨鱼裤 < trousers
    shorts: 短裤 < clothing
    matching set: 套装? < clothing
    underwear: 内衣; 文胸 < clothing
    pyjamas: 睡衣; 家居服 < clothing
    swimsuit: 泳衣, 泳装 < clothing
    sock: 袜子 < clothing
    tights: 丝袜; 连裤袜, 光腿神器 < sock
    shoes: 鞋子; 鞋履
    high heels: 高跟鞋 < shoes
    pointed shoe: 尖头鞋; 尖头? < shoes
    flat shoe: 平底鞋; 单鞋 < shoes
    loafer: 乐福鞋 < shoes
    mary jane: 玛丽珍, 玛丽珍鞋 < shoes
    sneakers: 运动鞋; 球鞋 < shoes
    white sneaker: 小白鞋 < sneakers
    chunky sneaker: 老爹鞋 < sneakers
    canvas shoe: 帆布鞋 < shoes
    platform shoe: 厚底鞋 < shoes
    sandal: 凉鞋 < shoes
    slipper: 拖鞋 < shoes
    clog: 洞洞鞋 < shoes
    boots: 靴子 < shoes
    ankle boot: 短靴, 踝靴 < boots
    tall boot: 长靴, 长筒靴 < boots
    martin boot: 马丁靴 < boots
    snow boot: 雪地靴 < boots
    bag: 包包
    handbag: 手提包 < bag
    tote bag: 托特包 < bag
    shoulder bag: 单肩包; 腋下包 < bag
    crossbody bag: 斜挎包 < bag
    canvas bag: 帆布包 < bag
    backpack: 双肩包; 背包 < bag
    wallet: 钱包; 卡包 < bag
    accessory: 配饰; 饰品
    hat: 帽子 < accessory
    baseball cap: 棒球帽; 鸭舌帽 < hat
    beret: 贝雷帽 < hat
    bucket hat: 渔夫帽 < hat
    beanie: 毛线帽, 针织帽; 冷帽 < hat
    sun hat: 遮阳帽; 防晒帽, 草帽 < hat
    graduation cap: 学士帽; 毕业帽 < hat
    santa hat: 圣诞帽 < hat
    scarf: 围巾 < accessory
    silk scarf: 丝巾 < accessory
    glove: 手套 < accessory
    belt: 腰带; 皮带 < accessory
    glasses: 眼镜; 镜框 < accessory
    sunglasses: 墨镜, 太阳镜 < glasses
    watch: 手表, 腕表 < accessory
    hair accessory: 发饰; 发箍, 发圈 < accessory
    wig: 假发 < accessory
    jewellery: 首饰; 珠宝 < accessory
    necklace: 项链 < jewellery
    earrings: 耳环; 耳钉, 耳饰 < jewellery
    ring: 戒指 < jewellery
    bracelet: 手链; 手镯, 手串 < jewellery
    cosmetics: 化妆品
    foundation: 粉底液, 粉底 < cosmetics
    cushion compact: 气垫? < cosmetics
    concealer: 遮瑕 < cosmetics
    primer: 妆前乳; 隔离霜 < cosmetics
    setting powder: 散粉; 定妆粉 < cosmetics
    setting spray: 定妆喷雾 < cosmetics
    blusher: 腮红 < cosmetics
    highlighter: 高光? < cosmetics
    contour: 修容 < cosmetics
    eyeshadow: 眼影, 眼影盘 < cosmetics
    eyeliner: 眼线笔; 眼线 < cosmetics
    mascara: 睫毛膏 < cosmetics
    false eyelashes: 假睫毛 < cosmetics
    eyebrow pencil: 眉笔 < cosmetics
    lipstick: 口红 < cosmetics
    lip glaze: 唇釉; 唇泥, 唇蜜 < cosmetics
    coloured contacts: 美瞳 < cosmetics
    makeup brush: 化妆刷 < cosmetics
    perfume: 香水
    lip balm: 润唇膏; 唇膏 < skincare
    face wash: 洗面奶; 洁面 < skincare
    makeup remover: 卸妆; 卸妆油, 卸妆水, 卸妆膏 < skincare
    toner: 爽肤水, 化妆水 < skincare
    face lotion: 乳液; 水乳 < skincare
    serum: 精华液, 精华? < skincare
    face cream: 面霜 < skincare
    eye cream: 眼霜 < skincare
    face mask: 面膜 < skincare
    sunscreen: 防晒霜, 防晒乳 < sun protection
    sun spray: 防晒喷雾 < sun protection
    beauty device: 美容仪 < skincare
    body lotion: 身体乳, 润肤乳 < body care
    body wash: 沐浴露, 沐浴乳 < body care
    body scrub: 磨砂膏 < body care
    hand cream: 护手霜 < body care
    shampoo: 洗发水, 洗发露, 洗头膏 < hair care
    conditioner: 护发素 < hair care
    hair mask: 发膜 < hair care
    hair oil: 护发精油 < hair care
    hair dye: 染发膏, 染发剂; 泡泡染 < hair dyeing
    hair drier: 吹风机
    curling iron: 卷发棒
    press-on nails: 穿戴甲, 穿戴美甲 < manicure
    nail glue: 果冻胶 < manicure
    nail polish: 指甲油; 甲油胶 < manicure
  material:
    cotton: 纯棉, 全棉
    wool: 羊毛
    cashmere: 羊绒
    silk: 真丝; 桑蚕丝
    linen: 棉麻; 亚麻面料, 亚麻布
    denim: 牛仔?, 丹宁
    leather: 真皮; 皮革
    suede: 麂皮
    lace: 蕾丝
    pearl: 珍珠?
    gold jewellery: 金饰; 足金
    jade: 翡翠; 和田玉
    niacinamide: 烟酰胺
    hyaluronic acid: 玻尿酸, 透明质酸
    retinol: 视黄醇, a醇
    salicylic acid: 水杨酸
    ceramide: 神经酰胺
    amino acid: 氨基酸?
  style:
    gentle style: 温柔风; 温柔?
    elegant: 优雅
    poised look: 气质
    casual style: 休闲风; 休闲?
    sweet style: 甜美; 甜妹
    girlish: 少女感, 少女风
    sweet and cool: 甜酷
    hot girl style: 辣妹
    sweet and sexy: 纯欲
    mature style: 轻熟风; 御姐
    bookish style: 知识分子风; 高智感, 知性
    preppy: 学院风
    old money: 老钱风, 老钱
    clean fit: cleanfit
    streetwear: 街头风
    athleisure: 运动风
    mountain style: 山系
    maillard style: 美拉德
    dopamine dressing: 多巴胺穿搭
    y2k: 千禧风
    tweed style: 小香风
    hong kong style: 港风
    western style: 欧美风
    mixed-race look: 混血感; 混血?
    forest style: 森系
    lolita: 洛丽塔
    basics: 基础款
    stripes: 条纹
    plaid: 格纹; 格子?
    polka dots: 波点
    leopard print: 豹纹
    floral print: 碎花
    loose fit: 宽松; oversize
    slim fit: 修身?
    high waist: 高腰
    cropped length: 短款
    long length: 长款
    misty finish: 雾感; 冷雾, 哑光
    understated: 低调?
  claim:
    slimming: 显瘦; 遮肉, 藏肉
    looks taller: 显高
    lengthens legs: 显腿长; 拉长比例, 拉长腿
    brightens complexion: 显白; 提亮肤色, 衬肤色
    looks younger: 减龄; 显嫩
    face-slimming: 显脸小; 修饰脸型
    goes with anything: 百搭
    suits anyone: 不挑人; 不挑皮, 不挑肤色
    keeps warm: 保暖
    breathable: 透气
    hydrating: 保湿; 补水, 滋润
    oil control: 控油
    whitening: 美白
    anti-ageing: 抗老, 抗衰; 抗皱
    firming: 紧致
    acne clearing: 祛痘
    barrier repair: 修护; 修复屏障
    gentle formula: 温和?; 不刺激
    non-greasy: 不油腻, 不黏腻, 不粘腻; 清爽?
    long-wearing: 持妆; 不脱妆
    lasting scent: 留香
    smells good: 好闻; 香香的
    volumising: 蓬松; 高颅顶
    smooth hair: 柔顺; 顺滑?
    anti-dandruff: 去屑
    anti-hair-loss: 防脱
    no bleach needed: 免漂, 不用漂, 无需漂; 不漂
    colour-fast: 不掉色, 不褪色; 锁色
    glossy: 光泽感; 光泽
    quick-setting: 成膜快
  pain_point:
    looks fat: 显胖; 显壮
    looks short: 显矮; 压个子
    dulls complexion: 显黑
    looks older: 显老
    thick legs: 腿粗; 小腿粗, 大腿粗
    wide hips: 胯宽; 假胯宽
    rubs feet: 磨脚; 累脚
    pilling: 起球
    acne: 痘痘; 长痘, 爆痘, 闷痘
    acne marks: 痘印?
    closed comedones: 闭口?
    blackheads: 黑头
    large pores: 毛孔粗大; 毛孔
    dull skin: 暗沉; 暗黄
    dark circles: 黑眼圈
    wrinkles: 皱纹; 细纹, 法令纹
    dark spots: 色斑; 雀斑
    redness: 泛红
    bumpy skin: 鸡皮?
    tanning: 晒黑
    sunburn: 晒伤
    cakey makeup: 卡粉; 浮粉
    makeup wearing off: 脱妆
    product pilling: 搓泥
    stinging: 刺痛
    white cast: 假白; 泛白?
    sticky feel: 黏腻, 粘腻
    hair loss: 脱发, 掉发, 掉头发
    dandruff: 头屑, 头皮屑
    frizz: 毛躁?
    grey hair: 白发, 白头发
    colour fading: 掉色, 褪色
    dark roots: 布丁头
  audience:
    petite: 小个子, 矮个子
    tall women: 高个子
    curvy: 微胖
    plus size: 大码
    pear shape: 梨形身材, 梨形, 梨型
    apple shape: 苹果型身材, 苹果型
    round face: 圆脸
    square face: 方脸; 方圆脸
    oily skin: 油皮, 油性皮肤; 大油田
    dry skin: 干皮, 干性皮肤
    oily combination skin: 混油皮, 混油
    dry combination skin: 混干皮
    sensitive skin: 敏感肌, 敏皮
    acne-prone skin: 痘肌; 油痘肌
    yellow undertone: 黄皮; 黄黑皮
    fair skin: 白皮; 冷白皮
    deep skin tone: 黑皮
    fine flat hair: 细软塌; 细软发, 扁塌
    oily hair: 油头
  brand:
    uniqlo: 优衣库
    zara: ZARA
    urban revivo: UR
    chanel: 香奈儿
    dior: 迪奥
    louis vuitton: 路易威登, lv
    gucci: 古驰
    hermes: 爱马仕
    prada: 普拉达
    miu miu: 缪缪
    celine: 赛琳, 思琳
    coach brand: 蔻驰
    ralph lauren: 拉夫劳伦
    bosideng: 波司登
    ugg: UGG
    converse: 匡威
    crocs: 卡骆驰
    cartier: 卡地亚
    chow tai fook: 周大福
    ysl: 圣罗兰
    armani: 阿玛尼
    mac cosmetics: 魅可; mac?
    nars: NARS
    estee lauder: 雅诗兰黛
    lancome: 兰蔻
    l'oreal: 欧莱雅
    la mer: 海蓝之谜
    sk-ii: SK-II, sk2
    shiseido: 资生堂
    anessa: 安热沙, 安耐晒
    la roche-posay: 理肤泉
    kiehl's: 科颜氏
    skinceuticals: 修丽可
    olay: 玉兰油
    proya: 珀莱雅
    winona: 薇诺娜
    maogeping: 毛戈平
    florasis: 花西子
    perfect diary: 完美日记
    judydoll: 橘朵
    mistine: 蜜丝婷
    biore: 碧柔
    nivea: 妮维雅
    vaseline: 凡士林
    cerave: 适乐肤
    johnson's: 强生
    dove: 多芬
    kerastase: 卡诗
    schwarzkopf: 施华蔻
    pantene: 潘婷
    head & shoulders: 海飞丝
    kao: 花王
    okcs: OKCS
    yisiyun: 忆丝芸
    jo malone: 祖玛珑, 祖马龙
# Words nearby that settle a loose spelling, whatever the category.
concepts:
  mac cosmetics: {context: [口红, 唇, 色号, 粉底, 子弹头]}
  serum: {context: [面霜, 美白, 抗老, 护肤, 保湿]}
  denim: {context: [穿, 面料, 衬衫]}
