# A Circle the Cat board. `C` is the cat and `X` a block.
# `farstep check FILE` says whether a board of your own can be won, and how.
format: 1
game: cat
name: {en: Two Doors, zh: 两扇门}
description:
  en: One block must serve against two ways out.
  zh: 一步棋要同时防住两条出路。
cat: perfect   # or classic, or clever
tiles: |
  . . . . X X .
   . . . . . . .
  X . X . . X .
   . X . C . . .
  . . X X . . .
   . . . . X . X
  . . . . . . .
