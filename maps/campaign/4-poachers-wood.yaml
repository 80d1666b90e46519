# An autumn wood, with the Warden's lodge at the far end, at dusk.
# Brings in the crossbow, which no armour stops, and thickets, which do. Juno has to be talked round.
# One crossbow is beyond the pools, where only an arrow reaches him: the thickets say where to stand.
name: {en: Poacher's Wood, zh: 请君出林}
description:
  en: Defeat the Warden. Crossbows go through any armour, but not through a thicket. Juno shoots for him, until Ida comes up beside her for a word.
  zh: 打倒林务官。弩箭什么甲都穿得透，却穿不过荆棘丛。朱诺眼下替他放箭，让艾达走到她身边说句话。
hint:
  en: By the pools, stop only where a thicket is between you and the crossbow. Only one of the Warden's two guards need go, and Ida can shove the ram aside. Pim can strike through the gap, and leave it free for the next.
  zh: 沿着水塘走时，只停在有荆棘丛挡着弩手的地方。林务官的两个护卫除掉一个就够，撞槌可以让艾达推开。皮姆从缺口打完就走，把位置让给下一个人。
include: rules.yaml
theme: dusk
opponent: hard

terrain:
  t: {name: {en: Thicket, zh: 荆棘丛}, look: plain, cost: blocked, blocks_shots: true, image: art/thicket.png}

classes:
  warden:
    base: crossbow
    name: {en: Master of crossbows, zh: 弩队头目}
    description: {en: "His bolts go through armour, at two or three cells. He keeps to his fort, and cannot strike back at one beside him.", zh: 他的弩箭穿甲，隔两三格都射得着。他守着要塞不动；贴身打他，他还不了手。}
    health: 40
    reach: [2, 3]

tiles: |
  vft..t...f.t.f
  fft...........
  ftt~t~~t~~t...
  ==....M....t..
  f=====t=====+t
  ....t~~~t~....
  ft..t.......t.
  f...t..t.t....
  f.t.....f...f.

units:
  - {name: {en: Ida, zh: 艾达}, class: surveyor, at: [2, 5]}
  - {name: {en: Hob, zh: 老霍}, class: gatekeeper, at: [2, 4]}
  - {name: {en: Pim, zh: 皮姆}, class: postboy, at: [0, 3]}
  - {class: porter, at: [1, 3]}
  - {name: {en: Juno, zh: 朱诺}, team: red, class: poacher, at: [5, 8], orders: hold}
  - {team: red, class: tollman, at: [6, 3], orders: charge}
  - {team: red, class: crossbow, at: [7, 1], orders: {guard: [7, 1]}}
  - {team: red, class: crossbow, at: [12, 7], orders: charge}
  - {team: red, class: ram, at: [12, 5], orders: hold}
  - {team: red, class: guard, at: [11, 4], orders: hold}
  - {name: {en: The Warden, zh: 林务官}, team: red, class: warden, at: [12, 4], boss: true, orders: hold}

goal: {defeat: The Warden}
lose: [{falls: Ida}, {falls: Juno}, {after: 9}]
medals: [no_losses, {visit: [0, 0]}]

events:
  - when: {turn: 1}
    say:
      - Ida: {en: "They were here before us. How did they know?", zh: 他们比我们还先到。怎么知道我们走这条路的？}
      - Juno:
          en: Nothing personal, miss. The Warden takes a mile off my banishment for every surveyor.
          zh: 姑娘，我跟你没仇。林务官说了，射倒一个测量员，就少流放我一里。
      - Hob: {en: "Stay behind me. Nothing gets through this coat.", zh: 都躲我后头。我这身袄，什么都扎不透。}
  - when: {meets: [Ida, Juno]}
    say:
      - Ida: {en: "Would that be one of these miles? They're nine hundred paces.", zh: 他说的是路上这种里吗？一里只有九百步。}
      - Juno:
          en: He banished me ten miles from home, over one hare. Not that I went. But if they were short miles, I've been cheated.
          zh: 为一只兔子，他判我流放十里。我是没去。可连这十里都不给足，那就是欺负人了。
    join: Juno
  - when: {turn: 4}
    arrive:
      - {team: red, class: netter, at: [13, 8], orders: charge}
  - when: {turn: 4}
    arrive:
      - {team: red, class: crossbow, at: [13, 6], orders: charge}
  - when: {turn: 5}
    arrive:
      - {team: red, class: crossbow, at: [13, 1], orders: charge}
  - when: {enters: [0, 0]}
    say:
      - speaker: {en: Juno's mother, zh: 朱诺的娘}
        text: {en: "I'm not to speak to her. Tell her that her dinner's on the wall, where I always lose it.", zh: 官府不许我跟她说话。你告诉她，饭还在墙头上，我天天都忘在那儿。}
    grant: {unit: Juno, health: 4}
  - when: {falls: The Warden}
    say:
      - Juno: {en: "That's nobody left to be banished by. I'm coming with you.", zh: 这下没人管流放我了。我跟你们走。}
      - Ida:
          en: So far it's my legs against their stones. We need the True Chain, that the first mile was measured with. Pim, write that we're going to the desert.
          zh: 眼下只有我两条腿作证，说不过石碑。得去取当年定里数的那条准链。皮姆，写信，说我们去沙漠。
