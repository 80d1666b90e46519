map:
  blocked: blocked
  cell: "[{x}, {y}]"
  cover: "Defence {n:+}"
  cost_of: "{movement} cost"
  halt_tag: "Costs {cost} · zone of control"
  cost_tag: "Costs {cost}, leaves {left}"
  remedies: "{n} {n:heal|heals} left"
  bonus: "+{n} against {movement}"
  lab: "Search lab"
  lab_tip: "Watch a range being worked out, in the search lab"
  edit: Edit this map
  to_editor: Editor
  to_editor_tip: Back to the editor, where all is as you left it
  reloaded: Map reloaded
  changed: The map file has changed
  changed_text: A battle is under way on the old version. Reloading starts it again.
  keep: Keep playing
  reload: Reload the map
  each_turn: "{n:+} a turn"
  next_turn: "Where it could go next turn"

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
  no_losses: "Lose no blue unit"
  visit: "Visit the starred cell ({place})"
  several: "{n} ways to win"
  rout_any: "Defeat every enemy"
  seized_any: "An enemy takes a blue flag"
  flags: "Hold {n} of {total} flags"
  flags_lost: "The enemy holds {n} of {total} flags"
  flags_at: "Hold {n} of {total} flags when turn {turns} ends"
  flags_lost_at: "The enemy holds {n} of {total} flags when turn {turns} ends"
  or_sooner: "{what}, or {n} sooner"
  or_from: "{what}, or {n} from turn {turns} on"
  every: "Meet every goal"
  all: "Meet {n} of {total} goals"
  all_lost: "{n} of {total} setbacks happen"

battle:
  banner: "{team} · turn {n}"
  zones: "Zones of control: a cell next to an enemy ends the move."
  fell: "{team} lost a unit: {unit}"
  draw_in: Draw in {n}
  danger: Danger zone
  danger_tip: "Shows every cell that the enemy could strike next turn"
  wait: Wait
  wait_tip: This unit does no more this turn
  end_turn: End turn
  skip: Skip ahead
  play_on: Let the computer play
  restart: Back to the start
  again: Play again
  players: "Change the opponent"
  fast: Fast animations
  result: Result
  saved: A battle is under way here
  saved_text: "You left it in turn {n}. If you start over, you cannot go back to it."
  start_over: Start over
  no_save: This battle cannot be continued
  earlier: Try an earlier battle
  other_save: "The other battle"
  last_turn: "of {n}"
  saved_older: "{text}\nThe map has changed since. Starting over plays the new one."
  next: "Next"
  next_tip: "Select the next unit that is still to act"
  opponent: "{n:Opponent|Opponents}: {level}"
  teams: "Change the players"

player:
  is_person: Person
  is_easy: "Easy"
  is_hard: "Hard"
  note: Two people can share the mouse. A win is recorded when a person plays blue against the map's own opponent, or a harder one.
  is_master: "Master"
  about_person: "Played with the mouse."
  about_easy: "A beginner: greedy and careless."
  about_hard: "Looks ahead, and never misses a win."
  about_master: "The same rules, and more thought."
  title: "Who plays"

lesson:
  select: Click one of your blue units to see how far it can go.
  move: "It can go anywhere in the blue. Steer the arrow with the mouse, and click to walk."
  attack: "A ringed unit is within reach. Point at it to see what would happen."
  forecast: There are no dice, so this is exactly what will happen. Click to do it.
  enemy: "That enemy can walk inside the white line, and strike up to the red one. Click one of yours to go on."
  spent: "This unit has had its turn. The grey range is for its next one."
  danger: "Switch on the danger zone. Wait just outside its red edge, and you will strike first."
  end_turn: All your units have acted. Click End turn.
  watch: Now red moves. Click anywhere on the map to skip ahead.
  undo: Forests and forts add to defence. Try anything, since Undo takes back any move.
  over: The battle is over.
  zones: "Zones of control: stepping next to an enemy ends the move, whatever points are left."
  got_it: "Got it"
  risk: "Stripes mean that it could get hurt here. The red darts show by whom."
  lethal: "It could fall here next turn. Light blue cells are safe."
  too_far: "That is too far for one turn. The white arrow ends where the points run out."
  next: "Some units are still to act. Click Next to find one, or just drag it where it should go."
  log: "Small arrows show how red just moved, and the panel lists it. Click a blue unit to go on."

dialogue:
  next: "Go on"
  skip: "Skip"

trait:
  aim: "Aim"
  aim_tip: "+1 attack for every 2 movement points left when it strikes."
  brace: "Brace"
  brace_tip: "+1 defence for every 2 movement points left, until its next turn."
  charge: "Charge"
  charge_tip: "+1 attack for every 2 cells between where it began and where it strikes from."
  hit_and_run: "Hit and run"
  hit_and_run_tip: "After striking, it may spend the points left."
  shove: "Shove"
  shove_tip: "Its blow pushes the target one cell back, before any counter. With no room there, +3 damage."
  pierce: "Pierce"
  pierce_tip: "Its blow ignores the target's defence and brace, but not its cover."
  no_counter: "No counter"
  no_counter_tip: "Its blow draws no counter."
  move_or_strike: "Move or strike"
  move_or_strike_tip: "It cannot strike in a turn in which it has moved."
  pull: "Pull"
  pull_tip: "Its blow draws the target one cell towards it, before any counter, if there is room."
  splash: "Splash"
  splash_tip: "Every other unit next to the target, friend or foe, takes half a blow."
  snare: "Snare"
  snare_log: "{unit} snared {target}"
  snare_tip: "Its target has half of its movement points in its next turn."
  wind_up: "Wind-up"
  wind_up_log: "{unit} wound up a blow"
  wind_up_tip: "It marks a cell, and the blow lands as its next turn begins, on whoever stands there. Moving or defeating it calls the blow off."
  relay: "Relay"
  relay_log: "{unit} handed its points to {target}"
  relay_tip: "It can hand its movement points left to a friend beside it who has not moved yet."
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

log:
  moved: "{unit} moved {n} {n:cell|cells}"
  struck: "{unit} hit {target} for\u00a0{n}"
  defeated: "{unit} defeated {target}"
  healed: "{unit} healed {target} by\u00a0{n}"
  ground_healed: "{unit} regained {n} by resting"
  ground_hurt: "{unit} lost {n} to the ground"
  arrived: "{unit} arrived"
  and_pushed: "{deed} and moved it"
  of_team: "{team}'s {unit}"
  and_fell: "{deed}, and fell"
  and_took: "{deed}, took\u00a0{n}"
  tab_log: "Last moves"
  tab_briefing: "Briefing"
  passed: "{go}: nobody moved"
  braced: "{deed} (brace {n})"
  by_trait: "{deed} ({trait})"
  missed: "{unit}'s blow hit nobody"
  deadly: "{unit} fell into deadly ground"
  joined: "{unit} joined {what}"
  granted: "{unit} gained {what}"
  reordered: "{unit} has new orders: {what}"
  left: "{unit} left the field"

state:
  over: "The battle is over"
  thinking: "The computer is thinking…"
  paused: "The computer is waiting"
  moving: "The computer is moving"
  to_act: "{n} of {army} still to act"
  all_acted: "All have acted"

when:
  turn: "In turn {turns}"
  enters: "When {who} stops at the marked {place}"
  falls: "When {who} falls"
  meets: "When {first} or {second} stops beside the other"
  won: "After the win"
  of_team: "{who} ({team})"
  any_of: "a {team} unit"

here:
  enters: "When {who} stops here"

effect:
  note: "{when}: {what}."
  say: "someone speaks"
  change: "the ground changes"
  arrive: "more units arrive"
  join: "{who} joins {what}"
  grant: "{who} gains {what}"
  orders: "{who} gets new orders ({what})"
  leave: "{who} leaves"
  its_cause: "that unit"
  no_orders: "none"
  nothing: "nothing"
  health: "health\u00a0+{n}"
  attack: "attack\u00a0+{n}"
  defense: "defence\u00a0+{n}"
  move: "movement\u00a0+{n}"
  heal: "healing\u00a0+{n}"
  remedies: "heals\u00a0+{n}"

script:
  win: "You win by any of these:"
  lose: "You lose if:"
  medals: "Medals:"
  item: "• {what}"
  author: "By {name}"
  explained: "{name}: {what}"
  arrival: "{when}: {name} ({team}) arrives here."
  change: "{when}: this ground becomes {name}."
  win_note: "Blue's goal: {what}."
  lose_note: "Blue loses if: {what}."
  medal_note: "Medal: {what}."
  medal_done: "{what}: done"
  medal_missed: "{what}: missed"
  medal_earned: "Done: {what}. Win, and the medal is yours."
  flag_free: "Nobody holds it yet."
  flag_held: "Blue's side holds it now."
  flag_lost: "An enemy of blue holds it now."
  part: "{part} ({whole})"
  part_item: "   – {what}"
  held: "{what} ({n} held)"
  so_far: "{what} ({n} so far)"
  rout_too: "Defeating every enemy also wins."
  no_rout: "Defeating every enemy is not enough."
  against: "{first} against {second}"
  ally: "{team} is your ally."
  enemy: "{team} is your enemy."
  blues_win: "Blue wins by any of these:"
  blues_lose: "Blue loses if:"
  blues_medals: "Blue's medals:"
