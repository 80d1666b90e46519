tiles: [........, ........]
goal: {seize: [2, 0]}
medals: [{within: 1}, no_losses, {visit: [1, 1]}]
units:
  - {name: {en: Ida, zh: 伊达}, at: [0, 0]}
  - {name: Osk, class: healer, at: [0, 1]}
  - {team: red, at: [7, 0], orders: hold}
