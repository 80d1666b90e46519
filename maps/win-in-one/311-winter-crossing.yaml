# Win in one. `farstep solve` gives the answer away; `farstep check` proves it the only one.
name: {en: Winter Crossing, zh: 冬日渡河}
description:
  en: Five against four, with a river between.
  zh: 五对四，中间隔着一条河。
include: rules.yaml
theme: winter
zone_of_control: true

tiles: |
  f f . ~ . . ^ ^
  = = = = = = = ^
  . . . ~ . + . .
  f . . ~ . . . .
  = = = = = = f f
  f . . ~ ~ . f f

units:
  - {class: flyer, at: [2, 4]}
  - {class: archer, at: [2, 3]}
  - {class: soldier, at: [2, 5]}
  - {class: lancer, at: [0, 1]}
  - {class: mage, at: [0, 2]}
  - {team: red, class: soldier, at: [4, 3], health: 16}
  - {team: red, class: mage, at: [5, 5]}
  - {team: red, class: rider, at: [5, 3], health: 12}
  - {team: red, class: rider, at: [4, 1], health: 8}

lose: {after: 1}
