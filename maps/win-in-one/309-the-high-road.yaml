# Win in one. `farstep solve` gives the answer away; `farstep check` proves it the only one.
name: {en: The High Road, zh: 山间驿道}
description:
  en: Isa must reach the fort, and someone is already in it.
  zh: 伊莎必须赶到堡垒，可里面已经有人了。
include: rules.yaml
grid: hex
zone_of_control: true

tiles: |
  f f . . ^ ^ . f
   f . . . ^ . . .
  . . . . . . . .
   . . ^ ^ ^ . ^ .
  f . . . f . . +

units:
  - {class: soldier, at: [1, 2]}
  - {name: {en: Isa, zh: 伊莎}, class: rider, at: [1, 3]}
  - {class: archer, at: [0, 1]}
  - {class: mage, at: [3, 1]}
  - {class: flyer, at: [0, 0]}
  - {team: red, class: soldier, at: [4, 2], health: 8}
  - {team: red, class: mage, at: [7, 4], health: 7}
  - {team: red, class: guard, at: [6, 1]}
  - {team: red, class: flyer, at: [5, 4], health: 18}

goal: {seize: [7, 4], by: Isa}
lose: {after: 1}
