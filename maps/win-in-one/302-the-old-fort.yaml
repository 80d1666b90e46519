# Win in one. `farstep solve` gives the answer away; `farstep check` proves it the only one.
name: {en: The Old Fort, zh: 旧要塞}
description:
  en: A front gate, a back lane, and no blow to spare.
  zh: 前有正门，后有小巷，一击也不能浪费。
include: rules.yaml

tiles: |
  f . . X . . . f
  . . . X . X . .
  = = = = = X + .
  . . . X . . . .
  f . . X X . X f
  f f . . . . . f

units:
  - {class: rider, at: [1, 3]}
  - {class: flyer, at: [1, 2]}
  - {class: archer, at: [1, 1]}
  - {class: soldier, at: [0, 0]}
  - {class: mage, at: [2, 5]}
  - {team: red, class: guard, at: [4, 1], health: 7}
  - {team: red, class: soldier, at: [6, 3], health: 17}
  - {team: red, class: flyer, at: [3, 2]}

lose: {after: 1}
