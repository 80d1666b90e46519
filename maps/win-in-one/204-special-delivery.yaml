# Win in one. `farstep solve` gives the answer away; `farstep check` proves it the only one.
name: {en: Special Delivery, zh: 专人送达}
description:
  en: Ulf is keeping his distance, and that suits him.
  zh: 乌尔夫离得远远的，正合他意。
include: rules.yaml
theme: winter

tiles: |
  f . . . f . . f
  . . . . . . . .
  . . . . . . . .
  h . . . ~ ~ . f

units:
  - {class: marksman, at: [0, 1]}
  - {class: bruiser, at: [3, 2]}
  - {name: {en: Ulf, zh: 乌尔夫}, team: red, class: soldier, at: [4, 1], health: 15, boss: true}

goal: {defeat: Ulf}
lose: {after: 1}
