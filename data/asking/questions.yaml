# How questions are read.

# Words for a kind of element, beyond its own name in the packs.
kinds:
  picture: [图片, 照片, 封面, 配图, 拼图, 图像, 张图, picture, image, photo, cover, collage]
  title: [标题, title, headline]
  body: [正文, 文案, 文本, 文字, body, text, caption]
  hashtags: [话题标签, 标签, hashtag, tag]
  video: [视频, video]
  audio: [音频, 录音, audio]
  object: [物体, 物品, object]

# Words that frame a question and are not what it is about.
framing_phrases: [可以用哪些, 应该用哪些, 用哪些, 用什么, 从哪些, 有哪些, 品牌手册, 品牌指南, 品牌规范, 我们的品牌, 我们品牌, brand guidelines, brand guides, brand guide, brand book, style guide, our brand]
framing: >-
  分 的 了 吗 呢 吧 啊 是 有 在 和 与 或 及 对 把 被 给 从 用 里 中 上 下 这 那 该 本 它 我 你 们 要 会 能 可 都 还 就 也 更 最 很 个 篇 条 张 件 段 种 些 来 去 说 问 讲 写 看 找 请 啥 哪 几 多 高 好 再 类 帖 赞 吃 做 让 按 到 得 地 时 应 不 没 为 火 爆 拆 带 举 搜 查 一 款 只 块
  什么 怎么 怎样 怎么样 如何 为什么 哪些 哪个 哪里 哪种 多少 是否 是不是 有没有 能不能 可以 应该 需要 能否 请问 一下 一个 一篇 一张 一件 一段 一条 一些 几个 这个 这篇 这张 这段 这件 这类 这种 这些 那些 我们 你们 大家 关于 对于 有关 相关 提到 出现 适合 通常 一般 现在 最近 正在 目前 比较 容易 继续 进行 使用 什么样 东西 意思 时候 一共 总共 里面 库里 告诉 知道 要求 规定 获得 得到 带来 提高 提升 避免 少用 别用 少做 更低 更少 更差 发帖 消退 更多 更高 更好 最多 最高 最好
  帖子 笔记 小红书 内容 特征 元素 维度 角度 方面 描述 总结 概括 归纳 拆分 分割 切分 拆解 细分 再分 可分 分解 部分 部件 工具 方法 趋势 上升 下降 走红 变火 越来越 过气 流行 爆款 爆文 受欢迎 欢迎 高赞 点赞 收藏 互动 评论 评论区 转发 分享 数据 表现 效果 读者 网友 关注 注意 在意 关心 吐槽 评价 常用 常见 话题 钩子 例子 示例 案例 举例 同义词 别名 叫法 属于 网上 上网 联网 手册 规范 指南 资料 文档
  a an the of to in on at for from with about by and or is are was were be been do does did can could should would will may it its this that these those such there i we you my our your me us what which who how why when where many much more most any some get gets give go goes use used using tell say says said ask asks notice think care show find make have has please along up into further best well now right lately recently often s mean means kind sort
  post posts note notes xiaohongshu feature features element elements dimension dimensions aspect aspects describe describes described describing summary summed sum summarise summarize summarised summarized divide divides divided divisible split segment decompose part parts tool tools method methods trend trends trending rising falling growing declining fading top liked saved shared commented avoid fewer worse hit hits viral popular perform performs work works likes saves shares engagement comment comments commenters readers common commonly frequent hook hooks example examples mention mentions define synonym synonyms alias aliases web online internet search guide guides guideline guidelines store
