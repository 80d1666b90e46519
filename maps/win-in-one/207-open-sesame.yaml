# Win in one. `farstep solve` gives the answer away; `farstep check` proves it the only one.
name: {en: Open Sesame, zh: 芝麻开门}
description:
  en: The gate opens when one of you stops on the plate.
  zh: 有人停在机关上，大门就会打开。
include: rules.yaml
theme: night

terrain:
  G: {look: gate, cost: blocked}
  L: {name: {en: Pressure plate, zh: 机关}, look: floor, color: "#d9b65c", cost: 1}

tiles: |
  X X X X X X X
  X _ _ X _ _ X
  X _ _ G _ _ X
  X X _ X X X X
  X X _ X X X X
  X X L X X X X

units:
  - {class: rider, at: [1, 1]}
  - {class: soldier, at: [1, 2]}
  - {class: archer, at: [2, 1]}
  - {team: red, class: flyer, at: [2, 4], health: 14}
  - {name: {en: Morwen, zh: 莫尔温}, team: red, class: mage, at: [5, 2], health: 12, boss: true}

goal: {defeat: Morwen}
lose: {after: 1}

events:
  - {when: {enters: [2, 5]}, change: {at: [3, 2], to: _}}
