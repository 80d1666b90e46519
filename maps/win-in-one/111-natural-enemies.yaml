# Win in one. `farstep solve` gives the answer away; `farstep check` proves it the only one.
name: {en: Natural Enemies, zh: 一物降一物}
description:
  en: Everyone would like a go at the archer.
  zh: 人人都想去打那个弓箭手。
include: rules.yaml
grid: hex
theme: desert

tiles: |
  h . . . ^ ^ h
   . . . . . . .
  . f . . . + .
   h ~ ~ . . . h

units:
  - {class: mage, at: [0, 0]}
  - {class: soldier, at: [2, 1]}
  - {class: archer, at: [1, 0]}
  - {class: mage, at: [0, 2]}
  - {team: red, class: flyer, at: [4, 0], health: 11}
  - {team: red, class: rider, at: [5, 2], health: 8}
  - {team: red, class: archer, at: [4, 3], health: 18}

lose: {after: 1}
