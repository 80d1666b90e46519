# A Circle the Cat board. `C` is the cat and `X` a block.
# `farstep check FILE` says whether a board of your own can be won, and how.
format: 1
game: cat
name: {en: First Pots, zh: 初试花盆}
description:
  en: Three first blocks win. Find where the pots do not meet.
  zh: 第一步有三种下法能赢。找找花盆之间的缺口。
cat: perfect   # or classic, or clever
tiles: |
  . . . . X . X
   . X X . X X .
  X X . . X X X
   . . . C . . .
  . . X . X X .
   . . . . . . X
  . X . . . . .
