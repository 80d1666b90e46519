# Win in one. `farstep solve` gives the answer away; `farstep check` proves it the only one.
name: {en: The Cellars, zh: 地窖}
description:
  en: It is crowded down here.
  zh: 下面挤得很。
include: rules.yaml
theme: night

tiles: |
  X X X X X X X X
  X _ _ X _ _ _ X
  X _ _ _ _ X _ X
  X _ _ X _ _ _ X
  X _ _ _ _ X _ X
  X X X X X X X X

units:
  - {class: scout, at: [1, 1]}
  - {class: soldier, at: [2, 2]}
  - {class: archer, at: [1, 2]}
  - {class: rider, at: [1, 3]}
  - {class: mage, at: [2, 3]}
  - {team: red, class: soldier, at: [4, 1], health: 21}
  - {team: red, class: soldier, at: [5, 1], health: 10}
  - {team: red, class: archer, at: [6, 3], health: 9}

lose: {after: 1}
