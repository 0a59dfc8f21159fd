# What the other commands say.
"There is no view {!r}. The views are: {}.": 没有名为 {!r} 的视图。现有视图：{}。
No such command {!r}. Did you mean {}?: 没有 {!r} 这个命令。是不是想用 {}？
Check the path, its permissions and the room on its disk, and try again.:
  请检查路径、权限和磁盘空间，然后重试。
Check that the store's disk and the temporary folder (TMPDIR) have room.:
  请检查笔记库所在的磁盘和临时文件夹（TMPDIR）是否还有空间。
"%s. %s What was stored is kept.": "%s。%s已入库的内容不受影响。"
Running whattree {}: 正在运行 whattree {}
Give either a question or --all.: 请给出一个问题，或者用 --all，二选一。
Cleared {}.: 已清除 {}。
There is no store at {}. Name one with --store.:
  "{} 处没有笔记库。请用 --store 指定。"
There are no posts in {}; asking without them.: "{} 里还没有笔记，这次回答不参考笔记。"
Put --brand before your brand, and --competitor before the rest.:
  请把 --brand 写在你的品牌前，--competitor 写在其他品牌前。
"{!r}: {!r} is not one of the brands named. Name it with --brand or --competitor too.":
  "{!r}：{!r} 不在已给出的品牌里。请同时用 --brand 或 --competitor 给出它。"
Give --out a name that ends in .html.: --out 的文件名要以 .html 结尾。
"--out goes with --show opinions. `whattree report` has the rest.": "--out 要和 --show opinions 一起用；其余内容见 `whattree report`。"
--topic goes with neither --file nor --show suggest.: --topic 不能和 --file 或 --show suggest 一起用。
Give only one of --same, --different, --rename, --hide, --accept, --reject and --undo.:
  --same、--different、--rename、--hide、--accept、--reject 和 --undo 一次只能用一个。
--value goes with --accept.: --value 要和 --accept 一起用。
Decide what is held with --accept KEY --apply or --reject KEY --apply.:
  待定的项目，请用 --accept KEY --apply 接受，或用 --reject KEY --apply 拒绝。
Name what to forget with --post or --author.:
  请用 --post 或 --author 指明要删除什么。
"{} {}, {} and {} set aside. Later exports cannot bring them in.":
  "{} {}、{}和搁置的 {}。以后的导出也不会再把它们带进来。"
Would remove: 将删除
The runs on your own Prefect server keep these posts' ids.:
  你自己的 Prefect 服务器上，运行记录里仍留有这些笔记的 ID。
Wrote {} ({:.1f} MB).: 已写入 {}（{:.1f} MB）。
Wrote {}.: 已写入 {}。
Name a picture, a draft, a folder or a stored post.:
  请给出一张图片、一份草稿、一个文件夹或一篇已入库的笔记。
"Prefect UI: {}": Prefect 界面：{}
"Drop exports into: {}": 导出文件请放到：{}
"Schedule: {} ({})": 定时：{}（{}）
"Report: {}": 报告：{}
No post has the id {!r}, or those words in its title.:
  没有哪篇笔记的 ID 是 {!r}，标题里也没有这些字。
"{} titles hold {!r}. Give an id. The latest: {}":
  有 {} 篇笔记的标题含有 {!r}，请改用 ID。最近的几篇：{}
Name a post, by its id or by words of its title.:
  请指定一篇笔记：给出 ID，或标题里的几个字。
"{} has no post here, other than reposts.": "{} 在这里只有搬运的笔记，没有原创。"
"No tool could be drafted: %s": 没能起草工具：%s
"Drafted a tool for such questions: whattree tools show %s":
  已为这类问题起草了一个工具：whattree tools show %s
Give a question to ask.: 请给出要问的问题。
A question or a persona has {:,} characters at most.: 问题和人设都不能超过 {:,} 个字。
There is a tool called {} already. Rename {} and its name.:
  已经有名为 {} 的工具。请给 {} 换个文件名，并改掉其中的 name。
No draft called {} is waiting. `whattree tools list` shows them.:
  没有名为 {} 的待审草案。可用 `whattree tools list` 查看。
"%s is left out: %s": 已略过 %s：%s
save it as .md, .txt or .docx: 请另存为 .md、.txt 或 .docx
it is over {} MB: 文件超过 {} MB
Answer {} holds no concept learnt from a model. `whattree answers list` shows which do.:
  回答 {} 里没有从模型学到的概念。`whattree answers list` 会标出哪些有。
"There is no pack {}. There are: {}.": 没有知识包 {}。现有：{}。
The concept in answer {} lacks an English or a Chinese name. Add it to a pack by hand.:
  回答 {} 里的概念缺少英文名或中文名。请手动加进知识包。
"{} is there already. Delete it to promote this answer instead.":
  "{} 已经存在。要改用这个回答，请先删除它。"
"{} ({}) is part of the concept `{}` already. Edit that.":
  "{}（{}）已属于概念 `{}`。请直接修改那个概念。"
"There is no post {} in {}. Find one: whattree search WORDS":
  "{1} 里没有笔记 {0}。可以这样查找：whattree search 关键词"
"{}: {} has this name too": "{}：与 {} 重名"
"The model did not settle a mention of %s: %s": 模型没能判定一处对 %s 的提及：%s
"{!r} is no name that could be looked for.": "{!r} 不是一个可供查找的名称。"
"{} and {} are one brand: list it once.": "{} 和 {} 是同一个品牌，只需写一次。"
Name your brand with --brand, or as brands.own in the store's settings.yaml. `whattree brands --show suggest` lists those that the posts name most.:
  请用 --brand 给出你的品牌，或写在笔记库 settings.yaml 的 brands.own 里。`whattree brands --show suggest` 会列出笔记里最常提到的品牌。
There is no view {!r}; choose from {}, suggest.:
  没有 {!r} 这种对比；可选 {}, suggest。
No stored post mentions {!r}. Try a broader word, or export a search for it.:
  库里没有笔记提到 {!r}。换个更宽泛的词，或者先搜索它、导出笔记再导入。
Give more with --material or --facts, or raise review.revisions.:
  请用 --material 或 --facts 多给些素材，或调高 review.revisions。
"No draft kept to the material and its own words:": 没有一稿能做到既忠于素材、又不照抄别人：
the category {}: 品类 {}
Only the rules look for duplicates this time. %s: 这次只按规则查找重复项。%s
Checking features: 正在检查特征
The new name must be one line of text.: 新名称必须是一行文字。
--undo to go back: --undo 改回去
--same to count them as one: --same 把两者合为一个
"{} is or was the name of a {}. Use {}.": "{} 是（或曾是）某个 {} 的名称。请用 {}。"
--value goes with one translate, add_concept or set_parent.:
  --value 只能配合一项 translate、add_concept 或 set_parent 使用。
Give the English of {} with --value.: 请用 --value 给出 {} 的英文。
"{} has not been applied or refused, so there is nothing to undo. For the keys: whattree sql \"FROM curation_log\"":
  "{} 既没有被执行也没有被拒绝，无从撤销。查看所有 key：whattree sql \"FROM curation_log\""
That would join {} and {}, which were said to differ. First take that back with `whattree curate --undo {} --apply`.:
  这样会合并 {} 和 {}，而它们之前被标为不同。请先用 `whattree curate --undo {} --apply` 撤销那个决定。
"The log has no action or bundle {}. A dry run logs nothing: `whattree curate --apply` makes the safe changes and logs the rest for you to decide.":
  记录里没有 {} 这项操作。试运行不留记录：`whattree curate --apply` 会执行稳妥的改动，并记下其余的等你决定。
Both are the feature {} already.: 两者已经是同一个特征 {}。
No post has the {} {}. For another family, give --family.:
  没有笔记带有 {} {}。要找别的类别，请用 --family。
"The model gave no answer about %s: %s": 模型没有回答关于 %s 的问题：%s
"The model gave no verdict on %s: %s": 模型没有对 %s 作出判断：%s
"{} is defined in {}. Keep one of them.": "{} 在 {} 里都有定义。请只保留一处。"
"Name the feature, as in: whattree define 员工故事 --like \"…\"":
  请给特征起个名字，例如：whattree define 员工故事 --like "…"
--remove takes the whole definition away, and no examples.:
  --remove 会删除整个定义，不能同时给例子。
A model judges only definitions that are sought in text.: 模型只能判断在文字里查找的定义。
The model judged only part of its sample. %s: 模型只判断了一部分样本。%s
--{} {!r} has no words.: --{} {!r} 里没有文字。
A feature's name has 1 to {} characters.: 特征的名称应为 1 到 {} 个字。
" The definitions are: {}.": 现有的定义：{}。
To make it, give about three examples, each with --like.:
  要新建，请给出三个左右的例子，每个前面写 --like。
Nothing is defined as {!r}. {}{}: 还没有定义 {!r}。{}{}
"{} is sought in text. Choose another name, or --remove it first.":
  "{} 是在文字里查找的。请换个名称，或先用 --remove 删除它。"
There is no post {!r} in the store.: 笔记库里没有笔记 {!r}。
"{!r} is given with both --{} and --{}.": "{!r} 同时出现在 --{} 和 --{} 里。"
That would leave it with no example. Give another with --like.:
  这样它就一个例子也不剩了。请用 --like 再给一个。
it is gone, or is no longer the file that was taken apart: 文件不在了，或已不是当初拆解的那个
"{} cannot be opened as a picture: {}": "{} 无法作为图片打开：{}"
“{}” says what is absent. Describe what can be seen.:
  “{}”说的是画面里没有什么。请描述看得见的东西。
The picture model reads English, and the packs know no word of “{}”. Describe it in English, or give example pictures.:
  图片模型只懂英文，而知识包不认识“{}”里的任何词。请改用英文描述，或给几张示例图片。
A definition was not kept as fitted, so it will be fitted again. %s:
  有个定义的拟合结果没能保存，下次会重新拟合。%s
Fitting the definition %s: 正在拟合定义 %s
"%s is counted on no post until its model loads. %s":
  在模型能加载之前，%s 不会计入任何笔记。%s
An example of a definition was left out. %s: 某个定义的一个例子被略过了。%s
Matching definitions by words alone, which is rougher. %s:
  现在只按字词匹配定义，结果会粗糙一些。%s
"The model did not name the theme %s: %s": 模型没有给选题 %s 起名：%s
The other new themes are named from their posts' words. %s: 其余新选题改用笔记里的词命名。%s
Learning themes, templates and styles: 正在归纳选题、模板和封面风格
The metric is one of {}; not {!r}.: 指标应为 {} 之一，不能是 {!r}。
The place is one of {}; not {!r}.: 位置应为 {} 之一，不能是 {!r}。
"{!r} is not a day. Write it as 2026-05-01.":
  "{!r} 不是日期。请写成 2026-05-01 这样。"
Working out the findings: 正在计算结论
Group by category, search_term, post_type or author_id; not {!r}.:
  只能按 category、search_term、post_type 或 author_id 分组，不能按 {!r}。
Testing the features: 正在检验各项特征
The kind is one of {}; not {!r}.: 类型应为 {} 之一，不能是 {!r}。
"{!r} could be any of these templates: {}": "{!r} 可能是以下任一个模板：{}"
No template is written {!r}. `whattree templates` lists them.:
  没有写作 {!r} 的模板。可用 `whattree templates` 查看。
A trend needs at least one week.: 看趋势至少需要一周。
There is no answer {}. `whattree answers list` shows them.:
  没有回答 {}。可用 `whattree answers list` 查看。
"%s cannot be used (%s); answers are not kept.": 无法使用 %s（%s），回答不会保存。
"{} is not a COCO instances file with images, annotations, masks and categories ({}: {})":
  "{} 不是含有 images、annotations、掩码和 categories 的 COCO instances 文件（{}：{}）"
None of the pictures in {} is in {}. Use --images DIR.:
  "{} 里的图片都不在 {} 里。请用 --images DIR 指定。"
Pictures, {}: 正在评测图片：{}
"%s is left out: upright, it is not the size that its masks have.":
  已略过 %s：摆正后，它的尺寸与掩码不符。
the {} {!r}{}: "{} {!r}{}"
", which is already forgotten": （此前已删除）
"Nothing in the store matches {}. Nothing was removed. To look an id up: whattree sql \"SELECT post_id, author_id, author_name, title FROM posts\"":
  笔记库里找不到 {}。没有删除任何内容。查找 ID：whattree sql "SELECT post_id, author_id, author_name, title FROM posts"
"{} authors are called {!r}: {}. Name the one to forget by its id. Nothing was removed.":
  有 {} 位作者都叫 {!r}：{}。请用 ID 指明要删除哪一位。没有删除任何内容。
Writing the report: 正在生成报告
"Left out, as gone or changed: %s, such as %s": 有 %s不在了或已改动，报告里没有放，例如 %s
"{} nodes need a folder for --out, not the file {}.":
  有 {} 个节点，--out 应是文件夹，而不是文件 {}。
"Could not save node {} as {}: {}": 无法把节点 {} 保存为 {}：{}
"Could not open node {}: {}": 打不开节点 {}：{}
Post {} has no picture that was taken apart.: 笔记 {} 没有拆解过的图片。
"No node {} is part of a picture of post {}. See its nodes with: whattree tree {}":
  笔记 {1} 的图片里没有节点 {0}。查看它的节点：whattree tree {2}
"{} has changed since it was taken apart; ingest it again": "{} 在拆解之后变过，请重新导入"
the store has no file for its picture: 笔记库里没有这张图片的文件
"report.yaml names words that no quote has: %s": report.yaml 里的这些话不在任何一条原话里：%s
"report.yaml strikes what this report does not list: %s":
  report.yaml 要删去的这些内容不在本报告里：%s
"Cannot write {}: name a .xlsx file, a .csv file or a folder.":
  无法写入 {}：请给出 .xlsx 文件、.csv 文件或文件夹。
A CSV file holds one table. Name a folder or a .xlsx file for several.:
  一个 CSV 文件只能放一张表。要写多张，请给出文件夹或 .xlsx 文件。
"There is no view {}. The views are: {}.": 没有名为 {} 的视图。现有视图：{}。
"%s cut to the %d characters that Excel allows. CSV keeps them whole.":
  "%s截短到 Excel 允许的 %d 个字符。CSV 会保留全文。"
"Post {} was set aside: {}. Mend that and ingest it again.":
  笔记 {} 已被搁置：{}。请修正后重新导入。
"There is no post {} in {}. List some with: whattree sql \"SELECT post_id, title FROM posts LIMIT 20\"":
  "{1} 里没有笔记 {0}。列出一些笔记：whattree sql \"SELECT post_id, title FROM posts LIMIT 20\""
"{} cannot be read as a Word document ({}). Save it again as .docx.":
  "{} 无法作为 Word 文档读取（{}）。请重新另存为 .docx。"
"{} holds no picture or draft that can be read.": "{} 里没有可读的图片或草稿。"
"{} has no text, and no picture that can be opened. A picture's path is relative to the draft's file.":
  "{} 里没有文字，也没有打得开的图片。图片路径是相对于草稿文件的。"
"{} is not a file, a stored post or a kept review. Check the path and --store; `whattree review --list` shows the kept reviews.":
  "{} 不是文件，也不是已入库的笔记或保存过的审稿。请检查路径和 --store；`whattree review --list` 会列出保存过的审稿。"
"{} cannot be read. Save it as .docx, .txt or .md.":
  无法读取 {}。请另存为 .docx、.txt 或 .md。
"{}: an intent is an object of texts: {}.":
  "{}：intent 应是由这些文字项组成的对象：{}。"
"{} cannot be reviewed: {}.": 无法审阅 {}：{}。
the model's reply was unusable: 模型的回复无法使用
"No reviewer answered.\n{}": "没有一位模型评审给出回答。\n{}"
The rule {} takes too long. Simplify its pattern.: 规则 {} 运行太久。请简化它的正则表达式。
--against compares one picture or draft, not a folder.:
  --against 只能对比一张图片或一份草稿，不能用于文件夹。
"{} is not one JSON object: {}": "{} 不是一个 JSON 对象：{}"
"{} should hold one JSON object.": "{} 里应是一个 JSON 对象。"
No cover has been looked at. Run `whattree ingest --look covers` on exports that have their pictures, or `whattree rebuild` if an earlier version read them.:
  还没有看过任何封面。请对带图片的导出运行 `whattree ingest --look covers`；如果是旧版本导入的，请运行 `whattree rebuild`。
"Looking for: %s": 正在查找：%s
Give some words to search for.: 请给出要搜索的词。
The limit is at least 1.: --limit 至少为 1。
Search by --meaning or by --picture, not both.:
  --meaning 和 --picture 只能选一个。
"Nothing here has the {} {}. There are: {}.": 这里没有 {} 为 {} 的内容。现有：{}。
Searching by word vectors alone, which is rougher. %s: 现在只按词向量搜索，结果会粗糙一些。%s
No post is about {!r}. Try fewer words, or others.:
  没有关于 {!r} 的笔记。试试少用几个词，或换别的词。
Posts mention {!r} only in passing. Export a search for it, or name the posts.:
  笔记只是顺带提到 {!r}。请搜索这个词后再导出，或直接指定笔记。
None of the most liked of these beat its expected likes. Name the posts instead.:
  这些笔记里点赞最多的几篇都没有超出预期。请直接指定笔记。
None of these posts has a count of likes. Name the posts instead.:
  这些笔记都没有点赞数。请直接指定笔记。
"{} posts have {!r} in their title. Name one by its id:{}":
  有 {} 篇笔记的标题含有 {!r}。请用 ID 指定一篇：{}
"{!r} holds no post's id. Open it, and give the full address, or the title.":
  "{!r} 里没有笔记 ID。请打开它，改用完整的网址或标题。"
No stored post has the id, link or title {!r}. Ingest it first, or give a subject with --topic.:
  库里没有 ID、链接或标题为 {!r} 的笔记。请先导入，或用 --topic 给出主题。
Name the posts, or choose them with --topic, --category and --top.:
  请指定笔记，或用 --topic、--category 和 --top 来挑选。
A teardown takes 1 to {} posts.: 一次可以拆解 1 到 {} 篇笔记。
The vectors were not kept, so they will be made again. %s: 向量没能保存，下次会重新计算。%s
Removed: 已删除
"{}. Nothing was changed; add --apply.": "{}。没有做任何改动；要改动请加上 --apply。"
The demo's posts, authors, brands, counts and comments are made up.:
  演示用的笔记、作者、品牌、数据和评论都是虚构的。
"\nWhat goes with stronger posts (whattree hits):":
  "\n哪些特征与更好的表现相伴（whattree hits）："
"\nWhat is rising or falling (whattree trends):":
  "\n什么在上升，什么在消退（whattree trends）："
"\nA first report, of the text, is ready to open: {}": "\n第一份报告（只看文字）已经可以打开：{}"
"Next: a quick look at each cover, then a few whole trees. The report will gain both.":
  接下来浏览每张封面，再完整拆解几张图片，结果都会加进报告。
The report now has the covers and their styles.: 报告里已经加上封面和封面风格。
"A hotel beside its two rivals: {}": 一家酒店与两个对手的比较：{}
"Three hits taken apart: {}": 三篇爆款的拆解：{}
"\nOpen the report: {}": "\n打开报告：{}"
"Then try: whattree tree demo-0001 --store {}":
  然后试试：whattree tree demo-0001 --store {}
