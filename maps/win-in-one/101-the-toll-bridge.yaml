# Win in one. `farstep solve` gives the answer away; `farstep check` proves it the only one.
name: {en: The Toll Bridge, zh: 过桥费}
description:
  en: Two of them, two of you, and one bridge.
  zh: 两个对两个，桥只有一座。
include: rules.yaml

tiles: |
  f f . ~ . . f
  . . . ~ . . .
  = = = = = = =
  f . . ~ . h h

units:
  - {class: rider, at: [0, 2]}
  - {class: archer, at: [1, 1]}
  - {team: red, class: guard, at: [3, 2], health: 5}
  - {team: red, class: archer, at: [5, 1], health: 12}

lose: {after: 1}
