# A Circle the Cat board. `C` is the cat and `X` a block.
# `farstep check FILE` says whether a board of your own can be won, and how.
format: 1
game: cat
name: {en: Far Fence, zh: 远处的篱笆}
description:
  en: Build far from the cat, where you have time.
  zh: 离猫远一些动手，才来得及。
cat: perfect   # or classic, or clever
tiles: |
  . X . . . . . . X
   . . . X . . . . X
  . X X . . . . . .
   . . . . X . . . .
  . . . . C . . . .
   . . . . . . . . .
  . . . . X . . X .
   . . . . . . . . .
  . . . . . . . . X
