# The sentences of `brands`.
none: {zh: "没有笔记提到{brand}。", en: "No post mentions {brand}."}
few:
  zh: "只有{posts}篇笔记提到{brand}，不足{least}篇，无法比较。"
  en: "Only {posts} of the posts mention {brand}; {least} are needed to compare it."
searched:
  zh: "搜索词「{term}」本身就是{brand}，它的份额会因此偏高。"
  en: "The search term {term} names {brand}, which inflates its share."
alone:
  zh: 没有指定竞品，所以 share 没有比较的意义；请看 mention_rate，或加上 --competitor。
  en: "No competitor is named, so share compares nothing. Read mention_rate, or add --competitor."
nothing: {zh: 没有可以确定的差异。, en: No difference is clear enough to report.}
no_gap:
  zh: 与更高点赞相伴的特征里，没有竞品明显用得更多的。--show features 列出各品牌的所有不同之处。
  en: "Competitors use no feature that goes with more likes clearly more than you. --show features lists all that sets each brand apart."
suggested:
  zh: 这里的篇数不含只在标签、产品名或评论里出现的提及；用 --brand 指定品牌后会更多。
  en: "These counts leave out mentions in tags, product names and comments, so a brand named with --brand will have more."
leads:
  zh: "{brand}的声量最大，占{share:.0%}。"
  en: "{brand} has the largest share of voice, {share:.0%}."
trails:
  zh: "{rival}的声量占{theirs:.0%}，{brand}只占{ours:.0%}。"
  en: "{rival} has {theirs:.0%} of the voice, and {brand} {ours:.0%}."
praised:
  zh: "{comments}条评论称赞{brand}{concern}。"
  en: "{comments} [comments|comment praises|comments praise] {brand}{concern}."
faulted:
  zh: "{comments}条评论对{brand}{concern}不满。"
  en: "{comments} [comments|comment faults|comments fault] {brand}{concern}."
concern: {zh: "的{name}", en: " on {name}"}
uses:
  zh: "{brand}的笔记更常用「{feature}」（{share:.0%}，其他品牌{others:.0%}），它与更高的点赞相伴。"
  en: "{brand}'s posts use {feature} more ({share:.0%} against {others:.0%}), and it goes with more likes."
lacks:
  zh: "「{feature}」与更高的点赞相伴：竞品笔记有{theirs:.0%}在用，{brand}只有{ours:.0%}。"
  en: "{feature} goes with more likes: {theirs:.0%} of competitors' posts use it, and {ours:.0%} of {brand}'s."
jump:
  zh: "{brand}的提及明显增多：{seen}位作者，按采集量预期{expected:.0f}位。"
  en: "Mentions of {brand} jumped: {seen} [seen|author|authors], where {expected:.0f} were expected from what was collected."
drop:
  zh: "{brand}的提及明显减少：{seen}位作者，按采集量预期{expected:.0f}位。"
  en: "Mentions of {brand} dropped: {seen} [seen|author|authors], where {expected:.0f} were expected from what was collected."
complaints:
  zh: "对{brand}的不满明显增多：{seen}处，按采集量预期{expected:.0f}处。"
  en: "Complaints about {brand} burst: {seen}, where {expected:.0f} were expected from what was collected."
