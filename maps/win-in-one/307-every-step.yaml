# Win in one. `farstep solve` gives the answer away; `farstep check` proves it the only one.
name: {en: Every Step, zh: 步步为营}
description:
  en: Some of you want a long walk, and some a short one.
  zh: 有人宜远行，有人宜少走。
include: rules.yaml
grid: hex
theme: winter

tiles: |
  f . . ~ ~ . f f
   . . . = . . . f
  . f . ~ ~ . . .
   . . . ~ ~ . + .
  h . . . = . . .
   h h . ~ ~ . . f

units:
  - {class: scout, at: [2, 3]}
  - {class: marksman, at: [0, 3]}
  - {class: lancer, at: [0, 5]}
  - {class: soldier, at: [3, 1]}
  - {class: mage, at: [2, 0]}
  - {team: red, class: archer, at: [6, 2], health: 10}
  - {team: red, class: soldier, at: [6, 1], health: 14}
  - {team: red, class: soldier, at: [4, 1], health: 16}

lose: {after: 1}
