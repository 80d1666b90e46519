# A hex map. Odd rows sit half a cell to the right; staggering them here is only for the eye.
format: 1
name: {en: Hex Isles, zh: 六角群岛}
description:
  en: Six neighbours to a cell, on islands joined by bridges.
  zh: 每格有六个邻格，岛与岛之间有桥相连。
grid: hex

terrain:
  s: {name: {en: Sand, zh: 沙地}, cost: {foot: 2, horse: 3, wing: 1}}

tiles: |
  ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~
   ~ . f f . ~ ~ ~ ~ . h ^ ^ ~ ~
  ~ . f f . . . ~ ~ . . h ^ h ~
   ~ . . + = = = = = = = . h . ~
  ~ ~ . . = . h ~ ~ . . = . f ~
   ~ s . . = h ~ ~ ~ f . = f f ~
  ~ ~ s s . = ~ ~ ~ ~ f . + f ~
   ~ ~ ~ ~ ~ = ~ ~ ~ ~ . X X ~ ~
  ~ ~ f f . . = . s s ~ ~ ~ ~ ~
   ~ f f h . . = . s s ~ ~ . ~ ~
  ~ ~ ~ . . f . . . ~ ~ ~ ~ ~ ~
   ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~

units:
  - {class: soldier, at: [4, 4]}
  - {class: archer, at: [2, 3]}
  - {class: guard, at: [12, 6]}
  - {class: healer, at: [5, 8]}
  - {class: rider, at: [5, 3]}
  - {class: flyer, at: [10, 4]}
