# A campaign is a folder with this file in it. docs/campaigns.md explains it.
name: {en: The Salt Road, zh: 盐路}
description:
  en: Three battles with shared rules, two heroes, and a mule of its own drawing.
  zh: 三场战斗：共用一套规则，有两位英雄，还有一头用自己图片画的骡子。
battles: [1-the-flats.yaml, 2-the-gorge.yaml, 3-the-toll-gate.yaml]
