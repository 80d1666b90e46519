# What the puzzles here share. The daily puzzle is made from it too: a change changes every day's.
movements:
  sea: {base: blocked, name: {en: Sea, zh: 航行}}

terrain:
  "~": {cost: {sea: 1}}
  _: {look: floor, cost: 1}
  s: {look: sand, cost: 1}
  m: {look: marsh, cost: {foot: 2, horse: 3, wing: 1}, defense: -2}

classes:
  bruiser: {base: guard, name: {en: Bruiser, zh: 力士}, attack: 9, move: 4, traits: [shove], color: "#e0913a"}
  marksman: {base: archer, name: {en: Marksman, zh: 神射手}, attack: 9, move: 6, traits: [aim], color: "#efe6cf"}
  lancer: {base: rider, name: {en: Lancer, zh: 枪骑兵}, attack: 11, traits: [charge], color: "#efe6cf"}
  scout: {name: {en: Scout, zh: 斥候}, health: 16, attack: 8, move: 6, bonus: {}, traits: [hit_and_run], color: "#5fae5a"}
  mage: {name: {en: Mage, zh: 法师}, look: mage, health: 14, attack: 10, defense: 1, move: 4, reach: [1, 2], bonus: {}}
  ship: {name: {en: Ship, zh: 战船}, look: boat, movement: sea, health: 22, attack: 10, bonus: {}}
  ram: {base: ship, name: {en: Ram, zh: 冲角船}, traits: [shove], color: "#e0913a"}
