# Study, exams, reading, habits and self-discipline, including one's own use of the phone.
# Lessons and worksheets belong here at any age; bringing up the pupil belongs to `parenting`.
version: 1
category: {zh: 学习成长, en: learning and growth}
evidence:
  self-discipline: 1.5
  self-improvement: 1.5
  personal growth: 1.5
  chinese class: 1.5
  pinyin: 1.5
  mathematics: 1.2
  study materials: 1.2
  phone addiction: 0.8
  putting the phone down: 0.7
  keeping away from the phone: 0.7
  learning english: 0.7
  english: 0.7
  attention: 0.7
  phone use: 0.6
  social media: 0.6
  productivity: 0.6
  short video: 0.5
  education: 0.5
  primary school: 0.6
  junior high school: 0.4
  university students: 0.5
  going offline: 0.4
  psychology: 0.4
  addiction: 0.4
  deleting apps: 0.4
  minimalism: 0.4
  students: 0.4
  temptation: 0.4
  history: 0.3
  cannot stop: 0.3
  screen time: 0.3
  habit: 0.3
  thinking: 0.3
  interruptions: 0.3
  harm: 0.2
