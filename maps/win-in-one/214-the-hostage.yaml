# Win in one. `farstep solve` gives the answer away; `farstep check` proves it the only one.
name: {en: The Hostage, zh: 投鼠忌器}
description:
  en: Rook has heard of your catapult, and keeps Pip close.
  zh: 鲁克听说你有投石车，便把皮普扣在身边。
include: rules.yaml
theme: winter

classes:
  villager: {name: {en: Villager, zh: 村民}, look: villager, health: 12, attack: 0, defense: 1, bonus: {}}

tiles: |
  ^ ^ ^ f X X X
  + . ~ . _ _ X
  ^ ^ . . _ X X
  ^ ^ ^ ^ X X X

units:
  - {class: catapult, at: [0, 1]}
  - {class: healer, at: [2, 2]}
  - {class: bruiser, at: [3, 0], wounds: 12}
  - {name: {en: Pip, zh: 皮普}, team: green, class: villager, at: [5, 1], wounds: 9}
  - {name: {en: Rook, zh: 鲁克}, team: red, class: soldier, at: [4, 1], health: 21, boss: true}
  - {team: red, class: archer, at: [4, 2], health: 7}

lose: [{after: 1}, {falls: Pip}]
