# The last battle. One unit may override any number of its class: the Warlord never moves.
format: 1
name: {en: The Citadel, zh: 王城}
description:
  en: The Warlord will not leave his keep. Bring him down and take it, within 14 turns.
  zh: 统帅死守主堡。在 14 回合内打倒统帅，夺下主堡。
theme: night
opponent: hard
zone_of_control: true
goal: {seize: [17, 5]}
lose: {after: 14}

terrain:
  l: {name: {en: Lava, zh: 熔岩}, cost: {foot: blocked, horse: blocked, wing: 2}}

tiles: |
  ff..h^^h...ll......h
  f....hh..f.l..XXXXXX
  ..f........=====...X
  ....f..+.===l.X=...X
  .........=.ll.X=X..X
  ==========.ll..==+.X
  ...h.....=.ll.X=X..X
  .f.....f.===l.X=...X
  ff..+......=====...X
  f.....ff...l..XXXXXX
  ~~~..fff..lll.....hh

units:
  - {class: guard, at: [6, 5]}
  - {class: soldier, at: [6, 3]}
  - {class: soldier, at: [6, 7]}
  - {class: archer, at: [5, 4]}
  - {class: archer, at: [5, 6]}
  - {class: rider, at: [4, 3]}
  - {class: rider, at: [5, 8]}
  - {class: flyer, at: [3, 6]}
  - {class: healer, at: [4, 5]}
  - {name: {en: Warlord, zh: 统帅}, class: guard, team: red, at: [17, 5], boss: true, move: 0, health: 34, attack: 14, defense: 4, reach: [1, 2]}
  - {class: guard, team: red, at: [12, 2], orders: wait}
  - {class: guard, team: red, at: [12, 8], orders: wait}
  - {class: soldier, team: red, at: [14, 2], orders: wait}
  - {class: soldier, team: red, at: [14, 8], orders: wait}
  - {class: archer, team: red, at: [13, 4], orders: hold}
  - {class: archer, team: red, at: [13, 6], orders: hold}
  - {class: flyer, team: red, at: [18, 7], orders: wait}
  - {class: archer, team: red, at: [15, 5], orders: hold}
  - {class: rider, team: red, at: [15, 8], orders: wait}
  - {class: healer, team: red, at: [18, 4]}
