# A rescue: green allies who take new orders, an enemy who changes sides, a reward and a last word.
name: {en: The Miller's Rescue, zh: 营救磨坊主}
description:
  en: Bring Wren to the miller, then see him to the village. Tam, on the bridge, would listen to her too.
  zh: 让芮恩走到磨坊主身边，再护送他回村。桥上的塔姆也肯听她一句劝。
author: Farstep
theme: dusk

terrain:
  v: {name: {en: Village, zh: 村庄}, cost: 1, defense: 1}
  m: {name: {en: Mill, zh: 磨坊}, look: village, cost: 1, defense: 2}

classes:
  villager: {name: {en: Villager, zh: 村民}, look: villager, color: "#c9a86a", attack: 0, move: 4, bonus: {}}

tiles: |
  ff..~~.m.fhh
  v=..~~.=...h
  v=.f~~.=.f..
  .===========
  f...~~.f...f
  ff.~~~....ff

units:
  - {name: {en: Wren, zh: 芮恩}, at: [2, 3], look: leader, color: "#e8c14a"}
  - {class: archer, at: [1, 3], traits: [snare], look: netter}   # whoever she hits has half his points next go
  - {class: guard, at: [3, 3], move: 4}
  # Green is blue's ally, and the computer plays it. `wounds` is health already lost.
  - {name: {en: Miller, zh: 磨坊主}, team: green, class: villager, at: [7, 0], wounds: 6, orders: hold}
  - {name: {en: Peg, zh: 佩格}, team: green, class: villager, at: [7, 1], attack: 9, orders: hold}
  - {name: {en: Tam, zh: 塔姆}, team: red, class: guard, at: [5, 3], move: 5, orders: hold}
  - {team: red, at: [10, 2], orders: charge}
  - {team: red, class: archer, at: [11, 4]}

goal: {all: [{seize: [0, 2], by: Miller}]}   # only inside `all` can an ally take a flag
rout_wins: false
lose: [{falls: Miller}, {falls: Wren}, {after: 7}]
medals: [no_losses]

events:
  - when: {meets: [Wren, Tam]}
    say:
      - Wren: {en: "Tam, your mother knows where you are.", zh: 塔姆，你娘知道你在这儿。}
      - Tam: {en: "Ah. Which way do I face?", zh: 啊。那我该朝哪边站？}
    join: Tam   # he turns blue, and may act at once
  - when: {meets: [Wren, Miller]}
    say:
      - Miller: {en: "Take my flail. I shall need both hands for limping.", zh: 连枷给你。我瘸着走路，两只手都得用上。}
    grant: {unit: Wren, attack: 2}   # the reward
    orders: [{unit: Miller, to: {reach: [0, 2]}}, {unit: Peg, to: {reach: [0, 1]}}]
  - when: {turn: 3}
    arrive: [{team: red, class: rider, at: [11, 3]}, {team: red, class: rider, at: [11, 2]}]
  - when: won   # spoken before the victory is shown
    say:
      - Miller: {en: "I owe you my life. Flour is still twopence.", zh: 我欠你一条命。面粉还是两文钱。}
