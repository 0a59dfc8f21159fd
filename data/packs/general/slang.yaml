# Slang. The longest spelling wins, so each of these hides the plain word inside it.
concepts:
  xianyu: {includes: [海鲜市场, 某鱼]}
  # In a post about food, or beside one of these words, it is what it says.
  seafood: {includes: [海鲜市场], loose: [海鲜市场], context: [螃蟹, 生蚝, 虾, 加工, 摊位, 渔港, 砍价]}
  taobao: {includes: [某宝, 桃宝]}
  pinduoduo: {includes: [并夕夕]}
  douyin: {includes: [某音]}
  bilibili: {includes: [小破站]}
  wechat: {includes: [绿泡泡]}
lists:
  not_concepts: [
    电子榨菜, 电子宠物, 蓝瘦香菇, 舔狗, 菜狗, 加班狗, 考研狗, 学生狗, 累成狗, 撒狗粮, 吃狗粮, 精神食粮, 丢了西瓜, 烫手山芋, 糖衣炮弹,
    分蛋糕, 做大蛋糕, 蛋糕做大, 豆腐渣, 吃豆腐, 打酱油, 三明治沟通, 番茄工作, 草莓鼻, 草莓腿, 苹果脸, 瓜子脸, 橘子皮肤, 香蕉人,
    鸡蛋里挑骨头, 头皮发麻, 马卡龙色, 猫meme, 猫猫meme, 猫猫表情包, 猫咪表情包, 狗狗表情包, 招财猫, 机器猫]
