# A Circle the Cat board. `C` is the cat and `X` a block.
# `farstep check FILE` says whether a board of your own can be won, and how.
format: 1
game: cat
name: {en: The Gap, zh: 缺口}
description:
  en: Find the gap that the pots cannot cover.
  zh: 找出花盆守不住的那个缺口。
cat: perfect   # or classic, or clever
tiles: |
  . X . . . X . . .
   . . . X . . . . X
  . . . X . . . . X
   . . X . . . . X .
  . . . . C . . X .
   . . X . . X . . .
  . . . . . . . . .
   . . . . . . . . .
  . . . . . . . . .
