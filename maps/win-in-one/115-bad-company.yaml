# Win in one. `farstep solve` gives the answer away; `farstep check` proves it the only one.
name: {en: Bad Company, zh: 殃及池鱼}
description:
  en: Their mage is out of range. His friend is not.
  zh: 敌方法师在射程之外，他的朋友却不在。
include: rules.yaml
theme: desert

tiles: |
  ^ ^ . . ~ ^ ^
  ^ h . . ~ . ^
  + . h . ~ . .
  ^ ^ . . ~ . ^
  ^ ^ ^ ~ ~ ^ ^

units:
  - {class: catapult, at: [0, 2]}
  - {class: mage, at: [2, 3]}
  - {class: soldier, at: [1, 1]}
  - {team: red, class: soldier, at: [3, 0], health: 8}
  - {team: red, class: archer, at: [3, 1], health: 7}
  - {team: red, class: soldier, at: [5, 2], health: 6}
  - {team: red, class: mage, at: [6, 2], health: 4}

lose: {after: 1}
