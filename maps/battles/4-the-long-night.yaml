# A siege. With `goal: {survive: N}`, blue needs one unit standing after red's Nth turn.
format: 1
name: {en: The Long Night, zh: 长夜}
description:
  en: Hold the three gates until dawn. Your healer has only four remedies.
  zh: 守住三座城门，直到天亮。医师只能治疗四次。
theme: night
opponent: hard
goal: {survive: 6}

tiles: |
  ff..h...=...f..ff
  f.......=.......f
  ..f..XXX=XXX..h..
  .....X..=..X.....
  .h...X.+=+.X..f..
  =================
  ...f.X.....X.....
  .....XXXXXXX...f.
  ~~..............f
  ~~~~..ff...h..fff

units:
  - {class: guard, at: [6, 5]}
  - {class: soldier, at: [10, 5]}
  - {class: soldier, at: [8, 3]}
  - {class: archer, at: [7, 4]}
  - {class: healer, at: [8, 6]}
  - {class: soldier, team: red, at: [0, 5]}
  - {class: soldier, team: red, at: [0, 3]}
  - {class: archer, team: red, at: [0, 7]}
  - {class: rider, team: red, at: [16, 5]}
  - {class: soldier, team: red, at: [16, 3]}
  - {class: guard, team: red, at: [15, 6]}
  - {class: soldier, team: red, at: [3, 0]}
  - {class: rider, team: red, at: [13, 0]}
