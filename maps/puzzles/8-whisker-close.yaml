# A Circle the Cat board. `C` is the cat and `X` a block.
# `farstep check FILE` says whether a board of your own can be won, and how.
format: 1
game: cat
name: {en: Whisker Close, zh: 近在胡须}
description:
  en: A large garden, and an answer under the cat's nose.
  zh: 花园很大，答案却在猫的鼻子底下。
cat: perfect   # or classic, or clever
tiles: |
  . . . . . . . . .
   . . . . . . . . .
  . . . . . . . . .
   . . X X . . . . .
  X X . . C . X . .
   . . X . . X X . .
  X . . . . . . . .
   . . . X X . X . .
  . . . . . . . . .
