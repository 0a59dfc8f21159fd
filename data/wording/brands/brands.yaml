# The sentences of `brands`.
none: {zh: "没有笔记提到{brand}。", en: "No post mentions {brand}."}
unsure: {zh: "没有笔记确定提到{brand}。", en: "No post surely mentions {brand}."}
only_comments:
  zh: "没有笔记提到{brand}，只有{comments}条评论提到。"
  en: "No post mentions {brand}, though comments do: {comments}."
doubted:
  zh: "另有{posts}篇（含评论）可能提到{brand}，因为写法也是普通词而没有计入，如{such_as}。加 --threshold {least:g} 会全部计入。"
  en: "{posts} more [posts|post was|posts were] left out, since a spelling of {brand} there or in a comment may be an ordinary word: {such_as}. --threshold {least:g} counts them all."
fuller_name:
  zh: "更稳妥的是加 --alias {brand}={name}，只计入写了「{name}」的笔记。"
  en: "Safer is --alias {brand}={name}, which counts the posts that have {name}."
no_comments: {zh: 导出里没有评论。--show opinions 会读笔记自己的评价。, en: "The export holds no comments. --show opinions reads what the posts themselves say."}
not_in_comments: {zh: 没有评论提到这些品牌。--show opinions 也会读它们的笔记和笔记下的评论。, en: "No comment names these brands. --show opinions also reads their posts, and the comments under them."}
no_stance: {zh: 提到这些品牌的评论都没有褒贬。, en: The comments that name these brands neither praise nor fault them.}
no_opinions: {zh: 没有哪条褒贬既读得有把握、又确定是在说这些品牌。每一处提及见 --show mentions。, en: "No praise or fault was both surely read and surely of these brands. --show mentions has every mention."}
only_official: {zh: 提到这些品牌的笔记都是品牌自己的账号发的，其中没有读到别人的评价。, en: "Every post that names these brands is by a brand's own account, and nobody else's verdict was read there."}
no_terms: {zh: 导出里没有搜索词。, en: The export holds no search terms.}
no_rivals: {zh: 这一项要有竞品才能比较，请加上 --competitor。, en: "This view compares brands. Add --competitor."}
no_together: {zh: 没有笔记同时提到其中两个品牌。, en: No post names two of these brands.}
no_hits: {zh: 还没有找到与更高点赞相伴的特征，所以无从比较；原因见 whattree hits。, en: "No feature has been found to go with more likes, so there is none to compare. `whattree hits` says why."}
few_authors:
  zh: "每个品牌要有{least}位作者才能检验，这里有的品牌不够。"
  en: "A test needs {least} [least|author|authors] for each brand, and some have fewer."
voices:
  zh: 好评、差评数的是作者和评论者，每人每方面算一次。这是机器读的，只是描述；只引用把握大的原话，引用前请再读一遍。
  en: "Praise and faults count authors and commenters, each once an aspect. They are read by machine and only describe. Only sure readings are quoted: read them before you cite them."
self_praise: {zh: "品牌自己账号的{opinions}处说法没有计入。", en: "Left out are the words of the brands' own accounts: {opinions}."}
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
mixed:
  zh: 这些提及来自不同的搜索（{terms}），可能不是同一类产品。只看一类，请加 --topic 和品类词。
  en: These mentions come from different searches ({terms}), and may be of different kinds of goods. --topic keeps to one.
basis:
  zh: "{brand}：{posts} 篇笔记、{comments} 条评论提到。"
  en: "{brand}: named in {posts} [posts|post|posts] and {comments} [comments|comment|comments]."
basis_with_own:
  zh: "{brand}：{posts} 篇笔记（其中 {own} 篇是品牌自己的账号发的）、{comments} 条评论提到。"
  en: "{brand}: named in {posts} [posts|post|posts] ({own} by its own accounts) and {comments} [comments|comment|comments]."
only_own:
  zh: "{brand}：提到它的 {posts} 篇笔记都是品牌自己的账号发的。"
  en: "{brand}: every post that names it ({posts}) is by its own accounts."
judged: {zh: "读到 {positive} 人称赞、{negative} 人批评。", en: "Voices read: {positive} for, {negative} against."}
most_positive: {zh: "最常被夸：{aspects}。", en: "Most praised: {aspects}."}
most_negative: {zh: "最常被嫌：{aspects}。", en: "Most faulted: {aspects}."}
of_voices: {zh: "{aspect}（{n} 人）", en: "{aspect} ({n})"}
too_few: {zh: 人太少，说明不了它的口碑。, en: That is too few to say what people think of it.}
unjudged: {zh: 没有读到别人对它的明确评价，说明不了它的口碑。, en: "No clear verdict by anyone else was read, so this says nothing of what people think of it."}
few_voices:
  zh: 样本太少：多数方面不足 {least} 人。这些原话只是个例，不能用来比较品牌的高低。
  en: "Too little data: most aspects have under {least} voices. These quotes are single cases and rank no brand."
uncommented: {zh: 导出里没有这些笔记的评论，所以听不到读者怎么说。, en: "The export has no comment on these posts, so their readers are not heard."}
check: {zh: 待核, en: to check}
to_check:
  zh: 标“待核”的可能是抱怨，机器拿不准，没有计入，也不写进 --out 的页面。请自己读一遍，属实的写进 report.yaml 的 brands.confirm。含蓄的褒贬机器常会漏掉；每一处提及见 --show mentions。
  en: "Rows marked “to check” may be complaints. They are not counted, nor on the page that --out writes: read them, and put the true ones under brands.confirm in report.yaml. A verdict that is only implied is often missed: --show mentions has every mention."
listed: {zh: "每类只列 {most} 条，点赞多的在前。", en: "Up to {most} of each kind are listed, the most liked first."}
under: {zh: "评论 · {title}", en: "comment on {title}"}
collect:
  zh: 想得到可以比较的数字，请分别搜索{brands}，以及品牌名加“测评”“避雷”，各导出同样多的笔记，连同评论。
  en: "For counts that can be compared, search for each of {brands}, alone and with the words for a test and a warning, and export as many posts for each, with their comments."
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
