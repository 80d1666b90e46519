tiles: |
  .XXXXXX
  XXXXXXX
  .......
units:
  - {at: [0, 2]}
  - {at: [1, 2]}
  - {at: [3, 2]}
  - {team: red, at: [6, 2], orders: hold}
events:
  - {when: {enters: [4, 2]}, change: {at: [0, 2], to: "~"}}
