# A broad, winding river with a boom across it, by day.
# The idea: boats. It takes the party on the bank to open the boom, and a boat to pass it.
name: {en: The Winding River, zh: 九曲河}
description:
  en: Bring a boat to the gold flag. The boom opens when the Winchman falls, and he stands well back from the water. Keep boats and bank abreast, so that each can help the other.
  zh: 让任意一条船到达金旗。打倒绞盘手，拦河栅才会打开，而他站得离水很远。水陆两路要齐头并进，互相照应。
include: rules.yaml
grid: hex
opponent: hard

movements:
  boat: {base: blocked, name: {en: Boat, zh: 行船}}

terrain:
  "~": {cost: {boat: 1}}
  m: {name: {en: Reeds, zh: 芦苇荡}, cost: {boat: 2}}
  B: {name: {en: Boom, zh: 拦河栅}, look: water, cost: blocked, image: art/boom.png}
  W: {name: {en: Winch tower, zh: 绞盘塔}, look: fort, cost: 1, defense: 2}

classes:
  ferry: {name: {en: Ferry, zh: 渡船}, look: boat, movement: boat, health: 24, attack: 11, bonus: {}, traits: [charge]}
  punt: {base: ferry, name: {en: Punt, zh: 猎鸭船}, health: 16, attack: 10, defense: 2, reach: [1, 2], traits: []}
  cutter: {base: ferry, name: {en: Toll cutter, zh: 税船}, health: 20, traits: []}

tiles: |
  f f . . f f h h f . . f f h ^ ^
   f . m ~ ~ ~ m f . v m . f h ~ ~
  . m ~ ~ ~ ~ ~ ~ m m ~ m . X ~ ~
   ~ ~ ~ ~ m ~ ~ ~ ~ ~ ~ ~ ~ B ~ ~
  ~ ~ ~ m . . m ~ ~ f ~ ~ ~ B ~ m
   ~ m . . f . . m ~ ~ ~ m . X . f
  . . = = = . . f m m . . . . . f
   = = . M = = = . . . = = = W . .
  f . . f . . h = = = = f . . f f

units:
  - {name: {en: Ida, zh: 艾达}, class: surveyor, at: [2, 6]}
  - {name: {en: Hob, zh: 老霍}, class: gatekeeper, at: [3, 6]}
  - {name: {en: Pim, zh: 皮姆}, class: postboy, at: [0, 7]}
  - {name: {en: Juno, zh: 朱诺}, class: poacher, at: [2, 5]}
  - {name: {en: Maud, zh: 莫婆婆}, class: keeper, at: [1, 7]}
  - {class: ferry, at: [2, 3]}
  - {class: punt, at: [1, 4]}
  - {team: red, class: cutter, at: [10, 3]}
  - {team: red, class: cutter, at: [11, 4]}
  - {team: red, class: cutter, at: [14, 3], orders: {guard: [14, 3]}}
  - {team: red, class: punt, at: [12, 3]}
  - {team: red, class: soldier, at: [11, 7], orders: wait, group: tower}
  - {team: red, class: soldier, at: [12, 7], orders: wait, group: tower}
  - {team: red, class: archer, at: [12, 5], orders: wait, group: tower}
  - {name: {en: The Winchman, zh: 绞盘手}, team: red, at: [13, 7], boss: true, orders: hold}

goal: {seize: [15, 1]}
lose: [{falls: Ida}, {after: 11}]
medals: [{within: 8}, {visit: [10, 1]}]

events:
  - when: {turn: 1}
    say:
      - Ida: {en: "I need something to count. How long is this river bank?", zh: 给我点东西数数吧。这河岸有多长？}
      - speaker: &ferrywoman {en: Ferrywoman, zh: 船娘}
        text:
          en: Forty miles by ferry. Sixty by punt, as that goes into every creek. Ask a water rat, and he'll say a thousand.
          zh: 坐渡船，四十里。撑小船，每个河汊都得拐进去，六十里。你要问水耗子，它得说一千里。
      - Ida: {en: "Which is right?", zh: 哪个才对？}
      - {speaker: *ferrywoman, text: {en: "Oh, none of us would lie about it.", zh: 都对，我们谁也不撒谎。}}
  - when: {turn: 3}
    arrive:
      - {team: red, class: cutter, at: [10, 2]}
  - when: {falls: The Winchman}
    change: [{at: [13, 3], to: "~"}, {at: [13, 4], to: "~"}]
  - when: {falls: The Winchman}
    say:
      - en: The winch spins, and the boom sinks. Ida does not notice.
        zh: 绞盘飞转，拦河栅沉了下去。艾达压根没看见。
      - Ida: {en: "The rat. The rat is right! Pim, one more letter to Master Lovell.", zh: 水耗子……水耗子是对的！皮姆，再给洛维尔先生寄封信。}
      - Pim: {en: "To him? Saying where we're going?", zh: 还给他寄？还写我们去哪儿？}
      - Ida: {en: "No. Just a sum.", zh: 不，只寄一道算题。}
  - when: {enters: [10, 1]}
    say:
      - en: The creek has a smaller creek in it. So has that one. Ida asks to hear this twice.
        zh: 河汊里还有小河汊，小河汊里还有更小的。艾达听完，让人又讲了一遍。
