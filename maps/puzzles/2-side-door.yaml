# A Circle the Cat board. `C` is the cat and `X` a block.
# `farstep check FILE` says whether a board of your own can be won, and how.
format: 1
game: cat
name: {en: Side Door, zh: 侧门}
description:
  en: The cat has its eye on the east.
  zh: 猫正盯着东边。
cat: perfect   # or classic, or clever
tiles: |
  . . . . . X .
   X X . . X . .
  . X . X X . .
   X . . C . . .
  . . X . X . .
   . X . X . . .
  X . . X X . X
