# A Circle the Cat board. `C` is the cat and `X` a block.
# `farstep check FILE` says whether a board of your own can be won, and how.
format: 1
game: cat
name: {en: North Wind, zh: 北风}
description:
  en: Look up, and not too close.
  zh: 往上看，别贴得太近。
cat: perfect   # or classic, or clever
tiles: |
  . . . . . . .
   . . X . . . .
  X . . . . X .
   . . . C X . .
  . X X . . X .
   . . X X . . .
  X . . . . . .
