# A Circle the Cat board. `C` is the cat and `X` a block.
# `farstep check FILE` says whether a board of your own can be won, and how.
format: 1
game: cat
name: {en: Open Ground, zh: 空地}
description:
  en: Start two cells from the cat, and let it come.
  zh: 在离猫两格的地方起手，等它过来。
cat: perfect   # or classic, or clever
tiles: |
  . . . . . . X . .
   . . . . . . . X .
  . . X . X . . . .
   . X . . . . . . .
  . . . . C . . . .
   . . . . . X . . .
  . . . X . . . . .
   . . . . . . X . .
  . . . . . . . . .
