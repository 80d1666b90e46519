# Win in one. `farstep solve` gives the answer away; `farstep check` proves it the only one.
name: {en: Hide and Seek, zh: 捉迷藏}
description:
  en: No arrow clears these walls, as their mage well knows.
  zh: 箭射不过这些高墙，敌方法师心里有数。
include: rules.yaml
theme: dusk

tiles: |
  f . . # # # #
  . . . # _ _ #
  . . . ~ _ _ #
  . . . # _ _ #
  f . . = _ _ #

units:
  - {class: archer, at: [2, 4]}
  - {class: bruiser, at: [1, 4]}
  - {class: crossbow, at: [0, 1]}
  - {class: soldier, at: [1, 2]}
  - {team: red, class: mage, at: [4, 3], health: 18}
  - {team: red, class: rider, at: [3, 4], health: 18}

lose: {after: 1}
