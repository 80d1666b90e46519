name: Across the Wall
movements: {sea: blocked}
terrain: {"~": {cost: {sea: 1}}}
classes: {boat: {movement: sea, look: boat}}
tiles: |
  .XXXXXXXXXXXX
  XXXXXXXXXXXXX
  .............
  XXXXXXXXXXXXX
  XXXXXXXXXXXX.
  ~~~~XXXXXXXXX
  XXXXXXXXXXXXX
  ~XXXXXXXXXXXX
units:
  - {name: Pim, at: [0, 2]}
  - {at: [1, 2]}
  - {at: [2, 2]}
  - {at: [9, 2]}
  - {name: Gorm, team: red, at: [10, 2], health: 1, orders: hold}
  - {team: red, class: guard, at: [11, 2], orders: hold}
  - {team: red, class: guard, at: [12, 2], orders: hold}
  - {class: boat, at: [0, 5]}
  - {class: boat, at: [1, 5]}
  - {class: boat, at: [2, 5]}
events:
  - {when: {turn: 1}, arrive: [{name: Punt, class: boat, at: [0, 5]}]}
  - when: {falls: Gorm}
    say: [{Gorm: Avenge me.}]
    arrive: [{team: red, at: [12, 2]}, {name: Second, team: red, at: [12, 2]}]
  - when: {turn: 2}
    say: [{Gorm: I am still here.}]
    arrive: [{name: Late, team: red, at: [0, 2]}]
