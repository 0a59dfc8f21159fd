# The help of commands and options, a paragraph an entry.
Start: 入门
Bring posts in: 导入笔记
Find what works: 找出什么有效
Look closer: 细看
Create: 创作
Share: 分享
Tune it: 调整
Run it: 运行和维护
What is in the Xiaohongshu posts that work.: 表现好的小红书笔记里，到底有什么。
Show the version and exit.: 显示版本号并退出。
List accounts, or set one beside its peers.: 列出账号，或把一个账号与同行对比。
Name yours first, then its rivals; with no rivals, the most alike accounts are taken. A part of a name will do. JSON has a whole profile for each name.:
  "\b\n先写你的账号，再写竞品账号；不写竞品时，自动选最相似的。\n名称写一部分即可。JSON 里有每个账号的完整画像。"
Only the posts of this category.: 只看这个品类的笔记。
Only the posts of the themes with this in their name.: 只看名称里带这个词的选题。
Only the posts from this day on, such as 2026-01-01.:
  只看这天及以后的笔记，如 2026-01-01。
Only the posts up to and on this day.: 只看这天及以前的笔记。
"The store's folder. [default: WHATTREE_STORE, or ./whattree-store]":
  笔记库的文件夹。[默认：WHATTREE_STORE，或 ./whattree-store]
How results are printed.: 结果的输出格式。
Look into past answers, promote them, or clear the cache.:
  查看以往的回答、收入知识包，或清除缓存。
Clear the cached steps of one question, or of all. Records stay.:
  清除一个问题或所有问题的缓存步骤。记录会保留。
Clear the steps of every question.: 清除所有问题的步骤。
List the latest answers.: 列出最近的回答。
Include the recursion's questions.: 包括拆解过程中提的问题。
Only answers with a warning, the recursion's too.: 只列有警告的回答，包括拆解过程中的。
The most to list.: 最多列出几条。
Add the concept that a model gave in an answer to your packs.:
  把模型在回答里给出的概念加入你的知识包。
"The pack to add to. [default: that of the question's category]":
  加到哪个知识包。[默认：问题所属品类的]
Show an answer. As JSON it has every step, prompt, reply and time.:
  显示一个回答。JSON 里有每一步的提示词、回复和用时。
Ask the packs, your notes and the store a question.: 向知识包、你的资料和笔记库提问。
If another command answers it, that command is run.: 如果别的命令能回答，就运行那个命令。
The stored post that the question is about.: 问题针对的那篇已入库笔记。
Who is asking, or whom the content is for.: 提问的是谁，或内容是给谁看的。
"With `model`, a model helps, and answers itself as a last resort. [default: the store's setting, or local]":
  选 `model` 时由模型协助，实在查不到才由它自己回答。[默认：笔记库的设置，或 local]
Also search by meaning, with a sentence model.: 同时用句向量模型按语义搜索。
Clear this question's cached steps first.: 先清除这个问题的缓存步骤。
Also show the sources, and the steps taken.: 同时显示来源和经过的步骤。
"The language of the results. [default: the question's]": 结果和提示的语言。[默认：与问题相同]
Compare your brand with its competitors.: 把你的品牌与竞品对比。
"Your brand. [default: brands.own in the settings]":
  你的品牌。[默认：设置里的 brands.own]
Its rivals.: 竞品。
Another name.: 别名。
A product line.: 产品线。
Its own account.: 官方账号。
Which comparison.: 看哪一种对比。
Only the posts that `search` finds for these words.: 只看 `search` 用这些词能找到的笔记。
With --show opinions, also write an HTML page.: 和 --show opinions 一起用时，另写一个 HTML 页面。
Class this text file, such as a saved answer from AI search, in place of the store.:
  改为分析这个文本文件，如保存下来的 AI 搜索回答。
"The least confidence in a mention. [default: 0.7]": 一处提及至少要有多大把握。[默认：0.7]
"With `model`, a model settles doubtful mentions. [default: the store's setting, or local]":
  选 `model` 时，拿不准的提及由模型判定。[默认：笔记库的设置，或 local]
List strong posts by small accounts, and what they had.: 列出低粉爆文，以及它们的特征。
Only this account. Repeat for more.: 只看这个账号。可多次给出。
Say what to make this week on a topic, with the evidence.:
  就一个主题建议本周发什么，并附上证据。
Have the model draft a post of this form.: 让模型按这种形式起草一篇笔记。
The brand's own text, for --write.: 品牌自己的文字素材，供 --write 使用。
The brand's fact sheet, for --write.: 品牌的产品资料，供 --write 使用。
Also write an HTML page.: 同时生成一个 HTML 页面。
Show when each season's posts start, and when they peak.: 显示各时令的笔记何时起量、何时见顶。
It needs posts of two years or more. Give words of your own to see them year by year.:
  需要两年以上的笔记。给出你自己的词，可以逐年查看。
Say what these posts can show, and what to collect next.:
  说明这批笔记能回答什么、有何偏差、该补采什么。
List pairs that do better together than their parts predict.:
  列出搭配起来效果超出预期的特征组合。
"`effect` is the multiplier beyond the parts, and `together` that of having both.":
  "`effect` 是超出各自效果的倍数，`together` 是两者兼有的倍数。"
List only this family, such as hashtag.: 只列这个类别，如 hashtag。
What makes a post strong.: 按哪个指标衡量表现。
List what commenters ask for, praise and object to.: 列出评论区在问什么、夸什么、嫌什么。
With a TOPIC, only under the posts that `whattree search TOPIC` finds.:
  给出 TOPIC 时，只看 `whattree search TOPIC` 找到的笔记下的评论。
Only the comments under this post.: 只看这篇笔记下的评论。
List the cover styles, with their size, likes and direction.:
  列出封面风格及其篇数、点赞和走势。
The report shows them as a wall of pictures.: 报告里会以图片墙展示。
How many weeks count as recent.: 最近几周算“近期”。
Save nodes of a post's pictures as PNG files.: 把笔记图片里的节点保存为 PNG 文件。
With no node named, every object, panel and block of text is saved.:
  不指定节点时，保存每个物体、分格和文字块。
"A folder, or a .png file for a single node. [default: the current folder]":
  文件夹；只有一个节点时也可以是 .png 文件。[默认：当前文件夹]
Make all outside the node's mask transparent.: 把节点轮廓之外变成透明。
Room on each side, as a share of the node's size.: 四周留白，按节点尺寸的比例。
Find duplicate features and gaps in the vocabulary.: 找出重复的特征和词表的缺漏。
Safe changes are applied; risky or uncertain ones are held for you.:
  稳妥的改动会直接执行；有风险或拿不准的留给你决定。
Make the changes. Without it, they are only listed.: 执行改动。不加则只列出。
"With `model`, a model judges what the rules cannot. [default: the store's setting, or local]":
  选 `model` 时，规则判断不了的交给模型。[默认：笔记库的设置，或 local]
Count the feature A as B.: 把特征 A 算作 B。
Keep two features apart for good.: 永远不合并这两个特征。
Show the theme A under your own name.: 给选题 A 换上你起的名字。
Leave the theme A out of every list and finding.: 在所有列表和结论里隐藏选题 A。
The family of A and B. By default hashtag; or theme, with --rename and --hide.:
  A 和 B 的类别。默认是 hashtag；用 --rename 和 --hide 时是 theme。
Apply a held action or bundle.: 执行一项或一组待定的操作。
"With --accept: the English, type or parent.": 配合 --accept：英文名、类型或上级。
Refuse an action or bundle for good.: 永久拒绝一项或一组操作。
Take back a change or a refusal.: 撤销一次改动或拒绝。
Count and test an idea of your own, given by examples.:
  用几个例子定义你自己的想法，再统计和检验它。
It becomes a feature of the family `custom`, on the stored posts and on later ones. Give about three examples, each a clause as a post might say it. Running it again adds to them.:
  "\b\n它会成为 `custom` 类别的特征，对已有和以后的笔记都生效。\n请给三个左右的例子，每个都像笔记里会写的一句话。再次运行可以追加。"
Something such a post might say.: 这类笔记会说的话。
Something close that is not it.: 相近但不算的话。
A post that has it.: 一篇有这个特征的笔记。
A post that does not.: 一篇没有这个特征的笔记。
Seek it in pictures. An example is a description or a file.:
  在图片里查找。例子可以是描述或图片文件。
Delete the definition.: 删除这个定义。
"With `model`, a model judges a sample, to teach it and to say how right it is. [default: the store's setting, or local]":
  选 `model` 时，由模型判断一批样本，用来校正并估计准确率。[默认：笔记库的设置，或 local]
The most to spend on the model.: 在模型上最多花多少钱。
Matches in each list.: 每个列表显示几条。
Run the whole job on a made-up sample, ending in a report.:
  用虚构的示例笔记走完全程，最后生成报告。
The first report, of the text, needs no model. Covers and whole trees of pictures are then added, which downloads the vision models on first use.:
  第一份报告只看文字，不需要模型。之后再加上封面和图片的完整拆解，首次使用会下载视觉模型。
"The store's folder. [default: WHATTREE_STORE, or ./whattree-demo/store]":
  笔记库的文件夹。[默认：WHATTREE_STORE，或 ./whattree-demo/store]
Leave out the pictures, and their models.: 不处理图片，也不用图片模型。
Check the installation, and a model's endpoint if asked.: 检查安装情况；也可以测试模型接口。
Nothing is sent without --endpoint or --alert. The exit status is 1 if a check fails.:
  不加 --endpoint 或 --alert 就不会发送任何内容。有检查失败时退出码为 1。
Also try the model on a drawing and a made-up post.: 再用一张画和一篇虚构笔记测试模型。
"`model` is the same as --endpoint.": "`model` 等同于 --endpoint。"
Also send a test alert to each webhook.: 再向每个 webhook 发一条测试提醒。
Score your model and the local engine against true masks.: 用真实掩码给你的模型和本地引擎打分。
ANNOTATIONS is an instances file in COCO's format. Its pictures are sent to the model, one call each. The store keeps the calls and their replies, and gains no posts.:
  "\b\nANNOTATIONS 是 COCO 格式的 instances 文件。每张图片调用一次模型。\n笔记库只保存调用和回复，不会增加笔记。"
"Where the pictures are. [default: beside ANNOTATIONS, or in images/ there]":
  图片在哪里。[默认：ANNOTATIONS 旁边，或那里的 images/]
"Score only this one. [default: model and local]":
  只给这一个打分。[默认：model 和 local]
The most pictures to use.: 最多用几张图片。
Write views or a query as spreadsheets for Excel.: 把视图或查询结果导出为 Excel 表格。
"By default: hits, trends, posts, features, comments and highlights. A .csv file gets posts.":
  "\b\n默认导出 hits、trends、posts、features、comments 和 highlights。\n.csv 文件只放 posts。"
A .xlsx file, a .csv file, or a folder for CSV files.:
  .xlsx 文件、.csv 文件，或存放 CSV 的文件夹。
A view to write, or `all`. May be repeated.: 要导出的视图，或 `all`。可多次给出。
A query whose result is written.: 导出这条查询的结果。
Set a post beside alike ones that did well.: 把一篇笔记与内容相像、表现好的笔记对照。
Name each post by its id, or by words of its title. `whattree accounts NAME` lists an account's worst.:
  "\b\n用 ID 或标题里的几个字指定笔记。\n`whattree accounts NAME` 会列出一个账号表现最差的几篇。"
A rival to look at first. Repeatable.: 优先对照的竞品账号。可多次给出。
Remove a post or an author from the store for good.: 从笔记库永久删除一篇笔记或一位作者。
Later exports will not bring them back. It cannot be undone. Your export files are not touched. If anything named is not in the store, nothing is removed and the exit status is 2.:
  "\b\n以后的导出不会再把它们带回来，也无法撤销。你的导出文件不受影响。\n只要有一项不在库里，就什么都不删，退出码为 2。"
A post. May be repeated.: 一篇笔记。可多次给出。
All that an author posted. May be repeated.: 一位作者发的全部内容。可多次给出。
Only list the posts that would go.: 只列出将被删除的笔记。
List the features that go with stronger posts.: 列出与更好表现相伴的特征。
"`likely_effect` is the multiplier to expect. A hit is `confirmed` where account size is ruled out, and a `lead` where it cannot be. One with a `context` is true, but is not advice.":
  "\b\n`likely_effect` 是可以期待的倍数。\n排除了账号大小的影响是“已确认”，排除不了是“线索”。\n带 `context` 的结论属实，但不算建议。"
List only features in this place.: 只列出在这个位置的特征。
Also list what was rejected, and why.: 也列出被否决的，及其原因。
List what goes with weaker posts instead.: 改为列出与较差表现相伴的特征。
Take exported posts apart into the store.: 拆解导出的笔记，存入笔记库。
PATH is a file or a folder, from any exporter. What is already stored is left alone.:
  PATH 是文件或文件夹，哪种工具导出的都行。已入库的不会重复处理。
"What takes posts apart. [default: the store's setting, or local]":
  用什么拆解笔记。[默认：笔记库的设置，或 local]
"Text only: no vision model is needed.": 只处理文字，不需要视觉模型。
"Stop after a quick look at covers, or at all pictures. [default: trees, after both]":
  只快速浏览封面或全部图片。[默认：trees，浏览后再完整拆解]
Show how files are read and what the run will cost.:
  只显示文件会被怎样读取，以及预计的用时和费用。
A YAML file that names columns which are not recognised. The store remembers it.:
  YAML 映射文件，写明认不出的列。笔记库会记住它。
A dry run that writes how each column was read to this file, to edit for --mapping.:
  试运行，把各列的读法写进这个文件，改好后用于 --mapping。
Fetch pictures that the export only links to.: 下载导出里只有链接的图片。
Try again posts that crashed a worker.: 重试曾导致工作进程崩溃的笔记。
The most to spend on the model in this run.: 这次运行在模型上最多花多少钱。
The share of posts for the model; the rest are local.: 交给模型的笔记比例；其余在本地处理。
"Do the night's run now: ingest, curate, findings, report.":
  立即执行夜间任务：导入、整理、结论、报告。
With no FOLDER it reads the `nightly.exports` of the settings.:
  不给 FOLDER 时，读取设置里的 `nightly.exports`。
List what does well and is still little used.: 列出效果好、用的人还少的机会点。
A `trend` of `steady` says only that no change passed its test.:
  "`trend` 为 `steady` 只表示没有变化通过检验。"
Also list those that are context, and not advice.: 也列出只算背景、不算建议的。
List what each product is praised and faulted for.: 按产品看口碑：夸什么、嫌什么。
It counts the authors and the comments that say so, and needs no comments. With a TOPIC, only in the posts that `whattree search TOPIC` finds. A long table leaves out stray remarks, and stops at 60 rows; json and csv have them all.:
  "\b\n统计这样说的作者数和评论数，没有评论也能用。\n给出 TOPIC 时，只看 `whattree search TOPIC` 找到的笔记。\n表格较长时不列零星的说法，最多 60 行；json 和 csv 是全的。"
Only this post and its comments.: 只看这篇笔记和它的评论。
Show 爆文率, 赞藏比 and CES, with their formulas.: 显示爆文率、赞藏比和 CES，及其公式。
What to group by.: 按什么分组。
Make again, from the store alone, whatever is stale or damaged.:
  只凭笔记库，重建过时或损坏的内容。
Run it after an upgrade, or a change of pack or setting. If it is stopped, it goes on from there the next time. The exit status is 3 if something was lost, or could not be read again.:
  "\b\n升级后，或改了知识包、设置后运行。中途停下，下次会接着做。\n有内容丢失或无法重新拆解时，退出码为 3。"
Only say what would be done, and how long it takes.: 只说明会做什么、要多久。
Leave the trees of pictures and video as they are.: 图片和视频的元素树保持不变。
"With `model`, also redo the stale posts that it took apart, which may cost money. [default: the store's setting, or local]":
  选 `model` 时，也重做由模型拆解的过时笔记，可能产生费用。[默认：笔记库的设置，或 local]
"Write one HTML file to forward: findings, evidence and posts.":
  生成一个可转发的 HTML 文件：结论、证据和笔记。
It works offline. It quotes other people's posts, pictures and comments. The first `--account` is the client, and further ones its rivals. `report.yaml` in the store may hold your own `summary`, and findings to `strike`.:
  "\b\n离线也能看。里面引用了他人的笔记、图片和评论。\n第一个 `--account` 是客户，其后的是竞品账号。\n笔记库里的 `report.yaml` 可以写你自己的摘要（`summary`）和要删去的结论（`strike`）。"
The HTML file to write.: 要写入的 HTML 文件。
A heading of your own, such as the client's name.: 自定义标题，如客户名称。
Check a draft or a picture before it is posted.: 发布前检查草稿或图片。
PATH is a picture, a draft (.txt, .md or .docx with its pictures beside it, or the native JSON), a folder of them, a stored post's id or a kept review's id. It needs no store and no model, and changes nothing that it reviews.:
  "\b\nPATH 可以是图片、草稿（.txt、.md、.docx，图片放在旁边；或原生 JSON）、\n装着它们的文件夹、已入库笔记的 ID，或保存过的审稿 ID。\n不需要笔记库和模型，也不会改动被检查的内容。"
What the picture is, such as cover.: 这张图是什么，如 cover。
What it is for.: 用来做什么。
What a model should look at most.: 希望模型重点看什么。
The look that is meant, such as night or 复古.: 想要的风格，如 night 或 复古。
What must stay.: 必须保留什么。
A word to be found by; the first is its topic.: 希望被搜到的词；第一个是主题。
The brand's fact sheet.: 品牌的产品资料。
More text rules.: 补充的文字规则。
A rubric in place of the built-in one.: 代替内置标准的评分标准。
An earlier version, or its review's id or JSON.: 较早的版本，或其审稿的 ID 或 JSON。
"With `model`, a model also critiques the pictures. [default: local]":
  选 `model` 时，模型也会点评图片。[默认：local]
Exit with 1 on any issue, or a rule's error.: 有任何问题或违反规则时，退出码为 1。
List kept reviews, and which are stale.: 列出保存过的审稿，并标出过时的。
List what earns saves rather than likes.: 列出更招收藏而非点赞的特征。
"`likely_effect` is the multiplier of saves per like.":
  "`likely_effect` 是收藏与点赞之比的倍数。"
List what earns likes rather than saves instead.: 改为列出更招点赞而非收藏的。
Check past findings against the posts that came after.: 用后来的笔记检验过去的结论。
"The day of the findings. [default: the latest that is a week old]":
  哪一天的结论。[默认：满一周的最近一次]
Find elements by words or meaning, or covers by a picture.: 按字词或语义找元素，或以图找封面。
Lists each matching post once, with its best element.: 每篇匹配的笔记只列一次，附最匹配的元素。
By meaning, in any language. Loads a model.: 按语义搜索，不限语言。会加载模型。
Covers like this picture file or description. Loads a model.:
  找与这张图片或这段描述相像的封面。会加载模型。
Only elements of this kind, such as title, sentence or object.:
  只找这类元素，如 title、sentence 或 object。
Only elements of this modality.: 只找这种模态的元素。
The most posts to list.: 最多列出几篇笔记。
"Run every night: Prefect's server, a worker and the deployments.":
  每晚自动运行：启动 Prefect 服务器、工作进程和部署。
Exports that are dropped into the store's `inbox` folder are ingested at 02:00, and the findings and the report follow. The server listens on this machine only. Ctrl-C stops it.:
  "\b\n放进笔记库 `inbox` 文件夹的导出会在 02:00 导入，随后更新结论和报告。\n服务器只对本机开放。按 Ctrl-C 停止。"
Of the UI.: 界面的端口。
Run a read-only query over the views.: 对各视图执行只读的 SQL 查询。
Show the last runs, backlog, workers, quarantine and cost.:
  显示最近的运行、积压、工作进程、搁置的内容和费用。
Teach the local classifiers from posts that a model has read.:
  用模型读过的笔记训练本地分类器。
Roles, hooks and the other labels of titles and sentences are tried one by one, and kept only where they then agree better with the model on other authors' posts. Nothing is sent.:
  "\b\n标题和句子的作用、钩子等标签会逐个尝试，\n只有在其他作者的笔记上与模型更一致时才保留。不会发送任何内容。"
Only say what each label would gain.: 只说明每种标签能提高多少。
Delete all that was taught.: 删除学到的全部内容。
Why a few posts may have worked, and what they share.:
  拆解几篇爆款：可能为什么火，有什么共同点。
Name each POST by its id, its link or words of its title. It says which statements are tested, and which are only a reading.:
  "\b\n用 ID、链接或标题里的几个字指定每篇 POST。\n结果会注明哪些说法经过检验，哪些只是解读。"
"In place of POST: the most liked on this topic.": 代替 POST：选这个主题下点赞最多的。
"How many of the most liked. [default: 5]": 选点赞最多的几篇。[默认：5]
Also write an HTML page, with the covers and the explorer.:
  同时生成带封面和元素浏览器的 HTML 页面。
List the title frames, titles and outlines that authors reuse.:
  列出作者们反复套用的标题句式、照抄的标题和正文结构。
Given a TEMPLATE, or enough of its words, list every use and how it did.:
  给出 TEMPLATE（或其中足够多的字），会列出每次套用及其表现。
List only this kind.: 只列这种类型。
Map the posts' themes, with their size, likes and direction.:
  选题地图：每个选题的篇数、点赞、走势和标题。
In the table, a direction in brackets only describes; one without has passed the test.:
  表格里，带括号的走势仅为描述，不带括号的通过了检验。
List the small themes too, as JSON and CSV do.:
  较小的选题也列出，与 JSON 和 CSV 一致。
List the tools that `ask` chooses from, and approve drafts.:
  列出 `ask` 可选用的工具，并审批草案。
Put a draft to use.: 启用一份草案。
List drafts that wait, your own tools and the built-in ones.:
  列出待审的草案、你自己的工具和内置工具。
Set a draft aside, so that it is not drafted again.: 搁置一份草案，以后不再起草它。
Print the declaration of a tool or a draft.: 显示工具或草案的声明。
Show one post's tree.: 显示一篇笔记的元素树。
The deepest level drawn.: 最多画到第几层。
Draw every element and value, not only those that say something. JSON and CSV always do.:
  画出全部元素和取值，不只是有信息量的。JSON 和 CSV 总是全的。
List the features whose share is rising or falling.: 列出占比正在上升或下降的特征。
Each author has one vote, and posts are compared within their category and search term.:
  每位作者只算一票；笔记只在同一品类、同一搜索词内比较。
"The last day. [default: the newest post's]": 截至哪一天。[默认：最新一篇笔记的日期]
Also list what is no trend, and why.: 也列出不算趋势的，及其原因。
Compact the store, and delete old files, caches and runs.:
  压缩笔记库，删除旧文件、缓存和运行记录。
It prints how many were deleted. `whattree serve` does this every week.:
  会显示删除了多少。`whattree serve` 每周自动做一次。
"The language of messages. [default: WHATTREE_LANG, or the locale]":
  提示的语言。[默认：WHATTREE_LANG，或系统语言]
The language of the results and, if given, of messages.: 结果的语言；给出时也是提示的语言。
"\b\nwhattree demo                  see it all on a made-up sample\nwhattree ingest exports/       take your own posts apart\nwhattree hits                  features that go with stronger posts\nwhattree report --out r.html   one file to forward\nwhattree teardown POST         learn the formula of a post that did well\nwhattree brief TOPIC           what to post next, with the evidence":
  "\b\nwhattree demo                  用虚构的示例看一遍全程\nwhattree ingest exports/       导入并拆解你自己的笔记\nwhattree hits                  哪些特征与更好的表现相伴\nwhattree report --out r.html   生成一个可转发的文件\nwhattree teardown POST         拆解一篇爆款的套路\nwhattree brief TOPIC           下一篇发什么，附上证据"
