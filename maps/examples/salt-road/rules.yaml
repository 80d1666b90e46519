# Rules that every battle of the campaign includes. Change a number here, and it changes in all.
terrain:
  # A picture of your own. The look shows if the picture ever goes missing.
  s: {name: {en: Salt flat, zh: 盐滩}, look: sand, cost: 1, defense: -1, image: art/salt.png}
  v: {name: {en: Well, zh: 水井}, look: village, cost: 1, heal: 5}
  G: {name: {en: Gate, zh: 关门}, look: gate, cost: 1}

classes:
  mule: {name: {en: Mule, zh: 骡子}, image: art/mule.png, health: 22, attack: 0, move: 4, bonus: {}}
  driver: {name: {en: Driver, zh: 赶骡人}, look: leader, health: 22, attack: 12, traits: [shove]}
  bandit: {name: {en: Bandit, zh: 强盗}, health: 16, attack: 10, defense: 2, bonus: {mule: 2}}
