# Win in one. `farstep solve` gives the answer away; `farstep check` proves it the only one.
name: {en: The Last Straw, zh: 最后一根稻草}
description:
  en: Baldwin has the best armour that money can buy.
  zh: 鲍德温的盔甲，是钱能买到的最好的。
include: rules.yaml
theme: winter

tiles: |
  f . . = = = =
  . . . ~ ~ ~ =
  . . . ~ . = =
  f . . ~ ~ f f

units:
  - {class: rider, at: [2, 0]}
  - {class: crossbow, at: [2, 1]}
  - {class: soldier, at: [0, 1]}
  - {class: guard, at: [1, 0]}
  - {name: {en: Baldwin, zh: 鲍德温}, team: red, class: guard, at: [4, 2], health: 10, defense: 14, look: ironclad, boss: true}
  - {team: red, class: mage, at: [1, 3], health: 20}

lose: {after: 1}
