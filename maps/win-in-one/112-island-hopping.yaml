# Win in one. `farstep solve` gives the answer away; `farstep check` proves it the only one.
name: {en: Island Hopping, zh: 海岛之间}
description:
  en: Your archer cannot swim, and their flyer knows it.
  zh: 你的弓箭手不会游泳，对面的飞兵心里有数。
include: rules.yaml
grid: hex

tiles: |
  f . s ~ ~ ~ s f
   . s ~ ~ ~ ~ ~ s
  s s ~ ~ s ~ ~ ~
   . s ~ s f s ~ ~
  f . ~ ~ s ~ ~ ~

units:
  - {class: ship, at: [3, 1]}
  - {class: archer, at: [1, 3]}
  - {class: ram, at: [3, 4]}
  - {class: flyer, at: [1, 0]}
  - {team: red, class: ship, at: [5, 4], health: 7}
  - {team: red, class: ship, at: [6, 4], health: 9}
  - {team: red, class: flyer, at: [4, 3], health: 20}

lose: {after: 1}
