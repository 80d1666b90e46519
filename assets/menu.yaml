# The landscape behind the menu.
terrain:
  m: {name: marsh, cost: 3}
tiles: |
  ^^hff.~~.ffh^^
  ^hff..~~..f.h^
  h.f..~~~.XXX.h
  f....~~m.X+X..
  ..f..~~...=..f
  ===========.ff
  ..=..~~.....ff
  f.=..~~~.h...f
  ff+..m~~~.h...
  fff..mm~~~....
units:
  - {class: rider, at: [4, 5]}
  - {class: soldier, at: [3, 4]}
  - {class: archer, at: [3, 6]}
  - {class: healer, at: [2, 5]}
  - {class: flyer, at: [5, 2]}
  - {class: guard, team: red, at: [7, 5]}
  - {class: soldier, team: red, at: [8, 4]}
  - {class: archer, team: red, at: [8, 6]}
  - {class: rider, team: red, at: [10, 5]}
