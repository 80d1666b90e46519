# Win in one. `farstep solve` gives the answer away; `farstep check` proves it the only one.
name: {en: Steady Hands, zh: 气定神闲}
description:
  en: A marksman who is out of breath shoots badly.
  zh: 气喘吁吁的神射手射不准。
include: rules.yaml
theme: winter

tiles: |
  f . . X . . f
  . . . X . . .
  . . . _ . . .
  . . . X . . .
  f . . . . . .

units:
  - {class: marksman, at: [1, 2]}
  - {class: soldier, at: [1, 0]}
  - {team: red, class: guard, at: [3, 2], health: 5}
  - {team: red, class: archer, at: [6, 2], health: 10}

lose: {after: 1}
