# Video and sound: the kinds of node, their dimensions, and the words for what is measured.
kinds:
  video:
    zh: 视频
    dimensions: [duration, video_length, shot_count, cutting_pace, soundtrack, hook_picture, hook_text, hook_words, hook_sound, hook_cutting, hook_movement, sampling]
    divides: [shots, frames_and_speech]
  audio:
    zh: 音频
    dimensions: [duration, video_length, soundtrack, hook_words, hook_sound, sampling]
    divides: [utterances]
  shot:
    zh: 镜头
    dimensions: [duration, timeline_place, movement, shot_sound]
    divides: [frames_and_speech]
  key_frame: {zh: 关键帧, dimensions: [frame_time]}
  speech: {zh: 语音, dimensions: [timeline_place, speech_rate, spoken_language, transcript_confidence]}

dimensions:
  duration: {zh: 时长, ask: How many seconds it lasts.}
  video_length: {zh: 时长档, en: length band, ask: The band that its length falls in., family: video}
  shot_count: {zh: 镜头数, ask: How many takes it holds.}
  cutting_pace: {zh: 剪辑节奏, ask: How long a take lasts on average., family: video}
  soundtrack: {zh: 声音, ask: "Whether it has a voice, other sound or none.", family: video, feature: {zh: "音轨{value}", en: "soundtrack: {value}"}}
  hook_picture: {zh: 前三秒·画面, en: "hook: picture", ask: What the first three seconds show.}
  hook_text: {zh: 前三秒·文字, en: "hook: on-screen text", ask: The text on screen in the first three seconds.}
  hook_words: {zh: 前三秒·口播, en: "hook: words", ask: What is said from the first three seconds on.}
  hook_sound: {zh: 前三秒·声音, en: "hook: sound", ask: What the first three seconds sound like., family: video, feature: {zh: "前三秒{value}", en: "{value} in the hook"}}
  hook_cutting: {zh: 前三秒·剪辑, en: "hook: cutting", ask: Whether the first three seconds hold a cut., family: video, feature: {zh: "前三秒{value}", en: "{value} in the hook"}}
  hook_movement: {zh: 前三秒·动感, en: "hook: movement", ask: How much the picture moves in the first three seconds., family: video, feature: {zh: "前三秒{value}", en: "{value} in the hook"}}
  sampling: {zh: 抽样范围, ask: What a budget left out of a long file.}
  timeline_place: {zh: 片中位置, en: place in time, ask: "Whether it is in the hook, the middle or the ending."}
  movement: {zh: 画面动感, ask: How much of the picture changes from moment to moment.}
  shot_sound: {zh: 镜头声音, ask: "Whether the shot has a voice, other sound or none."}
  frame_time: {zh: 取帧时刻, ask: When the key frame is shown.}
  speech_rate: {zh: 语速, ask: Syllables a second.}
  spoken_language: {zh: 口播语言, ask: The language that is spoken.}
  transcript_confidence: {zh: 转写把握, ask: How sure the recogniser was of these words.}

terms:
  video_what: {zh: "{n}秒的视频，{shots}个镜头，{sound}", en: "A video of {n} s in {shots} [shots|shot|shots], {sound}"}
  video_what_sound: {zh: "{n}秒的音频，{sound}", en: "A recording of {n} s, {sound}"}
  video_what_shot: {zh: "镜头{n}（{start}–{end}）", en: "Shot {n} ({start}–{end})"}
  video_what_frame: {zh: "{at}的画面", en: "The frame at {at}"}
  video_what_seen: {zh: "{label}：{seen}", en: "{label}: {seen}"}
  video_seconds: {zh: "{n}秒", en: "{n} s"}
  video_under_15: {zh: 时长15秒内, en: under 15 s}
  video_under_30: {zh: 时长15到30秒, en: 15 to 30 s}
  video_under_60: {zh: 时长30到60秒, en: 30 to 60 s}
  video_under_180: {zh: 时长1到3分钟, en: 1 to 3 minutes}
  video_long: {zh: 时长3分钟以上, en: over 3 minutes}
  video_one_take: {zh: 一镜到底, en: one take}
  video_cut_fast: {zh: 快节奏剪辑, en: fast cutting}
  video_cut_steadily: {zh: 中等节奏剪辑, en: steady cutting}
  video_cut_slowly: {zh: 慢节奏剪辑, en: slow cutting}
  video_hook_cut: {zh: 有镜头切换, en: a cut}
  video_hook_uncut: {zh: 不切镜头, en: no cut}
  video_still: {zh: 画面静止, en: a still picture}
  video_gentle: {zh: 画面轻微变化, en: gentle movement}
  video_lively: {zh: 画面大幅变化, en: lively movement}
  video_voice: {zh: 有人声, en: a voice}
  video_no_voice: {zh: 只有音乐或环境声, en: music or other sound alone}
  video_silent: {zh: 无声, en: silence}
  video_not_heard: {zh: 未听取, en: not listened to}
  video_hook: {zh: 前三秒钩子, en: the hook}
  video_middle: {zh: 中段, en: the middle}
  video_ending: {zh: 片尾, en: the ending}
  video_speaks_slowly: {zh: 语速慢, en: slow speech}
  video_speaks_evenly: {zh: 语速适中, en: even speech}
  video_speaks_fast: {zh: 语速快, en: fast speech}
  video_zh: {zh: 中文, en: Chinese}
  video_en: {zh: 英语, en: English}
  video_other_language: {zh: 其他语言, en: another language}
  video_unsure: {zh: 把握较低, en: unsure}
  video_fairly_sure: {zh: 把握中等, en: fairly sure}
  video_sure: {zh: 把握较高, en: sure}
  video_scanned: {zh: "前{n}秒逐帧查找切换，其后抽样", en: "The first {n} s were searched for cuts, and the rest sampled"}
  video_listened: {zh: "只听取了前{n}秒", en: "Only the first {n} s were listened to"}
  video_transcribed: {zh: "{of}秒人声中转写了{n}秒", en: "{n} s of {of} s of voice were transcribed"}
  video_shots_in_turn: {zh: "{n}段镜头按时间先后衔接", en: "{n} shots follow in turn"}
  video_frames_in_turn: {zh: "{n}个关键帧按时间先后出现", en: "{n} key frames follow in turn"}
  video_said_in_turn: {zh: "{n}句话依次说出", en: "{n} utterances follow in turn"}
  video_said_over: {zh: 语音伴随画面, en: The speech accompanies the picture}

lists:
  # Subtitlers' credits, which Whisper learnt from its training data and writes over noise.
  never_said: [Amara.org, 字幕由, 字幕by, 字幕志愿者, 字幕制作, 中文字幕由, 明镜与点点, 请不吝点赞, 优优独播剧场, subtitles by, transcribed by, transcription by]
