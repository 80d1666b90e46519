# Win in one. `farstep solve` gives the answer away; `farstep check` proves it the only one.
name: {en: The Straits, zh: 海峡}
description:
  en: Three hulls to sink, and little room to turn.
  zh: 三条敌船要击沉，水道却转不开身。
include: rules.yaml
theme: dusk

tiles: |
  f . ~ ~ s ~ ~ s
  . s ~ ~ f s ~ ~
  s s ~ ~ ~ ~ ~ ~
  s ~ ~ ~ s ~ ~ ~
  f ~ ~ s f s ~ ~

units:
  - {class: ship, at: [2, 3]}
  - {class: ram, at: [2, 1]}
  - {class: ship, at: [1, 4]}
  - {class: flyer, at: [3, 2]}
  - {class: archer, at: [0, 0]}
  - {team: red, class: ship, at: [4, 2], health: 16}
  - {team: red, class: ship, at: [6, 3], health: 7}
  - {team: red, class: ship, at: [3, 3], health: 18}

lose: {after: 1}
