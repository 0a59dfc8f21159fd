# Words for telling brands from ordinary words, and for a clause's stance.

# Right after a name, these make it a brand.
endings: [公司, 官方, 官网, 旗舰店, 专卖店, 专柜, 品牌, 牌, 家的, 新品, 用户, 客服, 售后, 发布会]
# Written onto a Latin name with no space.
joined: [pro, max, plus, ultra, mini, air, se, os, app, vlog, watch, pencil, music, id, pay, tv, store, find, reno, x, s]
# After a number, these make it a quantity and no model.
units: [个, 颗, 只, 克, 斤, 两, 块, 片, 勺, 碗, 份, 元, 盒, 箱, 杯, 分钟, 小时, 月, 号, 日, 年, 天, 岁, 点, g, kg, ml]
# Near a doubtful spelling, these speak for the ordinary word.
ordinary: [吃, 煮, 熬, 粥, 切块, 切片, 削皮, 去皮, 洗净, 水果, 香蕉, 鸡蛋, 红枣, 食材, 早餐, 榨汁, 辅食, 果泥]
# English words that are also names of brands.
english: [apple, mac, honor, dove, clear, coach, gap, shell, fresh, origins, benefit, nothing, notion, air, mini, pocket, action, mate, nova, galaxy, canon, lush, "on", only, mango, essence, simple, sharp, mars, orange]
positive: [推荐, 好用, 好看, 好闻, 好吃, 好喝, 喜欢, 爱了, 回购, 真香, 很香, 不错, 满意, 惊艳, 值得, 划算, 性价比高, 靠谱, 安利, 种草, 神器, 封神, 绝了, 绝绝子, 无敌, 流畅, 清爽, 顺滑, 耐用, 舒服, 出片, 本命, 首选, 好评, 厉害, 很强, 很棒, 有效, 管用, yyds, love, great, best, recommend]
negative: [难用, 难看, 难闻, 难吃, 踩雷, 避雷, 翻车, 后悔, 失望, 智商税, 垃圾, 拔草, 差评, 退货, 退了, 卡顿, 太卡, 很卡, 发烫, 发热严重, 闪退, 坏了, 吃灰, 搓泥, 闷痘, 爆痘, 过敏, 假白, 辣眼, 油腻, 掉发, 头痒, 太贵, 好贵, 很贵, 有点贵, 一般般, 很一般, 太差, 很差, 不行, 没用, 没效果, 别买, 不要买, 割韭菜, 坑人, hate, worst, broken]
denials: [不, 不太, 不是很, 不怎么, 不会, 没, 没有, 没那么, 并不, 绝不, 从不, 不再, "not ", "never "]
# A question takes no stance.
asking: [吗, 嘛, "?", 哪个, 哪款, 怎么样, 求推荐, 有没有, 好不好]
# What stands before these is the worse of two.
worse_than: [不如, 比不上, 比不过, 不及]
