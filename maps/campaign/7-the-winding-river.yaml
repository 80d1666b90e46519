# A broad, winding river with a boom across it, by day.
# The idea: hooks drown whoever they can draw towards water, but not through a cell that a boat fills.
# The punt turns the same trick on them, and Ida's shove brings them to the edge for it.
name: {en: The Winding River, zh: 九曲河}
description:
  en: Bring a boat to the gold flag. The boom opens when the Winchman falls. Whoever is pulled or shoved into the river is lost.
  zh: 让任意一条船到达金旗。打倒绞盘手，拦河栅才会打开。被钩下河、推下河的人都回不来。
hint:
  en: A hook cannot pull anybody through a cell that is taken, so keep the ferry between it and your people. Moor the punt a turn early, and let Ida shove somebody to the edge for it. The Winchman is soft once he is off his tower.
  zh: 中间那一格有东西挡着，挠钩就拉不动人，所以让渡船隔在挠钩和自己人之间。小船提前一回合停好，再让艾达把敌人推到水边。绞盘手一离开塔就好打了。
include: rules.yaml
grid: hex
opponent: hard

movements:
  boat: {base: blocked, name: {en: Boat, zh: 行船}}

terrain:
  "~": {cost: {boat: 1}, deadly: true}
  m: {name: {en: Reeds, zh: 芦苇荡}, cost: {boat: 2}}
  X: {blocks_shots: true}
  B: {name: {en: Boom, zh: 拦河栅}, look: water, cost: blocked, image: art/boom.png}
  W: {name: {en: Winch tower, zh: 绞盘塔}, look: fort, cost: 1, defense: 6, heal: 5}

classes:
  ferry:
    name: {en: Ferry, zh: 渡船}
    description: {en: "Broad and stout. Nobody can be pushed into the water where it lies.", zh: 船身又宽又结实。它停着的那一格，谁也掉不下水。}
    look: boat
    image: art/ferry.png
    movement: boat
    health: 28
    defense: 4
    bonus: {}
  punt:
    name: {en: Punt, zh: 猎鸭船}
    description: {en: "Its one pole either drives it or hooks somebody off the bank.", zh: 只有一根篙：要么撑船，要么把岸上的人钩下水。}
    look: punt
    movement: boat
    health: 18
    attack: 8
    defense: 2
    reach: [2, 3]
    bonus: {}
    traits: [pull, move_or_strike]
  cutter:
    name: {en: Toll cutter, zh: 税船}
    description: {en: "Rams hardest after a long run. Close with it first.", zh: 冲得越远，撞得越狠。抢先贴上去。}
    look: boat
    movement: boat
    health: 18
    defense: 2
    move: 6
    bonus: {}
    traits: [charge]

tiles: |
  f f . . f f h h f . . f f h ^ ^
   f . m ~ ~ ~ m f . v m . f h ~ ~
  . m ~ ~ ~ ~ ~ . f . m m . X ~ ~
   ~ ~ ~ . . ~ ~ . . . ~ ~ ~ B ~ ~
  ~ ~ ~ . f . ~ ~ f f ~ ~ ~ B ~ m
   ~ m . . . . ~ ~ ~ ~ ~ . ~ X . f
  . . = = = = = ~ . . ~ = . . . f
   = = . M . f = = = = = = = W . .
  f . . f . h ^ ~ ~ ~ ~ . . . f f

units:
  - {name: {en: Ida, zh: 艾达}, class: surveyor, at: [2, 6]}
  - {name: {en: Hob, zh: 老霍}, class: gatekeeper, at: [3, 6]}
  - {name: {en: Pim, zh: 皮姆}, class: postboy, at: [0, 7]}
  - {name: {en: Juno, zh: 朱诺}, class: poacher, at: [1, 6]}
  - {name: {en: Maud, zh: 莫婆婆}, class: keeper, at: [1, 7]}
  - {class: ferry, at: [2, 3]}
  - {class: punt, at: [1, 4]}
  - {team: red, class: hook, at: [10, 7], orders: charge}
  - {team: red, class: hook, at: [9, 2], orders: {guard: [9, 3]}}
  - {team: red, class: cutter, at: [12, 3]}
  - {team: red, class: bruiser, at: [12, 7], orders: wait, group: dyke}
  - {team: red, class: crossbow, at: [12, 6], orders: wait, group: dyke}
  - {name: {en: The Winchman, zh: 绞盘手}, team: red, class: hook, health: 26, at: [13, 7], boss: true, orders: hold}

goal: {seize: [15, 1]}
lose: [{falls: Ida}, {after: 9}]
medals: [{within: 6}, {visit: [10, 1]}]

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
  - when: {turn: 4}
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
      - Juno: {en: "And geese in all of them. I've not had such feathers in years.", zh: 条条河汊里都有大雁。这么好的箭羽，多少年没见过了。}
    grant: {unit: Juno, attack: 1}
