forecast:
  tag_hit: Deals {n}
  tag_both: Deals {n}, takes {back}
  tag_defeat: "Defeats it"
  tag_heal: Heals {n}
  hit: takes {n}
  healed: regains {n}
  healer: uses one heal
  counter: takes {n} back
  no_counter: no counter-blow
  falls: falls
  tag_shove: "shoves"

sum:
  attack: "attack"
  bonus: "bonus"
  aim: "aim"
  charge: "charge"
  defense: "defence"
  cover: "cover"
  brace: "brace"
  least: "to make 1"
  no_room: "no room"
  exposed: "exposed"

why:
  title: "It cannot go there"
  in_range: "In range: the cheapest way costs {cost} of {points}."
  orders: "The way costs only {cost} of {points}, but its orders keep it from there."
  taken: "{unit} ({team}) stands there."
  impassable: "{terrain} is blocked to {movement} units."
  no_way: "No way leads there: blocked ground cuts it off."
  enemy: "Enemies block every way. {unit} stands on the cheapest, which costs {cost}."
  too_dear: "The cheapest way costs {cost}, but {terrain} costs {price} to enter: more than it has in a turn."
  zone: "The cheapest way costs only {cost} of {points}, but a zone of control ends the move. That way takes {n} turns."
  too_far: "The cheapest way costs {cost} points, and it has {points}. That way takes {n} turns."
  shortcut: "A way of {cost} crosses ground that it can never afford."
  tag_too_far: "Costs {cost}: {n} turns"
  tag_zone: "Zone of control: {n} turns"
  quicker: "Another way takes only {n}."
  tag_quicker: "By the gold dots: {n} turns"
  title_strike: "Out of reach this turn"
  tag_strike: "Out of reach: {n} turns"

script:
  win: "You win by any of these:"
  lose: "You lose if:"
  medals: "Medals:"
  item: "• {what}"
  author: "By {name}"
  explained: "{name}: {what}"
  event: "Something happens when a blue unit stops here."
  arrival: "{when}: {name} ({team}) arrives here."
  change: "{when}: this ground becomes {name}."
  win_note: "A way for blue to win: {what}."
  lose_note: "A way for blue to lose: {what}."
  medal_note: "Medal: {what}."
  medal_done: "{what}: done"
  medal_missed: "{what}: missed"
  medal_earned: "Done: {what}. Win, and the medal is yours."

guide:
  page_controls: "Controls"
  page_marks: "Marks"
  page_fighting: "Fighting and classes"
  class: "Class"
  health: "Health"
  attack: "Attack"
  defense: "Defence"
  move: "Points"
  reach: "Reach"
  movement: "Moves by"
  special: "Special"
  heals: "Heals {n}, {times} times"

mark:
  range: "In range, with that many points left."
  edge: "The edge of the range: no points left."
  halt: "A zone of control: next to an enemy, so the move ends here."
  swords: "Can be struck, but not reached."
  target: "Can be attacked. A green ring: can be healed."
  later: "The range of a unit that has acted: for its next turn."
  flag: "Blue wins at the gold flag; red at a blue pennant."
  danger: "The danger zone: an enemy could strike here next turn."
  lethal: "Lethal: the selected unit could fall here."
  attacker: "On an enemy: what it could take, on the cell that you point at."
  trail: "A dotted trail: where an enemy has just come from."
  script: "A medal, or other news of this map. Point at a sign to read it."
