# A race on hexes. With `goal: {seize: …}`, blue wins by ending any move on that cell.
format: 1
name: {en: The Messenger, zh: 信使}
description:
  en: You are outnumbered, but fast. Get one unit to the far fort.
  zh: 敌众我寡，但你跑得快。让一个单位冲进远处的要塞。
hint:
  en: Draw them off with some of your units, and send another round while they follow.
  zh: 先用几个单位引开敌人，趁他们追赶，另派一个绕过去。
grid: hex
theme: desert
opponent: easy
zone_of_control: true   # entering a cell next to an enemy ends the move
goal: {seize: [16, 1]}

tiles: |
  ^ ^ h f f . . . h ^ ^ h . . f . . . h
   ^ h . . f . . . h ^ ^ h . . . . + . h
  h . . . . . f . . h ^ . . f . = = . .
   . . = = = = = = = = = = = = = . . f .
  . . = . . f f . . ~ ~ . . . = . . f f
   . = . . f f f . ~ ~ ~ ~ . . = . . . f
  . = . . . f . . ~ ~ ~ ~ . h . = . . .
   = . . . . . . . . ~ ~ . . h = . . h .
  . = = = = = = = = = = = = = = . . h h
   f . . . f . . . . ~ ~ . . . . . f h ^
  f f . f f f . . ~ ~ ~ ~ f . . f f ^ ^

# With no orders, one of them would stay to guard the flag.
units:
  - {name: {en: Messenger, zh: 信使}, class: rider, at: [1, 6]}
  - {class: rider, at: [2, 4]}
  - {class: flyer, at: [0, 5]}
  - {class: soldier, at: [2, 7]}
  - {class: soldier, team: red, at: [10, 3], orders: charge}
  - {class: soldier, team: red, at: [12, 8], orders: charge}
  - {class: soldier, team: red, at: [15, 3], orders: charge}
  - {class: archer, team: red, at: [13, 3], orders: charge}
  - {class: archer, team: red, at: [16, 7], health: 12, orders: charge}
  - {class: guard, team: red, at: [16, 1], orders: charge}
