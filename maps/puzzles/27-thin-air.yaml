# A Circle the Cat board. `C` is the cat and `X` a block.
# `farstep check FILE` says whether a board of your own can be won, and how.
format: 1
game: cat
name: {en: Thin Air, zh: 寥寥几盆}
description:
  en: Seven pots are just enough.
  zh: 七个花盆，刚好够用。
cat: perfect   # or classic, or clever
tiles: |
  . . . . . . . . .
   . X X . . . . . .
  . . . . . . . . .
   . . . . . . . . .
  . . . . C . . . X
   . . . . . . . . X
  . . . . . . . . X
   . . . . . . X . .
  . . . . X . . . .
