# Win in one. `farstep solve` gives the answer away; `farstep check` proves it the only one.
name: {en: Across the Water, zh: 一水之隔}
description:
  en: The hardest blow is not always the best.
  zh: 最重的一击未必最好。
include: rules.yaml
theme: dusk

tiles: |
  f . . . ~ ~ . f
  . . . . ~ ~ f .
  h . . . ~ ~ . .
  h h . ~ ~ . . f

units:
  - {class: soldier, at: [1, 0]}
  - {class: archer, at: [1, 1]}
  - {class: mage, at: [1, 2]}
  - {team: red, class: flyer, at: [3, 2]}
  - {team: red, class: soldier, at: [6, 1], health: 6}

lose: {after: 1}
