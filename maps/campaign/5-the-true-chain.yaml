# The desert, where the standard of length is kept from rust.
# Brings in the cutthroat, as a third side: whoever strikes first wins, and Grice's men bleed as well.
# The pass is reinforced just as Maud reaches it, which is when whoever went to the well is missed.
name: {en: The True Chain, zh: 准链}
description:
  en: Bring Maud, who heals but cannot fight, to the gold flag. The yellow cutthroats rob both sides. They strike hard, and nobody strikes back.
  zh: 把莫婆婆护送到金旗处，她不能打，但会治伤。黄方的刺客两边都抢，下手狠，挨了刀还没法还手。
hint:
  en: In the open any blow fells a cutthroat, but on the rocks he lives to answer. Stand further from him than Grice's men do, and he works for you. The guard is far softer off his fort.
  zh: 平地上的刺客一下就倒，躲在山石上的却能活下来还手。站得比格赖斯的人离他远，他就替你干活。守关的重甲兵离了要塞就好打多了。
include: rules.yaml
grid: hex
theme: desert
zone_of_control: true
opponent: hard

terrain:
  s: {name: {en: Dunes, zh: 沙丘}, look: sand, cost: {foot: 2, horse: 2, wing: 1}}
  v: {name: {en: Well, zh: 水井}, look: well}

tiles: |
  ^ ^ h s s . . s s h ^ ^ ^ . . =
   ^ . . s s . . s s . h . ^ . = .
  . + . . s s . . . . . . . + . h
   . = . . s h ^ h s s . . = ^ ^ ^
  . . = . . s ^ ^ s s . = = . s s
   h . = . . s h s . . = . . s s s
  s s . = = . . M . = = . f . s h
   s s . . = = = = = . . f ~ f s ^
  s s s . . . s s . . s s f s v ^
   ^ s s s . h s h ^ s s s s s ^ ^

units:
  - {name: {en: Maud, zh: 莫婆婆}, class: keeper, at: [1, 2]}
  - {name: {en: Ida, zh: 艾达}, class: surveyor, at: [2, 4]}
  - {name: {en: Hob, zh: 老霍}, class: gatekeeper, at: [2, 3]}
  - {name: {en: Pim, zh: 皮姆}, class: postboy, at: [0, 3]}
  - {name: {en: Juno, zh: 朱诺}, class: poacher, at: [1, 3]}
  - {class: porter, at: [2, 2]}
  - {team: red, class: tollman, at: [11, 4], orders: wait, group: road}
  - {team: red, class: ram, at: [11, 3], orders: wait, group: road}
  - {team: red, class: crossbow, at: [12, 4], orders: wait, group: road}
  - {team: red, class: guard, at: [13, 2], orders: hold}
  - {team: red, class: netter, at: [14, 1], orders: {guard: [14, 1]}}
  - {team: yellow, class: cutthroat, at: [7, 9], orders: charge}

goal: {seize: [15, 0], by: Maud}
rout_wins: false
lose: [{falls: Maud}, {falls: Ida}, {after: 10}]
medals: [{within: 8}, no_losses, {visit: [14, 8]}]

events:
  - when: {turn: 1}
    say:
      - Maud:
          en: A hundred links, and forty years I've oiled them. The Chain goes where I go, young woman, and I do not run.
          zh: 一百个链环，我上了四十年的油。丫头，链在人在。还有，我可不跑。
      - Juno: {en: "Waiting for us again. Either they're very clever, or somebody's telling them.", zh: 又在前头等着。要么他们会算卦，要么有人报信。}
  - when: {turn: 2}
    arrive:
      - {team: yellow, class: cutthroat, at: [15, 6], orders: charge}
      - {team: yellow, class: cutthroat, at: [14, 9], orders: charge}
  - when: {turn: 2}
    say:
      - speaker: {en: Cutthroat, zh: 刺客}
        text: {en: "We take a penny in every penny. But we take it from everybody, and we never call it a mile.", zh: 我们是见一文抢一文。可我们谁都抢，也从不说是按里收的。}
  - when: {turn: 3}
    arrive:
      - {team: yellow, class: cutthroat, at: [2, 0], orders: charge}
  - when: {turn: 4}
    say:
      - Maud:
          en: The Chain was last borrowed twenty years ago. Such a polite man. He brought it back with ninety links muddy, and ten quite clean.
          zh: 上回有人来借准链，还是二十年前。那人可客气了。还回来的时候，九十个环沾着泥，十个干干净净。
      - Ida: {en: "Master Lovell will know who that was.", zh: 洛维尔先生一定知道那人是谁。}
    arrive:
      - {team: yellow, class: cutthroat, at: [9, 0], orders: charge}
      - {team: yellow, class: cutthroat, at: [7, 4], orders: charge}
  - when: {turn: 5}
    arrive:
      - {team: yellow, class: cutthroat, at: [15, 6], orders: charge}
      - {team: red, class: crossbow, at: [15, 0], orders: {guard: [14, 1]}}
  - when: {turn: 6}
    arrive:
      - {team: red, class: netter, at: [15, 0], orders: charge}
  - when: {enters: [14, 8]}
    say:
      - speaker: {en: Water-seller, zh: 卖水人}
        text:
          en: The well is a mile from the road, so I charge for a mile. No, I would rather you didn't check.
          zh: 这口井离大路一里，我就照一里收脚钱。别，您还是别量了。
      - speaker: {en: Water-seller, zh: 卖水人}
        text: {en: "Here, a flask for the old lady. It's medicinal, if you put that tape away.", zh: 来，这壶水送给老太太。您把尺子收起来，它就包治百病。}
    grant: {unit: Maud, remedies: 1}
  - when: {enters: [15, 0]}
    say:
      - Ida: {en: "Pim, write that we have the Chain, and are on our way to the Observatory.", zh: 皮姆，写信：准链到手了，我们这就去观象台。}
      - Juno: {en: "I do wish you wouldn't.", zh: 我看，这封还是别写了吧。}
