# Win in one. `farstep solve` gives the answer away; `farstep check` proves it the only one.
name: {en: Not So Fast, zh: 且慢}
description:
  en: The road is empty, and the flag is in plain sight.
  zh: 大路空空，旗帜就在眼前。
include: rules.yaml
zone_of_control: true

tiles: |
  f . . ^ ^ . f f
  . . . . . . . .
  = = = = = = = +
  f . . ~ ~ . . f

units:
  - {class: archer, at: [0, 1]}
  - {class: rider, at: [0, 2]}
  - {team: red, class: guard, at: [3, 1], health: 5}
  - {team: red, class: archer, at: [5, 0]}

goal: {seize: [7, 2]}
lose: {after: 1}
