# Win in one. `farstep solve` gives the answer away; `farstep check` proves it the only one.
name: {en: The Causeway, zh: 长堤}
description:
  en: Your soldier can barely stand, and still wants to help.
  zh: 你的步兵快站不住了，却仍想出力。
include: rules.yaml
theme: night

tiles: |
  f . . ~ ~ . . f
  . . . ~ ~ . . .
  = = = = = = = =
  . . . ~ ~ . . .
  f f . ~ ~ . f f

units:
  - {class: scout, at: [2, 2]}
  - {class: rider, at: [0, 3]}
  - {class: soldier, at: [2, 4], health: 4}
  - {class: mage, at: [1, 2]}
  - {team: red, class: flyer, at: [3, 4], health: 11}
  - {team: red, class: flyer, at: [4, 2]}
  - {team: red, class: soldier, at: [5, 2], health: 5}

lose: {after: 1}
