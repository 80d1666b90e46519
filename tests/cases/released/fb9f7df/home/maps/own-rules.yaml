# No `format`, and symbols and classes that a later format might want for itself.
name: {en: Own Rules, zh: 自定规则}
description: "Terrain and classes of its own: some new, some changed."
grid: hex
terrain:
  v: {name: village, cost: {foot: 2, wing: 1}, defense: 1}
  T: {name: throne, cost: 1, color: "#c9a227"}
  s: 3
  D: {name: door, cost: blocked}
  f: {cost: {horse: blocked}}
  h: {name: farm, cost: 1}
  "+": {name: castle gate, cost: 2}
  "~": {name: shallow river, cost: 3}
  林: {name: 竹林, cost: 2, defense: 1}
classes:
  mage: {attack: 14, reach: 2, health: 12}
  boat: {movement: wing, move: 4}
  knight: {base: rider, name: Knight, health: 28}
  rider: {health: 9}
  leader: {base: knight, bonus: {foot: 2}, look: guard}
tiles: |
  . v . s ~ . f T
   . h 林 . ~ + . D
  . . f . = . . v
   s . . . ~ 2 . .
units:
  - {name: {en: Ash, zh: 阿什}, class: leader, at: [0, 0]}
  - {class: mage, at: [0, 1], move: 3}
  - {class: healer, at: [0, 2]}
  - {class: boat, team: red, at: [4, 3]}
  - &foe {class: knight, team: red, at: [7, 0]}
  - {<<: *foe, class: rider, at: [7, 2], defense: 0}
zone_of_control: true
draw_after: 9
opponent: easy
