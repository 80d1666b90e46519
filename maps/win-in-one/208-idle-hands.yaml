# Win in one. `farstep solve` gives the answer away; `farstep check` proves it the only one.
name: {en: Idle Hands, zh: 无用之用}
description:
  en: What use is a healer when nobody is hurt?
  zh: 没有人受伤，要医师何用？
include: rules.yaml
theme: desert

tiles: |
  h . . . h . h
  . . . . . . .
  . . . . . . .
  . f . . . . .
  f ~ ~ f . . h

units:
  - {class: bruiser, at: [1, 2]}
  - {class: healer, at: [2, 1]}
  - {name: {en: Bram, zh: 布拉姆}, team: red, class: soldier, at: [4, 2], health: 9, boss: true}

goal: {defeat: Bram}
lose: {after: 1}
