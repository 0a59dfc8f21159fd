# How a column is understood: its header is split into words, the words stand for concepts, and a
# field is named by some concepts and holds some kind of value. docs/methods/exports.md has more.

# Concepts -> the words that stand for all of them. Case, width, script and plurals do not matter.
words:
  post: note post feed item article 笔记 作品 帖子 贴文 文章 图文
  author: author user creator blogger account owner publisher kol influencer profile home homepage
    writer poster channel koc postedby createdby zuozhe 红人 楼主
    up主 作者 博主 达人 用户 账号 帐号 账户 发布者 发布人 发帖人 创作者 主页
  author name: nickname nick screenname 昵称
  author id: uid
  comment: comment cmt chat discussion pinglun 评论 留言 热评 讨论
  comment count: 评论人数 评数
  comment author: commenter 评论人 评论者
  reply: reply replies sub 回复 子
  parent: parent target root 父 引用
  level: 一级
  search: search source 搜索 来源
  keyword: keyword query 关键词 关键字 searchterm 搜索词
  id: id hash 编号
  handle: redid 小红书号 红书号
  name: name 名 名称 名字 姓名
  url: url link href permalink addr address src path 链接 地址 网址 连结 路径
  title: title headline heading biaoti 标题 题目
  text: body content text caption copy neirong 正文 内容 文案 内文 详情 文本 文字 全文 博文
  desc: desc description 描述
  bio: bio intro signature 简介 介绍 签名
  tag: tag hashtag topic 标签 话题
  type: type 类型 体裁 形式
  time: time date day datetime timestamp ts at 时间 时间戳 日期 年月日 于
  hour: hour clock 小时 时刻 时分
  publish: publish published pub posted upload uploaded release released 发布 上传 发表 发帖 发文
  create: create created 创建
  create time: ctime
  crawl: crawl crawled scrape scraped fetch fetched snapshot export exported capture captured
    retrieved extracted generated request requested queried
    生成 请求 爬虫 入库 收集 记录 采集 抓取 爬取 导出 获取
  crawl time: lastmodifyts addts savedat currenttime 数据更新时间
  like: like liked digg upvote thumbsup zan dianzan 喜爱 点赞 赞 按赞 获赞 喜欢
  praise: praise heart 爱心 红心
  collect: collect collected collection
  save: save saved favorite favourite favorited favor fav fave shoucang bookmark star 收藏 藏 星标
  share: share shared reshare repost forward fenxiang 分享 转发 转数
  follower: follower fan fensi subscriber followedby 粉丝 关注者 被关注 追踪者
  count: count cnt num number noof amount times shu metric stat statistic interact interaction
    engagement reaction 数 量 数量 数目 人数 次数 互动
  total: total 总 累计
  image: image img picture pic photo 图片 图 配图 照片 附件
  cover: cover thumbnail 封面 首图
  video: video 视频
  audio: audio 音频
  download: download 下载
  # Words that add nothing.
  filler: list info data detail card meta metadata basic multimedia media field param result page
    display default local readable raw top hot first original file full value of on xhs xiaohongshu
    record row entry doc hit output response payload summary
    列表 数据 信息 基本 的 第 条 页 页面 原文 官方 首次 热门 高赞 精选 置顶 本地 小红书
  # Numbers and times that are real, and that whattree has no use for.
  unused: view read impression follow following rate ratio avg average update updated modify
    modified edit edited last latest recent 阅读 浏览 观看 播放 曝光 关注 涨粉 互动量 率 比 平均 均 中位
    增量 新增 预估 更新 修改 编辑 最后 最新 最近 近
  # Columns that are never worth a warning.
  irrelevant: avatar ip location token width height duration rank index seq no is has gender code
    status cursor live remark
    备注 头像 属地 归属地 序号 排名 页码 时长 性别 是否 动图 实况

# named:   the concepts that name the field, best first; `|` parts equally good ones.
# may:     other concepts that its header may have.
# holds:   the kind of value that the column must hold (tasks/reading/profiling.py).
# guessed: concepts that only suggest it.
# unsure:  the kind that is needed where the header only suggests it, or has unknown words.
# alone:   the kind that is enough by itself.
# several: numbered columns are its parts, as 图片1 and 图片2 are.
posts:
  post_id: {named: [post id, id], guessed: [video id, text id], may: [post], holds: id, unsure: unique_id,
            alone: unique_id}
  url: {named: [post url, url], may: [post, search, share, title, text, video, publish], holds: page,
        alone: note_url}
  post_type: {named: [post type, type], may: [post, text], holds: post_type, alone: post_type}
  title: {named: [title, post name], may: [post, search, video, text], holds: text, unsure: prose}
  body: {named: [post desc | post text, desc | text, post bio], guessed: [post],
         may: [post, video, text], holds: text, unsure: sentence, alone: tagged_prose}
  hashtags: {named: [tag], may: [post, name, text], holds: tags, unsure: tags, several: true}
  search_term: {named: [search keyword, keyword], may: [crawl], holds: tags}
  published_at: {named: [publish time | post time, time | create time | publish | create],
                 may: [post, search, video, create, text], holds: time, unsure: time}
  published_hour: {named: [publish time | publish hour, time | hour], may: [post, create],
                   holds: clock, unsure: clock, alone: clock}
  collected_at: {named: [crawl time | collect time, crawl], may: [post], holds: time, unsure: time}
  author_name: {named: [author name, author], guessed: [name], may: [post, search, publish, text],
                holds: name, unsure: name}
  author_id: {named: [author id, handle, author], guessed: [id], may: [post], holds: id,
              unsure: hex_id}
  author_url: {named: [author url, author], may: [post, search, name], holds: link,
               alone: profile_url}
  likes: {named: [like, praise], may: [post, search, video, count, total, text], holds: count,
          unsure: count}
  collects: {named: [collect | save], may: [post, search, video, count, total, text],
             holds: count, unsure: count}
  # Comments kept with the post. A number here is taken as the count of comments.
  comment_list: {named: [comment, comment text], guessed: [reply], may: [post, level],
                 holds: comments, unsure: comments, several: true}
  comments: {named: [comment count, comment, reply count], guessed: [reply],
             may: [post, search, video, total], holds: count, unsure: count}
  shares: {named: [share], may: [post, search, video, count, total], holds: count, unsure: count}
  followers: {named: [follower], may: [post, author, count, total], holds: count, unsure: count}
  images: {named: [image], may: [post, url, download, name], holds: address, unsure: picture,
           alone: picture, several: true}
  cover: {named: [cover], may: [post, url, video, image], holds: address, unsure: picture}
  video: {named: [video], may: [post, url, download], holds: address}
  audio: {named: [audio], may: [post, url], holds: address}
  # Pictures, or the video of a video post.
  downloads: {named: [download], may: [post, url, video, image], holds: address}
  # One comment a row, with the post repeated beside it.
  comment_text: {named: [comment text], may: [level], holds: text}
  comment_id: {named: [comment id], holds: id}
  # Found by changing among the rows of one post (tasks/reading/comment_rows.py).
  comment_likes: {named: [], holds: count}
  comment_time: {named: [], holds: time}
  platform: &platform {named: [], may: [search, publish, post, name], holds: platform, alone: platform}

comments:
  comment_id: {named: [comment id, id], holds: id}
  post_id: {named: [post id], holds: id, unsure: hex_id}
  url: {named: [post url, url], may: [post, search], holds: page, alone: note_url}
  parent_id: {named: [parent id, reply comment id, level comment id], may: [comment], holds: id}
  content: {named: [comment text, text, comment], may: [level], holds: text, unsure: prose}
  likes: {named: [comment like, like], may: [count, level], holds: count, unsure: count}
  published_at: {named: [comment time, create time | publish time, time],
                 may: [create, publish, level], holds: time}
  # Only to tell apart equal comments that have no id, and the author's own. It is not stored.
  commenter: {named: [author id, author name, author], may: [comment, level], holds: text}
  replies: {named: [reply], may: [comment], holds: comments}
  platform: *platform

authors:
  author_name: {named: [author name, name | author], holds: name, unsure: name}
  author_id: {named: [author id, id, author], holds: id, unsure: hex_id}
  author_url: {named: [author url, url | author], may: [name], holds: link, alone: profile_url}
  handle: {named: [handle], may: [author], holds: id}
  followers: {named: [follower], may: [author, count, total], holds: count, unsure: count}
  collected_at: {named: [crawl time | collect time], holds: time}

# Where a picture's or video's address lies inside a JSON object, best first. Then any key is tried.
address_keys: [path, local_path, file, url_default, master_url, url, media, stream, h264]

# Entries of a search result that are not posts.
not_posts: [rec_query, hot_query]

# Left out of a row that is set aside, even where a field reads them.
private: [author_name, author_url, author_id, commenter, comment_list, replies]

post_types:
  image: [normal, image, images, photo, livephoto, 图文, 图集, 图文笔记, 图片, 普通, 实况, 动图]
  video: [video, 视频, 视频笔记]
# In a table of both posts and comments, the types of the comments.
comment_types: [评论, 回复, 回帖, 留言, 一级评论, 二级评论, comment, reply]

# What a column of platforms calls this one, and others.
own_platform: [小红书, 红书, 小红薯, xhs, xiaohongshu, red, rednote, redbook, littleredbook]
other_platforms: [抖音, 快手, 微博, 新浪微博, b站, 哔哩哔哩, 知乎, 贴吧, 微信, 公众号, 微信公众号, 视频号, 微信视频号,
  豆瓣, 大众点评, 今日头条, 头条, 得物, 淘宝, douyin, dy, kuaishou, ks, weibo, wb, bilibili, bili, zhihu, tieba, wechat,
  tiktok, instagram, ins, twitter, youtube, facebook]

# What stands in a cell that has no value, and in the first cell of a row of totals.
unknown: [none, "null", nan, nat, n/a, na, "#n/a", "-", "--", "—", "–", /, '\n', 未知, 无, 暂无, undefined]
totals: [合计, 总计, 汇总, 小计, 平均, 平均值, 总和, total, totals, sum, average, grandtotal]
spreadsheet_errors: ["#NAME?", "#VALUE!", "#REF!", "#NUM!", "#N/A", "#DIV/0!"]
no_title: [无标题]
title_suffixes: [" - 小红书"]
# Nicknames that the app gives to many, and so join nobody.
default_names: [momo, 小红薯, 用户已注销]
# What the page shows in place of a count of 0.
count_labels: [点赞, 赞, 收藏, 评论, 分享, 转发, 回复, like, likes, collect, save, comment, share,
               获赞, 粉丝, fans, followers]
count_units: {十: 10, 百: 100, 千: 1000, k: 1000, 万: 10000, 萬: 10000, w: 10000, 十万: 100000,
              百万: 1000000, m: 1000000, 千万: 10000000, 亿: 100000000, 億: 100000000}
# Patterns for what an error page says. One is its whole title, or begins its text.
error_pages:
  - 安全限制|安全验证|滑块验证|验证码|请通过验证|访问(过于|太)?频繁|访问链接异常|IP存在风险
  - (你|您)?访问的(页面|笔记|内容)不见了|(当前|该|此)?(笔记|页面|内容)(暂时无法(浏览|查看|展示)|不存在|已被?删除)
  - (?i:Security Verification|(40[34]\W*)?((Page )?Not Found|Forbidden)|Access Denied|40[34])
# Patterns for a whole title or body that is the site's own: slogans, hints and the footer.
site_texts:
  - (小红书\W*)?(你的生活(指南|兴趣社区)|标记我的生活)\W*
  - .{0,12}人的生活经验\W*都在小红书\W*
  - 大家都在搜|相关搜索|猜你想搜|搜索小红书|还没有简介
  - 请?先?登录后(查看|推荐|评论).{0,12}|请?(打开|下载)小红书 ?(?i:app).{0,12}
  - 小红书是.{0,12}生活方式平台.{0,60}|(?i:(rednote|xiaohongshu)\W+your .{0,30})
  - .{0,60}(沪ICP备\s?13030189|行吟信息科技\W?上海\W?有限公司).*
