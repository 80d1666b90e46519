# The long bridge below the capital, at dusk.
# The idea: catapults punish a crowd, and a bridge that is about to fall makes one. Be over it in time,
# and the ironclads at your heels are left on the wrong bank.
name: {en: Firewood, zh: 过河拆桥}
description:
  en: Defeat Captain Tare, across the deadly river. The bridge falls as turn 4 begins, and anyone on it is put on the nearest dry cell.
  zh: 渡过这条淹得死人的河，打倒泰尔队长。第 4 回合一开始桥就会塌，桥上的人会被送到最近的岸上。
hint:
  en: Stand corner to corner, and a stone hits only one of you. Let Ida shove sideways to open the bridge, and send Pim through. A catapult cannot hit what is close, nor shoot once it has moved.
  zh: 斜对角站开，一块石头就只砸得到一个人。让艾达横着推，把桥面清出来，再让皮姆冲过去。投石车打不了近处，挪了窝也打不了。
include: rules.yaml
theme: dusk
opponent: hard

terrain:
  "~": {deadly: true}

tiles: |
  f.h^~~~~~^h..fvf
  ...h~~~~~h.f...f
  .f...~~~........
  .....~~~~..f..h.
  ===========..f..
  .M..=======.....
  .f...~~~~f====..
  ...f.~~~~~..h=f.
  hf..~~~~~~f..=+.

units:
  - {name: {en: Ida, zh: 艾达}, class: surveyor, at: [1, 4]}
  - {name: {en: Hob, zh: 老霍}, class: gatekeeper, at: [3, 4]}
  - {name: {en: Pim, zh: 皮姆}, class: postboy, at: [0, 3]}
  - {name: {en: Juno, zh: 朱诺}, class: poacher, at: [2, 3]}
  - {name: {en: Maud, zh: 莫婆婆}, class: keeper, at: [3, 5]}
  - {class: porter, at: [2, 5]}
  - {team: red, class: guard, at: [7, 4], orders: hold}
  - {team: red, class: ram, at: [12, 5], orders: {guard: [8, 5]}}
  - {team: red, class: catapult, at: [10, 4], orders: hold}
  - {team: red, class: hook, at: [14, 2], orders: {guard: [8, 2]}}
  - {team: red, class: catapult, at: [14, 6], orders: hold}
  - {team: red, class: soldier, at: [13, 7], orders: wait, group: camp}
  - {name: {en: Captain Tare, zh: 泰尔队长}, team: red, class: guard, at: [14, 8], health: 38, attack: 14, defense: 4, move: 4, boss: true, orders: {guard: [14, 8]}}

goal: {defeat: Captain Tare}
lose: [{falls: Ida}, {after: 7}]
medals: [{within: 6}, no_losses, {visit: [14, 0]}]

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
      - {team: red, class: ironclad, at: [0, 4], orders: charge}
      - {team: red, class: ironclad, at: [0, 5], orders: charge}
  - when: {turn: 4}
    change:
      - {at: [5, 4], to: "~"}
      - {at: [5, 5], to: "~"}
      - {at: [6, 4], to: "~"}
      - {at: [6, 5], to: "~"}
      - {at: [7, 4], to: "~"}
      - {at: [7, 5], to: "~"}
      - {at: [8, 4], to: "~"}
      - {at: [8, 5], to: "~"}
  - when: {turn: 4}
    say:
      - {en: The buyer takes delivery., zh: 买主提货了。}
  - when: {enters: [14, 0]}
    say:
      - speaker: {en: Widow, zh: 寡居的老妇}
        text:
          en: My two boys were called up twenty years ago, and then sent home again. I never did learn whom to thank.
          zh: 二十年前，我两个儿子都被征了兵，后来又给放回来了。到今天我也不知道该谢谁。
      - speaker: {en: Widow, zh: 寡居的老妇}
        text: {en: "Give the post boy this jerkin. Neither of them ever needed it.", zh: 这件皮甲给那送信的孩子吧，我那两个都没用上。}
    grant: {unit: Pim, health: 4}
  - when: {falls: Captain Tare}
    say:
      - Hob: {en: "First bridge I ever crossed without paying. I've left a penny on the bank.", zh: 这辈子头一回过桥没给钱。我在岸边搁了一文。}
      - Ida: {en: "The King hears petitions at dawn. We have only to get through one night.", zh: 国王天亮听百姓陈情。只要再熬过一夜。}
