# A Circle the Cat board. `C` is the cat and `X` a block.
# `farstep check FILE` says whether a board of your own can be won, and how.
format: 1
game: cat
name: {en: The Gate, zh: 小门}
description:
  en: The answer lies on the lawn itself.
  zh: 答案就在最外圈的草地上。
cat: perfect   # or classic, or clever
tiles: |
  . . . X X . .
   X . . . . . X
  . . . . . . .
   . . X C X . .
  X . . . X X .
   . X . . . . .
  X . . . . . X
