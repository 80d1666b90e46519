# Open sheep downs, by day.
# The idea: zones of control. Nobody on foot can outrun a rider, but he must stop beside anyone he meets.
# The ford is for horses only, so the flags cannot simply be sat on.
name: {en: "Stop, Thief", zh: 截住他}
description:
  en: Defeat the Thief, who comes in turn 3, and let no rider reach a blue flag. Here, stepping next to a foe ends the move. So wait across their way, and stand in front of any rider that you cannot finish.
  zh: 打倒第 3 回合出现的偷信贼，别让任何骑手到达蓝旗。这一战里，走到对手旁边就得停下。所以要拦在他们的去路上，一回合打不倒的，就站到他前面缠住他。
include: rules.yaml
grid: hex
zone_of_control: true
opponent: hard

terrain:
  w: {name: {en: Horse ford, zh: 涉马滩}, look: water, color: "#8fd0dc", cost: {foot: blocked, horse: 1, wing: 1}}

classes:
  outrider: {base: rider, name: {en: Outrider, zh: 游骑}, health: 24, attack: 8}

tiles: |
  ~ ~ f f h ^ ^ ^ ^ h f f . v f
   w w . . . h ^ h . . . . . . f
  w w = = . . . . . . . f . . .
   w . . = . . . . . . . . = = =
  w w f . = = = = M . = = = . .
   w . . = . . . = = = . . . . .
  w w = = . . . . . . . . h . f
   w w . . . . ~ ~ . . f . . . f
  ~ ~ f f . ~ ~ ~ ~ ~ f f . f f

units:
  - {name: {en: Ida, zh: 艾达}, class: surveyor, at: [4, 4]}
  - {name: {en: Hob, zh: 老霍}, class: gatekeeper, at: [5, 4]}
  - {class: porter, at: [3, 5]}
  - {class: archer, at: [3, 4]}
  - {team: red, class: outrider, at: [13, 2], orders: {reach: [0, 2]}}
  - {team: red, class: outrider, at: [13, 6], orders: {reach: [0, 6]}}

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
      - {team: red, class: outrider, at: [14, 5], orders: {reach: [0, 6]}}
  - when: {turn: 3}
    arrive:
      - {name: {en: The Thief, zh: 偷信贼}, team: red, class: outrider, at: [14, 3], health: 60, boss: true, orders: {reach: [0, 2]}}
  - when: {turn: 4}
    arrive:
      - {name: {en: Pim, zh: 皮姆}, class: postboy, at: [14, 3]}
  - when: {turn: 4}
    say:
      - Pim: {en: "Stop him! I've never lost a letter, and I've been doing this since Tuesday!", zh: 截住他！我当差以来一封信都没丢过，都干了三天了！}
  - when: {falls: The Thief}
    say:
      - Pim: {en: "Your report's safe, miss. I'd better ride with you, and send word from every stop.", zh: 小姐，报告还在。我还是跟着你们吧，每到一站就替你发一封信。}
      - Ida: {en: "To Master Lovell, at the Observatory. Always say where we're going next. He worries.", zh: 寄给观象台的洛维尔先生。每封都写上我们下一站去哪儿，免得他惦记。}
