# Win in one. `farstep solve` gives the answer away; `farstep check` proves it the only one.
name: {en: Tag, zh: 蜻蜓点水}
description:
  en: Nobody gets past the guard without stopping.
  zh: 谁路过重甲兵都得停下。
include: rules.yaml
theme: winter
zone_of_control: true

tiles: |
  f . . ^ ^ ^ ^ f
  . . . . . . . .
  . . . . . . . +
  f . . ^ ^ ^ ^ f

units:
  - {class: archer, at: [0, 1]}
  - {class: scout, at: [1, 2]}
  - {team: red, class: mage, at: [2, 0]}
  - {team: red, class: guard, at: [3, 1]}
  - {team: red, class: soldier, at: [5, 1], health: 8}

goal: {seize: [7, 2]}
lose: {after: 1}
