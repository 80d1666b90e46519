# The land behind the campaign's screen. It is only scenery: campaign.yaml puts the battles on it.
name: {en: The King's Road, zh: 御道}
description:
  en: From the last milestone, in the fens, to the first, in the capital.
  zh: 从沼泽里的最后一块里程碑，到王城里的第一块。
grid: hex

terrain:
  m: {look: marsh, cost: 3}
  s: {look: sand, cost: 1}
  n: {look: snow, cost: 1}
  i: {look: ice, cost: 1}
  v: {look: village, cost: 1}
  G: {look: gate, cost: 1}
  _: {look: floor, cost: 1}
  T: {look: throne, cost: 1}

tiles: |
  ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ . f f . h h ^ h . f f . . s ~ ~ ~ ~ ~ ~ ~ ~ ~
   ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ . . f f f . h h . . f . . . s ~ ~ ~ ~ ~ ~ ~ ~ ~
  ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ s f . . ~ . . f f . . . f . X X X X X s ~ ~ ~ ~ ~ ~ ~ ~
   ~ ~ ~ ~ ~ ~ ~ ~ ~ s f f . . ~ . f v . f . . . X _ v + _ X s ~ ~ ~ ~ ~ ~ s ~
  ~ ~ ~ ~ ~ ~ ~ ~ ~ . f . = = = = . . = v = = = G = = T _ X . s ~ ~ ~ ~ s f ~
   ~ ~ s ~ ~ ~ ~ ~ s . . = . . ~ = = = . . f f . X _ v _ v X . . s s ~ ~ ~ s ~
  ~ s f s ~ ~ ~ ~ ~ f . = f . ~ f f . h ^ ^ h . . X X X X X . f . . s s ~ ~ ~
   ~ ~ s ~ ~ ~ ~ ~ ~ . = f ~ ~ . h ^ n ^ n ^ ^ ^ h . . . h . h s s s s . s ~ ~
  ~ ~ ~ ~ ~ ~ ~ ~ . f . = ~ . . h ^ n i i n + ^ ^ h s s h s s h ^ ^ h . s s ~
   ~ ~ ~ ~ ~ ~ ~ ~ . . + = ~ . ~ ~ ~ i i i = = n = = = = s s f s ^ ^ ^ h s s ~
  ~ ~ ~ ~ ~ ~ ~ ~ ~ f . . = ~ ~ . h h ^ n f n = = h s s = ~ f s s s h ^ h s ~
   ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ . f . f f . . h ^ ^ ^ ^ h . h s s = s s s h s s ^ ^ h s
  ~ ~ ~ ~ ~ ~ ~ ~ m ~ . . f . . X . . h h . . f . . h s s = . h h h s h ^ ^ h
   ~ ~ ~ ~ ~ ~ ~ m m ~ m . . . X . . f . . . v . . f f . = f f f f f h . h ^ ^
  ~ ~ ~ ~ ~ m ~ ~ m m v m = = . X . v . = = = . f f f = = f f f f f f f h ^ ^
   ~ ~ m ~ ~ m ~ m ~ . = = . = = G = = = . . = = = = = . . f f f f f f . f h ^
  ~ m m ~ ~ ~ ~ ~ m m m m . f . X . . f . . . . . f f f . + f f f f f f h ^ ^
   ~ ~ ~ ~ ~ ~ ~ ~ ~ m ~ m m . . X . f f . . . . f f f f f f f f ^ ^ f h ^ ^ ^
  ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ m m ~ m . ~ ~ . f . . h . . f f f f f f ^ ^ ^ ^ ^ ^ h ^
   ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ . . h h h . f f f f f ^ ^ ^ ^ ^ h ^ ^ ^
  ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ s . . h h . . f f f ^ ^ ^ ^ ^ ^ ^ ^ ^ ^
   ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ s . . . . f f f f h ^ ^ ^ ^ ^ ^ h ^ ^
