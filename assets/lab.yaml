# The field that the search lab opens with. The mountain beside the start makes a longer way
# the cheaper one, so that ring by ring has cells to improve.
tiles: |
  ff...h.....~~
  f.....h....~~
  ...f..h..f..~
  ......^......
  .XX..^..h....
  .X....f.h.f..
  ...^.........
  ..f...f^..f..
  ..ff.........
  h....~~..h..f
  hh..~~~..hh.f
units:
  - {at: [5, 5], move: 7}
