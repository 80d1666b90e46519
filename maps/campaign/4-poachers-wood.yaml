# An autumn wood, with the Warden's lodge at the far end, at dusk.
# The idea: bait. Each band waits in cover until it can strike, so one tough unit can draw it into the open.
name: {en: Poacher's Wood, zh: 请君出林}
description:
  en: Defeat the Warden. His three bands lie still until one of their number can strike. Turn on Danger, stand Hob just inside one band's reach, and finish that band before you wake the next.
  zh: 打倒林务官。他的三队伏兵，够得着你才会动。打开“危险区域”，让老霍刚好站进一队的攻击范围，收拾完这队再惊动下一队。
include: rules.yaml
theme: dusk
opponent: hard

tiles: |
  ff..fff^^hff.fvf
  ===...ff^ff....f
  ..=......f+.....
  f.===....f..f..f
  f...=.M......+f.
  ~~..=====...f...
  ~~~.....==....ff
  f~~.f.ff.==..f..
  f....f+f..====+.
  ff.fff.f.f..f..f

units:
  - {name: {en: Ida, zh: 艾达}, class: surveyor, at: [1, 1]}
  - {name: {en: Hob, zh: 老霍}, class: gatekeeper, at: [2, 2]}
  - {name: {en: Pim, zh: 皮姆}, class: postboy, at: [0, 1]}
  - {name: {en: Juno, zh: 朱诺}, class: poacher, at: [1, 2]}
  - {class: porter, at: [2, 1]}
  - {team: red, class: soldier, at: [9, 3], orders: wait, group: north}
  - {team: red, class: soldier, at: [9, 2], orders: wait, group: north}
  - {team: red, class: soldier, at: [6, 8], orders: wait, group: south}
  - {team: red, class: soldier, at: [7, 8], orders: wait, group: south}
  - {team: red, class: archer, at: [13, 4], orders: wait, group: lodge}
  - {team: red, class: soldier, at: [13, 8], orders: wait, group: lodge}
  - {name: {en: The Warden, zh: 林务官}, team: red, at: [14, 8], health: 22, reach: [1, 2], boss: true, orders: hold}

goal: {defeat: The Warden}
lose: [{falls: Ida}, {falls: Juno}, {after: 12}]
medals: [no_losses, {visit: [14, 0]}]

events:
  - when: {turn: 1}
    say:
      - Ida: {en: "They were here before us. How did they know?", zh: 他们比我们还先到。怎么知道我们走这条路的？}
      - Juno:
          en: Keep your voice down. You never go in after a boar. You put out something big and slow, and stand where you have a clear shot.
          zh: 小声点。打野猪哪有往林子里钻的？摆个又大又慢的饵，自己找个好放箭的地方等着。
      - Hob: {en: "Why is everybody looking at me?", zh: 你们都看我干什么？}
  - when: {enters: [14, 0]}
    say:
      - speaker: {en: Juno's mother, zh: 朱诺的娘}
        text: {en: "I'm not to speak to her. Tell her that her dinner's on the wall, where I always lose it.", zh: 官府不许我跟她说话。你告诉她，饭还在墙头上，我天天都忘在那儿。}
  - when: {falls: The Warden}
    say:
      - Juno:
          en: He banished me ten miles from home, over one hare. Not that I went. But if they were short miles, I've been cheated, and I'm coming with you.
          zh: 为一只兔子，他判我流放十里。我是没去。可连这十里都不给足，那就是欺负人了。我跟你们走。
      - Ida:
          en: So far it's my legs against their stones. We need the True Chain, that the first mile was measured with. Pim, write that we're going to the desert.
          zh: 眼下只有我两条腿作证，说不过石碑。得去取当年定里数的那条准链。皮姆，写信，说我们去沙漠。
