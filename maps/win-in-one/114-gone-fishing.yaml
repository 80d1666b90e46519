# Win in one. `farstep solve` gives the answer away; `farstep check` proves it the only one.
name: {en: Gone Fishing, zh: 愿者上钩}
description:
  en: The big one is just out of reach. It always is.
  zh: 大鱼总是差那么一点够不着。
include: rules.yaml
theme: dusk

tiles: |
  f s ~ ~ ~ ~
  . s ~ ~ ~ ~
  . s s ~ ~ ~
  . s ~ ~ ~ ~
  f s s ~ ~ s

units:
  - {class: hook, at: [0, 2]}
  - {class: archer, at: [0, 1]}
  - {class: soldier, at: [0, 3]}
  - {team: red, class: ship, at: [4, 2], health: 13}
  - {team: red, class: ship, at: [4, 0], health: 5}

lose: {after: 1}
