# The first battle. `tutorial: true` shows a line under the map that explains the controls.
format: 1
name: {en: First Steps, zh: 初试身手}
description:
  en: Bandits on the road. Learn to move, to read the danger, and to strike first.
  zh: 路上有强盗。学会移动、看清危险，并抢先出手。
tutorial: true
opponent: easy

tiles: |
  ff....f...hh^
  f......f...hh
  ....f.......h
  =====+=======
  ....f.....f..
  ~~.......ff..
  ~~~~..f..fff.

# `at` is [column, row], from 0. A unit is a blue soldier unless it says otherwise.
units:
  - {at: [1, 2]}
  - {at: [1, 4]}
  - {class: archer, at: [0, 3]}
  - {name: {en: Bandit, zh: 强盗}, team: red, at: [11, 2], health: 16}
  - {name: {en: Bandit, zh: 强盗}, team: red, at: [11, 4], health: 16}
  - {name: {en: Bandit Chief, zh: 强盗头目}, team: red, at: [12, 3]}

# An arrival is marked on the board a turn before it comes.
events:
  - when: {turn: 3}
    arrive: {name: {en: Lookout, zh: 哨兵}, class: archer, team: red, at: [12, 3], attack: 8}
