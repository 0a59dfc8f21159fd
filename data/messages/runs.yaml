# Ingests, rebuilds and nights.
"  note:    {}": "  说明：{}"
Nothing is stale or damaged.: 没有过时或损坏的内容。
"Time: about {} on a CPU.": 用时：在 CPU 上约 {}。
"{}.": "{}。"
Took {} apart into {} ({}), updated {:,}, and stored {}, in {:,.0f} s.:
  拆解了 {}，得到 {}（含 {}），更新 {:,} 篇，存入 {}，用时 {:,.0f} 秒。
Read {}, and joined {} to an author.: 读取了 {}，为 {}关联到作者。
Read {} again, as out of date.: 重新拆解了 {}，它们已经过时。
Read the pictures of {} further.: 进一步拆解了 {}的图片。
Left out {} of forgotten posts.: 略过了 {}，它们属于已永久删除的笔记。
"run.dask needs Dask: install whattree's `dask` extra.":
  run.dask 需要 Dask：请安装 whattree 的 `dask` 扩展。
"Workers keep failing, whichever posts they get: {}": 无论处理哪些笔记，工作进程都一再出错：{}
level {}, tree {} of {}: 第 {} 层，第 {} 棵树，共 {} 棵
The last nightly run died. What it had committed is kept; this one goes on.:
  上一次夜间运行中途终止了。已提交的内容都还在，这次接着做。
"After the ingest: %s": 导入之后：%s
"{}\nThe run goes on with the last good settings.": "{}\n这次沿用上一份可用的设置。"
The exports folder {} is not there.: 找不到导出文件夹 {}。
This store is already served at {}.: 这个笔记库已经在 {} 提供服务。
The worker ended; starting another. Its log is in %s:
  工作进程退出了，正在重新启动。日志在 %s
Prefect's server ended; see {}.: Prefect 服务器退出了，详见 {}。
Deploying the flows: 正在部署流程
"The flows could not be deployed:\n{}{}": "流程部署失败：\n{}{}"
Prefect's server did not start; see {}. {} holds only the history of runs, and can be deleted.:
  Prefect 服务器没能启动，详见 {}。{} 里只有运行历史，可以删除。
Port {} is in use. Choose another with --port.:
  端口 {} 已被占用。请用 --port 换一个。
Checking the trees: 正在检查元素树
Bringing the findings up to date: 正在更新结论
Waiting for Prefect: 正在等待 Prefect 启动
The Prefect server at {} does not answer ({}). Start it, or unset PREFECT_API_URL to run with no server.:
  "{} 处的 Prefect 服务器没有响应（{}）。请启动它，或取消 PREFECT_API_URL，不用服务器运行。"
With this Prefect, its UI may lack the run's last lines (%s).:
  使用这个版本的 Prefect 时，界面里可能缺少本次运行的最后几行日志（%s）。
The history of runs in %s may still quote these posts (%s). Delete that folder.:
  "%s 里的运行历史可能仍引用着这些笔记（%s）。请删除该文件夹。"
"Comments name posts that are not in the store ({:,}): {}. They are kept, and count for nothing until posts with those ids are ingested":
  有评论对应的笔记不在库里（{:,}）：{}。评论已保存，等导入了这些 ID 的笔记才会计入
"post {}: a model made its highlights; they were kept":
  笔记 {}：它的亮点由模型生成，已原样保留
"post {}: it replaced another with this id": 笔记 {}：替换了 ID 相同的另一篇
"post {}: its highlights were not renewed: {}": 笔记 {}：亮点没能更新：{}
"They are as they were, and in quarantine. The first: {}":
  它们保持原样，并已记入 quarantine。第一篇的原因：{}
its copy: 它的副本
the tables: 各数据表
Recovered from {}.: 从{}恢复。
Its rows are made again.: 其中的数据会重新生成。
What no other file holds must come from the exports.: 别的文件里没有的内容，需要重新导入。
What no other file holds can come only from a backup.: 别的文件里没有的内容，只能从备份恢复。
"{} cannot be opened. Its views are made again.": "{} 打不开。其中的视图会重新生成。"
Read again. Trees of pictures stay.: 重新拆解。图片的元素树保持不变。
Read again with {} of media.: 连同图片和视频（{}）重新拆解。
Run it with media to look at them again.: 去掉 --no-media 再运行，才会重新看它们。
A file has gone, so the earlier trees stay.: 有文件不在了，所以沿用原来的元素树。
"Run it with the engine that took them apart: --engine {}.":
  请用当初拆解它们的引擎运行：--engine {}。
"Ingest again: {}": 请重新导入：{}
Worked out again.: 重新计算。
"{} exists, and may hold your edits. Name a new file.":
  "{} 已存在，里面可能有你的修改。请换一个文件名。"
Wrote {}. Edit it, then pass it with --mapping.:
  已写入 {}。修改后用 --mapping 传入。
"Would set aside {}{}: {}": 将搁置 {}{}：{}
", row {}": " 第 {} 行"
"{}: {} to take apart with {} and {}, {:,} to update, {} to store, {:,} to set aside.":
  共 {}：将拆解 {}，含 {}和 {}；更新 {:,} 篇，存入 {}，搁置 {:,} 行。
"{} with followers to store.": 将存入 {}的粉丝数。
"{} out of date, to read again.": 有 {}已过时，将重新拆解。
"Model, besides: {}": 模型另计：{}
Posts' other pictures: 正在浏览其余图片
Posts' whole trees: 正在完整拆解图片
"The findings so far are published. Next: %s": 目前的结论已经可以查看。下一步：%s
Reading %d stored posts again, as they are out of date:
  库里有 %d 篇笔记已过时，正在重新拆解
No posts or comments could be read from {}.: 没能从 {} 读到任何笔记或评论。
Read {} = {:,} stored + {:,} unchanged + {:,} repeated + {:,} set aside:
  读取 {} = 入库 {:,} + 未变 {:,} + 重复 {:,} + 搁置 {:,}
and {} more like these: 另有 {} 条类似的警告
" (post {})": （笔记 {}）
"Set aside {}{}{}: {}": 已搁置 {}{}{}：{}
"To list all that is set aside: whattree sql \"FROM quarantine\"":
  查看所有搁置的内容：whattree sql "FROM quarantine"
"post {}: {}": 笔记 {}：{}
no result after {:g} s: "{:g} 秒后仍没有结果"
it crashed its worker process: 它导致工作进程崩溃
"{}; `ingest --retry` tries it again": "{}；可用 `ingest --retry` 重试"
"{:,.0f} posts were new or changed; a usual night has {:,.0f}.":
  新增或变动的笔记有 {:,.0f} 篇；平时每晚是 {:,.0f} 篇。
"{:.0%} of rows were set aside; usually {:.0%} are.":
  "{:.0%} 的行被搁置；平时是 {:.0%}。"
Posts had {:.0f} nodes each; usually they have {:.0f}.:
  每篇笔记平均有 {:.0f} 个元素；平时是 {:.0f} 个。
"Files that could not be read: {:,}.": 无法读取的文件：{:,} 个。
"Files left waiting after the last nights: {}.": 最近几晚之后仍在等待的文件数：{}。
No nightly run has ended well for {:.0f} hours. See `whattree status`.:
  已经 {:.0f} 小时没有顺利完成的夜间运行了。请查看 `whattree status`。
Curating the vocabulary: 正在整理词表
"{}: not read as an export ({})": "{}：不作为导出文件读取（{}）"
"{}: {} of {} ({})": "{}：{}{}（{}）"
"  read:    {}": "  读取：{}"
"  ignored: {}": "  忽略：{}"
"`whattree ingest --dry-run` shows how each file was understood.":
  "`whattree ingest --dry-run` 会显示每个文件是怎样被识别的。"
Replies that are kept cost nothing.{}: 已保存的回复不再花钱。{}
" At most: {}": 最多：{}
to do: 待处理
done: 已完成
waiting: 等待中
lost: 已丢失
manifest: 清单
text: 文字
export: 导出文件
findings: 结论
Starting Prefect: 正在启动 Prefect
media: 图片和视频
"Crashed runs will not be taken up again: %s": 崩溃的运行不会自动接续：%s
Starting Prefect's server: 正在启动 Prefect 服务器
"{} crashed. {} {}": "{} 崩溃了。{} {}"
It has crashed {} times running, and waits for the next scheduled run.:
  已连续崩溃 {} 次，将等到下一次定时运行。
What it had committed is kept, and a new run is taking up the rest.:
  已提交的内容都还在，新的运行正在接着做。
"{} failed: {}: {}": "{} 失败：{}：{}"
"Alert (%s): %s": 提醒（%s）：%s
Wrote %s: 已写入 %s
"post %s: %s": 笔记 %s：%s
