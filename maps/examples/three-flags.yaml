# Three sides on hexes, and a goal of several parts: hold any two of three flags at once.
name: {en: Three Flags, zh: 三面旗}
description:
  en: Hold two flags at once, before red and yellow hold all three.
  zh: 同时占住两面旗，别让红黄两方把三面旗全占了。
hint:   # told only to a player who presses Hint
  en: Red and yellow will fight each other too, so fall on the loser.
  zh: 红黄两方彼此也会动手，谁吃了亏就打谁。
author: Farstep
grid: hex
theme: desert
allies: []   # each for itself

terrain:
  s: {name: {en: Dune, zh: 沙丘}, look: sand, cost: {foot: 2, horse: 3, wing: 1}}

classes:
  # `pierce` ignores armour but not ground; `no_counter` strikes and is not struck back.
  crossbow: {base: archer, name: {en: Crossbow, zh: 弩手}, look: crossbow, attack: 10, traits: [pierce]}
  raider: {base: rider, name: {en: Raider, zh: 轻骑}, move: 6, traits: [no_counter]}

tiles: |
  ^ ^ s . . . . + . s ^
   ^ s . . f . . . . . s
  s . . . . ~ ~ . . . .
   . . + . ~ ~ f ^ ^ h .
  s . . . . ~ ~ . . . .
   ^ s . . f . . . . . s
  ^ ^ s . . . . + . s ^

units:
  - {name: {en: Sefa, zh: 赛法}, at: [1, 3], look: leader}
  - {class: crossbow, at: [0, 3]}
  - {class: raider, at: [1, 2]}
  - {class: soldier, at: [1, 4]}
  # A unit that starts on a flag takes it as the first go ends.
  - {team: red, class: guard, at: [7, 0], orders: hold}
  - {team: red, class: raider, at: [9, 1]}
  # `guard` keeps these within one move of their flag; the raiders go where they like.
  - {team: red, class: soldier, at: [8, 0], orders: {guard: [7, 0]}}
  - {team: red, class: archer, at: [7, 1], orders: {guard: [7, 0]}}
  - {team: yellow, class: guard, at: [7, 6], orders: hold}
  - {team: yellow, class: raider, at: [9, 5]}
  - {team: yellow, class: soldier, at: [8, 6], orders: {guard: [7, 6]}}
  - {team: yellow, class: archer, at: [7, 5], orders: {guard: [7, 6]}}

# A flag stays yours, with nobody on it, until an enemy ends a move there.
goal: {all: [{seize: [7, 0]}, {seize: [2, 3]}, {seize: [7, 6]}], count: 2}
# `seized` counts red's flags and yellow's together.
lose: [{all: [{seized: [7, 0]}, {seized: [2, 3]}, {seized: [7, 6]}]}, {after: 5}]
rout_wins: false
medals: [{within: 4}, no_losses]

events:
  - when: {turn: 1}
    say:
      - Sefa: {en: "Three armies, three flags. One each was proposed, and found insulting.", zh: 三支军队，三面旗。有人提议一家一面，大家都觉得受了侮辱。}
