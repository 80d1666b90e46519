# Win in one. `farstep solve` gives the answer away; `farstep check` proves it the only one.
name: {en: The Oasis, zh: 绿洲}
description:
  en: It matters where you stand when you are done.
  zh: 打完之后站在哪里，也很要紧。
include: rules.yaml
theme: desert

tiles: |
  h h . . . . h
  h . . . . . .
  . . . f . . .
  . . f ~ f . .
  h . . ~ ~ . h

units:
  - {class: soldier, at: [1, 1]}
  - {class: mage, at: [3, 1]}
  - {class: archer, at: [1, 2]}
  - {class: bruiser, at: [2, 2]}
  - {team: red, class: soldier, at: [6, 0], health: 12}
  - {team: red, class: flyer, at: [4, 1], health: 10}
  - {team: red, class: mage, at: [4, 3], health: 7}

lose: {after: 1}
