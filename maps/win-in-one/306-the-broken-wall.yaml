# Win in one. `farstep solve` gives the answer away; `farstep check` proves it the only one.
name: {en: The Broken Wall, zh: 断壁}
description:
  en: Two breaches, and a very stubborn guard.
  zh: 两个缺口，一名格外顽固的重甲兵。
include: rules.yaml
theme: desert

tiles: |
  h . . X . . h h
  . . . X . . . .
  . . . _ . . + .
  . f . X . . . .
  f ~ . . _ . . h

units:
  - {class: rider, at: [2, 2]}
  - {class: bruiser, at: [1, 3]}
  - {class: archer, at: [3, 2]}
  - {class: mage, at: [2, 1]}
  - {class: soldier, at: [0, 2]}
  - {team: red, class: guard, at: [4, 4], health: 13}
  - {team: red, class: flyer, at: [4, 1]}
  - {team: red, class: archer, at: [6, 3], health: 10}

lose: {after: 1}
