# A first chapter: a leader who must survive, a seated boss, enemies who wait, riders in turn 3,
# a village and some dialogue. docs/scenarios.md explains every key.
name: {en: The Stolen Keep, zh: 失落的城堡}
description:
  en: Gorm sits on Elin's throne. His men wait until you come near, so draw them out one group at a time.
  zh: 戈姆占据了艾琳的王座。他的手下会等你靠近才动，不妨一批一批地引出来。
author: Farstep
theme: dusk
opponent: hard

terrain:
  v: {name: {en: Village, zh: 村庄}, cost: 1, defense: 1, heal: 5}
  T: {name: {en: Throne, zh: 王座}, cost: 1, defense: 2}
  G: {name: {en: Gate, zh: 城门}, look: gate, cost: 1}

classes:
  # Traits make the number on each cell matter: the lady hits harder from a run-up,
  # and the pikeman is tougher for every step that he does not take.
  lady: {name: {en: Lady, zh: 女领主}, look: leader, attack: 12, traits: [charge]}
  pikeman: {base: guard, name: {en: Pikeman, zh: 长枪兵}, move: 4, traits: [brace]}

tiles: |
  ff..v..~~.fXXXXX
  f...=..~~..X...X
  ....=.f~~..X.T.X
  ..f.=..~~h.X...X
  ==========.XXGXX
  ...f...~~=====..
  h......~~..f.=.f
  hh.f..~~~....=ff

units:
  - {name: {en: Elin, zh: 艾琳}, class: lady, at: [2, 4], color: "#e8c14a"}
  - {name: {en: Bram, zh: 布拉姆}, class: pikeman, at: [3, 4]}
  - {class: soldier, at: [2, 5]}
  - {class: archer, at: [1, 4], traits: [aim]}
  - {class: rider, at: [3, 2]}
  - {class: healer, at: [1, 5]}
  # One group wakes together: step into the range of one, and both come.
  - {team: red, class: soldier, at: [10, 4], orders: wait, group: bridge}
  - {team: red, class: archer, at: [11, 5], orders: wait, group: bridge}
  - {team: red, class: soldier, at: [13, 3], orders: {guard: [13, 3]}, move: 2}
  - {name: {en: Gorm, zh: 戈姆}, team: red, class: guard, at: [13, 2], orders: hold, boss: true}

goal: {seize: [13, 2], by: Elin}
lose: [{falls: Elin}, {after: 15}]
medals: [{within: 10}, no_losses, {visit: [4, 0]}]

events:
  - when: {turn: 1}
    say:
      - Elin: {en: "That is my father's keep, and Gorm has his boots on the table.", zh: 那是我父亲的城堡，戈姆却把靴子翘在桌上。}
      - Bram: {en: "Then let me go first, my lady. If you fall, there is nobody to give it back to.", zh: 那就让我走在前面，小姐。您要是倒下，城堡就没人可还了。}
  - when: {enters: [4, 0]}
    say:
      - speaker: {en: Villager, zh: 村民}
        text: {en: "Gorm took our grain. Take my daughter along: she never misses.", zh: 戈姆抢走了我们的粮食。带上我女儿吧，她箭无虚发。}
    arrive: [{class: archer, at: [5, 0], traits: [aim]}]
  # An event speaks before it acts. So the riders come in one event, and Bram sees them in the next.
  - when: {turn: 3}
    arrive:
      - {team: red, class: rider, at: [13, 7]}
      - {team: red, class: rider, at: [12, 7]}
  - when: {turn: 3}
    say:
      - Bram: {en: "Riders on the south road! Spears to the front.", zh: 南边路上有骑兵！长矛上前。}
  - when: {falls: Gorm}
    say:
      - Gorm: {en: "It was a hard chair, anyway.", zh: 反正这椅子也硌得慌。}
