# The bestiary: the six built-in classes and eight more, as the campaign and skirmishes have them.
# To use it, keep a copy beside your map and write `include: bestiary.yaml`. The copy is yours, so
# no later release can change your map.

classes:
  # These six keep their built-in numbers.
  soldier:
    description:
      en: "His spear is for horses. He has no range, so shoot him as he comes."
      zh: 长矛专克骑兵。他没有远程手段，趁他走近时放箭。
  archer:
    description:
      en: "Strikes from two or three cells, and brings down wings. Stand beside him, and he cannot strike back."
      zh: 隔两三格放箭，专克飞兵。贴到他身边，他就还不了手。
  guard:
    description:
      en: "Armour that holds a gap. He is slow: go round him, shove him aside or pierce him."
      zh: 一身重甲，守得住隘口。他走得慢：绕过去、推开他，或者用破甲。
  healer:
    description:
      en: "Undoes your blows, until the remedies run out. Fell one enemy at a time, or the healer first."
      zh: 药没用完，伤就白打。要么集中打倒一个，要么先打倒他。
  rider:
    description:
      en: "Fast on open ground, and hits hard. Meet him with spears, or keep to woods and hills."
      zh: 平地上跑得快，下手也重。用长矛迎他，或者躲进树林和山丘。
  flyer:
    description:
      en: "Crosses water and hills to reach your weakest. Keep an archer near them."
      zh: 飞越山水，专找最弱的下手。在他们身边留一名弓手。

  # Each of these is built round one of the traits.
  netter:
    name: {en: Netter, zh: 撒网手}
    description:
      en: "Whoever he hits has half the points next turn. He is frail, so catch him first, or stop where you need not walk far."
      zh: 被他网住，下回合移动力减半。他不经打：抢先出手，或者停在不用走远的地方。
    look: netter
    health: 16
    attack: 7
    defense: 2
    move: 6
    reach: [1, 2]
    bonus: {horse: 5, wing: 5}
    traits: [snare]
  ram:
    name: {en: Ram, zh: 撞槌}
    description:
      en: "Marks a cell, and smashes it a turn later. Step off the mark, or shove the ram. Beware: it hits back as hard."
      zh: 先标记一格，下回合才撞下去。躲开标记，或者把它推开。当心：它的反击一样重。
    look: ram
    health: 24
    attack: 19
    defense: 2
    move: 4
    bonus: {}
    traits: [wind_up]
  drummer:
    name: {en: Drummer, zh: 鼓手}
    description:
      en: "Hands his points to a friend, who then comes much further. He cannot fight: part them, or fell him."
      zh: 把移动力让给同伴，让同伴冲得更远。他不会打架：隔开他们，或者先打倒他。
    look: drummer
    health: 14
    attack: 0
    defense: 1
    move: 5
    bonus: {}
    traits: [relay]
  crossbow:
    name: {en: Crossbowman, zh: 弩手}
    description:
      en: "Armour is nothing to him, at exactly two cells. Cover still counts, and he cannot strike back at one beside him."
      zh: 正好隔两格时，盔甲在他面前形同虚设。地形掩护仍然有用；贴身打他，他还不了手。
    look: crossbow
    health: 14
    attack: 9
    defense: 1
    move: 4
    reach: [2, 2]
    bonus: {}
    traits: [pierce]
  cutthroat:
    name: {en: Cutthroat, zh: 刺客}
    description:
      en: "Strikes hard, and is never struck back. One good blow fells him, so strike first."
      zh: 下手狠，而且从不挨反击。他挨不住一记重击，所以要先下手。
    look: cutthroat
    health: 11
    attack: 15
    defense: 0
    move: 6
    bonus: {}
    traits: [no_counter]
  bruiser:
    name: {en: Bruiser, zh: 力士}
    description:
      en: "Shoves you off your ground, or into worse. Keep away from edges, or have a friend at your back."
      zh: 把你推离阵地，甚至推进险地。别站在边上，或者让同伴在身后顶住。
    look: bruiser
    health: 28
    attack: 9
    defense: 2
    move: 4
    bonus: {}
    traits: [shove]
  hook:
    name: {en: Hook, zh: 挠钩手}
    description:
      en: "Drags you out of your line, or into the water. Get beside him, or fill the cell in front of you."
      zh: 把你拖出阵线，甚至拖下水。贴到他身边，或者让人占住你身前那一格。
    look: hook
    health: 18
    attack: 8
    defense: 2
    move: 5
    reach: [2, 3]
    bonus: {}
    traits: [pull]
  catapult:
    name: {en: Catapult, zh: 投石车}
    description:
      en: "Hits a whole huddle from afar, but not in a turn in which it moves. Spread out, and get within two cells."
      zh: 远远砸倒一片，但移动过的回合不能发射。散开队形，冲到两格之内。
    look: catapult
    health: 16
    attack: 15
    defense: 1
    move: 3
    reach: [3, 5]
    bonus: {}
    traits: [move_or_strike, splash]
