# The fens, at the far end of the King's road, by day.
# Brings in the netter, on costly ground: with half of her points, Ida cannot even step into a marsh.
# It takes two to clear the flag for her, so whoever goes to the cottage is missed at the end.
name: {en: Nine Hundred Paces, zh: 九百步}
description:
  en: Bring Ida to the gold flag, where a tollman stands. She has 5 points a turn, or half when netted, and a step costs 1 on the road but 3 in the marsh.
  zh: 把艾达带到金旗处，那儿站着一个税丁。她每回合有 5 点移动力，走大路一格花 1 点，走沼泽花 3 点，被网住就只剩一半。
hint:
  en: Whoever wades takes 2 more from every blow, so let Ida shove a man off the road before the others strike. A netter throws at whoever he can hurt most, so the archer, or a porter who wades, can take the net for her. Keep both near. If they clear the flag, she can step onto it in the same turn.
  zh: 站在沼泽里，每次挨打多受 2 点伤害，所以先让艾达把人推下大路，其他人再动手。撒网手专挑伤得最重的下手，弓手或者站在沼泽里的挑夫都能替她挨这一网。别让他们掉队：他们把旗上的人打倒，她当回合就能站上去。
include: rules.yaml
tutorial: true
opponent: easy

tiles: |
  ff.f.m~~~m.ff
  f..mmm.mm....
  ...======m.m~
  .f.=mm~m=m~mM
  ====.m..===m=
  M..mmm~mmm=~=
  f..~mm~~m.===
  ~...mmm~~m..f
  ~~~m.v.m~~m.f

units:
  - {name: {en: Ida, zh: 艾达}, class: surveyor, at: [1, 4]}
  - {class: porter, at: [2, 4]}
  - {class: archer, at: [0, 4]}
  - {team: red, class: tollman, at: [3, 2], orders: charge}
  - {team: red, class: netter, at: [6, 4], orders: charge}
  - {team: red, class: tollman, at: [10, 6], orders: charge}
  - {team: red, class: tollman, at: [12, 4], orders: hold}

goal: {seize: [12, 4], by: Ida}
rout_wins: false
lose: [{falls: Ida}, {after: 12}]
medals: [{within: 6}, {visit: [5, 8]}]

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
  - when: {turn: 2}
    arrive:
      - {team: red, class: netter, at: [12, 1], orders: charge}
  - when: {turn: 3}
    arrive:
      - {team: red, class: netter, at: [11, 8], orders: charge}
  - when: {enters: [5, 8]}
    say:
      - speaker: {en: Eel-wife, zh: 卖鳝鱼的大娘}
        text:
          en: Market was nine miles off when I married, and now it's ten. I thought it was my knees.
          zh: 我嫁过来那年，赶集是九里路，如今成了十里。我还当是腿脚不行了呢。
      - speaker: {en: Eel-wife, zh: 卖鳝鱼的大娘}
        text: {en: "Give the young lady my stilts. She'll want them, at that rate.", zh: 这副高跷给那姑娘吧。照这么个长法，她用得着。}
    grant: {unit: Ida, move: 1}
  - when: {enters: [12, 4]}
    say:
      - Ida:
          en: Nine hundred again. Somebody has moved the milestones. Well, Master Lovell taught me to measure, and he'll know what to do.
          zh: 又是九百步。有人挪了里程碑。不要紧，我的测量是洛维尔先生教的，他一定有办法。
