# What tells a title's frame from its subject, and how a body's outline is named.
lists:
  # These add nothing to a frame: …的…了.
  empty_words: [的, 了, 地, 得, 着, 啦, 呀, 啊, 是, 在, 和, 与, a, an, the, of, and, in, "on", at, is, x]
  # These are grammar, and a frame needs more: …你…吗 is any question.
  slight_words: [
    你, 我, 他, 她, 它, 您, 我们, 你们, 这, 那, 这个, 个, 一个, 吗, 吧, 呢, 不, 有, 都, 之,
    i, "i'm", "i've", you, "you're", your, my, me, we, our, it, "it's", this, these, that, to, for, with, are, was
  ]
  # A frame in one piece needs a word of grammar. These count, besides the above and the dictionary's.
  frame_words: [
    不是, 不要, 没有, 可以, 不能, 不会, 必看, 必备, 必须, 建议, 到底, 竟然, 居然, 原来, 一定, 千万, 啊, 呀, 啦,
    "here's", how, why, what, when, who, where, which, if, without, from, before, after, about, like, than, vs,
    not, "no", never, "don't", do, does, did, can, "can't", should, must, will, need, stop, every, only, nobody,
    everyone, ever
  ]
terms:
  outline_name: {zh: "正文：{beats}", en: "The body {beats}"}
  outline_list: {zh: 分点列出, en: gives a list}
  outline_sections: {zh: 分节展开, en: runs through headed sections}
