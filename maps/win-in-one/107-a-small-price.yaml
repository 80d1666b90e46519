# Win in one. `farstep solve` gives the answer away; `farstep check` proves it the only one.
name: {en: A Small Price, zh: 小小的代价}
description:
  en: The battle must be won. Nobody said by how many.
  zh: 只要求获胜，没说要全员生还。
include: rules.yaml
theme: dusk

tiles: |
  f f . . ~ ~ ~ f
  . . . . ~ ~ ~ ~
  = = = = = = . ~
  . . f . ~ ~ ~ ~

units:
  - {class: rider, at: [0, 2]}
  - {class: soldier, at: [1, 1], health: 3}
  - {class: archer, at: [1, 3]}
  - {team: red, class: flyer, at: [4, 2], health: 14}
  - {name: {en: Baldric, zh: 鲍德里克}, team: red, class: guard, at: [6, 2], health: 12, boss: true}

goal: {defeat: Baldric}
lose: {after: 1}
