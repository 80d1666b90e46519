# A Circle the Cat board. `C` is the cat and `X` a block.
# `farstep check FILE` says whether a board of your own can be won, and how.
format: 1
game: cat
name: {en: Short Leash, zh: 短绳}
description:
  en: Begin close, and do not let go.
  zh: 贴身起手，然后别松劲。
cat: perfect   # or classic, or clever
tiles: |
  . . . . . . X
   . . . . . . .
  . . . . X . .
   . X X C . . X
  . . . . . . X
   . . . . . . .
  X X X . X . .
