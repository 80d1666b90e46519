# Win in one. `farstep solve` gives the answer away; `farstep check` proves it the only one.
name: {en: Excuse Me, zh: 借过}
description:
  en: Three of you, and a doorway made for one.
  zh: 你们有三个，门却只容一人。
include: rules.yaml
theme: night

tiles: |
  X X X X X X X
  X _ _ X _ _ X
  X _ _ _ _ _ X
  X _ _ X _ _ X
  X X X X X X X

units:
  - {class: mage, at: [2, 2]}
  - {class: rider, at: [1, 2]}
  - {class: soldier, at: [2, 1]}
  - {team: red, class: guard, at: [3, 2], health: 9}
  - {team: red, class: archer, at: [4, 3], health: 12}

lose: {after: 1}
