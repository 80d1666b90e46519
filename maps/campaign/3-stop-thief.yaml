# Open sheep downs, by day.
# Brings in the drummer, who makes the slow fast, and zones of control, which stop anyone however fast.
# The ford is for horses only, so the flags cannot simply be sat on.
# The Thief comes last, and strikes and rides on, so one unit in his way does not hold him.
# The sheep dips are the first deadly ground, met while only Ida can push anybody in.
name: {en: "Stop, Thief", zh: 截住他}
description:
  en: Defeat the Thief, who comes in turn 4, and let nobody reach a blue flag. The robbers are laden and slow, until a drummer beside them hands over his own points.
  zh: 打倒第 4 回合出现的偷信贼，别让任何敌人到达蓝旗。劫匪驮着邮包走不快，可身边的鼓手会把自己的移动力让给他们。
hint:
  en: No drum carries a robber past a foe, so stand in front of any that you cannot finish. That will not hold the Thief, who is hard to fell and hits back. Stand so that he stops beside a sheep dip, with Ida near enough to shove him in.
  zh: 鼓敲得再响，劫匪走到对手旁边也得停，所以一回合打不倒的，就站到他前面。可这招拦不住偷信贼，他又经打，还手又重。站好位置，逼他停在洗羊池边，再让艾达把他推下去。
include: rules.yaml
grid: hex
zone_of_control: true
opponent: hard

terrain:
  d: {name: {en: Sheep dip, zh: 洗羊池}, look: water, cost: {foot: blocked, horse: blocked, wing: 1}, deadly: true}
  w: {name: {en: Horse ford, zh: 涉马滩}, look: water, color: "#8fd0dc", cost: {foot: blocked, horse: 1, wing: 1}}

classes:
  robber:
    base: rider
    name: {en: Mail robber, zh: 劫邮贼}
    description: {en: "Too laden to hurry, unless he is drummed along.", zh: 驮得太多，没人擂鼓就跑不起来。}
    health: 16
    attack: 10
    move: 3
  thief:
    base: robber
    name: {en: Robber chief, zh: 劫匪头子}
    description: {en: "Stand in his way, and he strikes you and rides on. Leave him no way round.", zh: 挡住他，他就给你一下，接着往前跑。别给他留绕过去的路。}
    health: 36
    attack: 17
    move: 4
    traits: [hit_and_run]

tiles: |
  ~ ~ f f h ^ ^ ^ ^ h f f . v f
   w w . . . d . h f . . . . . f
  w w = = = = = = = = = = . . .
   w . . = . . . . f f . = = = .
  ~ ~ f . = M . d ^ ^ h . . . h
   w . . = . . . . f f . = = = .
  w w = = = = = = = = = = . . .
   w w . . . d . h f . . . . . f
  ~ ~ f f . ~ ~ ~ ~ ~ f f . f f

units:
  - {name: {en: Ida, zh: 艾达}, class: surveyor, at: [2, 3]}
  - {name: {en: Hob, zh: 老霍}, class: gatekeeper, at: [3, 4]}
  - {class: porter, at: [2, 5]}
  - {class: archer, at: [1, 5]}
  - {team: red, class: robber, at: [14, 3], orders: {reach: [0, 2]}}
  - {team: red, class: drummer, at: [14, 4], orders: hold}
  - {team: red, class: drummer, at: [7, 1], orders: hold}
  - {team: red, class: drummer, at: [7, 7], orders: hold}
  - {team: red, class: ram, at: [8, 6], orders: charge}
  - {team: red, class: robber, at: [10, 6], orders: {reach: [0, 6]}}

goal: {defeat: The Thief}
lose: [{falls: Ida}, {seized: [0, 2]}, {seized: [0, 6]}]
medals: [{within: 5}, no_losses]

events:
  - when: {turn: 1}
    say:
      - Ida: {en: "I posted my report an hour ago. Why are my pages coming back on horseback?", zh: 报告一个钟头前才寄出去，怎么一页一页骑着马回来了？}
      - Hob: {en: "Grice's riders have robbed the post. We can't outrun them, so spread out, as you would for a pig.", zh: 格赖斯的人劫了邮包。追是追不上的，散开，就当是拦猪。}
  - when: {turn: 2}
    arrive:
      - {team: red, class: robber, at: [14, 5], orders: {reach: [0, 6]}}
      - {team: red, class: netter, at: [13, 2], orders: charge}
      - {name: {en: Pim, zh: 皮姆}, team: green, class: postboy, at: [4, 8], orders: {guard: [11, 6]}}
  - when: {turn: 2}
    say:
      - Pim: {en: "Stop them! I've never lost a letter, and I've been doing this since Tuesday!", zh: 截住他们！我当差以来一封信都没丢过，都干了三天了！}
  - when: {turn: 3}
    say:
      - Pim: {en: "You seem to have a plan, miss. Could I be in it?", zh: 小姐，您好像挺有主意的。能算我一个吗？}
    arrive:
      - {team: red, class: robber, at: [14, 3], orders: {reach: [0, 2]}}
    join: Pim
  - when: {turn: 4}
    arrive:
      - {name: {en: The Thief, zh: 偷信贼}, team: red, class: thief, at: [14, 5], boss: true, orders: {reach: [0, 6]}}
  - when: {falls: The Thief}
    say:
      - Pim: {en: "Your report's safe, miss. I'd better ride with you, and send word from every stop.", zh: 小姐，报告还在。我还是跟着你们吧，每到一站就替你发一封信。}
      - Ida: {en: "Write to Master Lovell at the Observatory, Pim. Always say where we're going next. He worries.", zh: 皮姆，给观象台的洛维尔先生写信。每封都写上我们下一站去哪儿，免得他惦记。}
