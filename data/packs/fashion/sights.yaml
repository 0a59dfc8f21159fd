# Things that can be seen, and how each looks to the detector.
concepts:
  shampoo: {zh: 洗发水, sight: {use: mentioned, broader: bottle, prompts: [a bottle of shampoo]}}
  conditioner:
    zh: 护发素
    sight:
      use: mentioned
      broader: bottle
      prompts: [a bottle of hair conditioner]
  body wash: {zh: 沐浴露, sight: {use: mentioned, broader: bottle, prompts: [a bottle of body wash]}}
  body lotion:
    zh: 身体乳
    sight:
      use: mentioned
      broader: bottle
      prompts: [a bottle of body lotion]
  serum:
    zh: 精华
    sight:
      use: mentioned
      broader: bottle
      prompts: [a dropper bottle of face serum]
  foundation:
    zh: 粉底液
    sight:
      use: mentioned
      broader: bottle
      prompts: [a bottle of liquid foundation]
  perfume: {zh: 香水, sight: {use: mentioned, broader: bottle, prompts: [a perfume bottle]}}
  nail polish:
    zh: 指甲油
    sight:
      use: mentioned
      broader: bottle
      prompts: [a bottle of nail polish]
  face cream: {zh: 面霜, sight: {use: mentioned, broader: jar, prompts: [a jar of face cream]}}
  aloe gel: {zh: 芦荟胶, sight: {use: mentioned, broader: jar, prompts: [a tub of aloe vera gel]}}
  sunscreen: {zh: 防晒霜, sight: {use: mentioned, broader: packaging, prompts: [a tube of sunscreen]}}
  face wash:
    zh: 洗面奶
    sight:
      use: mentioned
      broader: tube
      prompts: [a tube of facial cleanser]
  face mask: {zh: 面膜, sight: {use: mentioned, broader: packet, prompts: [a sheet mask packet]}}
  cosmetics: {zh: 化妆品, sight: {use: broad, traits: [confusable, printed]}}
  lipstick: {zh: 口红, sight: {broader: cosmetics, prompts: [a tube of lipstick]}}
  eyeshadow: {zh: 眼影, sight: {broader: cosmetics, prompts: [an eyeshadow palette]}}
  powder compact: {zh: 粉饼, sight: {broader: cosmetics}}
  makeup brush: {zh: 化妆刷, sight: {broader: brush}}
  earrings: {zh: 耳环, sight: {broader: accessory, prompts: [an earring]}}
  hair clip: {zh: 发夹, sight: {broader: accessory}}
  belt: {zh: 腰带, sight: {broader: accessory, parts: [clasp]}}
  boots: {zh: 靴子, sight: {broader: shoes, prompts: [a boot]}}
  high heels: {zh: 高跟鞋, sight: {broader: shoes, prompts: [a high-heeled shoe]}}
  sneakers: {zh: 运动鞋, sight: {broader: shoes, prompts: [a sneaker]}}
  down jacket: {zh: 羽绒服, sight: {broader: coat, prompts: [a puffer jacket]}}
  hoodie: {zh: 卫衣, sight: {broader: top}}
  toner: {zh: 爽肤水, sight: {use: mentioned, broader: bottle, prompts: [a bottle of facial toner]}}
  makeup remover: {zh: 卸妆, sight: {use: mentioned, broader: bottle, prompts: [a bottle of cleansing oil]}}
  hand cream: {zh: 护手霜, sight: {use: mentioned, broader: tube, prompts: [a tube of hand cream]}}
  eye cream: {zh: 眼霜, sight: {use: mentioned, broader: jar, prompts: [a small jar of eye cream]}}
  mascara: {zh: 睫毛膏, sight: {use: mentioned, broader: cosmetics, prompts: [a tube of mascara, a mascara wand]}}
  blusher: {zh: 腮红, sight: {use: mentioned, broader: cosmetics, prompts: [a pan of pink blush]}}
  eyeliner: {zh: 眼线笔, sight: {use: mentioned, broader: cosmetics, prompts: [an eyeliner pen]}}
  eyebrow pencil: {zh: 眉笔, sight: {use: mentioned, broader: cosmetics}}
  lip glaze: {zh: 唇釉, sight: {use: mentioned, broader: cosmetics, prompts: [a tube of lip gloss]}}
  concealer: {zh: 遮瑕, sight: {use: mentioned, broader: cosmetics, prompts: [a tube of concealer]}}
  setting powder: {zh: 散粉, sight: {use: mentioned, broader: cosmetics, prompts: [a jar of loose face powder]}}
  makeup sponge: {zh: 美妆蛋, sight: {use: mentioned, prompts: [an egg-shaped makeup sponge]}}
  curling iron: {zh: 卷发棒, sight: {use: mentioned, broader: appliance}}
