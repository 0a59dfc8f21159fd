covers:
  nav: {zh: 封面, en: Covers}
  title: {zh: 哪种封面和配图更好？, en: "Which covers and pictures work?"}
  intro:
    zh: 只比较看过图片的笔记。倍数大于 1 的点赞更多，小于 1 的更少。每一项都是和其余所有封面比：若相反的两种做法都更好，起作用的是它们的共同点。
    en: Only posts whose pictures were seen are compared. Above ×1 is more likes, and below is fewer. Each is set against all other covers, so where two opposites both do better, it is what they share that counts.
  with: {zh: 有, en: With}
  without: {zh: 没有, en: Without}
  chosen:
    zh: “有”是差别最明显的例子；“没有”是同一作者或同类笔记里随机抽的。图片只用来认样子，差多少请看倍数。
    en: Those with it are the plainest cases. Those without are drawn at random from the same author or from like posts. The pictures show what is meant; for how much it matters, read the multiplier.
cover_styles:
  nav: {zh: 封面墙, en: Cover styles}
  title: {zh: 大家的封面长什么样？, en: "What do the covers look like?"}
  intro:
    zh: 封面风格从这些封面中归纳而来，不看点赞；一张封面可以属于几种。每种列出不同作者最典型的几张。
    en: Styles are learnt from these covers, never from their likes, and a cover may have several. Each is shown by its most typical covers, by different authors.
  more:
    zh: 另有 {more} 种较小的风格未列出。
    en: "{more} smaller [more|style is|styles are] not listed."
