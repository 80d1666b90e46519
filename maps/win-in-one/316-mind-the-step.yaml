# Win in one. `farstep solve` gives the answer away; `farstep check` proves it the only one.
name: {en: Mind the Step, zh: 小心脚下}
description:
  en: Gruff is standing well back from the edge.
  zh: 格鲁夫离岩浆还远着呢。
include: rules.yaml
theme: night

tiles: |
  ^ . . . ! ! ^
  . . . . . ! !
  . . ! . . . !
  . . ! . . . ^
  ^ . . . . ^ ^

units:
  - {class: bruiser, at: [3, 0]}
  - {class: hook, at: [2, 1]}
  - {class: rider, at: [3, 3]}
  - {name: {en: Gruff, zh: 格鲁夫}, team: red, class: guard, at: [4, 3], boss: true}
  - {team: red, class: mage, at: [3, 2], health: 12}

lose: {after: 1}
