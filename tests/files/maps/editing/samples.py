"""Maps that use every key, and the files that they name."""

import struct

RULES = """\
movements: {ski: foot}
terrain:
  i: {name: ice, cost: {foot: 2, ski: 1}, color: "#bfe6f5", image: art/dot.bmp}
classes:
  skier: {movement: ski, traits: brace, description: Quick on ice.}
"""
# One white pixel.
PICTURE = struct.pack("<2sI4xIIiiHH24x4s", b"BM", 58, 54, 40, 1, 1, 1, 24, b"\xff\xff\xff\0")

EVERY_KEY = """\
# Every key.
format: 1
game: tactics
name: {en: The Keep, zh: 要塞}
description: >  # folded
  Take the keep
  by night.
hint: {en: Go by boat., zh: 走水路。}  # no sooner
author: Ann  # that is me
include: rules.yaml  # shared
theme: night
grid: square
movements:
  sea: {base: blocked, name: {en: Sea, zh: 航行}}  # boats
terrain:
  "~": {cost: {sea: 1}}  # deep
  v: {name: village, cost: 1, heal: 5}  # rest here
  s:
    name: swamp  # wet
    cost:
      foot: 3  # slow
      horse: blocked
    defense: -1
    damage: 2
    look: marsh
    color: "#446644"
    image: art/dot.bmp
  m: 3  # short form
tiles: |
  ..v.~~....
  .s..==..i.
  .m..~~.f..
  ....~~....
classes:
  boat: {name: Boat, base: soldier, movement: sea, look: boat, bonus: {archer: 4}}  # floats
units:
  - {name: {en: Elin, zh: 艾琳}, at: [0, 0], look: leader, color: "#e8c14a"}  # our leader
  - {class: boat, at: [4, 0], image: art/dot.bmp, traits: [aim]}
  - {name: Gorm, team: red, class: guard, at: [7, 0], orders: hold, boss: true}  # seated
  - {team: red, class: skier, at: [7, 1], orders: wait, group: gate}
  - name: Hild  # sentry
    team: red
    at: [8, 3]
    orders:
      guard: [9, 3]  # the postern
    move: 4
    movement: foot
    health: 9
    attack: 8
    defense: 1
    reach: 2
    heal: 3
    remedies: 1
    bonus:
      horse: 2  # pikes
zone_of_control: true
goal:
  # the throne
  - {seize: [7, 1], by: Elin}  # only she
  - defeat: Gorm  # or him
  - {survive: 20}
lose: [{falls: 艾琳}, {after: 25}, {seized: [0, 1]}]  # three ways
medals:
  - within: 8  # quick
  - no_losses  # careful
  - visit: {x: 2, y: 0}  # kind
events:
  # the riders
  - when: {turn: 3}
    say: [{Elin: Riders!}, Dust rises.]  # warning
    arrive:
      - {name: Ulf, class: rider, team: red, at: [7, 3], orders: {reach: [1, 3]}}  # fast
  - when:
      enters: [2, 0]  # the village
    say:
      - Villager: Take the bridge.  # nobody
      - Gorm: {en: Stop them!, zh: 拦住他们！}
      - {speaker: {en: Elin, zh: 艾琳}, text: On!}
    change: {at: [4, 1], to: "~"}  # it falls
  - when: {falls: Gorm}
    change: [{at: [5, 2], to: "="}]
    arrive: {at: [5, 2]}  # on new ground
opponent: easy
draw_after: 20
tutorial: false
# The end.
"""

SIDES_AND_EFFECTS = """\
# Four teams, and events that act on units.
name: The Quay
include: rules.yaml  # shared
grid: square
terrain:
  X: {blocks_shots: true}  # high
  "~": {deadly: true}
tiles: |
  ....X...~.
  ..........
  .i......~.
  ..........
allies: [[blue, green], [red, yellow]]  # two pacts
units:
  - {name: {en: Elin, zh: 艾琳}, at: [0, 0], wounds: 6, reach: 2}  # hurt
  - {class: archer, at: [0, 2], traits: [pull, snare]}
  - {name: Miller, team: green, at: [1, 1], orders: {reach: [9, 1]}}
  - {name: Gorm, team: red, at: [7, 0], traits: [shove]}
  - {name: Ulf, team: red, at: [7, 2], traits: [wind_up, splash]}
  - {name: Hild, team: yellow, at: [6, 1], orders: wait}
goal:
  all:
    - seize: [3, 0]  # west
    - {seize: [5, 0], by: Elin}  # only she
    - defeat: Ulf  # their engine
  count: 2  # of three
rout_wins: false
lose: [{all: [{falls: Elin}, {seized: [0, 3]}]}, {after: 12}]
events:
  - when: {meets: [Elin, Gorm]}  # old friends
    join: Gorm  # gladly
  - when: {enters: [[2, 0], [2, 1]], by: 艾琳}
    grant: {attack: 2, traits: [pierce]}  # her sword
  - when: {enters: [1, 0], team: red}
    orders:
      - {unit: Miller, to: {guard: [9, 1]}}  # afraid
      - unit: Hild
        to: none
  - when: {turn: 6}
    join: [{unit: Hild, team: green}]
    leave: [Miller, {unit: Gorm}]  # home
  - when: won
    say:
      - Elin: Home, then.
    grant: {unit: Elin, health: 3, traits: pull}
"""


def furnish(folder):
    (folder / "art").mkdir(parents=True, exist_ok=True)
    (folder / "art" / "dot.bmp").write_bytes(PICTURE)
    (folder / "rules.yaml").write_text(RULES)
