# The palace square of the capital, where all the miles begin, in the morning.
# The idea: a boss. On his seat Grice heals faster than he can be hurt, so Ida must shove him off it.
name: {en: Milestone Zero, zh: 零里碑}
description:
  en: Defeat Lord Grice. His seat gives him 8 defence and heals 15 a turn, but he never takes a step. Let Ida shove him off it, with a free cell behind him, and then strike with everybody.
  zh: 打倒格赖斯大人。他的宝座加 8 点防御，每回合恢复 15 点生命，但他一步也不肯走。趁他身后有空位，让艾达把他推下来，再一拥而上。
include: rules.yaml
grid: hex
opponent: hard

terrain:
  T: {name: {en: Seat of Tolls, zh: 税座}, look: throne, cost: 1, defense: 8, heal: 15}
  M: {look: floor}
  v: {name: {en: House, zh: 民宅}}
  c: {name: {en: Strongbox, zh: 钱箱}, look: chest, cost: 1}

tiles: |
  f v . f ~ ~ X X X X X X X X X
   . . . . ~ X f _ _ _ _ _ _ c X
  v . = = = = G _ _ X _ _ _ _ X
   . = . f ~ X _ _ _ _ _ _ _ _ X
  = = . . ~ ~ X _ ~ ~ M _ T _ G
   . = . f ~ X _ _ _ _ _ _ _ _ X
  v . = = = = G _ _ X _ _ _ _ X
   . . . . ~ X f _ _ _ _ _ _ f X
  f v . f ~ ~ X X X X X X X X X

units:
  - {name: {en: Ida, zh: 艾达}, class: surveyor, at: [1, 4]}
  - {name: {en: Hob, zh: 老霍}, class: gatekeeper, at: [2, 4]}
  - {name: {en: Pim, zh: 皮姆}, class: postboy, at: [1, 5]}
  - {name: {en: Juno, zh: 朱诺}, class: poacher, at: [1, 3]}
  - {name: {en: Maud, zh: 莫婆婆}, class: keeper, at: [0, 4]}
  - {class: porter, at: [2, 3]}
  - {class: porter, at: [2, 5]}
  - {team: red, class: guard, at: [6, 2], orders: hold}
  - {team: red, class: soldier, at: [7, 6], orders: wait, group: gates}
  - {team: red, class: archer, at: [8, 5], orders: wait, group: gates}
  - {team: red, class: soldier, at: [11, 3], orders: wait, group: seat}
  - {team: red, class: soldier, at: [11, 5], orders: wait, group: seat}
  - name: {en: Lord Grice, zh: 格赖斯大人}
    team: red
    at: [12, 4]
    look: leader
    boss: true
    orders: hold
    health: 60
    attack: 13
    defense: 3
    reach: [1, 2]

goal: {defeat: Lord Grice}
lose: [{falls: Ida}, {after: 12}]
medals: [{within: 8}, no_losses, {visit: [13, 1]}]

events:
  - when: {turn: 1}
    say:
      - Lord Grice:
          en: Nobody sees the King without passing me, and in twenty years nobody has moved me an inch.
          zh: 要见国王，先过我这一关。二十年了，还没人能让我挪动一寸。
      - Ida: {en: "Your inch, my lord, or a real one?", zh: 大人说的是您的寸，还是足寸？}
  - when: {turn: 3}
    arrive:
      - {team: red, class: soldier, at: [14, 4]}
  - when: {turn: 5}
    arrive:
      - {team: red, class: rider, at: [14, 4]}
  - when: {turn: 7}
    arrive:
      - {team: red, class: rider, at: [0, 4]}
  - when: {enters: [13, 1]}
    say:
      - Hob: {en: "Twenty years of pennies. That's everybody's change, that is.", zh: 二十年的铜钱，全在这儿。大伙儿的找头有着落了。}
  - when: {falls: Lord Grice}
    say:
      - en: They lay the Chain along the first mile while the King looks on. The milestone comes a hundred paces early.
        zh: 当着国王的面，他们用准链量了第一里。还差一百步，里程碑就到了。
      - speaker: &king {en: The King, zh: 国王}
        text: {en: "Then my kingdom is smaller than I was told. Fetch my generals.", zh: 这么说，我的国土没有那么大。传将军们来。}
      - speaker: {en: Master Lovell, zh: 洛维尔先生}
        text: {en: "The lie was mine, sire. Before you hang me, hear my pupil. She is better than I was.", zh: 陛下，谎是臣撒的。治罪之前，请听臣的学生说一句。她比臣强。}
      - Ida:
          en: Your coast, sire, is three hundred miles from cape to cape. Paced round every rock, it is nine hundred. Taken with a ruler, round every pebble…
          zh: 陛下的海岸，从岬角量到岬角，是三百里。绕着每块礁石走，是九百里。要是拿尺子，贴着每颗石子量……
      - {speaker: *king, text: {en: "Go on. Where does it stop?", zh: 说下去。量到多少是个头？}}
      - Ida: {en: "I can't find that it does. The closer you look, the more you have. And every inch is true.", zh: 我没算到头。看得越细，您拥有的就越多，而且寸寸是真的。}
      - en: The King has been on the beach ever since, conquering it with a small brass ruler. Lovell's sentence is to hold the other end.
        zh: 从那以后，国王天天蹲在海滩上，拿一把小铜尺开疆拓土。洛维尔被判终身替他扶尺。
      - en: The stones went back. Juno was pardoned the hare, Maud oiled the Chain, and Pim carried Hob's change to everybody. Ida walked home, counting.
        zh: 里程碑挪了回去。朱诺的兔子案销了，莫婆婆给准链上了油，皮姆替老霍把找头送到每一家。艾达一路数着步子回家。
      - Ida: {en: "…nine hundred and ninety-nine. A thousand.", zh: ……九百九十九，一千。}
