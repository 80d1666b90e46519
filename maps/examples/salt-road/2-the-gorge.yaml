# An escort: only the mule can take the flag, and the bridge falls behind it.
name: {en: The Gorge, zh: 峡谷}
description: {en: "Bring Biscuit to the far side. The bridge will not last beyond turn 4.", zh: 把饼干送到对岸。这座桥撑不过第 4 回合。}
include: rules.yaml
grid: hex
theme: desert
opponent: easy
tiles: |
  ^ ^ ^ h . . . ~ ^ ^ h . . ^ ^ h
   ^ h . . f . . ~ h . . f . h . .
  h . . . . . ~ ~ . . . . . . . f
   = = = = = = = = = = = f f = = =
  s s . . f . ~ ~ . . . = = = . .
   s s s h . . ~ ~ . v . . h . . h
  s s s s h . . ~ ~ . f . ^ ^ h ^
units:
  - {name: {en: Odile, zh: 奥迪尔}, class: driver, at: [3, 3]}
  - {name: {en: Wren, zh: 小鹪}, class: archer, at: [2, 2]}
  - {name: {en: Biscuit, zh: 饼干}, class: mule, at: [1, 3]}
  - {class: soldier, at: [3, 4]}
  - {team: red, class: bandit, at: [10, 3], orders: wait, group: bridge}
  - {team: red, class: bandit, at: [10, 1], orders: wait, group: bridge}
  - {team: red, class: archer, at: [13, 1], orders: hold}
  - {team: red, class: bandit, at: [15, 3], orders: hold}
goal: {seize: [15, 3], by: Biscuit}
lose: [{falls: Biscuit}, {after: 12}]
medals: [{within: 6}, {visit: [9, 5]}]
events:
  - when: {turn: 3}
    arrive: [{team: red, class: bandit, at: [0, 2]}, {team: red, class: bandit, at: [0, 4]}]
  - when: {turn: 3}
    say:
      - Wren: {en: "More behind us. Over the bridge, now!", zh: 后面又来人了。快过桥！}
  - when: {turn: 5}
    change: {at: [7, 3], to: "~"}
  - when: {turn: 5}
    say:
      - en: The old bridge gives way.
        zh: 老桥塌了。
