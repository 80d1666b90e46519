# The bestiary: the six built-in classes and eight more, as the campaign and skirmishes have them.
# To use it, keep a copy beside your map and write `include: bestiary.yaml`. The copy is yours, so
# no later release can change your map.

classes:
  # These six keep their built-in numbers.
  soldier:
    description:
      en: "His spear is for horses. He has no range, so arrows wear him down as he comes."
      zh: 长矛专克骑兵。他没有远程手段，走近的路上只能挨箭。
  archer:
    description:
      en: "Strikes from two or three cells, and brings down wings. He cannot strike back at one beside him."
      zh: 隔两三格放箭，专克飞兵。被人贴身就还不了手。
  guard:
    description:
      en: "Armour that holds a gap. He is slow, and can be outflanked, shoved aside or pierced."
      zh: 一身重甲，守得住隘口。他走得慢，怕绕后、怕推开，也怕破甲。
  healer:
    description:
      en: "Undoes wounds until the remedies run out, but cannot fight, or save one who falls in a single turn."
      zh: 药没用完就能治伤。但他不会打架，也救不了一回合内被打倒的人。
  rider:
    description:
      en: "Fast on open ground, and hits hard. Spears and nets stop him, and so do woods and hills."
      zh: 平地上跑得快，下手也重。怕长矛和网，也怕树林和山丘。
  flyer:
    description:
      en: "Crosses water and hills to reach the weakest. Arrows and nets bring him down."
      zh: 飞越山水，专找最弱的下手。怕弓箭，也怕网。

  # Each of these is built round one of the traits.
  netter:
    name: {en: Netter, zh: 撒网手}
    description:
      en: "Whoever he nets has half the points next turn. He is frail, and soon falls once he is caught."
      zh: 被他网住，下回合移动力减半。他不经打，被追上就撑不了多久。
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
      en: "Marks a cell, and smashes it a turn later. A step aside dodges the blow, and a shove calls it off. It strikes back just as hard."
      zh: 先标记一格，下回合才撞下去。挪一步就能躲开，把它推开就撞不成。它的反击一样重。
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
      en: "Hands his points to a friend beside him, who then goes much further. He cannot fight, and is soon felled."
      zh: 把移动力让给身边的同伴，让同伴冲得更远。他不会打架，也不经打。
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
      en: "Strikes hard, and is never struck back. One good blow fells him, so all hangs on who strikes first."
      zh: 下手狠，而且从不挨反击。他挨不住一记重击，全看谁先下手。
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
      en: "Shoves a foe off its ground, or into deep water. One with a friend at its back is not moved."
      zh: 把对手推离阵地，甚至推进深水。身后有同伴顶住的，他推不动。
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
      en: "Drags a foe out of line, or into deep water. A unit in between stops the pull, and he cannot strike one beside him."
      zh: 把对手拖出阵线，甚至拖进深水。中间有人挡着就拖不动，贴身的他也打不着。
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
      en: "Hits a whole huddle from afar, but not in a turn in which it moves. Foes escape it by spreading out, or by coming within two cells."
      zh: 远远砸倒一片，但移动过的回合不能发射。对手散开就砸不到几个，两格之内更是毫无办法。
    look: catapult
    health: 16
    attack: 15
    defense: 1
    move: 3
    reach: [3, 5]
    bonus: {}
    traits: [move_or_strike, splash]
