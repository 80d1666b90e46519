# Win in one. `farstep solve` gives the answer away; `farstep check` proves it the only one.
name: {en: Musical Chairs, zh: 抢椅子}
description:
  en: The throne is taken, by someone far too tough to fell.
  zh: 王座上有人，而且怎么也打不倒。
include: rules.yaml
theme: dusk

terrain:
  T: {look: throne, cost: 1}

tiles: |
  f . X X X X X X
  . . X _ _ _ _ X
  . . _ _ _ T _ X
  . . X _ _ _ _ X
  f . X X X X X X

units:
  - {class: rider, at: [0, 1]}
  - {class: archer, at: [0, 3]}
  - {class: bruiser, at: [1, 2]}
  - {team: red, class: guard, at: [5, 2]}
  - {team: red, class: mage, at: [6, 2], health: 10}

goal: {seize: [5, 2]}
lose: {after: 1}
