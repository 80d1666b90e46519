# 围住神经猫的棋盘。`farstep 本文件` 开始游戏，`farstep edit 本文件` 打开编辑器，
# `farstep check 本文件` 会告诉你能不能赢、怎么赢。
format: 1
game: cat
name: 我的花园
cat: perfect   # 也可以是 classic 或 clever

# 3x3 到 11x11 的正方形：`.` 是空格，`X` 是障碍，`C` 是猫。
tiles: |
  . . . . . . . . .
   . . . X . . . . .
  . . . . . . X . .
   . X . . . . . . .
  . . . . C . . X .
   . . X . . . . . .
  . . . . . X . . .
   . . . . . . X . .
  . . . . . . . . .
