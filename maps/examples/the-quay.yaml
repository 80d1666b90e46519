# A fight won by where the enemy ends up: deadly water, `shove`, `pull`, and blows that are wound up.
name: {en: The Quay, zh: 码头}
description:
  en: Their armour turns your blows, but it does not float. The Bailiff does, so put him under one of his own mauls.
  zh: 他们的铁甲刀枪不入，可惜浮不起来。执达吏倒是浮得起来，那就把他送到自己人的大锤底下。
author: Farstep
theme: night

# A kind of movement that can stand in the water, so the Bailiff is only pushed about in it.
movements:
  cork: {base: foot, name: {en: Cork jacket, zh: 软木衣}}

terrain:
  "~": {deadly: true, cost: {cork: 4}}   # whoever cannot stand here is pushed in, and falls
  q: {name: {en: Quay, zh: 码头}, look: floor, cost: 1}
  v: {name: {en: Warehouse, zh: 货栈}, look: village, cost: blocked}

classes:
  # Attack 6 against defence 6 deals 1: these blows are for moving people.
  docker: {name: {en: Docker, zh: 码头工}, look: bruiser, attack: 6, move: 4, traits: [shove]}
  hook: {name: {en: Boathook, zh: 钩篙手}, look: hook, attack: 6, move: 4, reach: [2, 3], traits: [pull]}
  # A maul marks a cell, and lands there a turn later on whoever is in it, friend or foe.
  maul: {base: guard, name: {en: Maul, zh: 大锤手}, look: ironclad, health: 18, attack: 26, move: 4, traits: [wind_up]}

tiles: |
  XvXXvXXvXXvX
  qqqqqqqqqqqq
  qqqqqqqqqqqq
  qqqq~qqqqqqq
  ~qqq~qqq~qq~
  ~qq~~~q~~qq~
  ~~~~~~~~~~~~

units:
  - {name: {en: Nan, zh: 阿楠}, class: hook, at: [1, 2], color: "#e8c14a"}
  - {class: docker, at: [2, 1]}
  - {class: docker, at: [2, 3]}
  # `charge` keeps them coming, however near the edge you stand.
  - {team: red, class: maul, at: [8, 1], orders: charge}
  - {team: red, class: maul, at: [9, 3], orders: charge}
  - {team: red, class: soldier, defense: 6, move: 4, at: [7, 3], orders: charge}
  - {name: {en: Bailiff, zh: 执达吏}, team: red, movement: cork, defense: 6, at: [10, 2], move: 4, boss: true, orders: charge}

# With no `goal`, it is a rout.
lose: {after: 7}
medals: [{within: 5}, no_losses]

events:
  - when: {turn: 1}
    say:
      - Bailiff: {en: "This quay is seized for debt. So is the water.", zh: 本码头因欠债查封。海水也一并查封。}
      - Nan: {en: "Then you will want to inspect it.", zh: 那你们总得下去验验货。}
  - when: {falls: Bailiff}
    say:
      - Bailiff: {en: "That is coming out of your wages.", zh: 这笔账从你工钱里扣。}
