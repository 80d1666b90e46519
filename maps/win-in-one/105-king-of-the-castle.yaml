# Win in one. `farstep solve` gives the answer away; `farstep check` proves it the only one.
name: {en: King of the Castle, zh: 占山为王}
description:
  en: Odo feels very safe in his fort.
  zh: 奥多躲在堡垒里，自觉高枕无忧。
include: rules.yaml

tiles: |
  f . . . f . f f
  . . . . + f . f
  . . . . . . . .
  ~ ~ . . . h . f

units:
  - {class: archer, at: [0, 2]}
  - {class: soldier, at: [2, 2]}
  - {class: bruiser, at: [2, 0]}
  - {name: {en: Odo, zh: 奥多}, team: red, class: soldier, at: [4, 1], health: 19, boss: true}

goal: {defeat: Odo}
lose: {after: 1}
