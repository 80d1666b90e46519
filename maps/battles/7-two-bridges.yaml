# Two fronts. An anchor (&) names a unit's settings once, and `<<: *name` reuses them.
format: 1
name: {en: Two Bridges, zh: 双桥}
description:
  en: They have more, but the river splits them.
  zh: 敌人更多，但被大河分成两半。
hint:
  en: Beat one wing before the other crosses.
  zh: 趁一翼还没过河，先击溃另一翼。
grid: hex
opponent: hard

tiles: |
  ^ h . . f . . . . ~ ~ . . f f . . h ^
   h . . . . . = = = = = = = . . . . . h
  . . f . . = = . . ~ ~ . . = . + . . .
   . . . . = . . h . ~ ~ . . = . . f . .
  f . . . = . f . . ~ ~ ~ f . = . . . .
   f . + = = . . . . ~ ~ f f . = . . h .
  . . . . . = . . h ~ ~ ~ . . = . . h h
   . f . . . = . . . ~ ~ . . = . f . . ^
  . f f . . . = . . ~ ~ . . = . . . . .
   . . . h . . = = = = = = = . . + . . f
  . . . . . f . . . ~ ~ ~ . . f . . f f
   h . . . f f . . ~ ~ ~ ~ . f f . . f f

units:
  - {class: guard, at: [6, 2]}
  - {class: soldier, at: [5, 5]}
  - {class: soldier, at: [5, 3]}
  - {class: archer, at: [4, 4]}
  - {class: archer, at: [4, 2]}
  - {class: rider, at: [3, 5]}
  - {class: flyer, at: [2, 3]}
  - {class: healer, at: [3, 3]}
  - &spear {class: soldier, team: red, at: [1, 10], orders: charge}
  - {<<: *spear, at: [2, 11]}
  - {<<: *spear, at: [3, 11]}
  - {class: archer, team: red, at: [0, 11], orders: charge}
  - {<<: *spear, at: [17, 3]}
  - {<<: *spear, at: [17, 8]}
  - {class: guard, team: red, at: [15, 2], orders: charge}
  - {class: rider, team: red, at: [18, 9], orders: charge}
  - {class: archer, team: red, at: [18, 2], orders: charge}
  - {class: rider, team: red, at: [18, 4], orders: charge}
  - {<<: *spear, at: [15, 8]}
  - {class: archer, team: red, at: [16, 9], orders: charge}
