# A Circle the Cat board. `C` is the cat and `X` a block.
# `farstep check FILE` says whether a board of your own can be won, and how.
format: 1
game: cat
name: {en: Tightrope, zh: 走钢丝}
description:
  en: The first block is only the first hard one.
  zh: 第一步只是第一道难关。
cat: perfect   # or classic, or clever
tiles: |
  . . . X . . .
   . . X . . . .
  . . X . . . .
   . . . C . . .
  X . . . . X .
   . . . X . . .
  X . X . . . X
