notes:
  recent:
    zh: "“近期”是最近 {months} 个月，“此前”是再往前同样长的一段。排名按近期的点赞中位数，近期不足 5 篇的账号不参加。"
    en: "“Recent” is the last {months} months, and “earlier” as long before that. Ranks are by recent median likes, among accounts with 5 recent posts or more."
  unnamed:
    zh: 这些账号没有名字。重新导入带昵称的导出文件即可补上（设置 reading.author_names 须开启）。
    en: These accounts have no names. Ingest an export that has them again, with the setting reading.author_names on.
  no_authors: {zh: 这些笔记没有作者信息，无法按账号统计。, en: These posts name no authors.}
  flops:
    zh: 几篇笔记之间的差别只是值得一试的猜测；标了“已确认”或“线索”的，才在全部笔记上检验过。投流和平台推荐在导出数据里看不到。
    en: What differs between a few posts is a guess worth trying. Only what is marked confirmed or lead was tested on all the posts. Paid reach and the feed's choices are not in an export.
  norm:
    zh: "“平时”是同一账号前后各 10 篇的点赞中位数；单篇的倍数是点赞 ÷ 平时；多篇的倍数是各篇（点赞 + 1）÷（平时 + 1）的中位数。"
    en: A post's norm is the median likes of its account's 10 posts on either side. One post's multiple is likes ÷ norm; that of several is their median of (likes + 1) ÷ (norm + 1).
  chosen:
    zh: 同行是自动挑的：在仍在更新、选题相近的账号里，取最相像的 6 个和点赞最高的 3 个，同城的优先，可能投过流的不选。
    en: Of the accounts that still post on alike subjects, the peers are the 6 most alike and the 3 most liked. Those in the same city come first, and those that may have paid for likes are left out.
  no_peers: {zh: 没有找到选题相近的同行账号。, en: No account with alike subjects was found.}

head:
  conclusions: {zh: 结论, en: Conclusions}
  peers: {zh: 与同行相比, en: Beside its peers}
  periods: {zh: 发文量与点赞的变化, en: Output and likes over time}
  themes: {zh: 选题：我们与同行, en: "Themes: ours and theirs"}
  formats: {zh: 写法：我们与同行, en: "Formats: ours and theirs"}
  timing: {zh: 发布时间与形式, en: Timing and medium}
  their_best: {zh: 同行近期点赞最高的笔记, en: The peers' most liked recent posts}
  best: {zh: 比平时好得最多的笔记, en: Best against its own norm}
  worst: {zh: 比平时差得最多的笔记（近期的优先）, en: "Worst against its own norm, recent ones first"}
  alike: {zh: 内容相像、表现好的笔记, en: Alike posts that did well}
  differences: {zh: 题材、写法与时机, en: "Subject, pitch and timing"}
  by_year: {zh: 历年, en: Year by year}

label:
  standing: {zh: 排名, en: Standing}
  course: {zh: 走势, en: Course}
  reactions: {zh: 互动, en: Reactions}
  strong: {zh: 长处, en: Strength}
  weak: {zh: 短处, en: Weakness}
  leader: {zh: 标杆, en: Leader}
  gaps: {zh: 差距, en: Gap}
  wins: {zh: 同行的高赞, en: Their hits}
  habits: {zh: 同行常做, en: Their habits}

standing:
  among: {zh: "在 {of} 个相近的账号中，点赞排第 {rank}", en: "Number {rank} in likes, of {of} alike accounts"}
  above: {zh: "点赞高于同行，{of} 个账号中排第 {rank}", en: "Likes are above its peers': number {rank} of {of}"}
  level: {zh: "点赞与同行相当，{of} 个账号中排第 {rank}", en: "Likes are level with its peers': number {rank} of {of}"}
  below: {zh: "点赞低于同行，{of} 个账号中排第 {rank}", en: "Likes are below its peers': number {rank} of {of}"}
  text:
    zh: "最近 {months} 个月发了 {recent_posts} 篇，每篇一般 {likes:,.10g} 赞；同行一般发 {output:.0f} 篇，每篇 {theirs:,.10g} 赞，其中最高的是{leader}（{leader_likes:,.10g} 赞）。在全部 {of} 个活跃账号中排第 {rank}。"
    en: "In the last {months} months it posted {recent_posts} times, typically for {likes:,.10g} likes. A typical peer posted {output:.0f} times for {theirs:,.10g}; the highest is {leader}, with {leader_likes:,.10g}. Of all {of} active accounts it is number {rank}."
  chosen: {zh: 同行里特意选入了点赞高的账号作参照。, en: " The peers include the most liked on purpose."}
  close: {zh: "有 {peers} 家同行与我们相差不过两个赞，这之间的名次不必当真。", en: " With {peers} of the peers within two likes of it, the order among them means little."}
  tied: {zh: （并列）, en: " (tied)"}
  busier: {zh: "；发文量是同行的 {multiple} 倍", en: ", with {multiple} times as many posts"}
  only_video: {zh: 导出里只有视频笔记；账号若也发图文，它们不在这些数字里。, en: " The export has only videos. Any picture posts are missing from these figures."}
  only_image: {zh: 导出里只有图文笔记；账号若也发视频，它们不在这些数字里。, en: " The export has only picture posts. Any videos are missing from these figures."}
  few: {zh: 近期的笔记太少，无法排名, en: Too few recent posts to rank}
  few_text:
    zh: "共 {posts} 篇，最近 {months} 个月只有 {recent_posts} 篇；至少要 {least} 篇带点赞数的笔记。"
    en: "It has {posts} in all, and {recent_posts} in the last {months} months. A rank needs {least} with likes."
course:
  above: {zh: 点赞比此前高, en: Likes are up}
  level: {zh: 点赞与此前持平, en: Likes are level}
  behind: {zh: 同行的点赞在涨，我们没有跟上, en: "Peers' likes are up, and ours have not followed"}
  below: {zh: 点赞比此前低, en: Likes are down}
  text:
    zh: "与此前 {months} 个月相比，发文从 {earlier_posts} 篇到 {recent_posts} 篇，每篇的点赞从 {before:,.10g} 到 {likes:,.10g}。"
    en: "Against the {months} months before, posts went from {earlier_posts} to {recent_posts}, and typical likes from {before:,.10g} to {likes:,.10g}."
  peers: {zh: "两段都在更新的同行从 {before:,.10g} 到 {likes:,.10g}。", en: " Those of peers active in both went from {before:,.10g} to {likes:,.10g}."}
reactions:
  rank: {zh: "按收藏算，{of} 个账号中排第 {rank}", en: "By saves, number {rank} of {of}"}
  level: {zh: 收藏与同行相当, en: "Saves are level with its peers'"}
  plain: {zh: 点赞以外的互动, en: Besides likes}
  collects: {zh: 收藏, en: saves}
  comments: {zh: 评论, en: comments}
  shares: {zh: 分享, en: shares}
  one: {zh: "{name} {ours:,.10g}（同行 {theirs:,.10g}）", en: "{ours:,.10g} {name} (peers {theirs:,.10g})"}
  text: {zh: "近期每篇一般有{all}。", en: "A recent post typically has {all}."}
  quiet_one: {zh: "{name}有 {quiet_posts} 篇", en: "{quiet_posts} of {name}'s"}
  quiet:
    zh: "近期{names}点赞过百，评论加分享却不到点赞的 2%，可能投过流：这些赞不宜当作目标，这些账号的笔记也不作为别家的范例。"
    en: " Of recent posts, {names} have over 100 likes but under 2% as many comments and shares, and may have been promoted. They are no target, and no post of these accounts is shown as another's model."
leader:
  headline: {zh: "{name}和我们做得哪里不一样", en: "What {name} does otherwise"}
  text: {zh: "它每篇一般 {theirs:,.10g} 赞，我们 {ours:,.10g} 赞。", en: "It typically gets {theirs:,.10g} likes, and we {ours:,.10g}."}
  size: {zh: "它的粉丝是我们的 {multiple} 倍。", en: " It has {multiple} times our followers."}
  one: {zh: "「{name}」（它 {theirs}，我们 {ours}）", en: "“{name}” ({theirs} of its posts, {ours} of ours)"}
  more: {zh: "它做得多的：{names}。", en: " It does more of {names}."}
  less: {zh: "它做得少的：{names}。", en: " It does less of {names}."}
  caveat: {zh: 这些未必是它赞多的原因；画面和投流在文字里看不到。, en: " These may not be why it leads: its words do not show its pictures, or paid reach."}
  same: {zh: 选题和写法看不出大的不同，差距可能在画面或投流。, en: " Its subjects and ways are much like ours. The cause may be its pictures, or paid reach."}
strong:
  headline: {zh: "「{name}」比我们平时好", en: "“{name}” beats our norm"}
weak:
  headline: {zh: "「{name}」比我们平时差", en: "“{name}” falls short of our norm"}
  recent: {zh: "其中近期 {recent} 篇。", en: " Of them, {recent} [recent|is|are] recent."}
wins:
  headline: {zh: "同行写「{name}」得了高赞，我们没写过", en: "Peers did well with “{name}”, on which we have not posted"}
  tie_in: {zh: "同行写「{name}」得了高赞；我们做过别的联名", en: "Peers did well with “{name}”; we have had other tie-ins"}
  ours: {zh: 这个品牌我们没写过，但写过联名。, en: " We have not named this brand, but have posted on a tie-in."}
  text:
    zh: "{names}共 {peer_posts} 篇，近期有 {well} 篇明显高于平时。"
    en: "{names} made {peer_posts}, of which {well} recent ones were clearly above the norm."
  caveat: {zh: 几篇笔记只够当灵感，也可能投过流。, en: " So few posts give only an idea, and may have been promoted."}
habits:
  headline: {zh: "同行比我们多做{names}", en: "Peers post more than we do on {names}"}
  name: {zh: "「{name}」", en: "“{name}”"}
  one: {zh: "「{name}」：{peer}历年 {their_posts} 篇，我们 {posts} 篇。", en: " “{name}”: {peer} has {their_posts} in all, and we have {posts}."}
  caveat: {zh: 做得多不等于赞多。, en: " More posts need not mean more likes."}
example: {zh: "《{title}》（{likes:,} 赞，平时 {usual_likes:,.10g}）", en: "“{title}” ({likes:,} against a norm of {usual_likes:,.10g})"}
example_quoted:
  zh: "《{title}》（文中有“{shows}”；{likes:,} 赞，平时 {usual_likes:,.10g}）"
  en: "“{title}” (it says “{shows}”; {likes:,} against a norm of {usual_likes:,.10g})"
mentions: {zh: "我们另有 {posts} 篇顺带提到过。", en: " Another {posts} of ours [posts|mentions|mention] it in passing."}
examples: {zh: "如{posts}。", en: " For example, {posts}."}
own:
  text:
    zh: "我们历年共有 {posts} 篇（占 {share_ours}），点赞一般是平时的 {over_norm} 倍。"
    en: "We have {posts} such posts in all ({share_ours}), typically at {over_norm} times our norm."
gaps:
  headline: {zh: "「{name}」同行做得比我们多", en: "Peers do “{name}” more than we do"}
  text:
    zh: "{peers_using} 家同行共 {peer_posts} 篇，占他们的 {peer_share}，点赞一般是各自平时的 {over_norm} 倍；我们有 {posts} 篇（{share_ours}）。"
    en: "{peers_using} of them made {peer_posts} ({peer_share} of their posts), typically at {over_norm} times their own norms. We made {posts} ({share_ours})."
tested: {zh: "在全部笔记上检验过：点赞约 ×{effect}。", en: " Tested on all the posts: about ×{effect} the likes."}

verdict:
  below:
    zh: "{likes:,} 赞，这个账号当时一般有 {usual_likes:,.10g} 赞，明显低于平时。"
    en: "It has {likes:,}, where its account then usually got {usual_likes:,.10g} likes: clearly under the norm."
  slightly:
    zh: "{likes:,} 赞，这个账号当时一般有 {usual_likes:,.10g} 赞。比平时少，但只差几个赞，也可能是运气。"
    en: "It has {likes:,}, where its account then usually got {usual_likes:,.10g} likes. That is only a few short, and may be luck."
  chance:
    zh: "{likes:,} 赞，这个账号当时一般有 {usual_likes:,.10g} 赞。差这几个赞属于正常波动，这一篇算不上失手。"
    en: "It has {likes:,}, where its account then usually got {usual_likes:,.10g} likes. So few apart is chance, and no flop."
  young:
    zh: "{likes:,} 赞，平时是 {usual_likes:,.10g} 赞；但采集时它才发布不到 3 天，下结论还早。"
    en: "It has {likes:,} against a norm of {usual_likes:,.10g} likes, but it was under 3 days old when collected, so it is too early to say."
  usual:
    zh: "{likes:,} 赞，与这个账号当时的 {usual_likes:,.10g} 赞差不多：不是这一篇失手，而是账号平时就在这个水平。"
    en: "It has {likes:,}, about the {usual_likes:,.10g} likes that its account then usually got. This is the account's level, and no flop."
  above:
    zh: "{likes:,} 赞，高于这个账号当时的 {usual_likes:,.10g} 赞，并不算差。"
    en: "It has {likes:,}, above the {usual_likes:,.10g} likes that its account then usually got. It is no flop."
  no_norm:
    zh: "{likes:,} 赞。这个账号的笔记太少，不知道它平时的水平。"
    en: "Its likes are {likes:,}. Its account has too few posts here to have a norm."
  on_the_subject: {zh: "和它相像的 {posts:,} 篇一般有 {likes:,.10g} 赞。", en: " The {posts:,} that are like it typically have {likes:,.10g}."}
  uncounted: {zh: 这篇笔记没有点赞数。, en: This post has no count of likes.}
  same:
    zh: 在钩子、卖点和发布时间上，看不出它和表现好的笔记有一致的差别；原因可能在画面、推荐或运气。
    en: " Nothing in its hook, offer or timing sets it apart from the posts that did well. The cause may be its pictures, the feed, or luck."
  few:
    zh: 真正相像又表现好的笔记太少，归纳不出规律，只能一对一地看。
    en: " Too few truly alike posts did well to show a pattern, so it is compared one to one."
  alone: {zh: 库里没有和它真正相像的笔记，所以不作对比。, en: " No post in the store is truly like it, so none is set beside it."}
  loose: {zh: 没有很像又表现好的笔记，下面这篇只是题材相近。, en: " No closely alike post did well; the one below is only near in subject."}
  no_model:
    zh: "和它相像的有 {posts:,} 篇，一般 {likes:,.10g} 赞；其中没有值得照着学的高赞笔记，所以不作对比。"
    en: " The posts that are like it ({posts:,}) typically have {likes:,.10g}. None did well enough to copy, so none is set beside it."
beside:
  lead: {zh: "对照{name}的《{title}》（{likes:,} 赞）：", en: "Beside “{title}” by {name} ({likes:,} likes):"}
  no_name: {zh: 另一位作者, en: another author}
  named: {zh: "它的标题点出了{names}，这篇只放在正文或标签里。", en: " Its title names {names}, which this post leaves to its body or tags."}
  ways: {zh: "它有{names}，这篇没有。", en: " It has {names}, and this post does not."}
  medium: {zh: "它是{theirs}，这篇是{ours}。", en: " It is “{theirs}”, and this post “{ours}”."}
  length: {zh: "它的正文 {theirs} 字，这篇 {ours} 字。", en: " Its body has {theirs} characters, and this post's {ours}."}
  opening: {zh: "它开头写“{theirs}”，这篇写“{ours}”。", en: " It opens “{theirs}”, and this post “{ours}”."}
  same: {zh: 文字上看不出差别，请对比画面。, en: " Their words show no difference; compare the pictures."}
subject:
  greeting: {zh: 节日问候, en: a festival's greeting}
  for_ours: {zh: 在这个账号上, en: for this account}
  for_theirs: {zh: 在其他账号上, en: for other accounts}
  fine: {zh: "题材「{name}」{whose}不比平时差。", en: "“{name}” does no worse than usual {whose}."}
  unsure:
    zh: "题材「{name}」{whose}的赞比平时少些，但可能只是正常波动。"
    en: "“{name}” gets fewer likes than usual {whose}, but that may be chance."
  weak: {zh: "题材「{name}」{whose}偏弱。", en: "“{name}” is a weak subject {whose}."}
  ours:
    zh: "这个账号另有 {posts} 篇，{under} 篇低于平时，点赞一般是平时的 {multiple} 倍。"
    en: " Of its {posts} others, {under} fell short of its norm; they typically got {multiple} times that."
  best: {zh: "其中点赞最多的是《{title}》（{likes:,} 赞）。", en: " The most liked is “{title}” ({likes:,})."}
  theirs: {zh: "其他账号有 {posts} 篇，一般是各自平时的 {multiple} 倍。", en: " The {posts} of other accounts typically got {multiple} times their norms."}
differs:
  lacks: {zh: "这篇没有「{name}」；相像而表现好的 {of} 篇里，{count} 篇有。", en: "It lacks “{name}”, which {count} of the {of} alike and better posts have."}
  has: {zh: "这篇有「{name}」。", en: "It has “{name}”."}
  pitch:
    zh: "这篇没有「{name}」；相像而表现好的 {of} 篇里 {count} 篇有，其余的只有 {share}。"
    en: "It lacks “{name}”, which {count} of the {of} alike and better posts have, and {share} of the rest."
  unnamed:
    zh: "标题没有点出「{name}」；同题材表现好的 {of} 篇里，{count} 篇在标题里点明了。"
    en: "Its title does not name “{name}”, as {count} of the {of} better posts' do."
  day:
    zh: "这篇发在{own}；写「{name}」而表现好的 {of} 篇一般发在{theirs}。"
    en: "It went out {own}; the {of} better posts on “{name}” typically went out {theirs}."
  repeated:
    zh: "此前 {days} 天里，这个账号已经发过 {posts} 篇同题材的笔记。"
    en: "The account had already posted on its subject {posts} times in the {days} days before."

calendar:
  before: {zh: "{occasion}前 {days} 天", en: "{days} [days|day|days] before {occasion}"}
  after: {zh: "{occasion}开始后 {days} 天", en: "{days} [days|day|days] after {occasion} begins"}
  "on": {zh: "{occasion}当天", en: "on {occasion} itself"}
  usually: {zh: "往年从{start}起陆续有人发，{peak}最多。", en: "Posts have started {start}, and peaked {peak}. "}
  next:
    zh: "照此推算，这一轮 {next_start} 起步，{next_peak} 前后最多（依据 {years} 年、{posts} 篇）。"
    en: "The coming season would start on {next_start} and peak about {next_peak} (from {posts} [posts|post|posts] in {years} [years|year|years])."
  best: {zh: "比平时好的 {posts} 篇一般发在{day}。", en: " The {posts} that beat their norms typically went out {day}."}
  running: {zh: "截至 {today}，这一轮各账号共发了 {posts} 篇。", en: " By {today} all accounts together had made {posts} [posts|post|posts] for it."}
  past_peak:
    zh: "按往年已过高峰，{occasion}在 {next_day}。"
    en: " At the newest post, that peak had passed; {occasion} falls on {next_day}."
  one_year: {zh: 只有一年的笔记，还不能说每年如此。, en: " One year does not show that it recurs."}
  few: {zh: "只有 {posts} 篇带日期的笔记提到“{word}”，不够排日历。", en: "Dated posts with “{word}”: {posts}, too few for a calendar."}
  all_year: {zh: "提到“{word}”的 {posts} 篇笔记分散在全年，没有明显的季节。", en: "The posts with “{word}” ({posts}) are spread over the year, with no clear season."}
  none:
    zh: 没有哪个节日或季节在两年以上都有足够的笔记。日历需要跨年的导出数据。
    en: No festival or season has enough posts in two years or more. A calendar needs years of posts.
  bursts:
    zh: "全部笔记有 {share} 集中在同一个月，高峰反映的多半是采集的时间。日历需要账号的完整历史。"
    en: "{share} of all the posts are from one month, so a peak mostly shows when they were collected. A calendar needs accounts' whole histories."
  legend:
    zh: 日历只是描述。“起步”是已发出一成笔记的那天，“高峰”是发得最密的那天，“好帖”是点赞比平时好的笔记；农历节日按农历对齐，“这一轮”从最新一篇笔记的日期算起。
    en: The calendar describes. A season starts when a tenth of its posts are out, and peaks where they are densest. Its best day is the median of those that beat their norms. Lunar festivals are aligned by their own dates. The coming season is counted from the newest post.
