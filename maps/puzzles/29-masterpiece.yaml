# A Circle the Cat board. `C` is the cat and `X` a block.
# `farstep check FILE` says whether a board of your own can be won, and how.
format: 1
game: cat
name: {en: Masterpiece, zh: 大师之作}
description:
  en: Five pots, and no hint from us.
  zh: 只有五个花盆，这次没有提示。
cat: perfect   # or classic, or clever
tiles: |
  . . . . . . . . .
   . . . . . . . . .
  . . X . . . . . X
   . . . . . . . . X
  . . . . C . . . .
   . . . . . . . . .
  . . . . . . X . .
   X . . . . . . . .
  . . . . . . . . .
