# A Circle the Cat board. `C` is the cat and `X` a block.
# `farstep check FILE` says whether a board of your own can be won, and how.
format: 1
game: cat
name: {en: Small Garden, zh: 小花园}
description:
  en: The answer is right beside the cat.
  zh: 答案就在猫的身边。
cat: perfect   # or classic, or clever
tiles: |
  X . . . . . .
   . X X . . . .
  X . X X . . .
   . X . C X . .
  . . X . . . .
   . . X . . . .
  . . . X X X X
