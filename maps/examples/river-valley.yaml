# A landscape where the three kinds of movement part ways. Click each unit and compare:
# the rider keeps to the road, the soldier cuts through the woods, the flyer crosses the river.
format: 1
name: {en: River Valley, zh: 河谷}
description:
  en: Foot, horse and wing, each with 8 points. See where each can go.
  zh: 步行、骑马、飞行各有 8 点移动力，看看它们各能走到哪里。

# Your own terrain: one character, a name and a cost. The name chooses the picture.
terrain:
  m: {name: {en: Marsh, zh: 沼泽}, cost: {foot: 3, horse: blocked, wing: 1}}

#  . plain   = road or bridge   + fort   f forest   h hill   ^ mountain   ~ water   X wall
tiles: |
  ^^^hhff....~~..ffff^^^
  ^^hh.fff...~~...ffhh^^
  ^hh...ff..~~~....f.hh^
  hh..+.....~~m..XXXX..h
  h...=..f..~~mm.X.+X...
  .f..=.....~~...X.=X.f.
  ==================..ff
  ..f....=..~~.....=..ff
  .fff...=..~~~.hh.=...f
  .ffff..=...~~.hhh=====
  ..fff..=..m~~~.hh.....
  h..f...=.mm~~~~....ff.
  hh.....=.m~~~~~~..ffff
  ^hh....=..~~~~~~~..fff

# `at` is [column, row], counted from 0 at the top left.
units:
  - {class: soldier, at: [6, 7], move: 8}
  - {class: rider, at: [7, 6], move: 8}
  - {class: flyer, at: [8, 8], move: 8}
