# Win in one. `farstep solve` gives the answer away; `farstep check` proves it the only one.
name: {en: One Door, zh: 一夫当关}
description:
  en: Grim has found a hole with a single way in.
  zh: 格里姆躲进了只有一个入口的角落。
include: rules.yaml
grid: hex
theme: night

tiles: |
  f . . X X X f
   . . . X X X X
  . . . . . . X
   f . . X X X X
  f f . . X X f

units:
  - {class: soldier, at: [1, 1]}
  - {class: scout, at: [1, 2]}
  - {name: {en: Grim, zh: 格里姆}, team: red, class: soldier, at: [5, 2], health: 13, boss: true}

goal: {defeat: Grim}
lose: {after: 1}
