# A Circle the Cat board. `C` is the cat and `X` a block.
# `farstep check FILE` says whether a board of your own can be won, and how.
format: 1
game: cat
name: {en: Window Box, zh: 窗台花箱}
description:
  en: A tiny garden leaves no time to lose.
  zh: 花园太小，一步也耽误不得。
cat: perfect   # or classic, or clever
tiles: |
  . X . . .
   X . X . .
  X . C . .
   . X X . .
  . . . . .
