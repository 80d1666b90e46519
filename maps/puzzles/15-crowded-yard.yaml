# A Circle the Cat board. `C` is the cat and `X` a block.
# `farstep check FILE` says whether a board of your own can be won, and how.
format: 1
game: cat
name: {en: Crowded Yard, zh: 拥挤的院子}
description:
  en: Many pots, and still only one way to begin.
  zh: 花盆虽多，开局却只有一手。
cat: perfect   # or classic, or clever
tiles: |
  X . X X . X X . .
   . . . . X . . . .
  . . . . . . X . .
   . . . . . . . . .
  . . . X C . X . .
   . . . . X X . . .
  . . . . . . X . .
   . . . . . . . . .
  . . . . . . . . .
