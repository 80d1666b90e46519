# Win in one. `farstep solve` gives the answer away; `farstep check` proves it the only one.
name: {en: All Together Now, zh: 欢聚一堂}
description:
  en: One stone, and three birds that will not sit together.
  zh: 想一石三鸟，可鸟儿们不肯凑到一起。
include: rules.yaml
theme: desert

tiles: |
  ^ ^ . . . ~ ~
  . ^ . ~ . . ~
  + ^ . ~ . . .
  ^ ^ ~ ~ ~ . .
  ^ ~ ~ ~ ~ . .

units:
  - {class: catapult, at: [0, 2]}
  - {class: hook, at: [2, 2]}
  - {class: bruiser, at: [6, 4]}
  - {team: red, class: soldier, at: [4, 2], health: 12}
  - {team: red, class: archer, at: [5, 1], health: 14}
  - {team: red, class: mage, at: [5, 3], health: 15}

lose: {after: 1}
