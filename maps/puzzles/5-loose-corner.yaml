# A Circle the Cat board. `C` is the cat and `X` a block.
# `farstep check FILE` says whether a board of your own can be won, and how.
format: 1
game: cat
name: {en: Loose Corner, zh: 松动的角落}
description:
  en: Three first blocks win, all towards one corner.
  zh: 第一步有三种下法能赢，都朝着同一个角落。
cat: perfect   # or classic, or clever
tiles: |
  . X . X . . .
   . . . X . . .
  . X . . X . .
   . . X C . X .
  . X X X . . .
   . . X X . . X
  . . X . . . .
