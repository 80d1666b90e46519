# The bestiary: the six built-in classes and eight more, as the campaign and skirmishes have them.
# To use it, keep a copy beside your map and write `include: bestiary.yaml`. The copy is yours, so
# no later release can change your map.

classes:
  netter:
    name: {en: Netter, zh: 撒网手}
    health: 16
    attack: 7
    defense: 2
    move: 6
    reach: [1, 2]
    bonus: {horse: 5, wing: 5}
    traits: [snare]
  ram:
    name: {en: Ram, zh: 撞槌}
    health: 24
    attack: 19
    defense: 2
    move: 4
    bonus: {}
    traits: [wind_up]
  drummer:
    name: {en: Drummer, zh: 鼓手}
    health: 14
    attack: 0
    defense: 1
    move: 5
    bonus: {}
    traits: [relay]
  crossbow:
    name: {en: Crossbowman, zh: 弩手}
    health: 14
    attack: 9
    defense: 1
    move: 4
    reach: [2, 2]
    bonus: {}
    traits: [pierce]
  cutthroat:
    name: {en: Cutthroat, zh: 刺客}
    health: 11
    attack: 15
    defense: 0
    move: 6
    bonus: {}
    traits: [no_counter]
  bruiser:
    name: {en: Bruiser, zh: 力士}
    health: 28
    attack: 9
    defense: 2
    move: 4
    bonus: {}
    traits: [shove]
  hook:
    name: {en: Hook, zh: 挠钩手}
    health: 18
    attack: 8
    defense: 2
    move: 5
    reach: [2, 3]
    bonus: {}
    traits: [pull]
  catapult:
    name: {en: Catapult, zh: 投石车}
    health: 16
    attack: 15
    defense: 1
    move: 3
    reach: [3, 5]
    bonus: {}
    traits: [move_or_strike, splash]
