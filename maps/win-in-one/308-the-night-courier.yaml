# Win in one. `farstep solve` gives the answer away; `farstep check` proves it the only one.
name: {en: The Night Courier, zh: 夜行信使}
description:
  en: Both bridges are held, and Tam must reach the fort tonight.
  zh: 两座桥都有人把守，塔姆今夜必须赶到堡垒。
include: rules.yaml
theme: night
zone_of_control: true

tiles: |
  f . . ~ . . f f
  = = = = = = = =
  . f . ~ . X X .
  . . . ~ . X . +
  = = = = = = = =
  f . . ~ . . ^ ^

units:
  - {name: {en: Tam, zh: 塔姆}, class: rider, at: [2, 3]}
  - {class: mage, at: [0, 2]}
  - {class: soldier, at: [1, 3]}
  - {class: archer, at: [1, 0]}
  - {class: flyer, at: [1, 4]}
  - {team: red, class: archer, at: [4, 3], health: 11}
  - {team: red, class: soldier, at: [6, 4], health: 8}
  - {team: red, class: mage, at: [3, 1]}
  - {team: red, class: soldier, at: [3, 4], health: 15}

goal: {seize: [7, 3], by: Tam}
lose: {after: 1}
