# Win in one. `farstep solve` gives the answer away; `farstep check` proves it the only one.
name: {en: Old Friends, zh: 故人相见}
description:
  en: Oswin will change sides if Bryn stops beside him.
  zh: 布琳只要停在奥斯温身旁，他就会倒戈。
include: rules.yaml
tiles: |
  X X X X X X X
  . . f X _ _ X
  . . . _ _ _ X
  f . . X _ _ X
  X X X X X X X

units:
  - {name: {en: Bryn, zh: 布琳}, class: archer, at: [0, 2]}
  - {class: rider, at: [0, 1]}
  - {name: {en: Oswin, zh: 奥斯温}, team: red, class: soldier, at: [3, 2], health: 8}
  - {team: red, class: mage, at: [4, 1], health: 10}
  - {team: red, class: rider, at: [5, 3], health: 12}
  - {team: red, class: guard, at: [2, 2], health: 7}

lose: {after: 1}

events:
  - {when: {meets: [Bryn, Oswin]}, join: Oswin}
