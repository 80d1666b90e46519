# Win in one. `farstep solve` gives the answer away; `farstep check` proves it the only one.
name: {en: Stuck in the Mud, zh: 泥足深陷}
description:
  en: Hask has built his fort on the edge of a marsh.
  zh: 哈斯克把堡垒建在了沼泽边上。
include: rules.yaml

tiles: |
  ~ ~ ~ f . ~ ~
  ~ ~ . . . ~ ~
  f . . . + m ~
  ~ ~ . . ~ ~ ~
  ~ ~ f ~ ~ ~ ~

units:
  - {class: archer, at: [2, 1]}
  - {class: mage, at: [3, 0]}
  - {class: bruiser, at: [1, 2]}
  - {class: soldier, at: [0, 2]}
  - {name: {en: Hask, zh: 哈斯克}, team: red, class: soldier, at: [4, 2], health: 21, boss: true}
  - {team: red, class: archer, at: [5, 2], health: 12}

goal: {defeat: Hask}
lose: {after: 1}
