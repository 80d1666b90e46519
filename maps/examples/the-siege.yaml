# A siege: walls that stop arrows, a gateway to shoot through, and a catapult that must stand still.
name: {en: The Siege, zh: 围城}
description:
  en: Walls stop every shot, so line the catapult up with the gateway. It cannot move and shoot in one turn.
  zh: 城墙挡得住一切箭石，所以要让投石车对准门洞。它不能在同一回合里又移动又发射。
author: Farstep
theme: winter

terrain:
  X: {blocks_shots: true}   # `#` is another symbol, and would still let shots through
  G: {name: {en: Gateway, zh: 门洞}, look: gate, cost: 1, defense: 2}
  _: {name: {en: Courtyard, zh: 庭院}, look: floor, cost: 1}
  T: {name: {en: Throne, zh: 王座}, look: throne, cost: 1, defense: 1}

classes:
  # `splash` deals half to everyone next to the target, your own men too.
  catapult: {name: {en: Catapult, zh: 投石车}, look: catapult, health: 14, attack: 20, defense: 1,
             move: 3, reach: [3, 4], bonus: {}, traits: [move_or_strike, splash]}

tiles: |
  ff...f.XXXXX
  f....h.X___X
  ..f....X___X
  =======G__TX
  .......X___X
  f..f...X___X
  ff...f.XXXXX

units:
  - {name: {en: Odo, zh: 奥多}, at: [2, 3], look: leader}
  - {class: catapult, at: [1, 3]}
  - {class: guard, at: [3, 4]}
  - {class: archer, at: [1, 2]}
  # Too well armoured for swords and arrows, and the archer behind him stands in the splash.
  - {team: red, class: guard, at: [7, 3], defense: 8, health: 20, orders: hold}
  - {team: red, class: archer, at: [8, 3], orders: hold}
  - {team: red, class: archer, at: [8, 1]}
  - {team: red, class: soldier, at: [9, 2], orders: {guard: [9, 3]}, move: 2}
  - {name: {en: Castellan, zh: 城守}, team: red, at: [10, 3], boss: true, orders: hold}

goal: {seize: [10, 3]}
lose: {after: 6}
medals: [no_losses]

events:
  - when: {turn: 1}
    say:
      - Castellan: {en: "We have food for a year.", zh: 我们的粮食够吃一年。}
      - Odo: {en: "We have rocks for six days.", zh: 我们的石头够扔六天。}
  # An event speaks before it acts, so the rider comes in one and Odo sees him in the next.
  - when: {turn: 3}
    arrive: {team: red, class: rider, at: [0, 3]}
  - when: {turn: 3}
    say:
      - Odo: {en: "A rider behind us. Somebody stand by the catapult.", zh: 背后来了个骑兵。谁去守着投石车。}
