# A Circle the Cat board. `C` is the cat and `X` a block.
# `farstep check FILE` says whether a board of your own can be won, and how.
format: 1
game: cat
name: {en: Lawn's Edge, zh: 草地边缘}
description:
  en: Sometimes the last ring is the only place to start.
  zh: 有时只能从最外圈下手。
cat: perfect   # or classic, or clever
tiles: |
  . . . . . . . . X
   . . . . . . . . X
  . X . . . . . . .
   . . X . . . . . .
  X X . . C . . . .
   . . . . . . . . .
  . . X . . . . . .
   . . . . . . . . X
  . . . . . . . . X
