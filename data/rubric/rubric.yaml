# What a picture is held against. To use your own, copy this file and pass --rubric.
# `looks_for` is read by a model. `measured` names scores of scores.yaml, each with the least
# score that counts and the ranges in which the stated fact is true.
version: 3
least_confidence: 0.6
kinds: [photograph, graphic]
cover_words: [cover, thumbnail, 封面, 首图, 头图]
denials: [不要, 不能, 不想, 不可, 避免, 没有, 别, 不, 无, "no ", "not ", "avoid ", "without "]
feed:
  narrowest: 0.75     # width over height; beyond these two the feed crops to the middle
  widest: 1.334
  width: 180          # points, in two columns on a phone
  least_text: 8       # points
  least_contrast: 2.0
checks:
  blur:
    reviewer: structure
    kinds: [photograph, graphic]
    name: {zh: 模糊, en: Blur}
    looks_for: The subject or its text is out of focus or shaken. A soft background is no fault.
    waived_by: [blur, soft focus, soft-focus, dreamy, panning, long exposure, 模糊, 朦胧, 柔焦, 失焦, 虚焦, 动感, 慢门]
    measured:
      - score: blur
        fact: {zh: 连最清楚的部位也缺少细节。, en: Even the sharpest part lacks fine detail.}
      - score: shake
        photographs_only: true   # repeated letters leave the same trace
        fact: {zh: 细节朝同一个方向拖影，像是手抖了。, en: "Detail is smeared in one direction, as by a shaken camera."}
    effect: {zh: 读者看不清东西的质地和细节。, en: Readers cannot make out texture or detail.}
    goal: {zh: 主体清晰。, en: A sharp subject.}
    action: {zh: 点按主体对焦，拿稳重拍；或换用未压缩的原图。, en: "Focus on the subject, hold steady and shoot again; or use the original file."}
    keep: {zh: 构图和背景的虚化。, en: The framing and any soft background.}
    test: {zh: 全屏查看时，主体的边缘和纹理清楚。, en: "At full screen, the subject's edges and texture are clear."}
    strength: {zh: 最清楚的部位细节充足。, en: The sharpest parts hold fine detail.}
  underexposure:
    reviewer: light
    kinds: [photograph]
    name: {zh: 曝光不足, en: Underexposure}
    looks_for: The subject is too dark to read. A night scene with its lights is no fault.
    waived_by: [dark, night, low key, low-key, moody, silhouette, 暗调, 暗黑, 低调, 夜景, 夜晚, 剪影, 昏暗]
    measured:
      - score: underexposure
        needs: {brightness: [0, 0.36]}
        fact: {zh: "平均亮度只有 {brightness:.0%}，最亮处为 {peak:.0%}。", en: "Mean brightness is only {brightness:.0%}, and the highlights reach {peak:.0%}."}
    effect: {zh: 暗处的内容在信息流里难以辨认。, en: What lies in the dark is hard to make out in the feed.}
    goal: {zh: 主体明亮可辨。, en: A subject bright enough to read.}
    action: {zh: 提高曝光和阴影；噪点太多就补光重拍。, en: "Raise exposure and shadows; if that brings noise, shoot again with more light."}
    keep: {zh: 原有的色彩和明暗层次。, en: The colours and the depth of the shadows.}
    test: {zh: 屏幕亮度减半时仍看得清主体。, en: The subject is clear at half the screen's brightness.}
    strength: {zh: 画面亮度充足。, en: The picture is well lit.}
  overexposure:
    reviewer: light
    kinds: [photograph]
    name: {zh: 曝光过度, en: Overexposure}
    looks_for: Highlights on the subject have lost their detail. A white backdrop is no fault.
    waived_by: [high key, high-key, overexpos, washed out, 高调, 过曝]
    measured:
      - score: overexposure
        needs: {clipped: [0.04, 1]}
        fact: {zh: "{clipped:.0%} 的画面亮到溢出。", en: "{clipped:.0%} of the picture is clipped."}
      - score: washed_out
        any_kind: true
        needs: {clipped: [0.3, 1], colour_clipped: [0.15, 1]}
        fact: {zh: "{clipped:.0%} 的画面亮到溢出。", en: "{clipped:.0%} of the picture is clipped."}
    effect: {zh: 亮处丢了颜色和质感。, en: The bright parts lose their colour and texture.}
    goal: {zh: 亮部保留细节。, en: Highlights with detail.}
    action: {zh: 从原图降低曝光和高光；已成纯白的只能重拍。, en: Lower exposure and highlights from the original; what is pure white needs a new shot.}
    keep: {zh: 明快的整体感觉。, en: The bright feel.}
    test: {zh: 主体最亮处能看到纹理。, en: The subject's brightest part shows texture.}
  color_cast:
    reviewer: colour
    kinds: [photograph]
    name: {zh: 偏色, en: Colour cast}
    looks_for: Whites, greys or skin are tinted. A sunset or a colourful subject is no fault.
    waived_by: [warm, cool tone, cool-tone, sunset, sunrise, golden hour, blue hour, neon, vintage, retro, sepia, film, tint, underwater, candle, 暖色, 暖调, 暖光, 冷色, 冷调, 日落, 日出, 夕阳, 晚霞, 黄昏, 蓝调, 霓虹, 复古, 胶片, 滤镜, 水下, 烛光]
    measured:
      - score: color_cast
        needs: {tint: [5, 1000]}
        fact: {zh: "整个画面偏{colour}。", en: "The whole picture leans to {colour}."}
    effect: {zh: 商品、食物和肤色显得不真实。, en: "Goods, food and skin look untrue."}
    goal: {zh: 颜色接近实物。, en: Colours as they really are.}
    action: {zh: "以白色或灰色物体为准调白平衡，减少{colour}色。", en: "Set the white balance on something white or grey, taking out {colour}."}
    keep: {zh: 主体本身的颜色。, en: The subject's own colours.}
    test: {zh: 白色的东西看起来是白的。, en: White things look white.}
    strength: {zh: 画面里有干净的中性色，没有整体偏色。, en: "Neutral tones are clean, with no overall tint."}
  tilt:
    reviewer: composition
    kinds: [photograph]
    name: {zh: 倾斜, en: Tilt}
    looks_for: The horizon or uprights lean by accident. Perspective and diagonals are no fault.
    waived_by: [dutch, tilt, diagonal, flat lay, flat-lay, 倾斜, 斜构图, 对角线, 荷兰角, 俯拍]
    measured:
      - score: tilt
        fact: {zh: "画面里的线条一致偏了约 {turn:.0f}°。", en: "Lines across the picture lean by about {turn:.0f}°."}
    effect: {zh: 画面显得不稳、随意。, en: It looks unsteady and careless.}
    goal: {zh: 横平竖直。, en: A level picture.}
    action: {zh: "{way}旋转约 {turn:.0f}°，再裁掉空角。", en: "Turn it about {turn:.0f}° {way}, and crop the empty corners."}
    keep: {zh: 主体完整。, en: The whole subject.}
    test: {zh: 地平线或墙线与网格平行。, en: The horizon or the walls follow the grid.}
  subject_cropped:
    reviewer: composition
    kinds: [photograph]
    cover_only: true
    name: {zh: 主体被信息流裁掉, en: Subject cut by the feed}
    fact: {zh: "信息流的裁切会切掉主体的 {lost:.0%}。", en: "The feed's crop cuts off {lost:.0%} of the subject."}
    effect: {zh: 读者点开之前看不到完整的主体。, en: Readers do not see the whole subject before they tap.}
    goal: {zh: 主体完整出现在信息流里。, en: The whole subject in the feed.}
    action: {zh: 围绕主体裁成 3:4。, en: Crop to 3:4 around the subject.}
    keep: {zh: 主体周围的留白。, en: Some room around the subject.}
    test: {zh: 发布预览里主体完整。, en: The preview shows the whole subject.}
  headline_cropped:
    reviewer: composition
    kinds: [photograph, graphic]
    cover_only: true
    name: {zh: 标题字被信息流裁掉, en: Headline cut by the feed}
    fact: {zh: "信息流的裁切会切到“{text}”。", en: "The feed's crop cuts into “{text}”."}
    effect: {zh: 读者读不到完整的标题。, en: Readers cannot read the whole headline.}
    goal: {zh: 标题完整出现在信息流里。, en: The whole headline in the feed.}
    action: {zh: 把封面做成 3:4，或把文字移向中间。, en: "Make the cover 3:4, or move the words towards the middle."}
    keep: {zh: 文案和字号。, en: The words and their size.}
    test: {zh: 发布预览里每个字都在。, en: The preview shows every character.}
  text_too_small:
    reviewer: structure
    kinds: [photograph, graphic]
    cover_only: true
    name: {zh: 缩略图里字太小, en: Text too small in the feed}
    fact: {zh: "最大的一行字“{text}”在信息流里只有约 {points:.0f} 磅高。", en: "The largest line, “{text}”, is about {points:.0f} points high in the feed."}
    effect: {zh: 读者滑过时读不到。, en: Readers scroll past without reading it.}
    goal: {zh: 有一行字一眼能读到。, en: One line that reads at a glance.}
    action: {zh: 把最重要的一句放大到封面宽度的十分之一高。, en: Make the main line a tenth of the cover's width in height.}
    keep: {zh: 主体不被遮挡。, en: The subject uncovered.}
    test: {zh: 缩到半个手机屏宽仍能读出。, en: It reads at half a phone's width.}
    strength: {zh: 最大的一行字在缩略图里够大。, en: The largest line is big enough for the feed.}
  text_too_faint:
    reviewer: colour
    kinds: [photograph, graphic]
    cover_only: true
    name: {zh: 缩略图里字太淡, en: Text too faint in the feed}
    fact: {zh: "“{text}”与底色的对比度只有 {contrast:.1f}:1。", en: "“{text}” has a contrast of only {contrast:.1f}:1 with what is behind it."}
    effect: {zh: 文字融进了背景。, en: The words sink into the background.}
    goal: {zh: 文字从背景里跳出来。, en: Words that stand out.}
    action: {zh: 加深或提亮文字，或加描边、底色块。, en: "Darken or lighten the words, or give them an outline or a plate."}
    keep: {zh: 整体配色。, en: The palette.}
    test: {zh: 转成黑白后仍能读出。, en: It still reads in black and white.}
  # Only a model can judge the rest.
  unclear_subject:
    reviewer: composition
    kinds: [photograph, graphic]
    name: {zh: 主体不明确, en: No clear subject}
    looks_for: Nothing leads the eye, or the subject is too small or awkwardly cut by the frame.
  clutter:
    reviewer: composition
    kinds: [photograph, graphic]
    name: {zh: 背景杂乱, en: Clutter}
    looks_for: Something unrelated draws attention from the subject.
    waived_by: [maximalis, 极繁]
  oversaturation:
    reviewer: colour
    kinds: [photograph]
    name: {zh: 饱和度过高, en: Oversaturation}
    looks_for: Colour is pushed so far that skin, food or goods look false.
    waived_by: [vivid, saturated, 高饱和, 多巴胺]
  harsh_light:
    reviewer: light
    kinds: [photograph]
    name: {zh: 反光或硬阴影, en: Glare or harsh shadow}
    looks_for: Glare or a cast shadow hides part of the subject.
    waived_by: [hard light, flash, 硬光, 闪光灯]
  distortion:
    reviewer: structure
    kinds: [photograph, graphic]
    name: {zh: 变形或修图痕迹, en: Distortion or retouching marks}
    looks_for: Bodies, goods or straight lines are warped, or a cut-out's edge shows.
    waived_by: [fisheye, 鱼眼]
  text_layout:
    reviewer: structure
    kinds: [photograph, graphic]
    name: {zh: 文字排版, en: Text layout}
    looks_for: Added text covers the subject, overlaps itself or has no order to be read in.
# Matters of taste, offered when every range holds.
options:
  - when: {cover: [1, 1], shape: [0.95, 100]}
    text: {zh: 也可以试试 3:4 竖版，它在信息流里占的面积更大。, en: "You could try 3:4 upright, which takes more room in the feed."}
  - when: {cover: [1, 1], lines: [0, 0]}
    text: {zh: 也可以试一版带一行标题字的封面。, en: You could try a version with a one-line headline.}
  - when: {photograph: [1, 1], brightness: [0, 0.25]}
    text: {zh: 喜欢明快一些的话，可以试一版更亮的。, en: "For an airier mood, you could try a brighter version."}
  - when: {photograph: [1, 1], warmth: [0.7, 1], tint: [18, 1000]}
    text: {zh: 画面是暖调；想要清爽一些，可以试一版冷一点的。, en: "The tone is warm; for a fresher mood, you could try a cooler version."}
# An option in these words is a fault in disguise, and is dropped.
fault_words: [must, should, wrong, fault, flaw, mistake, problem, defect, "too ", fix, 必须, 应该, 错误, 问题, 缺陷, 不足, 太, 过于, 修正]
