# A Circle the Cat board. `C` is the cat and `X` a block.
# `farstep check FILE` says whether a board of your own can be won, and how.
format: 1
game: cat
name: {en: Long Shot, zh: 放长线}
description:
  en: Four cells away, where the cat is not even looking.
  zh: 在四格之外，猫根本没往那边看。
cat: perfect   # or classic, or clever
tiles: |
  X . . . . X . . .
   . . . X . . . . .
  . X . . . . . . .
   . . . . . . . X .
  . . . . C X . . .
   . X . . . . . . .
  X . . . . . . . .
   . . . . . . . . .
  . . . . . . . . .
