# The long bridge below the capital, at dusk.
# The idea: a bridge that falls. Be over it in time, and the army at your heels is left on the wrong bank.
name: {en: Firewood, zh: 过河拆桥}
description:
  en: Defeat Captain Tare, on the far bank. The bridge falls as turn 4 begins, and anyone on it is put on the nearest dry cell. Break through by then, and leave the ironclads behind.
  zh: 打倒对岸的泰尔队长。第 4 回合一开始桥就会塌，桥上的人会被送到最近的岸上。赶在那之前冲过去，把铁甲兵甩在身后。
include: rules.yaml
theme: dusk
opponent: hard

tiles: |
  f.h^~~~~~^h..fvf
  ...h~~~~~h.f...f
  .f...~~~~.......
  .....~~~~..f..h.
  ===========..f..
  .M...~~~~.=.....
  .f...~~~~f====..
  ...f.~~~~~..h=f.
  hf..~~~~~~f..=+.

units:
  - {name: {en: Ida, zh: 艾达}, class: surveyor, at: [3, 4]}
  - {name: {en: Hob, zh: 老霍}, class: gatekeeper, at: [4, 4]}
  - {name: {en: Pim, zh: 皮姆}, class: postboy, at: [2, 3]}
  - {name: {en: Juno, zh: 朱诺}, class: poacher, at: [3, 3]}
  - {name: {en: Maud, zh: 莫婆婆}, class: keeper, at: [2, 4]}
  - {class: porter, at: [3, 5]}
  - {team: red, class: soldier, at: [6, 4], orders: hold}
  - {team: red, class: soldier, at: [8, 4], orders: hold}
  - {team: red, class: archer, at: [10, 3], orders: hold}
  - {team: red, class: tollman, at: [11, 5], orders: wait}
  - {team: red, class: soldier, at: [15, 6], orders: wait, group: camp}
  - {team: red, class: soldier, at: [13, 8], orders: wait, group: camp}
  - {team: red, class: archer, at: [15, 8], orders: wait, group: camp}
  - {name: {en: Captain Tare, zh: 泰尔队长}, team: red, class: guard, at: [14, 8], health: 35, defense: 4, reach: [1, 2], boss: true, orders: hold}

goal: {defeat: Captain Tare}
lose: [{falls: Ida}, {after: 10}]
medals: [{within: 7}, no_losses, {visit: [14, 0]}]

events:
  - when: {turn: 1}
    say:
      - Captain Tare:
          en: Lord Grice regrets that he has sold this bridge for firewood. The buyer is underneath it now, with a saw.
          zh: 格赖斯大人深表遗憾：这座桥已经当柴火卖了。买主正在桥底下锯呢。
      - Pim: {en: "Something's clanking on the road behind us.", zh: 后头路上有动静，哐当哐当的。}
      - Maud: {en: "I said that I do not run. I may walk with some emphasis.", zh: 我说过我不跑。不过，可以走得用力一点。}
  - when: {turn: 2}
    arrive:
      - {team: red, class: ironclad, at: [0, 3], orders: charge}
      - {team: red, class: ironclad, at: [0, 4], orders: charge}
      - {team: red, class: ironclad, at: [0, 5], orders: charge}
  - when: {turn: 4}
    change:
      - {at: [5, 4], to: "~"}
      - {at: [6, 4], to: "~"}
      - {at: [7, 4], to: "~"}
      - {at: [8, 4], to: "~"}
  - when: {turn: 4}
    say:
      - {en: The buyer takes delivery., zh: 买主提货了。}
  - when: {enters: [14, 0]}
    say:
      - speaker: {en: Widow, zh: 寡居的老妇}
        text:
          en: My two boys were called up twenty years ago, and then sent home again. I never did learn whom to thank.
          zh: 二十年前，我两个儿子都被征了兵，后来又给放回来了。到今天我也不知道该谢谁。
  - when: {falls: Captain Tare}
    say:
      - Hob: {en: "First bridge I ever crossed without paying. I've left a penny on the bank.", zh: 这辈子头一回过桥没给钱。我在岸边搁了一文。}
      - Ida: {en: "The King hears petitions at dawn. We have only to get through one night.", zh: 国王天亮听百姓陈情。只要再熬过一夜。}
