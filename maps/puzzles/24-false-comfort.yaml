# A Circle the Cat board. `C` is the cat and `X` a block.
# `farstep check FILE` says whether a board of your own can be won, and how.
format: 1
game: cat
name: {en: False Comfort, zh: 虚假的安心}
description:
  en: Twelve pots look like plenty. They are not.
  zh: 十二个花盆看着不少，其实不够。
cat: perfect   # or classic, or clever
tiles: |
  . . . . . . . . X
   . . . . X . . . .
  . . . . . X X X .
   . . . . . . . . .
  . . X X C . . . .
   . . . . X . . . X
  . . . . . X . . .
   . . . . . . . . .
  . . . . . . X X .
