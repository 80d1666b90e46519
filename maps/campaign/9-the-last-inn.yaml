# A walled inn, one mile from the capital, at night.
# The idea: a siege. There are more doors than good defenders, but the way across the yard is short.
name: {en: The Last Inn, zh: 最后一家客栈}
description:
  en: Keep the enemy off the Chain's chest until dawn, 8 turns from now. Each wave is marked a turn ahead, so cross the yard to meet it. Arrows fly over walls, and the kitchen heals.
  zh: 守住装准链的箱子，撑过 8 回合到天亮。每一波敌人都会提前一回合标出，穿过院子去迎。箭能越墙，灶房能疗伤。
include: rules.yaml
theme: night
opponent: hard

terrain:
  c: {name: {en: Chest, zh: 箱子}, look: chest, cost: 1}
  v: {name: {en: Stable, zh: 马棚}}
  k: {name: {en: Kitchen, zh: 灶房}, look: village, cost: 1, heal: 5}

tiles: |
  ff..f..=..f..ff
  f......=......f
  ..f.XXXGXXX.f..
  ....Xk____X....
  .h..X_____X..f.
  ====G__c__G====
  ....X_____X..M.
  .f..X_____X.h..
  ....XXXXXXX....
  ~~.f.......f.vf
  ~~~~..ff....fff

units:
  - {name: {en: Ida, zh: 艾达}, class: surveyor, at: [7, 4]}
  - {name: {en: Hob, zh: 老霍}, class: gatekeeper, at: [6, 5]}
  - {name: {en: Pim, zh: 皮姆}, class: postboy, at: [8, 6]}
  - {name: {en: Juno, zh: 朱诺}, class: poacher, at: [7, 6]}
  - {name: {en: Maud, zh: 莫婆婆}, class: keeper, at: [6, 4]}
  - {class: porter, at: [8, 4]}
  - {team: red, class: soldier, at: [14, 5]}
  - {team: red, class: tollman, at: [14, 4]}
  - {team: red, class: archer, at: [14, 6]}
  - {team: red, class: tollman, at: [0, 5]}

goal: {survive: 8}
lose: [{falls: Ida}, {seized: [7, 5]}]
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
      - {team: red, class: rider, at: [0, 5]}
  - when: {turn: 3}
    arrive:
      - {team: red, class: soldier, at: [7, 0]}
      - {team: red, class: archer, at: [6, 0]}
  - when: {turn: 4}
    arrive:
      - {team: red, class: tollman, at: [14, 5]}
  - when: {turn: 5}
    change: {at: [7, 8], to: _}
    arrive:
      - {team: red, class: soldier, at: [8, 10]}
      - {team: red, class: soldier, at: [9, 10]}
  - when: {turn: 5}
    say:
      - Juno: {en: "They're through the south wall. That makes four.", zh: 南墙给凿穿了。这下有四扇了。}
  - when: {turn: 6}
    arrive:
      - {team: red, class: rider, at: [14, 5]}
      - {team: red, class: rider, at: [0, 5]}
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
