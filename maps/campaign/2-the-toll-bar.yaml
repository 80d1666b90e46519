# A toll gate in a long wall, where the fens end, at dusk.
# Brings in the ram, whose blow is marked a turn ahead. Anybody can step out of it but the Bar.
# It takes three to fell a ram and one to shove it, and each turn brings more than four can do.
name: {en: The Toll Bar, zh: 一夫当关}
description:
  en: Keep the Bar standing for 5 turns. A ram marks a cell, and hits it a turn later; two such blows break the Bar. The wall gives way in turns 3 and 4.
  zh: 守住关杆 5 回合。撞槌先瞄准一格，下回合才撞下去；关杆挨两下就断。第 3、4 回合墙会塌。
hint:
  en: A ram that Ida shoves loses its blow, and cannot strike back, if there is room behind it. Let her take one ram while the others fell another, the archer first. A ram that marks one of you has wasted a turn.
  zh: 只要撞槌身后有空位，艾达一推，它那一下就落空了，也还不了手。让她对付一个，其他人合力打倒另一个，弓手先上。撞槌瞄准的要是你的人，它就白费一回合。
include: rules.yaml
theme: dusk
opponent: easy

terrain:
  r: {name: {en: Rubble, zh: 碎石}, look: hill, color: "#9a94a0", cost: 2, defense: 2}
  c: {name: {en: Hob's chest, zh: 老霍的木箱}, look: chest, cost: 1}

classes:
  bar:
    name: {en: Toll bar, zh: 关杆}
    description: {en: "Good oak. Only a ram does it much harm, and it cannot step aside.", zh: 上好的橡木，只有撞槌伤得了它。可它躲不开。}
    image: art/bar.png
    health: 18
    attack: 0
    defense: 10
    move: 0
    bonus: {}

tiles: |
  f.ff.h^^^fc
  ff....X.ff.
  ..v...X....
  ..=...X.Mf.
  ===========
  .....===...
  .f....X..h.
  m.....X.f.f
  mm~~~~~~~~f

units:
  - {name: {en: Ida, zh: 艾达}, class: surveyor, at: [4, 5]}
  - {name: {en: Hob, zh: 老霍}, class: gatekeeper, at: [5, 4]}
  - {class: porter, at: [4, 4]}
  - {class: archer, at: [4, 3]}
  - {name: {en: The Bar, zh: 关杆}, team: green, class: bar, at: [6, 4]}
  - {team: red, class: ram, at: [8, 4], orders: {reach: [7, 4]}}
  - {team: red, class: tollman, at: [8, 6], orders: charge}

goal: {survive: 5}
rout_wins: false
lose: [{falls: Ida}, {falls: The Bar}]
medals: [no_losses, {visit: [10, 0]}]

events:
  - when: {turn: 1}
    say:
      - Hob: {en: "Thirty years I've kept this gate. Is it true I've overcharged everybody?", zh: 这道关我守了三十年。你是说，我把每个人的钱都多收了？}
      - Ida: {en: Only for the last twenty., zh: 也就后二十年。}
      - speaker: {en: Lord Grice, zh: 格赖斯大人}
        text:
          en: Gatekeeper! I own these tolls, and that girl is in possession of a number. Let my men through.
          zh: 看门的！天下的过路钱都归我收。那丫头私藏了一个数字，快放我的人过去。
      - Hob: {en: "Sorry, my lord. We're closed.", zh: 对不住，大人，今儿打烊了。}
  - when: {turn: 2}
    arrive:
      - {team: red, class: ram, at: [10, 4], orders: {reach: [7, 4]}}
      - {team: red, class: netter, at: [10, 6], orders: charge}
  - when: {turn: 3}
    change: [{at: [6, 6], to: r}, {at: [6, 7], to: r}]
    arrive:
      - {team: red, class: ram, at: [6, 6], orders: {reach: [5, 4]}}
  - when: {turn: 3}
    say:
      - Hob: {en: "There goes the wall. I did report that crack.", zh: 墙塌了。那道缝我可是报修过的。}
  - when: {turn: 4}
    change: [{at: [6, 1], to: r}, {at: [6, 2], to: r}]
    arrive:
      - {team: red, class: ram, at: [6, 2], orders: {reach: [5, 4]}}
      - {team: red, class: ram, at: [9, 5], wounds: 8, orders: {reach: [7, 4]}}
      - {team: red, class: rider, at: [10, 4], orders: charge}
  - when: {turn: 5}
    say:
      - Hob:
          en: They'll go home at dark; they aren't paid for nights. Then I'm coming with you. I owe a lot of people change.
          zh: 天一黑他们就散了，夜班没工钱。完了我跟你走，我还欠着好多人的找头呢。
  - when: {enters: [10, 0]}
    say:
      - en: Hob's ledgers, with every traveller and every penny in them. He asks you to bring them all.
        zh: 是老霍的账本，哪个人、哪文钱都记得清清楚楚。他说，一本也别落下。
      - Hob: {en: "I'll wear them under my coat. Nobody ever got through them yet.", zh: 我揣在怀里。这账本，还没人能从头看穿过。}
    grant: {unit: Hob, defense: 1}
