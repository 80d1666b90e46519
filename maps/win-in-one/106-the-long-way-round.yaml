# Win in one. `farstep solve` gives the answer away; `farstep check` proves it the only one.
name: {en: The Long Way Round, zh: 绕远路}
description:
  en: Through the woods is shorter. For some.
  zh: 穿过树林更近，但不是对谁都近。
include: rules.yaml
theme: dusk

tiles: |
  . . = = = = =
  . . = f f f =
  = = = f f . =
  . . f f f . =
  . . f f . . =

units:
  - {class: flyer, at: [0, 2]}
  - {class: rider, at: [1, 4]}
  - {class: soldier, at: [1, 2]}
  - {team: red, class: mage, at: [5, 0], health: 12}
  - {team: red, class: flyer, at: [4, 0], health: 19}

lose: {after: 1}
