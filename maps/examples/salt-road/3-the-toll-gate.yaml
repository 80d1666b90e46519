# The map's own entries win over the included ones: these bandits are tougher.
name: {en: The Toll Gate, zh: 关卡}
description: {en: The toll is all of the salt. Shove the collector off his fort., zh: 过路费是全部的盐。把收税官从堡垒上撞下去。}
include: rules.yaml
theme: desert
opponent: hard
classes:
  bandit: {health: 18}
tiles: |
  ss..f..X...h
  s......X.f..
  =======G==+=
  ..v..f.X....
  ss.....X..f.
units:
  - {name: {en: Odile, zh: 奥迪尔}, class: driver, at: [2, 2]}
  - {name: {en: Wren, zh: 小鹪}, class: archer, at: [1, 1]}
  - {name: {en: Biscuit, zh: 饼干}, class: mule, at: [0, 2]}
  - {class: soldier, at: [2, 1]}
  - {class: healer, at: [1, 3]}
  - {team: red, class: bandit, at: [8, 2], orders: wait, group: gate}
  - {team: red, class: bandit, at: [9, 3], orders: wait, group: gate}
  - {team: red, class: archer, at: [9, 1], orders: wait, group: gate}
  - {name: {en: The Collector, zh: 收税官}, team: red, class: guard, at: [10, 2], orders: hold, boss: true}
goal: {defeat: The Collector}
lose: {falls: Biscuit}
medals: [{within: 6}, no_losses]
events:
  - when: {turn: 1}
    say:
      - The Collector: {en: "Ten sacks in every ten. It is the usual rate.", zh: 每十袋抽十袋，一向都是这个价。}
  - when: {turn: 4}
    arrive: [{team: red, class: bandit, at: [11, 0]}, {team: red, class: rider, at: [11, 4]}]
  - when: {turn: 4}
    say:
      - The Collector: {en: "Ah, the night shift.", zh: 啊，夜班的人来了。}
  - when: {falls: The Collector}
    say:
      - Odile: {en: "Come on, Biscuit. We can still make the market.", zh: 走吧，饼干。还赶得上集市。}
