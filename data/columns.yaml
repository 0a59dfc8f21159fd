# How each column of a result is written in a table for reading. JSON and CSV never use this.
#   zh:     its Chinese header. The English header is the key, as in JSON and SQL.
#   as:     percent, times (a multiplier), q, or day.
#   names:  groups of the report's wording that name its values.
#   values: Chinese for the values that those groups lack.

# What a row is about
feature: {zh: 特征}
feature_a: {zh: 特征一}
feature_b: {zh: 特征二}
family: {zh: 类别, names: [family]}
place: {zh: 位置, names: [place], values: {speech: 口播, comment: 评论}}
theme: {zh: 选题}
style: {zh: 封面风格}
form: {zh: 模板}
kind:
  zh: 类型
  names: [brands]
  values: {frame: 标题句式, copy: 照抄的标题, outline: 正文结构, direct: 点名, indirect: 借产品提到}
group: {zh: 分组, values: {video: 视频, image: 图文}}
category: {zh: 品类}
search_term: {zh: 搜索词}
post_id: {zh: 笔记ID}
node_id: {zh: 元素ID}
author_id: {zh: 作者ID}
name: {zh: 名称}
title: {zh: 标题}
example: {zh: 例子}
examples: {zh: 例子}
what: {zh: 内容}
text: {zh: 内容}
url: {zh: 链接}
note: {zh: 说明}
published: {zh: 发布日期, as: day}
repost: {zh: 转载}
same_cover: {zh: 同一张图}
path: {zh: 文件}

# Counts
posts: {zh: 笔记数}
authors: {zh: 作者数}
uses: {zh: 套用次数}
count: {zh: 实际}
likes: {zh: 点赞}
collects: {zh: 收藏}
comments: {zh: 评论数}
shares: {zh: 分享}
followers: {zh: 粉丝}
median_likes: {zh: 点赞中位数}
usual_likes: {zh: 平时点赞}
in_common: {zh: 都写到}
expected: {zh: 预期}
multiple: {zh: 是预期的, as: times}
above_expected: {zh: 高于预期篇数}
viral: {zh: 爆文数}
viral_rate: {zh: 爆文率, as: percent}
breakouts: {zh: 低粉爆文}
saves_per_like: {zh: 赞藏比}
others: {zh: 其他笔记}
ces: {zh: CES}
score: {zh: 得分}
hits: {zh: 有效特征}
shows: {zh: 其他特征}

# Teaching
dimension: {zh: 维度}
texts: {zh: 文字条数}
agreed_before: {zh: 学前一致率, as: percent}
agreed_after: {zh: 学后一致率, as: percent}
gain_error: {zh: 误差, as: percent}
kept: {zh: 保留}

# Tests
tier: {zh: 结论, names: [badge], values: {described: 仅为描述, weaker: 表现更弱}}
claim: {zh: 当时的结论, names: [badge]}
verdict: {zh: 如今, names: [badge]}
direction: {zh: 走势, names: [badge], values: {(rising): （略升）, (falling): （略降）, (steady): （平稳）}}
trend: {zh: 走势, names: [badge], values: {steady: 平稳}}
new: {zh: 新出现}
passed: {zh: 通过检验}
effect: {zh: 倍数, as: times}
effect_since: {zh: 此后倍数, as: times}
likely_effect: {zh: 倍数, as: times}
raw_effect: {zh: 表面倍数, as: times}
together: {zh: 同时出现, as: times}
likely_low: {zh: 下限, as: times}
likely_high: {zh: 上限, as: times}
ci_low: {zh: 下限, as: times}
ci_high: {zh: 上限, as: times}
q: {zh: 误报率, as: q}
share_now: {zh: 现在占比, as: percent}
share_before: {zh: 之前占比, as: percent}
explained_by: {zh: 沾光于}
reason:
  zh: 原因
  names: [reason]
  values:
    chance: 与偶然分不开
    weaker: 其实表现更弱
    stronger: 其实表现更好
    inseparable: 与其他因素分不开
    few authors: 只是少数作者在发
    mix: 只是所在品类变多了
    too few: 作者太少
context:
  zh: 仅供参考
  values:
    brand: 品牌名
    place: 地名
    person: 人名
    accounts: 少数账号的习惯
    subject: 只是题材
    date: 时令
    one author: 靠一位作者
    one post: 靠一篇笔记
    did not hold: 此后没有成立

# The check-up
check: {zh: 检查项}
status: {zh: 状态}
state: {zh: 状态}
detail: {zh: 详情}
part: {zh: 部分}
seconds: {zh: 秒}
value: {zh: 值}
section: {zh: 部分, values: {summary: 概况, can show: 能否回答, bias: 偏差, collect: 建议补采}}
answer: {zh: 回答, values: {"yes": 可以, partly: 部分, "no": 不能}}

# Comments and opinions
sort: {zh: 类型, values: {asks: 询问, praise: 称赞, complaints: 不满}}
concern: {zh: 关于}
quotes: {zh: 原话}
target: {zh: 对象}
aspect: {zh: 方面}
positive: {zh: 好评}
negative: {zh: 差评}
praise: {zh: 好评原话}
complaints: {zh: 差评原话}
stance: {zh: 态度, values: {positive: 好评, negative: 差评, neutral: 中性}}

# Accounts and the calendar
standing: {zh: 总排名}
peer_standing: {zh: 名次}
last_day: {zh: 最近发布, as: day}
recent_posts: {zh: 近期笔记}
recent_likes: {zh: 近期点赞}
recent_collects: {zh: 近期收藏}
recent_comments: {zh: 近期评论}
recent_shares: {zh: 近期分享}
earlier_posts: {zh: 此前笔记}
earlier_likes: {zh: 此前点赞}
signature: {zh: 比我们多做的选题}
period: {zh: 时段}
peer_output: {zh: 同行平均笔记数}
peer_likes: {zh: 同行点赞}
over_norm: {zh: 比平时, as: times}
peer_share: {zh: 同行占比, as: percent}
peer_over_norm: {zh: 同行比平时, as: times}
subject: {zh: 节点}
next_start: {zh: 这一轮起步}
next_peak: {zh: 这一轮高峰}
next_day: {zh: 正日或首日}
start_days: {zh: 起步距正日}
peak_days: {zh: 高峰距正日}
years: {zh: 年数}
next_best: {zh: 好帖一般发在}
early_over_norm: {zh: 高峰前发的比平时, as: times}
late_over_norm: {zh: 高峰后发的比平时, as: times}
year: {zh: 年份}
start: {zh: 起步}
peak: {zh: 高峰}

# Brands
brand: {zh: 品牌}
brands: {zh: 品牌}
with: {zh: 同时提到}
brand_first: {zh: 先提前者}
other_first: {zh: 先提后者}
account: {zh: 账号, values: {own: 自有账号, others: 其他账号}}
own_posts: {zh: 自有账号笔记}
share: {zh: 占比, as: percent}
share_low: {zh: 下限, as: percent}
share_high: {zh: 上限, as: percent}
share_others: {zh: 其他品牌占比, as: percent}
share_theirs: {zh: 竞品占比, as: percent}
share_ours: {zh: 我们的占比, as: percent}
engagement_share: {zh: 互动份额, as: percent}
confidence: {zh: 把握}
snippet: {zh: 原文}
says: {zh: 内容}
file: {zh: 文件}
rank: {zh: 名次}
class:
  zh: 提到我们
  values: {direct: 点名, indirect: 借产品提到, competitor_only: 只提竞品, none: 都没提}

# Definitions and reviews
like: {zh: 正例}
unlike: {zh: 反例}
id: {zh: ID}
reviewed_at: {zh: 检查日期, as: day}
source: {zh: 来源}
rubric: {zh: 评分标准}
stale: {zh: 已过时}
issues: {zh: 问题数}
