# A Circle the Cat board. `C` is the cat and `X` a block.
# `farstep check FILE` says whether a board of your own can be won, and how.
format: 1
game: cat
name: {en: Doorstep, zh: 门口}
description:
  en: Let it take a step. Meet it on the lawn.
  zh: 让它先走一步，到草坪上去等它。
cat: perfect   # or classic, or clever
tiles: |
  . . X . .
   . . X . .
  . . C X .
   X . . X .
  . . X . X
