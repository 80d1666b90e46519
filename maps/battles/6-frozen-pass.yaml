# Terrain and a class of our own. The names `Snow` and `Ice` choose their pictures.
format: 1
name: {en: The Frozen Pass, zh: 冰封隘口}
description:
  en: Their lancers are coming through the pass, over snow and round the ice.
  zh: 敌人的枪骑兵正踏着雪、绕过冰面，穿过山口而来。
hint:
  en: Snow slows their lancers, and ice stops them. Your soldiers do 4 more to horses.
  zh: 枪骑兵在雪地跑不快，也上不了冰面。步兵对骑兵多造成 4 点伤害。
theme: winter
opponent: hard
zone_of_control: true

terrain:
  s: {name: {en: Snow, zh: 雪地}, cost: {foot: 1, horse: 2, wing: 1}}
  i: {name: {en: Ice, zh: 冰面}, cost: {foot: 2, horse: blocked, wing: 1}}

classes:
  lancer: {name: {en: Lancer, zh: 枪骑兵}, base: rider, attack: 15, move: 7}

tiles: |
  ^^^^^hssss^^^^^^^
  ^^hsssssfssssh^^^
  ^h..ssh^^hssfsssh
  f...f.h^^^hsss...
  ==========+======
  ....f.ssiisss..f.
  .+...ssiiiiss....
  f..f.ssiiiisssf.h
  ff...hssiissssh^^
  fffh^^^ssss^^^^^^

units:
  - {class: soldier, at: [3, 3]}
  - {class: soldier, at: [3, 5]}
  - {class: guard, at: [4, 4]}
  - {class: archer, at: [2, 4]}
  - {class: flyer, at: [1, 6]}
  - {class: rider, at: [2, 2]}
  - {class: healer, at: [1, 4]}
  - {class: lancer, team: red, at: [14, 4], orders: charge}
  - {class: lancer, team: red, at: [15, 3], orders: charge}
  - {class: lancer, team: red, at: [16, 5], orders: charge}
  - {class: lancer, team: red, at: [16, 3], orders: charge}
  - {class: archer, team: red, at: [14, 6], orders: charge}
  - {class: archer, team: red, at: [13, 3], orders: charge}
  - {class: guard, team: red, at: [10, 4], orders: charge}
