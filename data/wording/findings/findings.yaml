# The sentences of findings. A feature "goes with" a result: nothing here shows a cause.
metrics:
  likes: {zh: 点赞, en: likes}
  collects: {zh: 收藏, en: saves}
  comments: {zh: 评论, en: comments}
  shares: {zh: 分享, en: shares}
  engagement: {zh: 互动量, en: interactions}
  saves_per_like: {zh: 赞藏比, en: saves per like}

tier:
  confirmed: {zh: 已确认, en: confirmed}
  lead: {zh: 线索, en: lead}

basis:
  within author:
    zh: 同一作者的笔记中，带有它的{metric}约为不带的 {effect} 倍（已扣除运气）。
    en: Goes with {effect} times the {metric} among the same author's posts, allowing for luck.
  followers:
    zh: 粉丝量相近的账号中，带有它的笔记{metric}约为其他笔记的 {effect} 倍（已扣除运气）。
    en: Goes with {effect} times the {metric} among accounts of a like size, allowing for luck.
  across authors:
    zh: 带有它的笔记{metric}约为同类笔记的 {effect} 倍（已扣除运气）；尚不能排除账号大小的影响。
    en: Goes with {effect} times the {metric} of like posts, allowing for luck; account size is not ruled out.
  followers known:
    zh: 带有它的笔记{metric}约为同类笔记的 {effect} 倍（已扣除运气）；尚不能和常一起出现的特征分开。
    en: Goes with {effect} times the {metric} of like posts, allowing for luck; it is not yet told apart from features that often come with it.
  combo:
    zh: 「{feature_a}」与「{feature_b}」同时出现时，{metric}约为两者都没有时的 {together} 倍，是按各自表现推算的 {effect} 倍。
    en: “{feature_a}” and “{feature_b}” together go with {together} times the {metric}, {effect} times what the two predict.

rejected:
  big accounts:
    zh: 用它的多是大账号，这些作者不用它时{metric}也一样高。
    en: Big accounts use it, and earn as many {metric} without it.
  category or search term:
    zh: 它多见于本来就热门的品类或搜索词；在其中比较，差别不大。
    en: It is common in a popular category or search, and makes little difference within it.
  export:
    zh: 差别来自采集批次或拆解方式，而不是笔记本身。
    en: The difference lies in when the posts were collected or how they were read.
  post type:
    zh: 差别来自视频与图文的不同；同类笔记中差别不大。
    en: The difference is that between videos and picture posts.
  age:
    zh: 带有它的笔记发布更久，积累{metric}的时间更长。
    en: Its posts are older, and have had longer to gather {metric}.
  length:
    zh: 它多见于更长、标签更多的笔记；篇幅相近时差别不大。
    en: It comes with longer, fuller posts, and makes little difference at the same length.
  passenger:
    zh: 它常与「{explained_by}」同时出现；单独出现时看不出差别。
    en: It rides on “{explained_by}”, and shows no effect of its own.
  inseparable:
    zh: 它几乎总是跟随某个搜索词、品类或其他特征，无法单独比较。
    en: It follows a search term, category or other feature too closely to be told apart.
  chance:
    zh: 现有笔记还不足以把它与偶然区分开。
    en: These posts cannot tell it from chance.
  weaker:
    zh: 带有它的笔记{metric}反而更低，约为 {effect} 倍。
    en: It goes with fewer {metric}, {effect} times as many.
  stronger:
    zh: 带有它的笔记{metric}更高，约为 {effect} 倍。
    en: It goes with more {metric}, {effect} times as many.

# Why a finding is not advice.
context:
  brand:
    zh: 「{word}」是品牌名，别家借用不了。若是自家品牌，请在设置的 brands.own 里写明。
    en: “{word}” is a brand's name, which others cannot borrow. If it is yours, set brands.own.
  place:
    zh: 「{word}」是地名：它说明笔记写的是哪里，别处照搬不了。
    en: “{word}” is a place. It says where these posts are about, and does not carry over to another.
  person:
    zh: 「{word}」是人名：热度属于这个人，不是写法。
    en: “{word}” is a person. The attention is theirs, and no way of writing.
  accounts:
    zh: 主要是名字里带「{part}」的一组账号在用，是他们自己的说法。
    en: It is mostly used by one family of accounts, those with “{part}” in their names.
  subject:
    zh: 「{word}」就是这些笔记的主题，谈不上多写或少写。
    en: “{word}” is what these posts are about, so it is nothing to add or to avoid.
  date:
    zh: 「{word}」的时令已过，下一次从 {next} 起，可记入内容日历。
    en: The time for “{word}” has passed. It next comes on {next}; put it in the calendar.
  year:
    zh: 「{word}」已经过去。
    en: “{word}” is over.
  ended:
    zh: "{last} 之后再没有人用过，多半是已经结束的活动或热点。"
    en: Nobody has used it since {last}, so it is most likely a campaign or a craze that is over.
  one post:
    zh: 一半以上的差别来自一篇笔记（{post}）。
    en: Over half of the effect comes from one post ({post}).
  one author:
    zh: 一半以上的差别来自一位作者（笔记 {post} 的作者）。
    en: Over half of the effect comes from one author (that of post {post}).
  did not hold:
    zh: 这条结论在之后发布的笔记里没有成立，见 whattree scorecard。
    en: It did not hold in the posts published since it was found; see whattree scorecard.

trend:
  rising:
    zh: 近 {weeks} 周有 {authors} 位作者在用，占比由 {share_before:.1%} 升至 {share_now:.1%}。
    en: Up from {share_before:.1%} to {share_now:.1%} of posts, with {authors} [authors|author|authors] in the last {weeks} [weeks|week|weeks].
  new:
    zh: 此前从未出现，近 {weeks} 周已有 {authors} 位作者在用，占 {share_now:.1%}。
    en: Not seen before; {authors} [authors|author|authors] used it in the last {weeks} [weeks|week|weeks], in {share_now:.1%} of posts.
  falling:
    zh: 近 {weeks} 周占比由 {share_before:.1%} 降至 {share_now:.1%}。
    en: Down from {share_before:.1%} to {share_now:.1%} of posts in the last {weeks} [weeks|week|weeks].
  few authors:
    zh: 近期的 {posts} 篇只来自 {authors} 位作者。
    en: Its {posts} recent [posts|post comes|posts come] from only {authors} [authors|author|authors].
  mix:
    zh: 变多的是它所在的品类或搜索词，它在其中的占比没有明显变化。
    en: Its category or search term grew; its share within them did not.
  passenger:
    zh: 它随「{explained_by}」一起变化；单独看不出趋势。
    en: It moves with “{explained_by}”, and shows no trend of its own.
  too few:
    zh: 用它的作者太少，无法判断。
    en: Too few authors use it to tell.
  chance:
    zh: 这点变化还不能与偶然区分开。
    en: The change cannot be told from chance.

notes:
  no_posts:
    zh: 还没有笔记。先用 whattree ingest 导入。
    en: There are no posts yet. Bring some in with whattree ingest.
  no_category:
    zh: 没有品类为「{wanted}」的笔记。现有品类：{choices}。
    en: "No post has the category “{wanted}”. The categories are: {choices}."
  no_family:
    zh: 没有「{wanted}」这类特征。现有类别：{choices}。
    en: "No feature has the family “{wanted}”. The families are: {choices}."
  no_counts:
    zh: 这些笔记都没有{metric}数据，无法比较。请导出带互动数据的笔记。
    en: No post has a count of {metric}, so none can be compared. Export posts with their counts.
  no_ratios:
    zh: 没有可以算赞藏比的笔记：点赞和收藏都要有确切的数（不是“1万+”），且合计不少于 20。
    en: No post gives saves per like. That takes exact counts of both, not floors such as 1万+, and 20 or more in all.
  no_dates:
    zh: 这些笔记都没有发布时间，看不出趋势。请导出带发布时间的笔记。
    en: No post has a date, so there are no trends. Export posts with the time they were published.
  none_testable:
    zh: >-
      样本太少：{authors} 位作者的 {posts} 篇笔记中，没有可以比较的特征（至少要有 {min_authors} 位作者、{min_posts} 篇带有它，另有 {min_posts} 篇不带，且数据有高有低）。建议围绕同一主题采集 2,000 篇以上，表现好的和一般的都要。
    en: >-
      Too few posts: among {posts} by {authors} [authors|author|authors], no feature can be compared. That takes
      {min_posts} posts by {min_authors} authors with it, {min_posts} without, and counts that differ.
      Collect 2,000 posts or more on one subject, weak ones as well as strong.
  few_authors:
    zh: 作者太少：{posts:,} 篇笔记只出自 {authors} 位作者，而一条结论至少要有 {min_authors} 位。请再采集一些同类账号的笔记。
    en: "Too few authors: all {posts:,} [posts|post is|posts are] by {authors}, and a finding takes {min_authors}. Collect posts of other, similar accounts."
  same_counts:
    zh: 这 {posts:,} 篇笔记的{metric}全都一样，无从比较。请检查导出文件里的这一列。
    en: All {posts:,} [posts|post has|posts have] the same count of {metric}, so there is nothing to compare. Check that column in the export.
  filtered:
    zh: 共有 {found} 项发现，但都不符合筛选条件。它们的类别是 {families}；位置是 {places}。
    en: "The filter hides all that was found ({found}). The families are: {families}. The places are: {places}."
  context:
    zh: "仅供参考 · {name}：{why}"
    en: "Context · {name}: {why}"
  few_hits:
    zh: >-
      结果很少：在 {posts:,} 篇笔记上检验了 {tested:,} 个特征，一个常见特征要相差约 {effect:.1f} 倍才容易被发现。没列出不等于没用；围绕同一主题多采集一些笔记（表现好的和一般的都要），才能看到更小的差别。
    en: >-
      The list is short: {tested:,} [tested|feature was|features were] tested on {posts:,} [posts|post|posts], too few to be sure of
      finding a common feature's effect under about {effect:.1f} times. What is not listed may still
      work. To see smaller effects, collect more posts on one subject, weak ones as well as strong.
  few_pictures:
    zh: 看过图片的笔记太少（{seen:,} 篇），无法比较。请连同图片文件一起导出，导入时不要加 --no-media。
    en: Pictures were seen in {seen:,} [seen|post|posts], too few to compare. Export the picture files too, and ingest without --no-media.
  leads:
    zh: 线索（lead）尚未排除账号大小的影响。补充粉丝数，或同一批作者的更多笔记，才能确认。
    en: A lead may be down to account size. To confirm it, collect follower counts or more posts by the same authors.
  leads_with_followers:
    zh: 线索（lead）单独看通过了检验，但可能沾了别的特征的光。补充更多笔记才能确认。
    en: A lead passes the test alone, but may owe something to other features. To confirm it, collect more posts.
  no_recent:
    zh: 截至 {last} 的 {weeks} 周内没有笔记。请换一个日期，或加大 --weeks。
    en: No post is from the {weeks} [weeks|week|weeks] to {last}. Try another day, or more --weeks.
  no_baseline:
    zh: 截至 {last} 的 {weeks} 周内有 {recent:,} 篇笔记，但之前 {baseline} 周内一篇也没有，无从比较。请继续每周采集，或减小 --weeks。
    en: The {weeks} [weeks|week|weeks] to {last} have {recent:,} [recent|post|posts], but the {baseline} weeks before have none to compare with. Go on collecting every week, or try fewer --weeks.
  no_like_posts:
    zh: 近 {weeks} 周的 {recent:,} 篇与之前的 {earlier:,} 篇分属不同的品类、搜索词或热度，无从比较。请每周用相同的搜索词、按最新排序采集。
    en: The {recent:,} of the last {weeks} [weeks|week|weeks] and the {earlier:,} before differ in category, search term or popularity, so none can be compared. Collect the same searches every week, newest first.
  few_trend_authors:
    zh: 这段时间的笔记只出自 {authors} 位作者，而一个趋势至少要有 {min_authors} 位。请再采集一些同类账号的笔记。
    en: The posts of these weeks are by {authors} [authors|author|authors], and a trend takes {min_authors}. Collect posts of other, similar accounts.
  few_trends:
    zh: >-
      趋势很少：截至 {last} 的 {weeks} 周内有 {recent:,} 篇笔记，其中 {now:,} 篇可与之前 {baseline} 周内同品类、同搜索词的 {before:,} 篇比较。每周用相同的搜索词、按最新排序采集，两段各有上千篇时趋势才看得清。
    en: >-
      The list is short: of {recent:,} [recent|post|posts] in the {weeks} [weeks|week|weeks] to {last}, {now:,} could be compared with
      {before:,} of the same category and search term in the {baseline} weeks before. Trends show
      with about a thousand posts on each side: collect the same searches every week, newest first.
  survivors:
    zh: 新旧笔记的热度相差悬殊（搜索只留下了热门的旧笔记），因此只在点赞量级相同的笔记之间比较。
    en: Old and fresh posts differ widely in likes, as searches keep only the popular old ones. So posts were compared only with others about as popular.
  engines:
    zh: 新旧笔记多由不同的引擎拆解，除话题标签外难以比较。请用同一个引擎导入全部笔记；若是旧笔记已过时，请运行 whattree rebuild。
    en: Most old and new posts were taken apart by different engines or packs, so little but their tags can be compared. Ingest them all with one engine, or run `whattree rebuild` if the old ones are stale.
  no_combos:
    zh: 在 {posts:,} 篇笔记上检验了 {tested:,} 对特征，没有哪一对明显好于两者各自之和。组合比单个特征需要多得多的笔记，通常要上万篇。
    en: Of {tested:,} [tested|pair|pairs] tested on {posts:,} [posts|post|posts], none clearly beats its parts. Pairs need far more posts than single features do, often ten thousand.
  openings:
    zh: 这里列出与更好的表现相伴、而同品类同搜索词的笔记中使用率不超过 {limit:.0%} 的特征。
    en: These go with stronger posts, and at most {limit:.0%} of the posts in their own categories and searches use them.
  all_in_use:
    zh: 与更好的表现相伴的 {found} 项，都已有 {limit:.0%} 以上的同类笔记在用。
    en: Everything that goes with stronger posts ({found}) is already in over {limit:.0%} of like posts.
  only_context:
    zh: 表现好又少有人用的几项都不能照着做，只能作参考。
    en: What does well and is little used is all context, and nothing that can be copied.
  no_followers:
    zh: 有 {unknown:,} 篇没有粉丝数，改为与该作者的其他笔记比较（点赞须达到平时的 {multiple:g} 倍）；其中 {blind:,} 篇因作者的笔记不足 3 篇而无法判断。请补充粉丝数。
    en: "{unknown:,} [unknown|post has|posts have] no follower count, and must earn {multiple:g} times the author's usual likes instead; {blind:,} cannot be judged, as their authors have under 3 posts here. Collect follower counts."
  recorded:
    zh: 截至 {day} 记录的 {claims} 条结论，用此后发布的 {posts:,} 篇笔记来检验。
    en: The {claims} [claims|finding|findings] recorded as of {day}, against the {posts:,} [posts|post|posts] published since.
  replayed:
    zh: 没有 {day} 的记录，因此只用当天及之前发布的笔记重算，得到 {claims} 条结论，再用此后发布的 {posts:,} 篇来检验。
    en: Nothing was recorded as of {day}, so the posts up to then were used again. They give {claims} [claims|finding|findings], against the {posts:,} [posts|post|posts] published since.

verdicts:
  held: {zh: 之后的笔记再次印证了它。, en: Later posts bear it out.}
  same direction: {zh: 方向一致，但之后的笔记还不足以确定。, en: "Later posts lean the same way, but are too few to be sure."}
  unclear: {zh: 之后的笔记没有显示出它，但也不足以否定。, en: "Later posts do not show it, but are too few to rule it out."}
  did not hold: {zh: 在之后的笔记中，差别明显小于当时的结论。, en: In later posts it is clearly smaller than was found.}
  too early: {zh: 之后带有它的笔记还太少。, en: Too few later posts have it.}

words:
  all: {zh: 全部, en: All}
  unknown: {zh: 未知, en: Unknown}

formulas:
  viral:
    zh: 爆文：点赞 + 收藏 + 评论 + 分享 ≥ {viral_interactions:,}
    en: "Viral post (爆文): likes + saves + comments + shares ≥ {viral_interactions:,}"
  viral_rate:
    zh: 爆文率：爆文数 ÷ 有互动数据的笔记数
    en: "Viral rate (爆文率): viral posts ÷ posts with counts"
  breakout:
    zh: 低粉爆文：点赞 > {breakout_likes:,} 且粉丝 < {small_account_followers:,}
    en: "Breakout (低粉爆文): likes > {breakout_likes:,} and followers < {small_account_followers:,}"
  saves_per_like:
    zh: 赞藏比：收藏 ÷ 点赞
    en: "Saves per like (赞藏比): saves ÷ likes"
  ces:
    zh: CES：{ces_likes:g} × 点赞 + {ces_collects:g} × 收藏 + {ces_comments:g} × 评论 + {ces_shares:g} × 分享（导出数据没有“关注”一项）
    en: "CES: {ces_likes:g} × likes + {ces_collects:g} × saves + {ces_comments:g} × comments + {ces_shares:g} × shares (exports lack its follows term)"
