# An observatory on a snowy mountain, above a lake.
# The idea: a retreat. The ironclads are too strong to fight, but slow; turn only on those who outrun them.
# Thin ice is passable, though fatal to stay on, so that the computer knows which way to retreat.
name: {en: The Observatory, zh: 观象台}
description:
  en: Get anybody over the lake to the gold flag, and lose no hero. Thin ice kills whoever stays on it, but a way freezes in turn 6. Give ground to the slow ironclads, and turn on whoever outruns them.
  zh: 让任意一人过湖到达金旗，一位英雄也不能倒下。停在薄冰上会没命，到第 6 回合才冻出一条路。铁甲兵走得慢，别硬拼：边打边退，谁追得太靠前就回头收拾谁。
include: rules.yaml
theme: winter
opponent: hard

terrain:
  s: {name: {en: Snowdrift, zh: 积雪}, look: snow, cost: {foot: 2, horse: 3, wing: 1}}
  "^": {cost: {foot: blocked}}
  t: {name: {en: Thin ice, zh: 薄冰}, look: ice, color: "#6fa9cf", cost: {foot: 2, horse: 3, wing: 1}, damage: 99}
  i: {name: {en: Sound ice, zh: 坚冰}, look: ice, cost: {foot: 1, horse: 2}}

tiles: |
  ^^^^^hff^^^XXXXX
  ^^hf..s.s^^X___X
  ^f.v..f..s.X_+_X
  ff...s..^..X___X
  ft..f..^^s.XXGXX
  ttt.....s.====.s
  tttt.======s..s^
  tttt==.s^^f.s^^^
  .tttt.f^^^sf^^^^
  ..tttt^^^^^^^^^^

units:
  - {name: {en: Ida, zh: 艾达}, class: surveyor, at: [11, 5]}
  - {name: {en: Hob, zh: 老霍}, class: gatekeeper, at: [12, 5]}
  - {name: {en: Pim, zh: 皮姆}, class: postboy, at: [10, 6]}
  - {name: {en: Juno, zh: 朱诺}, class: poacher, at: [10, 4]}
  - {name: {en: Maud, zh: 莫婆婆}, class: keeper, at: [10, 5]}
  - {class: porter, at: [11, 6]}
  - {team: red, class: ironclad, at: [12, 1], orders: charge}
  - {team: red, class: ironclad, at: [14, 1], orders: charge}
  - {team: red, class: ironclad, at: [13, 2], orders: charge}
  - {team: red, class: tollman, at: [5, 6], orders: hold}
  - {team: red, class: tollman, at: [5, 4], orders: {guard: [5, 4]}}

goal: {seize: [0, 9]}
lose: [{falls: Ida}, {falls: Hob}, {falls: Pim}, {falls: Juno}, {falls: Maud}, {after: 8}]
medals: [no_losses, {visit: [3, 2]}]

events:
  - when: {turn: 1}
    say:
      - speaker: &lovell {en: Master Lovell, zh: 洛维尔先生}
        text:
          en: Your letters were models of clarity, Ida. Lord Grice thought so too. Good evening, Maud. I hope the mud came off.
          zh: 艾达，你的信写得真清楚，格赖斯大人也这么说。莫婆婆，别来无恙，链子上的泥擦掉了吧？
      - speaker: *lovell
        text:
          en: The King wanted a larger kingdom, and had the army ready. So I shortened the mile, and nobody died. Tell him the truth, and he will get it the other way.
          zh: 当年国王嫌国土小，兵都点齐了。我把一里改短，国土就大了，一个人也没死。你去说破，他就要换个法子去拿了。
      - Ida: {en: "You taught me to write down what I find.", zh: 是您教我的：量到多少，就写多少。}
      - Hob: {en: "Argue walking, miss.", zh: 姑娘，边走边吵。}
  - when: {turn: 2}
    arrive:
      - {team: red, class: rider, at: [15, 5], orders: charge}
  - when: {turn: 4}
    arrive:
      - {team: red, class: flyer, at: [8, 1], orders: charge}
  - when: {turn: 5}
    arrive:
      - {team: red, class: flyer, at: [3, 1], orders: charge}
  - when: {turn: 6}
    change:
      - {at: [1, 7], to: i}
      - {at: [2, 7], to: i}
      - {at: [3, 7], to: i}
      - {at: [1, 8], to: i}
      - {at: [2, 8], to: i}
      - {at: [3, 8], to: i}
      - {at: [4, 8], to: i}
      - {at: [2, 9], to: i}
      - {at: [3, 9], to: i}
  - when: {turn: 6}
    say:
      - Juno: {en: "The ice will bear. Go!", zh: 冰冻实了，快走！}
  - when: {enters: [3, 2]}
    say:
      - speaker: {en: Housekeeper, zh: 管家婆}
        text: {en: "He reads your letters twice, miss. Once for Lord Grice, and once aloud to me, for the arithmetic.", zh: 你的信，先生每封都念两遍。一遍是为格赖斯大人，一遍念给我听，夸你算得好。}
  - when: {enters: [0, 9]}
    say:
      - Ida: {en: "A cheat or a war. I checked his reasoning all the way down, and I can't find the mistake.", zh: 要么骗人，要么打仗。他这笔账我验算了一路，挑不出错。}
      - Maud: {en: "Then keep walking, dear. It's how you found the last one.", zh: 那就接着走，孩子。上一个错，你不就是走出来的？}
