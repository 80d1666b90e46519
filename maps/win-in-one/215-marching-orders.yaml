# Win in one. `farstep solve` gives the answer away; `farstep check` proves it the only one.
name: {en: Marching Orders, zh: 一鼓作气}
description:
  en: The rider would love a few more steps. Who would not?
  zh: 骑兵很想多走几步。谁不想呢？
include: rules.yaml
tiles: |
  . . f . . . .
  . ^ ^ ~ ^ ^ .
  . ^ ~ ~ ^ = +
  = = = = = = ^
  ^ . ~ ~ ^ ^ ^

units:
  - {class: rider, at: [0, 3]}
  - {class: drummer, at: [0, 2]}
  - {class: guard, at: [0, 1]}
  - {team: red, class: mage, at: [5, 3], health: 10}
  - {team: red, class: archer, at: [1, 4], health: 15}

goal: {seize: [6, 2]}
lose: {after: 1}
