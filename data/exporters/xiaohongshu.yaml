# A table is from the first exporter for which it has all the headers of one `signs` entry.
# The keys are described in tasks/reading/exporters.py.

- name: native
  signs: [[multimedia_content]]
  native: true

- name: one entry a picture
  signs: [[image_path, info.note_id]]
  numbered_from: 0
  one_picture_a_row: true

- name: xiaohongshu-mcp
  signs: [[feed_id, data.note], [note, comments.list]]

- name: web API
  signs: [[note_card], [interact_info], [user_info, content, create_time]]

- name: Spider_XHS
  signs: [[笔记id, 笔记url], [note_id, note_type, upload_time]]
  media_folders: [../media_datas]
  numbered_from: 0

- name: MediaCrawler
  signs:
    - [note_id, last_modify_ts]
    - [note_id, source_keyword]
    - [note_id, desc, liked_count, time]
    - [note_id, comment_id, create_time]
    - [fans, follows, last_modify_ts]
  # Beside its tables, or from its database in the checkout's database/ or schema/.
  media_folders: [images, videos, ../images, ../videos, data/xhs/images, data/xhs/videos,
                  ../data/xhs/images, ../data/xhs/videos, xhs/images, xhs/videos]
  numbered_from: 0
  copies_body_to_title: true

- name: XHS-Downloader
  signs: [[作品id, 作品链接], [作品id, 下载地址], [作品id, 采集时间]]
  media_folders: [., Download]
  numbered_from: 1
  spaces_between_tags: true

- name: 社媒助手
  signs: [[笔记id, 笔记链接, 博主id], [评论id, 一级评论id]]

- name: vendor sheet
  signs: [[官方笔记地址], [预估阅读量, 互动量], [达人名称, 互动量]]
  columns: {关键词: hashtags}

- name: creator centre
  signs: [[首次发布时间, 笔记标题]]

- name: page scrape
  signs: [[search_like_count, note_like_count], [search_href, note_url]]
  columns: {search_like_count: likes, note_like_count: likes}
  count_ceiling: 100000

# Its headers are the page's CSS classes.
- name: browser extension
  signs: [[cover href, count], [cover src, count], [author href, count]]
  columns: {count: likes}

- name: other table
  signs: [[]]
  copies_body_to_title: true
