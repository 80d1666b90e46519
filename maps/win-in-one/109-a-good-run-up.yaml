# Win in one. `farstep solve` gives the answer away; `farstep check` proves it the only one.
name: {en: A Good Run-Up, zh: 助跑}
description:
  en: A lance is only as good as the ride before it.
  zh: 枪有多狠，要看马跑了多远。
include: rules.yaml
theme: desert

tiles: |
  f f . . . . f f
  . . . . . . . .
  = = = = = = = =
  f . . ~ ~ . . f

units:
  - {class: lancer, at: [1, 3]}
  - {class: soldier, at: [2, 1]}
  - {team: red, class: soldier, at: [6, 2], health: 11}
  - {team: red, class: flyer, at: [6, 1], health: 9}

lose: {after: 1}
