# A Circle the Cat board. `C` is the cat and `X` a block.
# `farstep check FILE` says whether a board of your own can be won, and how.
format: 1
game: cat
name: {en: West Wing, zh: 西厢}
description:
  en: The answer is as far off as the garden allows.
  zh: 答案远在花园的尽头。
cat: perfect   # or classic, or clever
tiles: |
  . . . X . . . . .
   . . . . . . . . .
  . . . . . . . . .
   . . . . . . . . X
  . . . X C . . X .
   . X . . . X . X X
  . . . . . . . X .
   . . . . . . . X .
  . . . . . . . . .
