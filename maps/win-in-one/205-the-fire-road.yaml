# Win in one. `farstep solve` gives the answer away; `farstep check` proves it the only one.
name: {en: The Fire Road, zh: 熔岩小径}
description:
  en: Two riders, nose to tail, on a narrow road.
  zh: 窄路上，两名骑兵首尾相接。
include: rules.yaml
grid: hex
theme: night

terrain:
  l: {look: lava, cost: {foot: blocked, horse: blocked, wing: 1}}

tiles: |
  ^ ^ . . l ^ ^
   ^ . . . l l ^
  . . . . . . .
   ^ . l . . . ^
  ^ ^ l l . ^ ^

units:
  - {class: soldier, at: [1, 2]}
  - {class: bruiser, at: [0, 2]}
  - {class: archer, at: [3, 1]}
  - {team: red, class: rider, at: [5, 2], health: 9}
  - {team: red, class: rider, at: [6, 2], health: 12}
  - {team: red, class: soldier, at: [2, 2], health: 8}

lose: {after: 1}
