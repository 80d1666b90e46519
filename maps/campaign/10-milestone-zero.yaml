# The palace square of the capital, where all the miles begin, in the morning.
# The idea: a boss in two phases that want opposite things. Seated, he bombards the square, so the party must
# scatter and press on. Mounted, he comes from behind for the Chain, so it must close ranks and let him come.
name: {en: Milestone Zero, zh: 零里碑}
description:
  en: Defeat Grice, first on his seat and then off it.
  zh: 打倒格赖斯：座上一回，座下一回。
hint:
  en: Spread out, use the pillars, and let Ida shove him off his seat. Fell him early in a turn, with time left to close round Maud. Then make him gallop, and strike while he is out of breath.
  zh: 散开走，借柱子挡一挡，让艾达把他推下税座。趁回合刚开始就打倒他，好留出人手护住莫婆婆。然后引他放马长跑，趁他喘不上气再打。
include: rules.yaml
grid: hex
opponent: hard

# His horse swims, so no one shove ends the battle.
movements:
  hunter: {base: horse, name: {en: Swimming horse, zh: 会水的马}}

terrain:
  T: {name: {en: Seat of Tolls, zh: 税座}, look: throne, cost: 1, defense: 7, heal: 8}
  M: {look: floor}
  X: {blocks_shots: true}
  "~": {deadly: true, cost: {hunter: 4}}
  v: {name: {en: House, zh: 民宅}}
  c: {name: {en: Strongbox, zh: 钱箱}, look: chest, cost: 1}

classes:
  porter: {bonus: {horse: 4, hunter: 4}}
  lord:
    name: {en: Lord of Tolls, zh: 税务大臣}
    description: {en: "Slings sacks of pennies at any crowd that he can see, but not at whoever stands beside him.", zh: 看见哪儿人多，就往哪儿砸钱袋；贴在身边的，他砸不着。}
    look: leader
    health: 30
    move: 2
    reach: [2, 7]
    bonus: {}
    traits: [splash]
  gentleman:
    base: rider
    name: {en: Private gentleman, zh: 一介平民}
    description: {en: "The further he gallops, the harder he hits, and the less he guards himself.", zh: 跑得越远，撞得越狠，自己也越顾不上防备。}
    movement: hunter
    health: 80
    attack: 12
    traits: [charge, brace]

tiles: |
  f v . ~ ~ X X X X X X X X X X
   . . . ~ f _ _ _ _ _ _ X _ c X
  v . = = = _ _ X _ _ _ _ _ _ X
   . = . ~ _ _ _ _ _ _ _ _ _ _ X
  = = . ~ ~ _ _ ~ M _ _ T _ _ G
   . = . ~ _ _ _ _ _ _ _ _ _ _ X
  v . = = = _ _ X _ _ _ _ _ _ X
   . . . ~ f _ _ _ _ _ _ X _ f X
  f v . ~ ~ X X X X X X X X X X

units:
  - {name: {en: Ida, zh: 艾达}, class: surveyor, at: [1, 4]}
  - {name: {en: Hob, zh: 老霍}, class: gatekeeper, at: [2, 4]}
  - {name: {en: Pim, zh: 皮姆}, class: postboy, at: [1, 5]}
  - {name: {en: Juno, zh: 朱诺}, class: poacher, at: [1, 3]}
  - {name: {en: Maud, zh: 莫婆婆}, class: keeper, at: [0, 5]}
  - {class: porter, at: [2, 3]}
  - {class: porter, at: [2, 5]}
  - {team: red, class: bruiser, at: [7, 3], orders: charge}
  - {team: red, class: hook, at: [11, 6], orders: wait}
  - {team: red, class: ram, at: [10, 3], orders: wait}
  - {name: {en: Lord Grice, zh: 格赖斯大人}, team: red, class: lord, at: [11, 4], boss: true, orders: hold}

goal: {all: [{defeat: Lord Grice}, {defeat: Mr Grice}]}
lose: [{falls: Ida}, {falls: Maud}, {after: 10}]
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
      - {team: red, class: netter, at: [14, 4]}
  - when: {enters: [13, 1]}
    say:
      - Hob: {en: "Twenty years of pennies. That's everybody's change, that is.", zh: 二十年的铜钱，全在这儿。大伙儿的找头有着落了。}
      - Hob: {en: "I'll carry it. It has a good swing to it.", zh: 我来背。抡起来还挺趁手。}
    grant: {unit: Hob, attack: 3}
  - when: {falls: Lord Grice}
    say:
      - Lord Grice: {en: "Very well. I resign. Lord Grice had to keep to the law.", zh: 好，我辞官。格赖斯大人做事，总还得讲个王法。}
      - {en: "There is a trapdoor behind the seat. It leads to the stables.", zh: 税座后头有道暗门，直通马厩。}
    arrive:
      - {name: {en: Mr Grice, zh: 格赖斯先生}, team: red, class: gentleman, at: [0, 3], boss: true, orders: charge}
      - {team: red, class: cutthroat, at: [14, 4], orders: charge}
      - {team: red, class: drummer, at: [0, 4]}
  - when: {falls: Lord Grice}
    say:
      - Mr Grice: {en: "Mr Grice has a horse. The Chain, madam.", zh: 格赖斯先生就不必了，他有马。老太太，链子拿来。}
      - Maud: {en: "Come and measure it, dear.", zh: 你自己过来量量。}
  - when: won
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
