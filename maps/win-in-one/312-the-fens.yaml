# Win in one. `farstep solve` gives the answer away; `farstep check` proves it the only one.
name: {en: The Fens, zh: 泽国}
description:
  en: Four of them, and one is a long way off.
  zh: 敌人有四个，其中一个离得很远。
include: rules.yaml
grid: hex
theme: dusk

tiles: |
  ~ ~ . f . . ~ ~
   ~ . . m m . . ~
  . . . m ~ m . .
   f . . . m . . f
  ~ f . . . . ~ ~

units:
  - {class: mage, at: [3, 1]}
  - {class: flyer, at: [2, 0]}
  - {class: soldier, at: [3, 0]}
  - {class: lancer, at: [2, 2]}
  - {class: archer, at: [2, 3]}
  - {team: red, class: archer, at: [7, 3], health: 7}
  - {team: red, class: archer, at: [4, 0], health: 12}
  - {team: red, class: guard, at: [5, 0], health: 6}
  - {team: red, class: soldier, at: [4, 1]}

lose: {after: 1}
