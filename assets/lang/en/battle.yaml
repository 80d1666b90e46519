map:
  no_cell: Point at a cell to see what it costs to enter.
  blocked: blocked
  cell: "[{x}, {y}]"
  cover: "Defence {n:+}"
  cost_of: "{movement} cost"
  halt_tag: "Costs {cost} · zone of control: the move ends"
  cost_tag: "Costs {cost}, leaves {left}"
  remedies: "{n} {n:heal|heals} left"
  bonus: "+{n} against {movement}"
  lab: Watch a range being worked out, in the search lab
  edit: Edit this map
  to_editor: Editor
  to_editor_tip: Back to the editor, where all is as you left it
  reloaded: Map reloaded
  changed: The map file has changed
  changed_text: A battle is under way on the old version. Reloading starts it again.
  keep: Keep playing
  reload: Reload the map
  each_turn: "{n:+} a turn"
  next_turn: "Next turn"
  point: "Point at a cell for its costs"

goal:
  blues: "Blue: {goal}"
  rout: Defeat every red unit
  seize: "Take the gold flag"
  survive: Survive {turns} {turns:turn|turns}
  seize_by: "{who} takes the flag"
  defeat: "Defeat {who}"
  falls: "{who} falls"
  after: "Turn {turns} ends with no win"
  seized: "Red takes a blue flag"
  within: "Win by turn {turns}"
  no_losses: "Lose no unit"
  visit: "Visit the starred cell ({place})"
  several: "{n} ways to win"

battle:
  banner: "{team} · turn {n}"
  zones: "Zones of control: a cell next to an enemy ends the move."
  fell: "{team} lost a unit: {unit}"
  draw_in: Draw in {n}
  danger: Danger zone
  danger_tip: Stripes mark every cell that the enemy could strike next turn
  pin: Pin
  pin_tip: Keep this enemy's danger zone on the map
  unpin: Unpin
  wait: Wait
  wait_tip: This unit does no more this turn
  end_turn: End turn
  skip: Skip ahead
  play_on: Let the computer play
  restart: Back to the start
  again: Play again
  players: Who plays
  fast: Fast animations
  result: Result
  saved: A battle is under way here
  saved_text: "You left it in turn {n}. If you start over, it is dropped."
  start_over: Start over
  no_save: This battle cannot be continued
  earlier: Try an earlier battle
  other_save: "The other battle"
  last_turn: "of {n}"
  saved_older: "{text}\nThe map has changed since. Starting over plays the new one."
  next: "Next"
  next_tip: "Select the next unit that is still to act"
  opponent: "Opponent: {level}"
  players_tip: "Choose who plays each team, and how well"
  danger_short: "Danger"

player:
  is_person: Person
  is_easy: "Easy"
  is_hard: "Hard"
  note: Two people can share the mouse. A win is recorded when a person plays blue against the map's own opponent, or a harder one.
  is_master: "Master"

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

lesson:
  select: Click one of your blue units to see how far it can go.
  move: Numbers are the points it would have left. Steer the arrow with the mouse, and click to walk.
  attack: "A ringed unit is within reach. Point at it to see what would happen."
  forecast: There are no dice, so this is exactly what will happen. Click to do it.
  enemy: This is where that enemy can go and strike. Click one of your own units to go on.
  spent: "This unit has had its turn. The dashed range is for its next one."
  danger: Switch on the danger zone. Wait just outside the stripes, and you will strike first.
  end_turn: All your units have acted. Click End turn.
  watch: Now red moves. Click anywhere on the map to skip ahead.
  undo: Forests and forts add to defence. Try anything, since Undo takes back any move.
  over: The battle is over.
  zones: "Zones of control: stepping next to an enemy ends the move, whatever points are left. Such cells have an orange stop sign."
  got_it: "Got it"
  risk: "The red darts show who could strike here next turn, and for how much."
  lethal: "A skull means that the unit could fall here next turn. Look for a blue cell."
  too_far: "That is too far for one turn. The white arrow ends where the points run out."
  next: "Some units are still to act. Click Next to find one, or just drag it where it should go."
  log: "Dots show how red just moved, and the panel lists it. Click a blue unit to go on."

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

dialogue:
  next: "Go on"
  skip: "Skip"

trait:
  aim: "Aim"
  aim_tip: "+1 attack for every 2 points left when it strikes."
  brace: "Brace"
  brace_tip: "+1 defence for every 2 points left, until its next turn."
  charge: "Charge"
  charge_tip: "+1 attack for every 2 cells between where it began and where it strikes from."
  hit_and_run: "Hit and run"
  hit_and_run_tip: "After striking, it may spend the points left."
  shove: "Shove"
  shove_tip: "Its blow pushes the target one cell back, before any counter. With no room there, +3 damage."
  attack_gain: "attack +{n}"
  defense_gain: "defence +{n}"

orders:
  hold: "Holds"
  hold_tip: "It never moves, and strikes what is within reach."
  wait: "Waits"
  wait_tip: "It stays until it can strike, or until it or one of its group is struck or wakes."
  guard: "Guards"
  guard_tip: "It keeps within one move of the ringed cell."
  reach: "Advances"
  reach_tip: "It makes for the ringed cell."
  charge: "Reckless"
  charge_tip: "It attacks at any price."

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

risk:
  ground: "the ground {n}"
  safe: "Safe here next turn"
  hurt: "Could then lose {n} of {health}"
  lethal: "Lethal: {n} damage, {health} health"
  more: "{damage} from {n} more"
  too_vast: "Too many enemies reach too far to count the risk."
  falls: "It would fall at once"
  unknown: "Risk unknown"
  shared: "One falls or runs, and frees its cell."
  tag_lethal: "Lethal: {n}"
  tag_hurt: "Could lose {n}"

log:
  moved: "{unit} moved {n} {n:cell|cells}"
  struck: "{unit} hit {target} for\u00a0{n}"
  defeated: "{unit} defeated {target}"
  healed: "{unit} healed {target} by\u00a0{n}"
  ground_healed: "{unit} regained {n} by resting"
  ground_hurt: "{unit} lost {n} to the ground"
  arrived: "{unit} arrived"
  and_fell: "{deed}, and fell"
  and_took: "{deed}, took\u00a0{n}"
  tab_log: "Last moves"
  tab_briefing: "Briefing"
  fell_here: "{unit} ({team}) fell here."
  passed: "{go}: nobody moved"
  braced: "{deed} (brace {n})"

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
  pinned: "A pinned enemy, and its own danger zone."
  lethal: "Lethal: the selected unit could fall here."
  attacker: "On an enemy: what it could take, on the cell that you point at."
  trail: "A dotted trail: where an enemy has just come from."
  grave: "A unit fell here."
  script: "A medal, or other news of this map. Point at a sign to read it."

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

state:
  over: "The battle is over"
  thinking: "The computer is thinking…"
  paused: "The computer is waiting"
  moving: "The computer is moving"
  to_act: "{n} of {army} still to act"
  all_acted: "All have acted"

unused:
  title: "An attack is unused"
  one: "{unit} could still attack {target} this turn, moving first if need be."
  several: "{unit} could still attack {target} this turn, moving first if need be. Others could attack too."
  look: "Show me"
  end: "End turn"
  never: "End, and stop asking"
  flag_title: "Your flag is open"
  flag: "{unit} can reach the flag next turn, and you would lose. Stand on it, block the way, or defeat that unit."
