# The fens, at the far end of the King's road, by day.
# The idea: costly ground. The straight way is the slowest, and whoever wades is easy to hit.
name: {en: Nine Hundred Paces, zh: 九百步}
description:
  en: Bring Ida to the gold flag. She has 5 points a turn, and a step costs 1 on the road but 3 in the marsh, so the long way round is quicker. Anyone in the marsh takes 2 more from every blow.
  zh: 把艾达带到金旗处。她每回合有 5 点移动力，走大路一格花 1 点，走沼泽要花 3 点，所以绕远反而快。站在沼泽里，每次挨打还会多受 2 点伤害。
include: rules.yaml
tutorial: true
opponent: easy

tiles: |
  ff.f.m~~~m..ff
  f..=======m..f
  ...=mm.mm=mm..
  .f.=mmmmm===.f
  ====mm~mmmm=.M
  M..mmm~~mmm===
  f..mmmmmmm....
  ~..m.v.mm~mf..
  ~~~mm.m~~~~mff

units:
  - {name: {en: Ida, zh: 艾达}, class: surveyor, at: [1, 4]}
  - {class: porter, at: [2, 4]}
  - {class: archer, at: [0, 4]}
  - {team: red, class: tollman, at: [5, 5]}
  - {team: red, class: tollman, at: [11, 3]}
  - {team: red, class: tollman, at: [13, 6], orders: wait}

goal: {seize: [13, 5], by: Ida}
lose: [{falls: Ida}, {after: 12}]
medals: [{within: 6}, {visit: [5, 7]}]

events:
  - when: {turn: 1}
    say:
      - en: A mile is a thousand paces, and the toll is a penny a mile. For twenty years, nobody has thought to count.
        zh: 一里一千步，过路一里一文钱。二十年了，谁也没想过要数一数。
      - Ida:
          en: Nine hundred. That's the third short mile today. If the next is short too, I shall have to write to Master Lovell.
          zh: 九百步。今天第三回了。下一里要是还短，我就得给洛维尔先生打报告了。
      - speaker: {en: Tollman, zh: 税丁}
        text: {en: "No counting on the King's road, miss.", zh: 姑娘，官道上不许数数。}
  - when: {turn: 4}
    arrive:
      - {team: red, class: tollman, at: [0, 4]}
  - when: {enters: [5, 7]}
    say:
      - speaker: {en: Eel-wife, zh: 卖鳝鱼的大娘}
        text:
          en: Market was nine miles off when I married, and now it's ten. I thought it was my knees.
          zh: 我嫁过来那年，赶集是九里路，如今成了十里。我还当是腿脚不行了呢。
  - when: {enters: [13, 5]}
    say:
      - Ida:
          en: Nine hundred again. Somebody has moved the milestones. Well, Master Lovell taught me to measure, and he'll know what to do.
          zh: 又是九百步。有人挪了里程碑。不要紧，我的测量是洛维尔先生教的，他一定有办法。
