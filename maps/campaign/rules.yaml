# What every battle of the campaign shares. Change a number here, and it changes in all ten.
include: bestiary.yaml

terrain:
  m: {name: {en: Marsh, zh: 沼泽}, look: marsh, cost: {foot: 3, horse: 4, wing: 1}, defense: -2}
  M: {name: {en: Milestone, zh: 里程碑}, look: plain, cost: 1, image: art/milestone.png}
  v: {name: {en: Cottage, zh: 农舍}, look: village, cost: 1, defense: 1, heal: 5}
  G: {name: {en: Gate, zh: 大门}, look: gate, cost: 1, defense: 1}
  _: {name: {en: Paving, zh: 石板地}, look: floor, cost: 1}

classes:
  # The heroes, in the order in which they join. A battle gives them their names.
  surveyor: {name: {en: Surveyor, zh: 测量员}, look: leader, color: "#e8c14a", health: 24, attack: 12, bonus: {}, traits: [shove]}
  gatekeeper: {base: guard, name: {en: Gatekeeper, zh: 守关人}, color: "#4fb3a5", defense: 5, move: 4, traits: [brace]}
  postboy: {base: rider, name: {en: Postboy, zh: 邮差}, color: "#f2f0e6", attack: 12, traits: [hit_and_run]}
  poacher: {base: archer, name: {en: Poacher, zh: 偷猎人}, color: "#5da648", health: 16, traits: [aim]}
  keeper: {base: healer, name: {en: Keeper, zh: 守链人}, color: "#a87fd6", health: 22, defense: 2, move: 4}

  # Ida's crew, who carry the instruments.
  porter: {name: {en: Porter, zh: 挑夫}}

  # Lord Grice's men, besides those of the bestiary. Tollmen are the cheapest.
  tollman: {name: {en: Tollman, zh: 税丁}, look: militia, health: 16, attack: 10, defense: 2, bonus: {}}
  # Too strong to fight, and slow enough to walk away from.
  ironclad: {base: guard, name: {en: Ironclad, zh: 铁甲兵}, look: ironclad, health: 30, attack: 15, defense: 9}
