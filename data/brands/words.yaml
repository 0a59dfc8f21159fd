# Words for telling brands from ordinary words.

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
# After a name and its model, these are things made for it or after it, mostly by someone else.
hangers_on: [壳, 手机壳, 保护壳, 保护套, 贴膜, 钢化膜, 表带, 支架, 配件, 壁纸, 同款, 平替, 风格]
# Right before a name, these say that the sentence is about something else.
set_aside: [除了, 不是, 不像, 没有, 没带, 没买, 从, 仿, 抄]
# At the end of a name's clause, these say that the next clauses are about something else.
measured_against: [相比, 比起来, 对比, 比较, 不同, 不一样]
