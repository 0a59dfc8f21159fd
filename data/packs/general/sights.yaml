# Things that can be seen, and how each looks to the detector.
concepts:
  # Broad names, and what holds for everything under them.
  animal: {zh: 动物, sight: {use: broad, traits: [living]}}
  pet: {zh: 宠物, sight: {use: broad, broader: animal}}
  vehicle: {zh: 交通工具, sight: {use: broad, traits: [printed, fixed], parts: [wheel]}}
  food: {zh: 食物, sight: {use: broad, traits: [confusable]}}
  fruit: {zh: 水果, sight: {use: broad, broader: food}}
  vegetable: {zh: 蔬菜, sight: {use: broad, broader: food}}
  dessert: {zh: 甜品, sight: {use: broad, broader: food, parts: [fruit, candle]}}
  cooked dish: {zh: 菜肴, sight: {use: broad, broader: food}}
  drink: {zh: 饮品, sight: {use: broad, traits: [confusable, printed], parts: [straw]}}
  tableware: {zh: 餐具, sight: {use: broad}}
  furniture: {zh: 家具, sight: {use: broad, traits: [fixed]}}
  appliance: {zh: 家电, sight: {use: broad, traits: [printed, fixed]}}
  electronics: {zh: 数码产品, sight: {use: broad, traits: [printed]}}
  packaging:
    zh: 包装
    sight:
      use: broad
      traits: [confusable, printed]
      parts: [product label, bottle cap, pump head]
  clothing: {zh: 服装, sight: {use: broad, traits: [worn, printed], parts: [collar, pocket, bow]}}
  accessory: {zh: 配饰, sight: {use: broad, traits: [worn]}}
  bag: {zh: 包, sight: {use: broad, traits: [worn, printed], parts: [clasp, bag strap]}}
  toy: {zh: 玩具, sight: {use: broad}}
  sports gear: {zh: 运动器材, sight: {use: broad, traits: [printed]}}
  plant: {zh: 植物, sight: {use: broad}}
  sign: {zh: 标牌, sight: {use: broad, traits: [printed]}}
  outfit: {zh: 穿搭, sight: {use: gathering, parts: [clothing, accessory, bag]}}
  # The 80 everyday things, as COCO spells them.
  person:
    zh: 人物
    sight:
      everyday: true
      traits: [living, holds]
      prompts: [a person, a woman, a man, a child]
      parts: [outfit, face, hair, hand, lips, eye]
  bicycle: {zh: 自行车, sight: {everyday: true, broader: vehicle}}
  car: {zh: 汽车, sight: {everyday: true, broader: vehicle}}
  motorcycle: {zh: 摩托车, sight: {everyday: true, broader: vehicle}}
  airplane: {zh: 飞机, sight: {everyday: true, broader: vehicle}}
  bus: {zh: 公交车, sight: {everyday: true, broader: vehicle}}
  train: {zh: 火车, sight: {everyday: true, broader: vehicle}}
  truck: {zh: 卡车, sight: {everyday: true, broader: vehicle}}
  boat: {zh: 船, sight: {everyday: true, broader: vehicle}}
  traffic light: {zh: 红绿灯, sight: {everyday: true}}
  fire hydrant: {zh: 消防栓, sight: {everyday: true}}
  stop sign: {zh: 停车标志, sight: {everyday: true, broader: sign}}
  parking meter: {zh: 停车计时器, sight: {everyday: true}}
  bench: {zh: 长椅, sight: {everyday: true, broader: furniture}}
  bird: {zh: 鸟, sight: {everyday: true, broader: animal}}
  cat: {zh: 猫, sight: {everyday: true, broader: pet}}
  dog: {zh: 狗, sight: {everyday: true, broader: pet}}
  horse: {zh: 马, sight: {everyday: true, broader: animal}}
  sheep: {zh: 羊, sight: {everyday: true, broader: animal}}
  cow: {zh: 牛, sight: {everyday: true, broader: animal}}
  elephant: {zh: 大象, sight: {everyday: true, broader: animal}}
  bear: {zh: 熊, sight: {everyday: true, broader: animal}}
  zebra: {zh: 斑马, sight: {everyday: true, broader: animal}}
  giraffe: {zh: 长颈鹿, sight: {everyday: true, broader: animal}}
  backpack: {zh: 双肩包, sight: {everyday: true, broader: bag}}
  umbrella: {zh: 伞, sight: {everyday: true}}
  handbag: {zh: 手提包, sight: {everyday: true, broader: bag, prompts: [a handbag, a shoulder bag]}}
  tie: {zh: 领带, sight: {everyday: true, broader: accessory, prompts: [a necktie]}}
  suitcase: {zh: 行李箱, sight: {everyday: true}}
  frisbee: {zh: 飞盘, sight: {everyday: true, broader: sports gear}}
  skis: {zh: 滑雪双板, sight: {everyday: true, broader: sports gear, prompts: [skis]}}
  snowboard: {zh: 滑雪单板, sight: {everyday: true, broader: sports gear}}
  sports ball: {zh: 球, sight: {everyday: true, broader: sports gear}}
  kite: {zh: 风筝, sight: {everyday: true, broader: toy}}
  baseball bat: {zh: 棒球棒, sight: {everyday: true, broader: sports gear}}
  baseball glove: {zh: 棒球手套, sight: {everyday: true, broader: sports gear}}
  skateboard: {zh: 滑板, sight: {everyday: true, broader: sports gear}}
  surfboard: {zh: 冲浪板, sight: {everyday: true, broader: sports gear}}
  tennis racket: {zh: 网球拍, sight: {everyday: true, broader: sports gear}}
  bottle:
    zh: 瓶子
    sight:
      everyday: true
      broader: packaging
      prompts: [a bottle, a pump bottle, a plastic bottle with a label]
  wine glass: {zh: 酒杯, sight: {everyday: true, broader: tableware}}
  cup:
    zh: 杯子
    sight:
      everyday: true
      broader: tableware
      traits: [printed]
      prompts: [a cup, a mug, a drinking glass]
      parts: [straw, drink]
  fork: {zh: 叉子, sight: {everyday: true, broader: tableware}}
  knife: {zh: 刀, sight: {everyday: true, broader: tableware}}
  spoon: {zh: 勺子, sight: {everyday: true, broader: tableware}}
  bowl: {zh: 碗, sight: {everyday: true, broader: tableware, traits: [vessel], parts: [food]}}
  banana: {zh: 香蕉, sight: {everyday: true, broader: fruit}}
  apple: {zh: 苹果, sight: {everyday: true, broader: fruit}}
  sandwich: {zh: 三明治, sight: {everyday: true, broader: food}}
  orange: {zh: 橙子, sight: {everyday: true, broader: fruit, prompts: [an orange fruit]}}
  broccoli: {zh: 西兰花, sight: {everyday: true, broader: vegetable, prompts: [broccoli]}}
  carrot: {zh: 胡萝卜, sight: {everyday: true, broader: vegetable}}
  hot dog: {zh: 热狗, sight: {everyday: true, broader: food}}
  pizza: {zh: 披萨, sight: {everyday: true, broader: food}}
  donut: {zh: 甜甜圈, sight: {everyday: true, broader: dessert}}
  cake: {zh: 蛋糕, sight: {everyday: true, broader: dessert, prompts: [a cake, a slice of cake]}}
  chair: {zh: 椅子, sight: {everyday: true, broader: furniture}}
  couch:
    zh: 沙发
    sight:
      everyday: true
      broader: furniture
      traits: [surface]
      prompts: [a couch]
      parts: [pillow]
  potted plant: {zh: 盆栽, sight: {everyday: true, broader: plant}}
  bed: {zh: 床, sight: {everyday: true, broader: furniture, traits: [surface], parts: [pillow, quilt, headboard]}}
  dining table:
    zh: 餐桌
    sight:
      everyday: true
      broader: furniture
      traits: [surface]
      prompts: [a dining table, a table]
      parts: [tableware, food, drink, bottle, vase]
  toilet: {zh: 马桶, sight: {everyday: true}}
  tv:
    zh: 电视
    sight:
      everyday: true
      broader: electronics
      prompts: [a television, a computer monitor]
  laptop: {zh: 笔记本电脑, sight: {everyday: true, broader: electronics}}
  mouse: {zh: 鼠标, sight: {everyday: true, broader: electronics, prompts: [a computer mouse]}}
  remote: {zh: 遥控器, sight: {everyday: true, broader: electronics, prompts: [a remote control]}}
  keyboard: {zh: 键盘, sight: {everyday: true, broader: electronics, prompts: [a computer keyboard]}}
  cell phone:
    zh: 手机
    sight:
      everyday: true
      broader: electronics
      prompts: [a cell phone, a smartphone]
      parts: [camera lens]
  microwave: {zh: 微波炉, sight: {everyday: true, broader: appliance}}
  oven: {zh: 烤箱, sight: {everyday: true, broader: appliance}}
  toaster: {zh: 烤面包机, sight: {everyday: true, broader: appliance}}
  sink: {zh: 水槽, sight: {everyday: true, parts: [tap]}}
  refrigerator: {zh: 冰箱, sight: {everyday: true, broader: appliance}}
  book: {zh: 书, sight: {everyday: true, traits: [printed]}}
  clock: {zh: 时钟, sight: {everyday: true, traits: [printed]}}
  vase: {zh: 花瓶, sight: {everyday: true}}
  scissors: {zh: 剪刀, sight: {everyday: true, prompts: [scissors]}}
  teddy bear:
    zh: 毛绒玩具
    sight:
      everyday: true
      broader: toy
      prompts: [a teddy bear, a plush toy]
  hair drier: {zh: 吹风机, sight: {everyday: true, broader: appliance, prompts: [a hair dryer]}}
  toothbrush: {zh: 牙刷, sight: {everyday: true}}
  # People, and what they wear.
  hand:
    zh: 手
    sight:
      traits: [living, holds]
      prompts: [a human hand, a hand and forearm, a hand in a plastic glove]
      parts: [ring, bracelet, watch, manicure]
  face: {zh: 脸, sight: {traits: [living, part], prompts: [a human face], parts: [lips, eye]}}
  lips: {zh: 嘴唇, sight: {traits: [part], prompts: [human lips, lips with lipstick on]}}
  eye: {zh: 眼睛, sight: {traits: [living, part], prompts: [a human eye]}}
  hair: {zh: 头发, sight: {traits: [part], prompts: [human hair]}}
  cartoon character:
    zh: 卡通形象
    sight:
      traits: [living, holds]
      prompts: [a cartoon character, a cartoon animal, a drawing of a person]
      parts: [outfit, hand]
  top:
    zh: 上衣
    sight: {broader: clothing, prompts: [a shirt, a t-shirt, a sweater, a blouse, a tank top]}
  coat:
    zh: 外套
    sight: {broader: clothing, traits: [outer], prompts: [a coat, a jacket, a blazer, a trench coat]}
  skirts and dresses: {zh: 裙装, sight: {use: broad, broader: clothing}}
  dress: {zh: 连衣裙, sight: {broader: skirts and dresses}}
  skirt: {zh: 半身裙, sight: {broader: skirts and dresses}}
  trousers: {zh: 裤子, sight: {broader: clothing, prompts: [trousers, jeans]}}
  shorts: {zh: 短裤, sight: {broader: trousers, prompts: [shorts]}}
  shoes: {zh: 鞋, sight: {broader: accessory, prompts: [a shoe]}}
  hat: {zh: 帽子, sight: {broader: accessory, prompts: [a hat, a baseball cap]}}
  helmet: {zh: 头盔, sight: {broader: accessory}}
  glasses: {zh: 眼镜, sight: {broader: accessory, prompts: [eyeglasses, sunglasses]}}
  scarf: {zh: 围巾, sight: {broader: accessory}}
  watch: {zh: 手表, sight: {broader: accessory, prompts: [a wristwatch]}}
  necklace: {zh: 项链, sight: {broader: accessory}}
  bracelet: {zh: 手链, sight: {broader: accessory}}
  ring: {zh: 戒指, sight: {broader: accessory, prompts: [a finger ring]}}
  manicure: {zh: 美甲, sight: {use: mentioned, prompts: [painted fingernails with nail art]}}
  # Parts of things.
  collar: {zh: 衣领, sight: {traits: [part], prompts: [a shirt collar]}}
  pocket: {zh: 口袋, sight: {traits: [part]}}
  bow: {zh: 蝴蝶结, sight: {traits: [part], prompts: [a ribbon bow]}}
  clasp: {zh: 包扣, sight: {traits: [part], prompts: [a metal clasp, a buckle]}}
  bag strap: {zh: 包带, sight: {traits: [part]}}
  wheel: {zh: 车轮, sight: {traits: [part]}}
  product label: {zh: 瓶贴, sight: {traits: [part, printed], usually_at: [0.35, 0.8]}}
  bottle cap: {zh: 瓶盖, sight: {traits: [part], usually_at: [0, 0.2]}}
  pump head:
    zh: 泵头
    sight: {traits: [part], prompts: [a pump dispenser head], usually_at: [0, 0.2]}
  camera lens: {zh: 镜头, sight: {traits: [part]}}
  headboard: {zh: 床头板, sight: {traits: [part]}}
  lampshade: {zh: 灯罩, sight: {traits: [part], usually_at: [0, 0.6]}}
  tap: {zh: 水龙头, sight: {prompts: [a faucet]}}
  straw: {zh: 吸管, sight: {traits: [part], prompts: [a drinking straw]}}
  # Other things that any post may show.
  plate: {zh: 盘子, sight: {broader: tableware, traits: [surface], parts: [food]}}
  tray: {zh: 托盘, sight: {broader: tableware, traits: [surface], parts: [food]}}
  food container:
    zh: 餐盒
    sight:
      broader: tableware
      traits: [vessel]
      prompts: [a plastic food container]
      parts: [food]
  chopsticks: {zh: 筷子, sight: {broader: tableware, prompts: [chopsticks]}}
  basket: {zh: 篮子, sight: {traits: [vessel], parts: [food]}}
  box: {zh: 盒子, sight: {broader: packaging, prompts: [a box, a cardboard box, a gift box]}}
  jar: {zh: 罐子, sight: {broader: packaging, prompts: [a jar, a round tub with a lid, a tin can]}}
  tube: {zh: 软管, sight: {broader: packaging, prompts: [a squeeze tube]}}
  packet: {zh: 袋装商品, sight: {broader: packaging, prompts: [a sealed packet, a snack bag]}}
  plastic bag: {zh: 塑料袋, sight: {traits: [printed]}}
  shopping bag: {zh: 购物袋, sight: {traits: [printed], prompts: [a paper shopping bag]}}
  shopping cart: {zh: 购物车, sight: {}}
  weighing scale: {zh: 秤, sight: {broader: appliance, prompts: [a digital weighing scale]}}
  brush: {zh: 刷子, sight: {prompts: [a brush, a bath brush]}}
  pen: {zh: 笔, sight: {}}
  flower: {zh: 花, sight: {broader: plant, prompts: [a flower, a bouquet of flowers]}}
  candle: {zh: 蜡烛, sight: {}}
  quilt: {zh: 被子, sight: {traits: [part], prompts: [a duvet]}}
  pillow: {zh: 抱枕, sight: {}}
  lamp: {zh: 灯, sight: {prompts: [a lamp, a floor lamp, a pendant light], parts: [lampshade]}}
  shelf: {zh: 置物架, sight: {broader: furniture, prompts: [a shelf unit]}}
  mirror: {zh: 镜子, sight: {}}
  signboard: {zh: 招牌, sight: {broader: sign, prompts: [a signboard, a price tag]}}
  rabbit: {zh: 兔子, sight: {broader: pet}}
  # Ground and clutter, which would otherwise be given the nearest name.
  bare ground:
    zh: 墙面地面
    sight:
      use: decoy
      prompts: [a wall, a floor, a tiled floor, a blanket, a sheet of tissue paper, a window, a door]
  bare skin: {zh: 皮肤, sight: {use: decoy, prompts: [bare legs, a bare leg, a bare arm]}}
  lettering:
    zh: 字迹
    sight:
      use: decoy
      prompts: [text, a logo, a speech bubble, a barcode, an app icon]
