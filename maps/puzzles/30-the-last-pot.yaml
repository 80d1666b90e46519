# A Circle the Cat board. `C` is the cat and `X` a block.
# `farstep check FILE` says whether a board of your own can be won, and how.
format: 1
game: cat
name: {en: The Last Pot, zh: 最后一个花盆}
description:
  en: If you can win this one, the cat should worry.
  zh: 这一局都能赢，猫就该发愁了。
cat: perfect   # or classic, or clever
tiles: |
  . . . . . . . . .
   X . . . X . . . .
  . . . . . . X . .
   . . . . . . . . .
  . . . . C . . . .
   . . . X . . . . .
  . . . . . . X . .
   . . . . . . . . X
  . . . . X . . . .
