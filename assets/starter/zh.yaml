# 一张 Farstep 地图。用 `farstep 本文件` 打开，把窗口放在编辑器旁边：
# 每次保存立刻生效，写错了也会立刻指出。标点请用半角。
format: 1
name: 我的地图
description: 守住这座桥。
grid: square              # 或 hex（六边形）

# 一个字符就是一格。步行进入的消耗：
#   . 平原 1    = 道路 1    + 要塞 1    f 森林 2    h 丘陵 3    ^ 高山 5
#   ~ 水域和 X 墙不可通行        1 到 9 的消耗就是该数字
tiles: |
  ff...~~...h^
  f....~~....h
  .+========..
  .....~~..=..
  ..f..~~m.=.f
  .ff...~mm+ff
  h..........f

# 自定义地形。消耗是 1 到 99，或 blocked（不可通行）。
terrain:
  m: {name: 沼泽, cost: {foot: 3, horse: blocked, wing: 1}}

# `at` 是 [列, 行]，从左上角的 0 数起。
# 兵种：soldier、archer、guard、healer、rider、flyer。只有一方时，地图就是沙盒。
units:
  - {name: 斥候, at: [2, 3], move: 6}
  - {class: archer, at: [1, 2]}
  - {class: rider, team: red, at: [10, 2]}

goal: rout                # 或 {seize: [9, 5]}，或 {survive: 8}
