# Win in one. `farstep solve` gives the answer away; `farstep check` proves it the only one.
name: {en: After You, zh: 您先请}
description:
  en: Wren is first on the bridge, and must not fall.
  zh: 芮恩最先上了桥，她绝不能倒下。
include: rules.yaml
theme: dusk

tiles: |
  f . . ~ X X X
  . . . ~ ~ ~ X
  = = = = = + X
  . . . ~ ~ ~ X
  f f . ~ X X X

units:
  - {name: {en: Wren, zh: 芮恩}, class: flyer, at: [4, 2], health: 3}
  - {class: soldier, at: [0, 2]}
  - {class: archer, at: [1, 3]}
  - {name: {en: Corvin, zh: 科尔文}, team: red, class: soldier, at: [5, 2], health: 16, boss: true}

goal: {defeat: Corvin}
lose: [{after: 1}, {falls: Wren}]
