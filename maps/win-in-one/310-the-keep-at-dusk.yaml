# Win in one. `farstep solve` gives the answer away; `farstep check` proves it the only one.
name: {en: The Keep at Dusk, zh: 黄昏攻城}
description:
  en: Five of you at the door, and no time to knock twice.
  zh: 五人兵临门下，没有工夫敲第二次。
include: rules.yaml
theme: dusk

tiles: |
  f . . X X X X X
  . . . X _ _ _ X
  . . . _ _ _ _ _
  . . . X _ _ _ X
  f f . X X _ X X
  f . . . . . . f

units:
  - {class: archer, at: [1, 1]}
  - {class: rider, at: [2, 5]}
  - {class: mage, at: [1, 2]}
  - {class: soldier, at: [1, 3]}
  - {class: soldier, at: [0, 1], health: 3}
  - {team: red, class: guard, at: [6, 1], health: 5}
  - {team: red, class: soldier, at: [3, 2], health: 18}
  - {team: red, class: flyer, at: [6, 2]}

lose: {after: 1}
