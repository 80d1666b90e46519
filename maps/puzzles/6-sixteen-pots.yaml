# A Circle the Cat board. `C` is the cat and `X` a block.
# `farstep check FILE` says whether a board of your own can be won, and how.
format: 1
game: cat
name: {en: Sixteen Pots, zh: 十六个花盆}
description:
  en: So many pots, and only one place for the next.
  zh: 花盆这么多，下一个却只有一处可放。
cat: perfect   # or classic, or clever
tiles: |
  . X X . . . X
   X X . . . . X
  . X X . X . X
   X . X C X . .
  X X . . . . .
   . . . . X . .
  . . . . . . .
