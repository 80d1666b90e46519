"""Small maps, each with one thing to be said of its balance."""

CHASE = """
opponent: easy
tiles: "............"
units:
  - {at: [0, 0], attack: 13, health: 45}
  - {at: [11, 0], team: red, orders: hold}
"""
GATE = """
opponent: easy
tiles: |
  ....XXXX
  ....=...
  ....XXXX
units:
  - {at: [2, 1], defense: 20}
  - {at: [7, 1], team: red, move: 6}
goal: {survive: 3}
lose: {seized: [3, 0]}
"""
SAFE = "tiles: .X.\nunits: [{at: [0, 0]}, {at: [2, 0], team: red}]\ngoal: {survive: 2}\n"
APART = "tiles: .X.\nunits: [{at: [0, 0]}, {at: [2, 0], team: red}]\ndraw_after: 2\n"
DOOMED = "tiles: ...\nunits: [{at: [0, 0]}, {at: [2, 0], team: red, attack: 90, health: 99}]\n"
SANDBOX = "tiles: ...\nunits: [{at: [0, 0]}]\n"
PUZZLE = """
tiles: ...
units: [{at: [0, 0], attack: 50}, {at: [2, 0], team: red}]
lose: {after: 1}
"""
# Wren loses the duel, unless she brings the whetstone from the battle before.
TOLL = {
    "campaign.yaml": "battles: [bridge.yaml, duel.yaml]",
    "bridge.yaml": """
tiles: ...
units: [{name: Wren, at: [0, 0]}, {at: [2, 0], team: red, health: 1}]
events: {when: {enters: [1, 0]}, grant: {attack: 40}}
""",
    "duel.yaml": """
tiles: ...
units: [{name: Wren, at: [0, 0]}, {at: [2, 0], team: red, attack: 90, health: 40}]
""",
}
