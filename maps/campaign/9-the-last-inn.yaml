# A walled inn, one mile from the capital, at night.
# The idea: a siege. Each wave is a pair with its own way of opening a door, so no one defender suits them all.
# The inn's people hold the west door, but not for long alone.
# The later waves make for the chest, so whoever stands on it needs the others' help.
name: {en: The Last Inn, zh: 最后一家客栈}
description:
  en: Keep the enemy off the Chain's chest, and the Landlady alive, for 7 turns. Her lads fight beside you. Walls stop shots.
  zh: 守住装准链的箱子，护住老板娘，撑过 7 回合。她的伙计会帮你打。墙挡得住箭石。
hint:
  en: Each pair needs both its halves, so go out and fell the frailer one. Keep Hob away from crossbows and rams, and spare the lads a heal. A shove calls off a ram's blow, and not even an ironclad climbs out of a pond.
  zh: 每一对敌人都是缺一不可，出门先打掉脆的那个。别让老霍去挡弩手和撞槌，也给伙计们留一份药。推一把，撞槌就撞不成了；铁甲兵掉进塘里，也爬不上来。
include: rules.yaml
theme: night
opponent: hard

terrain:
  X: {blocks_shots: true}
  "~": {name: {en: Horse pond, zh: 饮马塘}, deadly: true}
  c: {name: {en: Chest, zh: 箱子}, look: chest, cost: 1}
  v: {name: {en: Stable, zh: 马棚}}
  k: {name: {en: Kitchen, zh: 灶房}, look: village, cost: 1, heal: 5}

classes:
  lad: {name: {en: Inn lad, zh: 伙计}, look: militia, health: 22, move: 3, bonus: {}}
  landlady: {base: healer, name: {en: Innkeeper, zh: 店家}, look: villager, health: 22, move: 3, heal: 6}

tiles: |
  ff..f..=..f..ff
  f......=......f
  ..f.XXXGXXX.f..
  ....X_____X....
  .h..X_____X.~f.
  ====G__c__G====
  ....X_____X..~M
  .f..Xk____X.h..
  ....XXXXXXX....
  f..f.......f.vf
  fff...ff....fff

units:
  - {name: {en: Ida, zh: 艾达}, class: surveyor, at: [7, 4]}
  - {name: {en: Hob, zh: 老霍}, class: gatekeeper, at: [8, 5]}
  - {name: {en: Pim, zh: 皮姆}, class: postboy, at: [8, 6]}
  - {name: {en: Juno, zh: 朱诺}, class: poacher, at: [7, 6]}
  - {name: {en: Maud, zh: 莫婆婆}, class: keeper, at: [6, 4]}
  - {class: porter, at: [8, 4]}
  - {name: {en: The Landlady, zh: 老板娘}, team: green, class: landlady, at: [5, 7], orders: {guard: [6, 6]}}
  - {team: green, class: lad, at: [4, 5], orders: {guard: [5, 5]}}
  - {team: green, class: lad, at: [5, 5], orders: {guard: [5, 5]}}
  - {team: red, class: ram, at: [14, 5], orders: charge}
  - {team: red, class: crossbow, at: [14, 4], orders: charge}
  - {team: red, class: soldier, at: [0, 5], orders: charge}
  - {team: red, class: hook, at: [0, 6], orders: charge}

goal: {survive: 7}
rout_wins: false
lose: [{falls: Ida}, {falls: The Landlady}, {seized: [7, 5]}]
medals: [no_losses, {visit: [13, 9]}]

events:
  - when: {turn: 1}
    say:
      - speaker: {en: Lord Grice, zh: 格赖斯大人}
        text:
          en: I don't want the girl, only ten links of that chain. Then it will agree with my milestones, and we can all go to bed.
          zh: 人我不要，只要那条链子上的十个环。摘掉以后它就跟我的里程碑对上了，大家都好回去睡觉。
      - Maud: {en: "Hob, dear, shut the door.", zh: 小霍，关门。}
      - Hob: {en: "There's three of them, ma'am.", zh: 婆婆，门有三扇呢。}
  - when: {turn: 2}
    arrive:
      - {team: red, class: bruiser, at: [6, 0], orders: charge}
      - {team: red, class: cutthroat, at: [9, 0]}
  - when: {turn: 3}
    arrive:
      - {team: red, class: rider, at: [0, 5], orders: {reach: [7, 5]}}
      - {team: red, class: netter, at: [0, 4]}
  - when: {turn: 4}
    arrive:
      - {team: red, class: ironclad, at: [13, 5], orders: {reach: [7, 5]}}
      - {team: red, class: drummer, at: [14, 5]}
  - when: {turn: 5}
    change: [{at: [7, 8], to: _}, {at: [8, 8], to: _}]
    arrive:
      - {team: red, class: catapult, at: [8, 10]}
      - {team: red, class: ram, at: [8, 9], orders: {reach: [7, 5]}}
  - when: {turn: 5}
    say:
      - Juno: {en: "They're through the south wall. That makes four.", zh: 南墙给凿穿了。这下有四扇了。}
  - when: {turn: 6}
    arrive:
      - {team: red, class: bruiser, at: [6, 0], orders: charge}
      - {team: red, class: cutthroat, at: [9, 0]}
  - when: {turn: 7}
    say:
      - speaker: &lovell {en: Master Lovell, zh: 洛维尔先生}
        text: {en: "Ida? I'm outside the wall. I have spent three nights looking for the mistake in your sum.", zh: 艾达？我在墙外头。你那道题，我挑了三个晚上的错。}
      - Ida: {en: "And?", zh: 挑着了吗？}
      - {speaker: *lovell, text: {en: "I shall be at court in the morning. Do try to be alive.", zh: 明早我也上朝。你可得活着来。}}
  - when: {enters: [13, 9]}
    say:
      - en: In the stable are twenty sheets of figures in Lovell's hand, and a candle, still warm.
        zh: 马棚里散着二十张算纸，是洛维尔的笔迹。旁边的蜡烛还是温的。
      - Pim: {en: "He's left his horse, too. It's better than mine.", zh: 他的马也留下了，比我那匹强。}
    grant: {unit: Pim, move: 1}
