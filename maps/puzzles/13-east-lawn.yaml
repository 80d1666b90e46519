# A Circle the Cat board. `C` is the cat and `X` a block.
# `farstep check FILE` says whether a board of your own can be won, and how.
format: 1
game: cat
name: {en: East Lawn, zh: 东边的草坪}
description:
  en: Both winning blocks stand on grass.
  zh: 两种能赢的下法都在草坪上。
cat: perfect   # or classic, or clever
tiles: |
  . . . . X . X
   X . . X X . .
  . X . . X . .
   . X X C . . .
  X X . . . . .
   X . . . . . .
  . X X X X . .
