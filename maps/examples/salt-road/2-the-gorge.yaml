# An escort: only the mule can take the flag, and the bridge falls behind it.
name: {en: The Gorge, zh: 峡谷}
description: {en: "Bring Biscuit to the far side. The bridge will not last beyond turn 4.", zh: 把饼干送到对岸。这座桥撑不过第 4 回合。}
include: rules.yaml
grid: hex
opponent: easy
tiles: |
  ^ ^ h . . ~ ^ ^ h . . f
   h . . f . ~ h . . f . .
  = = = = = = = = = = = =
   s s . . ~ ~ . v . . h .
  s s s h . ~ ~ . f . ^ ^
units:
  - {name: {en: Odile, zh: 奥迪尔}, class: driver, at: [3, 2]}
  - {name: {en: Wren, zh: 小鹪}, class: archer, at: [2, 1]}
  - {name: {en: Biscuit, zh: 饼干}, class: mule, at: [1, 2]}
  - {class: soldier, at: [2, 3]}
  - {team: red, class: bandit, at: [8, 2], orders: wait}
  - {team: red, class: bandit, at: [10, 1], orders: {guard: [11, 2]}, move: 3}
goal: {seize: [11, 2], by: Biscuit}
lose: [{falls: Biscuit}, {after: 10}]
medals: [{within: 6}, {visit: [7, 3]}]
events:
  - when: {turn: 3}
    say: [{Wren: {en: "More behind us. Over the bridge, now!", zh: 后面又来人了。快过桥！}}]
    arrive: [{team: red, class: bandit, at: [0, 2]}, {team: red, class: bandit, at: [0, 3]}]
  - when: {turn: 5}
    say: [{en: The old bridge gives way., zh: 老桥塌了。}]
    change: {at: [5, 2], to: "~"}
