# Win in one. `farstep solve` gives the answer away; `farstep check` proves it the only one.
name: {en: No Way Out, zh: 退无可退}
description:
  en: The mage has one point of health too many.
  zh: 法师的生命偏偏多了一点。
include: rules.yaml
theme: desert

tiles: |
  h h . . . X .
  h . . . . X .
  . . . . . X +
  . . . . . X .
  ~ ~ f . . X f

units:
  - {class: bruiser, at: [1, 2]}
  - {class: archer, at: [0, 3]}
  - {team: red, class: soldier, at: [3, 2], health: 8}
  - {team: red, class: mage, at: [4, 2], health: 11}

lose: {after: 1}
