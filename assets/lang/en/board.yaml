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
  tag_pull: "pulls"
  tag_deadly: "{push} into deadly ground"
  deadly: "It ends up in {terrain}, which is deadly to {movement} units."
  tag_no_counter: "no counter"
  tag_no_blow: "Gives up its blow"
  tag_later: "Next turn: {what}"
  later: "Lands as its next turn begins, on whoever stands there then."
  tag_called_off: "Calls off a wound-up blow"
  tag_into_blow: "A wound-up blow then takes {n}"
  others: "{trait}: {lost} to those beside it."
  tag_hits_friend: "Hurts your own side!"
  tag_fells_friend: "Fells one of your own side!"
  hits_friend: "It also hurts {friends}!"
  fells_friend: "It also fells {friends}!"
  tag_snare: "snares"
  snare: "Snared: {next} {next:point|points} next turn."
  tag_relay: "Hands over {gain}: {now} to move with"
  relay: "Gets {gain} more: {now} {now:point|points} this turn"
  to_select: "This ends the giver's turn. To select the friend instead, right-click first."

ground:
  blocks_shots: "blocks shots"
  deadly: "deadly"
  deadly_to: "deadly: {who}"

floating:
  missed: "Miss"
  joined: "Joins {team}"
  orders: "New orders: {what}"

sum:
  attack: "attack"
  bonus: "bonus"
  aim: "aim"
  charge: "charge"
  defense: "defence"
  cover: "cover"
  brace: "brace"
  pierce: "pierce"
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
  tag_quicker: "By the gold trail: {n} turns"
  unseen: "It is near enough, but {terrain} blocks the shot."
  tag_unseen: "Out of sight"
  must_stand: "It would have to move first, and it cannot strike in a turn in which it has moved."
  tag_must_stand: "Cannot move and strike"
  title_strike: "Out of reach this turn"
  tag_strike: "Out of reach: {n} turns"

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
  safe: "Light blue: the unit can go there, and nobody can hurt it there."
  harmful: "Striped blue: it can go there, but could get hurt."
  lethal: "Dark and cross-hatched: it can go there, but could fall."
  later: "A grey range: where a unit could go next turn. An enemy's is red."
  danger: "A red edge: the danger zone. The enemy can reach all of it, as things stand."
  arrow: "The way that it would walk, and the points left. Hold P to see them on every cell."
  trail: "Small arrows: the rest of a way that takes more turns, or where an enemy just came from."
  target: "An orange ring: you can attack it. A green one: you can heal or help it."
  attacker: "A red dart: this enemy could strike the cell that you point at."
  friend: "A red frame: if this friend falls or is shoved, that cell gets worse."
  wound_up: "Cross-hairs: a wound-up blow will land here. A red number is what it would take."
  doomed: "A skull: this unit could fall where it is. On the ground: a push there would be deadly."
  unit: "A unit's health. It turns grey once it has had its turn. In a net, it has half its points."
  signs: "Flags, hearts, stars and other signs: point at one to read it."
