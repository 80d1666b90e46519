# A Circle the Cat board. `C` is the cat and `X` a block.
# `farstep check FILE` says whether a board of your own can be won, and how.
format: 1
game: cat
name: {en: The Long Chase, zh: 长途追逐}
description:
  en: Head it off, and then keep heading it off.
  zh: 截住它，然后一截再截。
cat: perfect   # or classic, or clever
tiles: |
  . . . . . . . . X
   . . . . . . . . .
  . . . . . . . . .
   . . X . . . . X .
  . . X . C . . . X
   . . . . . . . . .
  . . . . . . . . .
   . . . . . X . . .
  . . . X . X X . X
