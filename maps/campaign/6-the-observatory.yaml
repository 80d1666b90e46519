# An observatory on a snowy mountain, above a lake.
# The idea: a retreat over ice, where a shove kills. Bruisers can sink any hero, and Ida can sink anybody:
# so she is wanted at the rear, and at the sentry before the flag, and has one blow a turn.
name: {en: The Observatory, zh: 观象台}
description:
  en: Get anybody over the lake to the gold flag; the last stretch freezes in turn 6. Whoever is shoved onto thin ice goes through.
  zh: 让任意一人过湖到达金旗，最后一段路到第 6 回合才冻实。被推上薄冰就会落水。
hint:
  en: Armour sinks, so let Ida shove what the others cannot hurt, and bring her to the front in time. Without their drummer, the ironclads are slow. Nobody can be shoved while a friend stands right behind them.
  zh: 铁甲浮不起来：别人打不动的，让艾达去推，还要让她及时赶到前头。没了鼓手，铁甲兵就走不快。背后紧贴着一个同伴，就不会被推走。
include: rules.yaml
theme: winter
opponent: hard

terrain:
  s: {name: {en: Snowdrift, zh: 积雪}, look: snow, cost: {foot: 2, horse: 3, wing: 1}}
  "^": {cost: {foot: blocked}}
  X: {blocks_shots: true}
  t: {name: {en: Thin ice, zh: 薄冰}, look: ice, color: "#4f8dbd", cost: {foot: blocked, horse: blocked, wing: 1}, deadly: true}
  i: {name: {en: Sound ice, zh: 坚冰}, look: ice, cost: 1}

tiles: |
  ^^^^^hff^^^XXXXX
  ^^hf..s.s^^X___X
  ^f.v..f..s.X_+_X
  tttitt..^..X___X
  ttiiitit.s.XXGXX
  ttitiiii..====.s
  ttiiitii===.s..^
  tttiiiit..f.s^^^
  titittit.sf^^^^^
  ..tttt..^^^^^^^^

units:
  - {name: {en: Ida, zh: 艾达}, class: surveyor, at: [11, 5]}
  - {name: {en: Hob, zh: 老霍}, class: gatekeeper, at: [10, 5]}
  - {name: {en: Pim, zh: 皮姆}, class: postboy, at: [10, 6]}
  - {name: {en: Juno, zh: 朱诺}, class: poacher, at: [9, 5]}
  - {name: {en: Maud, zh: 莫婆婆}, class: keeper, at: [9, 6]}
  - {class: porter, at: [9, 4]}
  - {team: red, class: ironclad, at: [13, 2], orders: charge}
  - {team: red, class: ironclad, at: [13, 3], orders: charge}
  - {team: red, class: drummer, at: [12, 3]}
  - {team: red, class: ironclad, at: [14, 1], orders: charge}
  - {team: red, class: bruiser, at: [3, 4], orders: charge}
  - {team: red, class: netter, at: [2, 6], orders: wait}
  - {team: red, class: ironclad, at: [1, 8], orders: hold}

goal: {seize: [0, 9]}
lose: [{falls: Ida}, {falls: Maud}, {after: 8}]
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
  - when: {turn: 3}
    arrive:
      - {team: red, class: bruiser, at: [6, 1], orders: charge}
      - {team: red, class: crossbow, at: [5, 1], orders: charge}
  - when: {turn: 4}
    arrive:
      - {team: red, class: bruiser, at: [7, 9], orders: charge}
  - when: {turn: 5}
    arrive:
      - {team: red, class: flyer, at: [0, 3], orders: charge}
  - when: {turn: 6}
    change:
      - {at: [2, 7], to: i}
      - {at: [2, 8], to: i}
  - when: {turn: 6}
    say:
      - Juno: {en: "The ice will bear. Go!", zh: 冰冻实了，快走！}
  - when: {enters: [3, 2]}
    say:
      - speaker: {en: Housekeeper, zh: 管家婆}
        text: {en: "He reads your letters twice, miss. Once for Lord Grice, and once aloud to me, for the arithmetic.", zh: 你的信，先生每封都念两遍。一遍是为格赖斯大人，一遍念给我听，夸你算得好。}
      - speaker: {en: Housekeeper, zh: 管家婆}
        text: {en: "And you left your winter coat. I've quilted it.", zh: 你的冬袄落在这儿了，我给絮了层新棉花。}
    grant: {unit: Ida, defense: 1}
  - when: won
    say:
      - Ida: {en: "A cheat or a war. I checked his reasoning all the way down, and I can't find the mistake.", zh: 要么骗人，要么打仗。他这笔账我验算了一路，挑不出错。}
      - Maud: {en: "Then keep walking, dear. It's how you found the last one.", zh: 那就接着走，孩子。上一个错，你不就是走出来的？}
