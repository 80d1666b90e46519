# Win in one. `farstep solve` gives the answer away; `farstep check` proves it the only one.
name: {en: Walking Wounded, zh: 伤兵满营}
description:
  en: Nobody can take another blow, and nobody may fall.
  zh: 谁都再挨不起一下，可谁都不许倒下。
include: rules.yaml
theme: night

tiles: |
  f . . ~ ~ f
  . . . . + ~
  . . . . . ~
  f . . . ~ ~

units:
  - {name: {en: Nix, zh: 尼克斯}, class: cutthroat, at: [1, 1], wounds: 9}
  - {name: {en: Bram, zh: 布拉姆}, class: rider, at: [0, 2], wounds: 17}
  - {name: {en: Edda, zh: 埃妲}, class: mage, at: [2, 3], wounds: 11}
  - {name: {en: Hew, zh: 休}, class: soldier, at: [0, 0], wounds: 16}
  - {team: red, class: mage, at: [4, 1], health: 16}
  - {team: red, class: soldier, at: [2, 1], health: 17}

lose: [{after: 1}, {falls: Nix}, {falls: Bram}, {falls: Edda}, {falls: Hew}]
