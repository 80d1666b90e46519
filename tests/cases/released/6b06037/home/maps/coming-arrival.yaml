tiles: |
  .XXXXXX
  XXXXXXX
  .......
units:
  - {at: [0, 2]}
  - {at: [1, 2]}
  - {team: red, at: [6, 2], orders: hold}
events:
  - {when: {turn: 2}, arrive: [{name: Late, team: red, at: [0, 2]}]}
