# An autumn wood, with the Warden's lodge at the far end, at dusk.
# Brings in the crossbow, which no armour stops, and thickets, which do. Juno has to be talked round.
# One crossbow is beyond the pools, where only an arrow reaches him: the thickets say where to stand.
# The Warden steps out, shoots and steps back, so he has to be cornered.
name: {en: Poacher's Wood, zh: 请君出林}
description:
  en: Defeat the Warden. Crossbows go through any armour, but not through a thicket. Juno shoots for him, until Ida comes up beside her for a word.
  zh: 打倒林务官。弩箭什么甲都穿得透，却穿不过荆棘丛。朱诺眼下替他放箭，让艾达走到她身边说句话。
hint:
  en: By the pools, stop only where a thicket is between you and the crossbow. Pim can strike the man in the gap and leave room for the next, so that Ida gets through to Juno at once. The Warden runs after every shot, so close his ways out first.
  zh: 沿着水塘走时，只停在有荆棘丛挡着弩手的地方。皮姆打完堵缺口的人就走，把位置让给下一个，艾达当回合就能赶到朱诺身边。林务官射一箭就跑，先堵住他的退路。
include: rules.yaml
theme: dusk
opponent: hard

terrain:
  t: {name: {en: Thicket, zh: 荆棘丛}, look: plain, cost: blocked, blocks_shots: true, image: art/thicket.png}

classes:
  warden:
    base: crossbow
    name: {en: Master of crossbows, zh: 弩队头目}
    description: {en: "His bolts go through armour, at two or three cells. He slips away after each shot, but cannot strike back at one beside him.", zh: 他的弩箭穿甲，隔两三格都射得着。他射完就溜；贴身打他，他还不了手。}
    health: 40
    reach: [2, 3]
    traits: [pierce, hit_and_run]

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
  - {name: {en: Ida, zh: 艾达}, class: surveyor, at: [3, 5]}
  - {name: {en: Hob, zh: 老霍}, class: gatekeeper, at: [3, 4]}
  - {name: {en: Pim, zh: 皮姆}, class: postboy, at: [1, 5]}
  - {class: porter, at: [2, 5]}
  - {name: {en: Juno, zh: 朱诺}, team: red, class: poacher, at: [6, 8], orders: hold}
  - {team: red, class: tollman, at: [4, 8], orders: hold}
  - {team: red, class: tollman, at: [6, 3], orders: charge}
  - {team: red, class: crossbow, at: [7, 1], orders: {guard: [7, 1]}}
  - {team: red, class: crossbow, at: [12, 7], orders: charge}
  - {team: red, class: ram, at: [11, 5], orders: {guard: [10, 5]}}
  - {name: {en: The Warden, zh: 林务官}, team: red, class: warden, at: [12, 4], boss: true, orders: {guard: [10, 4]}}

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
  - when: {turn: 3}
    arrive:
      - {team: red, class: netter, at: [13, 8], orders: charge}
  - when: {turn: 4}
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
