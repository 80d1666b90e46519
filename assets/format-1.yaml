# The built-in terrain and classes of map format 1, written as a map writes its own.
# FROZEN, and pinned by a test: one more symbol, class or word, or one changed number, would
# change the meaning of maps that people have written.
# Their names are in lang/, under the name of their look.

terrain:
  ".": {look: plain, cost: 1}
  "=": {look: road, cost: 1}
  "+": {look: fort, cost: 1, defense: 3}
  "f": {look: forest, cost: {foot: 2, horse: 4, wing: 1}, defense: 2}
  "h": {look: hill, cost: {foot: 3, horse: 4, wing: 1}, defense: 2}
  "^": {look: mountain, cost: {foot: 5, horse: blocked, wing: 2}, defense: 3}
  "~": {look: water, cost: {foot: blocked, horse: blocked, wing: 1}}
  "X": {look: wall, cost: blocked}
  "#": {look: wall, cost: blocked}
  "1": {look: ground, cost: 1}
  "2": {look: ground, cost: 2}
  "3": {look: ground, cost: 3}
  "4": {look: ground, cost: 4}
  "5": {look: ground, cost: 5}
  "6": {look: ground, cost: 6}
  "7": {look: ground, cost: 7}
  "8": {look: ground, cost: 8}
  "9": {look: ground, cost: 9}

# A class starts from the soldier's numbers.
classes:
  soldier: {look: soldier, health: 20, attack: 11, defense: 3, move: 5, bonus: {horse: 4}}
  archer: {look: archer, health: 15, attack: 11, defense: 1, move: 5, reach: [2, 3], bonus: {wing: 5}}
  guard: {look: guard, health: 26, attack: 11, defense: 6, move: 3, bonus: {}}
  healer: {look: healer, health: 15, attack: 0, defense: 1, move: 5, reach: [1, 2], bonus: {}, heal: 10, remedies: 4}
  rider: {look: rider, health: 20, attack: 13, defense: 3, move: 8, movement: horse, bonus: {}}
  flyer: {look: flyer, health: 17, attack: 12, defense: 2, move: 6, movement: wing, bonus: {}}

# Turns in a row without damage that make a draw.
draw_after: 15

# The pictures that terrain can have, and the words in a terrain's name that choose each.
looks:
  plain: [plain, grass, grassland, meadow, field, 平原, 草]
  road: [road, bridge, path, track, street, 路, 桥]
  fort: [fort, castle, tower, keep, camp, 堡, 城, 要塞, 营]
  forest: [forest, wood, tree, jungle, grove, thicket, 林, 树]
  hill: [hill, 丘]
  mountain: [mountain, peak, cliff, 山, 峰]
  water: [water, river, lake, sea, pond, stream, 水, 河, 湖, 海]
  wall: [wall, 墙]
  marsh: [marsh, swamp, bog, fen, mud, reed, 沼, 泥]
  sand: [sand, desert, dune, beach, 沙]
  snow: [snow, 雪]
  ice: [ice, glacier, 冰]
  lava: [lava, magma, fire, 熔岩, 岩浆, 火]
  ground: []
