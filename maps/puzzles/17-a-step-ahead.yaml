# A Circle the Cat board. `C` is the cat and `X` a block.
# `farstep check FILE` says whether a board of your own can be won, and how.
format: 1
game: cat
name: {en: A Step Ahead, zh: 抢先一步}
description:
  en: Do not chase it. Block where it is going.
  zh: 别追着它堵，堵它要去的地方。
cat: perfect   # or classic, or clever
tiles: |
  . . X X . X .
   . . . X . . X
  . . X . . X .
   . . X C . . .
  X . . . . . .
   . . . . X . .
  . X X . . X .
