# Win in one. `farstep solve` gives the answer away; `farstep check` proves it the only one.
name: {en: The Border, zh: 边境线}
description:
  en: The bridge is open. Getting through is another matter.
  zh: 桥上没人把守，能不能过去是另一回事。
include: rules.yaml
theme: dusk
zone_of_control: true

tiles: |
  f . . ~ . . f f
  = = = = = = = =
  . . . ~ . . . .
  f . . ~ ~ . . .
  f f . . . . . .

units:
  - {class: soldier, at: [2, 3]}
  - {class: archer, at: [1, 4]}
  - {class: rider, at: [2, 1]}
  - {class: mage, at: [2, 0]}
  - {team: red, class: flyer, at: [7, 4]}
  - {team: red, class: archer, at: [6, 2], health: 9}
  - {team: red, class: soldier, at: [5, 1], health: 16}

goal: {seize: [7, 2]}
lose: {after: 1}
