# A Circle the Cat board. `C` is the cat and `X` a block.
# `farstep check FILE` says whether a board of your own can be won, and how.
format: 1
game: cat
name: {en: Far Corner, zh: 远角}
description:
  en: Seven pots, and a first block that looks like a waste.
  zh: 七个花盆，第一步看起来像是白走。
cat: perfect   # or classic, or clever
tiles: |
  . . . . . . . . .
   . . . . . . . . .
  . . . . X . . . .
   X . . . . . . . .
  . . . . C X X X .
   . . . . . . . . .
  . . . X . . . . .
   . . . . . . . . .
  . . . . . X . . .
