# A sea battle: a kind of movement of its own, ships that ram and run, and a tide that turns.
name: {en: The Narrow Sea, zh: 狭海之战}
description:
  en: Sink the Black Gull before a raider gets into the harbour. A ram can shove a ship onto a reef.
  zh: 在袭击者冲进港口之前击沉黑鸥号。冲角船能把敌船撞上暗礁。
author: Farstep
grid: hex
opponent: hard

# Ships are blocked wherever a terrain does not name `sea`.
movements:
  sea: {base: blocked, name: {en: Sea, zh: 航行}}

terrain:
  "~": {cost: {sea: 1}}
  r: {name: {en: Reef, zh: 暗礁}, look: water, color: "#7fcfc4", cost: {foot: blocked, wing: 1, sea: 2}, damage: 3}
  s: {name: {en: Sandbank, zh: 沙洲}, look: sand, cost: 1}

classes:
  ship: {name: {en: Ship, zh: 战船}, look: boat, movement: sea, health: 22, attack: 10, bonus: {}}
  ram: {base: ship, name: {en: Ram, zh: 冲角船}, attack: 11, traits: [charge, shove]}
  cutter: {base: ship, name: {en: Cutter, zh: 快船}, health: 16, move: 7, traits: [hit_and_run]}
  stormcaller: {name: {en: Stormcaller, zh: 唤风师}, look: mage, health: 14, attack: 9, reach: [1, 3], bonus: {sea: 3}}

tiles: |
  f . ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~
   . + ~ ~ ~ ~ r ~ ~ ~ r ~ ~ ~
  . . . ~ ~ ~ ~ s h ~ ~ ~ ~ ~
   . ~ ~ ~ ~ ~ s f s ~ ~ ~ ~ ~
  . ~ ~ ~ ~ ~ ~ s ~ ~ ~ r ~ ~
   . . ~ ~ ~ r ~ ~ ~ ~ ~ ~ ~ ~
  f . + ~ ~ ~ ~ ~ ~ r ~ ~ ~ ~
   f . . ~ ~ ~ ~ s s ~ ~ ~ ~ ~

units:
  - {class: ram, at: [4, 4]}
  - {class: ram, at: [3, 5]}
  - {class: cutter, at: [3, 2]}
  - {class: ship, at: [2, 3]}
  - {name: {en: Maren, zh: 玛伦}, class: stormcaller, at: [2, 6]}
  - {name: {en: The Black Gull, zh: 黑鸥号}, team: red, class: ram, at: [12, 3], health: 30, boss: true, orders: {guard: [10, 3]}}
  - {team: red, class: ship, at: [11, 5], orders: charge}
  - {team: red, class: cutter, at: [12, 1], orders: wait}
  - {team: red, class: ship, at: [13, 0], move: 3, orders: {reach: [1, 4]}}

goal: {defeat: The Black Gull}
lose: {seized: [1, 4]}
medals: [{within: 6}, no_losses]

events:
  - when: {turn: 1}
    say:
      - Maren: {en: "The slow one is making for the harbour. And mind the tide: it turns in turn 4.", zh: 那条慢船正朝港口来。留意潮水：第 4 回合就会涨潮。}
  - when: {turn: 4}
    change: [{at: [7, 4], to: r}, {at: [7, 7], to: "~"}, {at: [8, 7], to: "~"}]
  - when: {turn: 4}
    say:
      - en: The tide covers the southern sandbanks.
        zh: 潮水淹没了南边的沙洲。
