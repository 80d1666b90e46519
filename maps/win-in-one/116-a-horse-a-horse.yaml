# Win in one. `farstep solve` gives the answer away; `farstep check` proves it the only one.
name: {en: "A Horse, a Horse", zh: 借马一用}
description:
  en: Whoever fells Sorrel gets his horse, and 4 more steps.
  zh: 谁打倒索雷尔，谁就得到他的马，能多走四步。
include: rules.yaml
tiles: |
  f ~ . . ~ ^ ^ ^
  ^ ~ ~ ~ ~ = = =
  = = = = = = ^ +
  ^ ~ ~ ~ ~ ~ ^ ^
  f ~ . . . ~ f ^

units:
  - {name: {en: Jory, zh: 乔里}, class: scout, at: [0, 2]}
  - {class: archer, at: [3, 0]}
  - {class: mage, at: [3, 4]}
  - {class: crossbow, at: [2, 4]}
  - {name: {en: Sorrel, zh: 索雷尔}, team: red, class: rider, at: [2, 2], health: 12}
  - {team: red, class: guard, at: [4, 2], health: 14}

goal: {seize: [7, 2], by: Jory}
rout_wins: false
lose: {after: 1}

events:
  - {when: {falls: Sorrel}, grant: {move: 4}}
