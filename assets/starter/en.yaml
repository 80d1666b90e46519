# A Farstep map. Open it with `farstep THIS_FILE` and keep the window beside your editor:
# every save shows at once, and so does any mistake.
format: 1
name: My Map
description: Hold the bridge.
grid: square              # or hex

# One character to a cell. The cost of entering it on foot:
#   . plain 1    = road 1    + fort 1    f forest 2    h hill 3    ^ mountain 5
#   ~ water and X wall are blocked       1 to 9 cost that much
tiles: |
  ff...~~...h^
  f....~~....h
  .+========..
  .....~~..=..
  ..f..~~m.=.f
  .ff...~mm+ff
  h..........f

# Terrain of your own. A cost is 1 to 99, or blocked.
terrain:
  m: {name: marsh, cost: {foot: 3, horse: blocked, wing: 1}}

# `at` is [column, row], counted from 0 at the top left.
# Classes: soldier, archer, guard, healer, rider, flyer. With one team, the map is a sandbox.
units:
  - {name: Scout, at: [2, 3], move: 6}
  - {class: archer, at: [1, 2]}
  - {class: rider, team: red, at: [10, 2]}

goal: rout                # or {seize: [9, 5]}, or {survive: 8}
