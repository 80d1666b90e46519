# A digit from 1 to 9 is ground that costs that much to enter, for every kind of movement.
# Here 70% of the cells cost 1, 20% cost 2 and 10% cost 5.
format: 1
name: {en: Numbered Ground, zh: 数字地面}
description:
  en: Each cell's cost is in its corner. The cheapest way is seldom the straight one.
  zh: 每格的消耗写在角上。最省的路很少是直路。

units:
  - {name: {en: Scout, zh: 斥候}, at: [10, 10], move: 10}

# Spaces, tabs or commas may stand between cells, so rows can be pasted from a spreadsheet.
tiles: |
  1 2 1 1 1 1 5 2 1 1 1 1 1 2 2 1 1 1 1 2
  1 1 1 1 1 1 1 1 1 5 2 1 1 2 5 1 1 2 5 1
  1 1 2 1 1 1 1 1 1 1 2 1 5 1 1 1 5 1 1 1
  5 2 2 2 2 2 1 2 2 1 5 1 1 1 1 1 1 2 1 1
  1 1 2 1 1 2 1 1 2 1 1 2 1 5 1 2 1 1 1 1
  1 2 1 1 1 1 1 2 1 1 1 5 1 5 1 1 1 2 1 1
  2 5 1 2 1 1 1 1 2 1 5 2 1 2 1 1 1 1 5 1
  1 5 1 1 2 2 2 5 2 5 1 1 1 1 2 1 1 2 2 1
  5 1 1 1 2 1 2 1 1 1 1 1 1 1 5 2 1 1 1 1
  1 1 1 2 1 1 2 1 2 1 1 1 1 5 1 1 1 2 2 1
  1 2 2 2 5 5 1 5 1 2 2 1 1 1 1 2 1 1 1 5
  1 1 1 5 2 1 1 1 1 1 1 1 1 5 2 2 1 5 1 1
  2 1 1 1 1 1 1 2 1 1 5 2 1 1 1 1 2 5 1 1
  1 5 1 5 5 1 1 1 1 1 1 2 1 1 1 1 2 1 1 2
  1 1 1 1 2 1 1 1 1 1 1 2 5 2 1 1 1 1 2 1
  5 1 5 1 1 1 1 2 1 1 1 1 1 1 2 1 2 1 1 1
  5 1 1 2 5 1 1 1 1 1 1 2 2 1 1 1 1 1 1 1
  1 1 1 1 2 1 1 5 1 1 2 1 1 1 2 1 1 1 1 1
  1 1 1 2 1 2 1 1 2 5 1 1 1 1 1 2 1 1 1 1
  1 1 1 1 1 1 1 1 2 1 1 1 1 1 1 1 5 1 1 1
