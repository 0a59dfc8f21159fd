# name: 中文名, synonym, ambiguous synonym?; narrower or related word < parent
vocabulary:
  topic:
    pet: 宠物; 萌宠?, 毛孩子, 养宠
    cat: 猫, 猫咪, 猫猫; 小猫, 养猫 < pet
    kitten: 幼猫; 奶猫 < cat
    ragdoll cat: 布偶猫 < cat
    british shorthair: 英短; 蓝猫, 金渐层, 银渐层 < cat
    ginger cat: 橘猫 < cat
    tabby cat: 狸花猫, 狸花 < cat
    maine coon: 缅因猫 < cat
    stray cat: 流浪猫 < cat
    dog: 狗?, 狗狗, 狗子; 小狗, 养狗 < pet
    puppy: 幼犬 < dog
    golden retriever: 金毛 < dog
    corgi: 柯基 < dog
    shiba inu: 柴犬 < dog
    border collie: 边牧 < dog
    poodle: 泰迪犬, 贵宾犬; 泰迪? < dog
    bichon: 比熊 < dog
    samoyed: 萨摩耶 < dog
    husky: 哈士奇 < dog
    labrador: 拉布拉多 < dog
    stray dog: 流浪狗 < dog
    hamster: 仓鼠 < pet
    # The next four are as often a zodiac sign, a character or a likeness, so they say no 宠物.
    rabbit: 兔子 < animal
    parrot: 鹦鹉 < animal
    turtle: 乌龟 < animal
    pet fish: 养鱼; 观赏鱼, 金鱼 < animal
    reptile: 爬宠 < pet
    pet adoption: 领养
    walking the dog: 遛狗
    dog training: 训犬, 训狗
    neutering: 绝育
    deworming: 驱虫
    pet grooming: 宠物美容
    pet boarding: 寄养?; 上门喂猫
  place:
    vet clinic: 宠物医院; 兽医
  audience:
    pet owners: 铲屎官; 宠物主人
  product:
    cat food: 猫粮
    dog food: 狗粮
    wet pet food: 主食罐; 猫罐头, 湿粮
    pet treats: 猫条; 宠物零食, 冻干?
    cat litter: 猫砂
    litter box: 猫砂盆
    cat tree: 猫爬架
    scratching post: 猫抓板
    cat teaser: 逗猫棒
    pet bed: 猫窝; 狗窝
    dog lead: 牵引绳
    pet feeder: 喂食器
    fish tank: 鱼缸
  pain_point:
    shedding: 掉毛
    tear stains: 泪痕?
    soft stool: 软便
    ringworm: 猫藓, 猫癣
    wrecking the house: 拆家
  brand:
    royal canin: 皇家猫粮; 皇家狗粮
    myfoodie: 麦富迪
    petkit: 小佩
# Words nearby that settle a loose spelling, whatever the category.
concepts:
  # 萌宠 is as often a toy, a mascot or a zoo's animal.
  pet: {context: [养, 猫, 狗, 犬, 主人, 携, 带上, 入住, 客房, 友好]}
  dog: {context: [养, 遛, 猫, 宠物, 一只, 一条]}
