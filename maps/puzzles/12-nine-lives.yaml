# A Circle the Cat board. `C` is the cat and `X` a block.
# `farstep check FILE` says whether a board of your own can be won, and how.
format: 1
game: cat
name: {en: Nine Lives, zh: 九条命}
description:
  en: Nine pots, one for each.
  zh: 九个花盆，一条命一个。
cat: perfect   # or classic, or clever
tiles: |
  . . . . X . .
   . . . . X . X
  . X . . . . .
   . . . C . . .
  . X . . . . .
   . . X . X X .
  . . . X . . .
