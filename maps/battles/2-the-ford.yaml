# A choke point. A road over water is drawn as a bridge; the shallows are terrain of our own.
format: 1
name: {en: The Ford, zh: 渡口}
description:
  en: They hold the far bank, and mean to cross. Mind the shallows.
  zh: 敌人占着对岸，正要过河。当心南边的浅滩。
hint:
  en: A guard can hold a bridge while archers shoot past him.
  zh: 重甲兵守桥，弓箭手在后放箭。
opponent: easy

terrain:
  w: {name: {en: Shallows, zh: 浅滩}, look: water, color: "#9fd8dd", cost: {foot: 2, horse: 3, wing: 1}}

tiles: |
  hhf...~~..ff.h^
  hf....~~...f..h
  f...f.~~.......
  ===============
  ......~~..f....
  .+..f.~~~......
  ..f....~~...ff.
  .ff....ww....ff
  fff...~~~..h.ff

units:
  - {class: guard, at: [3, 3]}
  - {class: archer, at: [2, 2]}
  - {class: archer, at: [2, 4]}
  - {class: soldier, at: [3, 5]}
  - {class: rider, team: red, at: [14, 3]}
  - {class: rider, team: red, at: [14, 5]}
  - {class: soldier, team: red, at: [11, 2]}
  - {class: soldier, team: red, at: [11, 4]}
  - {name: {en: Scout, zh: 斥候}, class: soldier, team: red, at: [12, 7], health: 11}
  - {class: archer, team: red, at: [13, 2]}
