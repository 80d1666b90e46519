# The game's own campaign: a walk from the last milestone to the first, one idea a battle.
name: {en: The Short Mile, zh: 缺斤短里}
description:
  en: A mile is a thousand paces, and the toll is a penny a mile. Then a junior surveyor counts.
  zh: 一里一千步，过路一里一文钱。直到有个小测量员真的数了一遍。
battles:
  - 1-nine-hundred-paces.yaml
  - 2-the-toll-bar.yaml
  - 3-stop-thief.yaml
  - 4-poachers-wood.yaml
  - 5-the-true-chain.yaml
  - 6-the-observatory.yaml
  - 7-the-winding-river.yaml
  - 8-firewood.yaml
  - 9-the-last-inn.yaml
  - 10-milestone-zero.yaml
journey:
  map: journey.yaml
  places: [[10, 15], [16, 15], [21, 15], [27, 14], [26, 9], [20, 9], [12, 10], [12, 4], [18, 4], [25, 4]]
