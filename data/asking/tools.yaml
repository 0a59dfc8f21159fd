# The built-in tools, in the order that they are tried. `when` is matched against the question in
# lower case, half width and Simplified characters.
- name: summary_dimensions
  about: Along which dimensions a post of some category is summed up.
  when: ['(总结|概括|归纳|summ(ed|ar)|sum\b).*(维度|角度|方面|dimension|aspect)', '(维度|角度|方面|dimension|aspect).*(总结|概括|归纳|summ(ed|ar)|sum\b)', '(如何|怎么|怎样)(总结|概括)', 'how .*summ(ed|ari[sz]e)']
  parameters: {category: {type: category}}
  builtin: summary
- name: dimensions
  about: Which dimensions describe a thing, or a kind of element such as a title or a picture.
  when: ['维度|dimension', '(如何|怎么|怎样|哪些(方面|角度)).{0,12}描述', '(how|what|which)\b.*\bdescrib']
  parameters: &thing
    kind: {type: kind, about: The kind of element.}
    concept: {type: concept, about: "The thing's name."}
    subject: {type: subject, about: "The thing, in the question's words."}
    category: {type: category}
  builtin: dimensions
- name: division
  about: Whether a thing divides, into which parts, and which method or tool divides a picture or a text.
  when: ['拆分|分割|切分|拆解|再分|细分|可分|分解|(怎么|如何|能|可以)拆|哪些(部分|部件)', '\b(divi(de|des|ded|sible)|split|segment\w*|decompos\w+|parts of)\b']
  parameters: *thing
  builtin: methods
- name: notes
  about: The user's own notes and brand guides.
  when: ['手册|规范|禁用词|我们的?品牌|品牌(指南|调性|语气|要求)|我的(资料|备忘|文档)', '\b(brand (guide|voice|book)|guidelines?|style guide|(my|our) notes|our brand)']
  parameters: {question: {type: question, required: true}}
  builtin: notes
- name: readers
  about: What commenters noticed, asked or felt under one post, element by element.
  when: &readers
    - '(评论区?|读者|网友|粉丝|用户).{0,14}(说|问|关注|注意|在意|关心|怎么看|吐槽|评价|夸|称赞|抱怨|不满|反对|质疑|想要|要什么|求什么)'
    - '大家.{0,10}(问|吐槽|夸|抱怨|不满)'
    - '\b(comments?|commenters|readers|people)\b.*\b(say|said|ask|notice|think|complain|care|praise|object|want|like about|dislike|love|hate)'
  parameters: {post: {type: post, required: true}}
  sql: |
    SELECT post_id, node_id, reason, emotion, len(comment_ids) AS comments
    FROM highlights WHERE post_id = $post
    ORDER BY len(comment_ids) DESC, post_id, node_id
- name: commenters
  about: What commenters ask for, praise and object to, under all posts or those on a subject.
  when: *readers
  parameters:
    subject: {type: subject}
    category: {type: category}
    asks: {type: choice, choices: {"yes": [问, 要什么, 想要, 求, ask, asking, want, request]}}
    praise: {type: choice, choices: {"yes": [夸, 称赞, 喜欢, praise, love, like about]}}
    complaints: {type: choice, choices: {"yes": [吐槽, 抱怨, 不满, 不喜欢, 反对, 质疑, complain, complaint, object, dislike, hate]}}
  builtin: commenters
- name: trends
  about: Which features are rising or falling among the stored posts.
  when: ['趋势|上升|下降|走红|变火|越来越(多|少|火)|过气|消退|(最近|现在|当下|眼下).{0,8}(流行|火)', '\b(trend(s|ing|y)?|rising|falling|growing|declining|fading)\b']
  parameters:
    question: {type: question}
    category: {type: category}
    subject: {type: subject}
    family: &family {type: choice, choices: {hashtag: [标签, hashtag, tags], hook: [钩子, hook]}}
    direction:
      type: choice
      default: either
      choices:
        either: [上升或下降, 上升和下降, 上升还是下降, rising or falling, rising and falling, rising or fading]
        falling: [下降, 消退, 过气, 越来越少, falling, declining, fading]
        rising: [上升, 走红, 变火, 越来越多, 越来越火, rising, growing]
  builtin: trends
- name: saves
  about: Which features earn saves rather than likes.
  when: ['收藏.{0,6}(而不是|而非|多于|多过|超过|高于|不点|不是).{0,3}赞|收藏.{0,3}比.{0,2}赞|赞藏比.{0,4}(高|好)|(容易|更会|值得)被?收藏|(只|光)收藏', '\bsave[sd]?\b.*\b(rather than|more than|instead of|than|over|not)\b.*\blike[sd]?\b']
  parameters: &listed
    question: {type: question}
    category: {type: category}
    family: *family
  builtin: saves
- name: openings
  about: Which features go with stronger posts and are still little used.
  when: ['蓝海|(少有|很少有?|没|没有|没什么)人(在?做|在?用|写)|(用|做|写)的人.{0,3}(少|不多)|(还|却|但).{0,4}(少用|少见|不常用|用得少)', '\b(underused|untapped|(little|rarely|seldom) used|(few|hardly any)( \w+)? (use|do))\b']
  parameters: *listed
  builtin: openings
- name: top_posts
  about: The stored posts with the most likes, saves, comments or shares. It says nothing of why.
  when: ['^(?!.*(特征|特点|共同|为什么|规律|标签|标题|封面))(.*最(高|多|火|受欢迎)的?.{0,8}(笔记|帖子)|.*哪.?[篇条].*最(高|多|火|受欢迎))', '^(?!.*\b(why|common|features?|hashtags?)\b).*\b((top|most (liked|saved|shared|commented|popular))\b.{0,20}\bposts?|which posts? .*\bmost)\b']
  parameters:
    category: {type: category}
    subject: {type: subject}
    metric: {type: choice, default: likes, choices: {collects: [收藏, save, saved], comments: [评论, comment, commented], shares: [转发, 分享, share, shared], likes: [赞, like]}}
  sql: |
    SELECT post_id, title, likes, collects, comments, shares FROM (
      SELECT *, CASE $metric WHEN 'collects' THEN collects WHEN 'comments' THEN comments
                             WHEN 'shares' THEN shares ELSE likes END AS measure FROM posts)
    WHERE measure IS NOT NULL AND CASE WHEN $subject IS NULL THEN coalesce(category = $category, $category IS NULL)
      ELSE contains(lower(concat_ws(' ', title, body, array_to_string(hashtags, ' '))), lower($subject)) END
    ORDER BY measure DESC, post_id LIMIT 10
- name: hits
  about: Which features go with stronger posts in the store, or whether one does.
  when: ['爆款|爆文|上热门|受欢迎|高赞|(容易|比较|最|更)(火|爆)(?![\u4e00-\u9fff])|(点赞|收藏|互动|评论|转发|分享|数据|表现|效果).{0,4}(高|多|好)|(更多|提高|提升|带来|影响).{0,3}(赞|收藏|互动|评论|转发)', '(点赞|收藏|互动|评论|转发|数据|表现)更(低|少|差)', '^(发帖|笔记|标题|封面|正文|我们?)?[里中时]?(应该|应|要|该|最好)?(避免|少用|别用|少做)(什么|哪些)', '\b(should (i|we) avoid\W*$|fewer (likes|saves|comments|shares))', '\b(hits?|viral|popular|perform\w*|works? (well|best)|what works|(more|most|affects?) (likes|saves|comments|shares|engagement))\b']
  parameters: &hits
    question: {type: question}
    category: {type: category}
    subject: {type: subject}
    family: *family
    direction: {type: choice, choices: {weaker: [避免, 少用, 别用, 少做, 更低, 更少, 更差, avoid, fewer, worse]}}
    place: {type: choice, choices: {title: [标题, title], cover: [封面, cover], video: [视频, video], body: [正文, body]}}
    metric:
      type: choice
      default: likes
      choices: {likes: [赞, like], collects: [收藏, save, collect], comments: [评论, comment], shares: [转发, 分享, share], engagement: [互动, engagement]}
  builtin: hits
- name: count
  about: How many stored posts there are, in all or in a category, or how many mention a word.
  when: ['(多少|几)(篇|条|个)?(帖|笔记)|多少篇|(帖子|笔记).{0,6}多少(篇|条|个)?\W*$', 'how many (posts|notes)']
  parameters: {category: {type: category}, subject: {type: subject}}
  sql: |
    SELECT $subject AS mentioning, if($subject IS NULL, $category, NULL) AS category, count(*) AS posts,
           count(DISTINCT author_id) AS authors, median(likes) AS median_likes
    FROM posts
    WHERE CASE WHEN $subject IS NULL THEN coalesce(posts.category = $category, $category IS NULL)
      ELSE contains(lower(concat_ws(' ', title, body, array_to_string(hashtags, ' '))), lower($subject)) END
- name: common_hashtags
  about: The hashtags that the stored posts about a subject use most. It says nothing of their effect.
  when: ['(常用|常见|最多|都用|常带).{0,8}(标签|话题)|(标签|话题).{0,6}(常用|常见|最多)', '(common|most used|frequent)\w*.*tags|tags.*(common|most|often)']
  parameters: {subject: {type: subject}}
  sql: |
    SELECT feature AS hashtag, count(DISTINCT post_id) AS posts
    FROM features JOIN posts USING (post_id)
    WHERE family = 'hashtag'
      AND contains(lower(concat_ws(' ', title, body, array_to_string(hashtags, ' '))), lower(coalesce($subject, '')))
    GROUP BY 1 ORDER BY 2 DESC, 1
- name: post
  about: What one post is about, and how it is built.
  when: ['(这|该|本)(篇|个|条|帖).*(讲|说|写|内容|钩子|结构|主题)|总结|概括', '\b(this|the) post\b.*\b(about|say|hook|built)|summar|sum up|\b(hook|structure) of']
  parameters: {post: {type: post, required: true}}
  sql: SELECT post_id, dimension, value FROM summaries WHERE post_id = $post
- name: examples
  about: Stored posts and elements that mention or show something.
  when: ['例子|示例|案例|举例|哪些(帖子|笔记)', '\b(examples?|which posts|show me|find posts)\b']
  parameters: {question: {type: question, required: true}}
  builtin: elements
- name: craft
  about: How to make a title, a cover, a body or its tags, by what goes with stronger posts.
  when:
    - '(标题|封面|首图|正文|文案|标签|开头|结尾|排版|语气).*(怎么|如何|怎样|有用|管用|有效|影响|合适|要不要|该不该|好(吗|不好|呢|些|一点)?\W*$|还是)'
    - '(怎么|如何|怎样|要不要|该不该|应该).{0,6}(标题|封面|首图|正文|文案|标签|开头|结尾|排版|语气|露脸|出镜)'
    - '(表情|emoji|感叹号|露脸|出镜).{0,6}(有用|管用|有效|好)'
    - '\b(how|should|good|better|best|helps?|matters?|works?)\b.*\b(titles?|headlines?|covers?|captions?|hashtags?|tags|emojis?|opening|ending|tone)\b'
    - '\b(titles?|headlines?|covers?|captions?|hashtags?|tags|emojis?|tone)\b.*\b(should|good|better|best|helps?|matters?|works?)\b'
  parameters: *hits
  builtin: hits
- name: concept
  about: What a word is in the vocabulary, with its other spellings and its broader and narrower concepts.
  when: ['^(什么是|啥是)|是(什么|啥)(意思|东西)?\W*$|同义词|别名|叫法|属于(什么|哪)', '^(what is|what are|what does .* mean|define)\b|synonym|alias']
  parameters: {concept: {type: concept, required: true}, question: {type: question}}
  builtin: concept
- name: web
  about: The configured search endpoint.
  when: ['网上|上网|联网', '\b(the web|online|internet)\b']
  parameters: {question: {type: question, required: true}}
  builtin: web
