# Win in one. `farstep solve` gives the answer away; `farstep check` proves it the only one.
name: {en: The Landing, zh: 抢滩}
description:
  en: By land, by sea and by air, all at once.
  zh: 陆海空，一齐上。
include: rules.yaml

tiles: |
  ~ ~ s . . h h .
  ~ s s . . h . .
  ~ ~ s . . . . .
  ~ ~ ~ s s . . +
  s ~ ~ ~ s . . .
  s s ~ ~ ~ s . h

units:
  - {class: flyer, at: [0, 1]}
  - {class: archer, at: [3, 2]}
  - {class: ship, at: [2, 3]}
  - {class: soldier, at: [2, 1]}
  - {class: rider, at: [3, 3]}
  - {team: red, class: ship, at: [3, 4], health: 7}
  - {team: red, class: soldier, at: [7, 1], health: 9}
  - {team: red, class: soldier, at: [5, 1], health: 12}
  - {team: red, class: archer, at: [2, 2], health: 12}

lose: {after: 1}
