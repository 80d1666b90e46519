# What the puzzles here share. The daily puzzle is made from it too: a change changes every day's.
movements:
  sea: {base: blocked, name: {en: Sea, zh: 航行}}

terrain:
  "~": {cost: {sea: 1}}
  _: {look: floor, cost: 1}
  s: {look: sand, cost: 1}
  m: {look: marsh, cost: {foot: 2, horse: 3, wing: 1}, defense: -2}
  "#": {name: {en: High wall, zh: 高墙}, look: wall, blocks_shots: true}
  "!": {look: lava, cost: {foot: blocked, horse: blocked, wing: 1}, deadly: true}

classes:
  bruiser: {base: guard, name: {en: Bruiser, zh: 力士}, look: bruiser, attack: 9, move: 4, traits: [shove]}
  marksman: {base: archer, name: {en: Marksman, zh: 神射手}, attack: 9, move: 6, traits: [aim], color: "#efe6cf"}
  lancer: {base: rider, name: {en: Lancer, zh: 枪骑兵}, attack: 11, traits: [charge], color: "#efe6cf"}
  scout: {name: {en: Scout, zh: 斥候}, health: 16, attack: 8, move: 6, bonus: {}, traits: [hit_and_run], color: "#5fae5a"}
  mage: {name: {en: Mage, zh: 法师}, look: mage, health: 14, attack: 10, defense: 1, move: 4, reach: [1, 2], bonus: {}}
  ship: {name: {en: Ship, zh: 战船}, look: boat, movement: sea, health: 22, attack: 10, bonus: {}}
  # A ship, and no kin of the bestiary's ram.
  ram: {base: ship, name: {en: Galley, zh: 冲角船}, traits: [shove], color: "#e0913a"}

  # These and the bruiser have the bestiary's names, figures and traits. Their numbers are their
  # own, so that no rebalancing there can move a proof here.
  hook: {name: {en: Hook, zh: 挠钩手}, look: hook, health: 18, attack: 8, defense: 2, move: 5, reach: [2, 3], bonus: {}, traits: [pull]}
  crossbow: {name: {en: Crossbowman, zh: 弩手}, look: crossbow, health: 14, attack: 9, defense: 1, move: 4, reach: [2, 2], bonus: {}, traits: [pierce]}
  cutthroat: {name: {en: Cutthroat, zh: 刺客}, look: cutthroat, health: 11, attack: 15, defense: 0, move: 6, bonus: {}, traits: [no_counter]}
  catapult: {name: {en: Catapult, zh: 投石车}, look: catapult, health: 16, attack: 15, defense: 1, move: 3, reach: [3, 5], bonus: {}, traits: [move_or_strike, splash]}
  drummer: {name: {en: Drummer, zh: 鼓手}, look: drummer, health: 14, attack: 0, defense: 1, move: 5, bonus: {}, traits: [relay]}
