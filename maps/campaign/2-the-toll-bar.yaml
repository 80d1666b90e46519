# A toll gate in a long wall, where the fens end, at dusk.
# The idea: a choke point. In a gateway, eight against four is one against one, until a second gap opens.
name: {en: The Toll Bar, zh: 一夫当关}
description:
  en: Keep the enemy out of the gate for 6 turns. Stand Hob in it, where they must come at him one by one, and shoot over his head. In turn 3 the wall gives way to the south, so have somebody ready there.
  zh: 守住大门 6 回合，别让敌人踏进去。让老霍站在门洞里，敌人就只能一个一个上，弓手在他身后放箭。第 3 回合南边的墙会塌，记得留人去堵。
include: rules.yaml
theme: dusk
opponent: easy

terrain:
  r: {name: {en: Rubble, zh: 碎石}, look: hill, color: "#9a94a0", cost: 2, defense: 2}
  c: {name: {en: Hob's chest, zh: 老霍的木箱}, look: chest, cost: 1}

tiles: |
  c.ff.h^^^h..ff
  ff...hXh..f..f
  ..v...X.......
  ..=...X.Mf....
  ======G=======
  .f....X.......
  ...f..X...h...
  m.....X.f....f
  mm~~~~~~~~..ff

units:
  - {name: {en: Ida, zh: 艾达}, class: surveyor, at: [2, 4]}
  - {name: {en: Hob, zh: 老霍}, class: gatekeeper, at: [3, 3]}
  - {class: porter, at: [2, 5]}
  - {class: archer, at: [1, 4]}
  - {team: red, class: tollman, at: [12, 4]}
  - {team: red, class: tollman, at: [12, 3]}
  - {team: red, class: tollman, at: [12, 5]}
  - {team: red, class: soldier, at: [13, 4]}
  - {team: red, class: soldier, at: [13, 3]}

goal: {survive: 6}
lose: [{falls: Ida}, {seized: [6, 4]}]
medals: [no_losses, {visit: [0, 0]}]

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
  - when: {turn: 3}
    change: {at: [6, 7], to: r}
    arrive:
      - {team: red, class: tollman, at: [10, 8], orders: {guard: [4, 6]}}
      - {team: red, class: tollman, at: [11, 8], orders: {guard: [4, 6]}}
  - when: {turn: 3}
    say:
      - Hob: {en: "There goes the wall. I did report that crack.", zh: 墙塌了。那道缝我可是报修过的。}
      - speaker: {en: Lord Grice, zh: 格赖斯大人}
        text:
          en: You two, through the gap! Hold the yard behind it, and stray no more than a move from there.
          zh: 你们两个，从缺口进去！守住墙后的院子，不许走出一次移动的范围。
  - when: {turn: 5}
    say:
      - Hob:
          en: They'll go home at dark; they aren't paid for nights. Then I'm coming with you. I owe a lot of people change.
          zh: 天一黑他们就散了，夜班没工钱。完了我跟你走，我还欠着好多人的找头呢。
    arrive:
      - {team: red, class: soldier, at: [13, 4]}
  - when: {enters: [0, 0]}
    say:
      - en: Hob's ledgers, with every traveller and every penny in them. He asks you to bring them all.
        zh: 是老霍的账本，哪个人、哪文钱都记得清清楚楚。他说，一本也别落下。
