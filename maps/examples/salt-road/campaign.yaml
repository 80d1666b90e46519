# A campaign is a folder with this file in it. docs/campaigns.md explains it.
name: {en: The Salt Road, zh: 盐路}
description:
  en: Three battles with shared rules and three heroes. One is a mule with its own picture.
  zh: 三场战斗：共用一套规则，有三位英雄，其中一位是用自己图片画的骡子。
battles: [1-the-flats.yaml, 2-the-gorge.yaml, 3-the-toll-gate.yaml]
