# A Circle the Cat board. `farstep THIS_FILE` plays it, `farstep edit THIS_FILE` opens it in the
# editor, and `farstep check THIS_FILE` says whether it can be won, and how.
format: 1
game: cat
name: My Garden
cat: perfect   # or classic, or clever

# A square of 3x3 to 11x11 hexes: `.` is free, `X` is a block and `C` is the cat.
tiles: |
  . . . . . . . . .
   . . . X . . . . .
  . . . . . . X . .
   . X . . . . . . .
  . . . . C . . X .
   . . X . . . . . .
  . . . . . X . . .
   . . . . . . X . .
  . . . . . . . . .
