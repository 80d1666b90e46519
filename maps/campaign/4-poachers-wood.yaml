# An autumn wood with a stockade in it, at dusk.
# The idea: bait. Each band waits in cover until it can strike, so one tough unit can draw it into the open.
name: {en: Poacher's Wood, zh: 请君出林}
description:
  en: Defeat the Warden. His bands wait until one of them can strike, and together they are too many. Turn on Danger, stand Hob just inside one band's reach, and finish it before you wake the next.
  zh: 打倒林务官。他的几队人马够得着你才会动，一起上你可吃不消。打开“危险区域”，让老霍刚好站进一队的攻击范围，收拾完这队再惊动下一队。
include: rules.yaml
theme: dusk
opponent: hard

tiles: |
  ff..fff^^hff.fvf
  ===...ff^ff....f
  ..=......f+.....
  f.===....f..f..f
  f...=........+f.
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
medals: [{within: 8}, no_losses]

events:
  - when: {turn: 1}
    say:
      - Ida: {en: "They were here before us. How did they know?", zh: 他们比我们还先到。怎么知道我们走这条路的？}
      - Juno:
          en: Keep your voice down. You never go in after a boar. You put out something big and slow, and stand where you have a clear shot.
          zh: 小声点。打野猪哪有往林子里钻的？摆个又大又慢的饵，自己找个好放箭的地方等着。
      - Hob: {en: "Why is everybody looking at me?", zh: 你们都看我干什么？}
  - when: {falls: The Warden}
    say:
      - Juno:
          en: He banished me ten miles from home, over one hare. If you mend the mile, I'll have to move further off. Still, I'd like to see their faces.
          zh: 为一只兔子，他把我撵到离家十里。你要是把里数改回去，我还得再往远搬。不过，我想看看他们的脸色。
      - Ida:
          en: So far it's my legs against their stones. We need the True Chain, that the first mile was measured with. Pim, write that we're going to the desert.
          zh: 眼下只有我两条腿作证，说不过石碑。得去取当年定里数的那条准链。皮姆，写信，说我们去沙漠。
