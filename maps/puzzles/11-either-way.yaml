# A Circle the Cat board. `C` is the cat and `X` a block.
# `farstep check FILE` says whether a board of your own can be won, and how.
format: 1
game: cat
name: {en: Either Way, zh: 两可}
description:
  en: Two first blocks win, both to the south.
  zh: 第一步有两种下法能赢，都在南边。
cat: perfect   # or classic, or clever
tiles: |
  X . X X . . X
   X . . . . . X
  . . . . . X X
   . X . C . . .
  . . X X . . .
   X . . . . . .
  X . . . . X .
