# Ground that favours one side: a cost may differ for foot, horse and wing.
format: 1
name: {en: Wings over the Fen, zh: 沼泽之翼}
description:
  en: Flyers cross the marsh as if it were road, and more come in turn 3.
  zh: 飞兵过沼泽如履平地，第 3 回合还有一批。
hint:
  en: Arrows bring flyers down. Keep your archers alive for the second wave.
  zh: 飞兵最怕弓箭。护好弓箭手，留着对付第二批。
grid: hex
theme: dusk
opponent: hard

terrain:
  m: {name: {en: Marsh, zh: 沼泽}, cost: {foot: 2, horse: 4, wing: 1}}

tiles: |
  f f . . m m ~ ~ ~ m m . . ~ ~ ~
   f . . . . m m ~ m m . . + . ~ ~
  . . h . . . m m m . . f . . m ~
   . . . f . . . m ~ ~ . . . m m ~
  = = = = = = . m ~ ~ ~ m . . m m
   . . . + . = = = = = = = = = = =
  . f . . . m m ~ ~ ~ m m . f . .
   f f . . m m ~ ~ m m . . . . h .
  f . . . . m m m m . . f f . h h
   ~ ~ . f . . m m . . . f . . h ^

units:
  - {class: archer, at: [1, 3]}
  - {class: archer, at: [1, 5]}
  - {class: soldier, at: [3, 4]}
  - {class: soldier, at: [2, 6]}
  - {class: guard, at: [3, 5]}
  - {class: healer, at: [0, 4]}
  - {class: flyer, team: red, at: [14, 1], orders: charge}
  - {class: flyer, team: red, at: [15, 3], orders: charge}
  - {class: flyer, team: red, at: [14, 7], orders: charge}
  - {class: flyer, team: red, at: [13, 9], orders: charge}
  - {class: soldier, team: red, at: [12, 5], orders: charge}

events:
  - when: {turn: 3}
    arrive:
      - {class: flyer, team: red, at: [8, 0], orders: charge}
      - {class: flyer, team: red, at: [7, 9], orders: charge}
      - {class: soldier, team: red, at: [15, 5], orders: charge}
