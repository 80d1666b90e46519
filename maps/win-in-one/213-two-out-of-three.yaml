# Win in one. `farstep solve` gives the answer away; `farstep check` proves it the only one.
name: {en: Two Out of Three, zh: 三者取二}
description:
  en: Any two of the brothers will do, and Kit looks easy.
  zh: 三兄弟里打倒两个就行。基特看着最好对付。
include: rules.yaml
theme: night

tiles: |
  ~ ~ m m ~ ~ ~
  ~ . ~ ~ X X X
  ~ . . _ _ _ X
  ~ . . X X _ X
  ~ ~ ~ X X X X

units:
  - {class: crossbow, at: [1, 3]}
  - {class: cutthroat, at: [1, 1]}
  - {class: guard, at: [2, 3]}
  - {class: mage, at: [2, 2]}
  - {name: {en: Ott, zh: 奥特}, team: red, class: guard, at: [3, 2], health: 18}
  - {name: {en: Udo, zh: 乌多}, team: red, class: soldier, at: [5, 3], health: 12}
  - {name: {en: Kit, zh: 基特}, team: red, class: soldier, at: [2, 0], health: 11}

goal: {all: [{defeat: Ott}, {defeat: Udo}, {defeat: Kit}], count: 2}
lose: {after: 1}
