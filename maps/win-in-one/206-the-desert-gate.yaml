# Win in one. `farstep solve` gives the answer away; `farstep check` proves it the only one.
name: {en: The Desert Gate, zh: 大漠关门}
description:
  en: A mage in the gate, and two more behind the wall.
  zh: 法师堵着门，墙后还有两个。
include: rules.yaml
theme: desert

tiles: |
  h . . X . . . h
  . . . X . + . .
  . . . _ . . . .
  . . . X . . f .
  h h . X . f ~ ~

units:
  - {class: marksman, at: [2, 2]}
  - {class: mage, at: [2, 4]}
  - {class: rider, at: [1, 4]}
  - {class: soldier, at: [1, 3]}
  - {team: red, class: mage, at: [3, 2], health: 9}
  - {team: red, class: rider, at: [7, 0], health: 5}
  - {team: red, class: flyer, at: [5, 1], health: 14}

lose: {after: 1}
