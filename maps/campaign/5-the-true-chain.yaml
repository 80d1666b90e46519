# The desert, where the standard of length is kept from rust.
# The idea: an escort. Maud is slow and cannot fight, and the raiders come from every side in turn.
name: {en: The True Chain, zh: 准链}
description:
  en: Bring Maud to the gold flag. She is slow and cannot fight, but she heals. Raiders are marked a turn before they come, so keep the others between them and her.
  zh: 把莫婆婆护送到金旗处。她走得慢，不能打，但会治伤。追兵到来前一回合会有标记，让其他人挡在她和追兵之间。
include: rules.yaml
grid: hex
theme: desert
zone_of_control: true
opponent: hard

terrain:
  s: {name: {en: Dunes, zh: 沙丘}, look: sand, cost: {foot: 2, horse: 2, wing: 1}}
  v: {name: {en: Well, zh: 水井}}

tiles: |
  ^ ^ h s s . . s s h ^ ^ h . . =
   ^ . . s s . . s s . h . . . = .
  . + . . s s . . . . . . . = . h
   . = . . s h ^ h s s . . = . s s
  . . = . . s ^ ^ s s . = = . s s
   h . = . . s h s . . = . . s s s
  s s . = = . . M . = = . f . s h
   s s . . = = = = = . . f ~ f s ^
  s s s . . . s s . . s s f v s ^
   ^ s s s . s s h ^ s s s s s ^ ^

units:
  - {name: {en: Maud, zh: 莫婆婆}, class: keeper, at: [1, 2]}
  - {name: {en: Ida, zh: 艾达}, class: surveyor, at: [2, 4]}
  - {name: {en: Hob, zh: 老霍}, class: gatekeeper, at: [2, 3]}
  - {name: {en: Pim, zh: 皮姆}, class: postboy, at: [2, 5]}
  - {name: {en: Juno, zh: 朱诺}, class: poacher, at: [1, 3]}
  - {class: porter, at: [2, 2]}
  - {team: red, class: tollman, at: [9, 6], orders: {guard: [9, 6]}}
  - {team: red, class: tollman, at: [9, 2], orders: {guard: [9, 2]}}
  - {team: red, class: soldier, at: [13, 2], orders: wait, group: pass}
  - {team: red, class: archer, at: [14, 1], orders: wait, group: pass}

goal: {seize: [15, 0], by: Maud}
lose: [{falls: Maud}, {falls: Ida}, {after: 10}]
medals: [{within: 7}, no_losses, {visit: [13, 8]}]

events:
  - when: {turn: 1}
    say:
      - Maud:
          en: A hundred links, and forty years I've oiled them. The Chain goes where I go, young woman, and I do not run.
          zh: 一百个链环，我上了四十年的油。丫头，链在人在。还有，我可不跑。
      - Juno: {en: "Waiting for us again. Either they're very clever, or somebody's telling them.", zh: 又在前头等着。要么他们会算卦，要么有人报信。}
  - when: {turn: 2}
    arrive:
      - {team: red, class: rider, at: [4, 9]}
  - when: {turn: 3}
    arrive:
      - {team: red, class: flyer, at: [12, 9]}
  - when: {turn: 4}
    say:
      - Maud:
          en: The Chain was last borrowed twenty years ago. Such a polite man. He brought it back with ninety links muddy, and ten quite clean.
          zh: 上回有人来借准链，还是二十年前。那人可客气了。还回来的时候，九十个环沾着泥，十个干干净净。
      - Ida: {en: "Master Lovell will know who that was.", zh: 洛维尔先生一定知道那人是谁。}
    arrive:
      - {team: red, class: rider, at: [0, 4]}
  - when: {turn: 5}
    arrive:
      - {team: red, class: tollman, at: [7, 9]}
  - when: {turn: 6}
    arrive:
      - {team: red, class: tollman, at: [0, 4]}
  - when: {enters: [13, 8]}
    say:
      - speaker: {en: Water-seller, zh: 卖水人}
        text:
          en: The well is a mile from the road, so I charge for a mile. No, I would rather you didn't check.
          zh: 这口井离大路一里，我就照一里收脚钱。别，您还是别量了。
  - when: {enters: [15, 0]}
    say:
      - Ida: {en: "Pim, write that we have the Chain, and are on our way to the Observatory.", zh: 皮姆，写信：准链到手了，我们这就去观象台。}
      - Juno: {en: "I do wish you wouldn't.", zh: 我看，这封还是别写了吧。}
