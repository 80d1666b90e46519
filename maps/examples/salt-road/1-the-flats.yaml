# A named blue unit is a hero: what it gains here goes with it to the later battles.
name: {en: The Flats, zh: 盐滩}
description: {en: Salt gives no cover at all. Let the bandits be the ones who stand on it., zh: 盐滩上毫无遮蔽。让强盗站到盐滩上去。}
include: rules.yaml
theme: desert
opponent: easy
tiles: |
  hh.f.sssssss..hh
  h....ssssssss..h
  ..f..sssssss.f..
  =====ssssss=====
  ..f..sss.sss..f.
  .v..ssssssss....
  ...f.ssssssss..h
units:
  - {name: {en: Odile, zh: 奥迪尔}, class: driver, at: [3, 3]}
  - {name: {en: Wren, zh: 小鹪}, class: archer, at: [2, 2]}
  - {name: {en: Biscuit, zh: 饼干}, class: mule, at: [1, 3]}
  - {class: soldier, at: [2, 4]}
  - {team: red, class: bandit, at: [13, 3]}
  - {team: red, class: bandit, at: [14, 1]}
  - {team: red, class: bandit, at: [14, 5]}
  - {team: red, class: archer, at: [15, 3], orders: wait}
lose: {falls: Biscuit}
medals: [{within: 4}, no_losses]
events:
  - when: {turn: 1}
    say:
      - Odile: {en: "Three days to market, and all our salt is on one mule.", zh: 到集市还有三天，我们所有的盐都在这一头骡子背上。}
      - Wren: {en: "I think those four have heard.", zh: 我看那四位已经听说了。}
