# Every word that the game shows. {n:one|many} picks a form by the number n.

terrain:
  plain: Plain
  road: Road
  fort: Fort
  forest: Forest
  hill: Hill
  mountain: Mountain
  water: Water
  wall: Wall
  marsh: Marsh
  sand: Sand
  snow: Snow
  ice: Ice
  lava: Lava
  ground: Ground
  village: "Village"
  throne: "Throne"
  door: "Door"
  gate: "Gate"
  chest: "Chest"
  floor: "Floor"

class:
  soldier: Soldier
  archer: Archer
  guard: Guard
  healer: Healer
  rider: Rider
  flyer: Flyer
  boat: "Boat"
  mage: "Mage"
  leader: "Leader"

problem:
  warning: "warning: {cause}"
  where: "{file}, line {line}, column {column}"
  cannot_open: Mend the file and save it, and the map will open.
  last_good: The file has errors. This is its last good version.
  warnings: The map works, but is this what you meant?
  toggle: Show or hide the file's problems
  hide: Hide
  more: "there are more problems from here on: mend those above first"

file:
  missing: "there is no such file"
  no_such_map: "there is no such file, and no map of that name: {advice}"
  folder: "this is a folder: name a map file inside it"
  special: "this is not an ordinary file"
  unreadable: "the file cannot be read: {reason}"
  too_big: "the file is larger than {limit} MB, the most that a map may be"
  encoding: "this is not text in UTF-8, UTF-16 or GBK: save the file as UTF-8"
  western: "the file was read as Western (Windows-1252) text: if this letter looks wrong, save it as UTF-8"
  maybe_gbk: "the file was read as UTF-8, but could be GBK: if this letter looks wrong, save it as UTF-8"
  empty: "the file is empty: a map needs `tiles: |` with rows of terrain under it"
  not_a_map: "this is not a map: start with `tiles: |` and indent the rows under it"
  is_cat: "this is a Circle the Cat board, and a tactics map is needed here"
  is_tactics: "this is now a tactics map: go back and open it again"
  newer: "the map is in format {version}, and this Farstep reads up to format {ours}: update Farstep"
  not_utf8: "this is not UTF-8 text: in your editor choose Save as, with the encoding UTF-8"

limit:
  depth: "lists and mappings are nested more than {limit} deep"
  values: "the file holds more than {limit:,} values once its aliases are expanded"
  outside_tiles: "the file holds more than {limit:,} values outside `tiles`"
  side: "a map may be at most {limit:,} cells wide and {limit:,} tall"
  units: "a map may have at most {limit:,} units"
  list: "this list may have at most {limit:,} items"

yaml:
  control: "there is an invisible control character ({code}) here: delete it"
  second_document: "a second map starts here: remove the `---` above, or give it a file of its own"
  unknown_alias: "`*{name}` stands for nothing: write `&{name}` earlier in the file, or put the text in quotes"
  tag: "a value that starts with `!` is a YAML tag, which maps do not use: remove it, or put the text in quotes"
  backslash: "a backslash has a meaning inside double quotes: use single quotes"
  open_quote: "this quote is never closed"
  open_bracket: "this bracket is not closed, or a comma is missing inside it"
  no_colon: "this line needs `key: value`; if it is a row of tiles, indent it like the others"
  after_bar: "start the rows on the line after `|`, all indented alike"
  indent: "this line does not line up with its neighbours, or the line above lacks a colon: indent the keys of one entry alike, and no row less than the first"
  other: "this cannot be read as YAML ({detail}): if it is text, put it in quotes"

typo:
  wide: "`{typed}` is full-width punctuation: type `{meant}` with the input method off"
  wide_space: "this is a full-width or non-breaking space: type an ordinary one"
  wide_indent: "this line is indented with a full-width or non-breaking space: use ordinary spaces"
  tab: "this line is indented with a tab: use spaces"
  space: "`{typed}` needs a space after it"
  fence: "this line came along from a web page or a chat, and is not part of the map: delete it"
  equals: "write `key: value`, with a colon in place of `=`"
  quote: "`{typed}` has a meaning in YAML: write it in quotes, as {meant}"

key:
  unknown: "unknown key `{typed}`: {advice}"
  twice: "`{key}` is given twice, first on line {line}: keep one"
  not_a_word: "a key must be a word"
  after_comma: "the comma before `{typed}` starts a new key: put the whole text in quotes"

value:
  did_you_mean: "did you mean `{word}`?"
  choose_from: "choose from {choices}"
  missing: "`{key}` has no value: give it one, or remove it"
  hash: "`#` starts a comment, so this value is empty: write it in quotes, as \"{typed}\""
  cut_by_hash: "`{typed}` is a comment, not part of the text: to keep it, put the whole text in quotes"
  number: "`{typed}` must be a whole number from {least} to {most}"
  keyword: "`{typed}` is not known here: {advice}"
  switch: "`{typed}` must be `true` or `false`"
  color: "`{typed}` is not a colour: write one like \"#bfe6f5\", in quotes"
  cell: "a cell is two whole numbers, column and then row, like `[3, 4]`"
  mapping: "expected keys and values here, like `{{key: value}}`, not `{typed}`"
  text: "expected text here: put it in quotes"
  language: "`{typed}` is not a language: write `{{en: …, zh: …}}`, or put the whole text in quotes"
  goal: "the goal is one of `rout`, `{{seize: [x, y]}}`, `{{survive: turns}}` and `{{defeat: name}}`, or a list of them, each in braces of its own"
  lose: "a way to lose is one of `{{falls: name}}`, `{{after: turns}}` and `{{seized: [x, y]}}`, each in braces of its own"
  medal: "a medal is one of `{{within: turns}}`, `no_losses` and `{{visit: [x, y]}}`"
  orders: "orders are one of `hold`, `wait`, `charge`, `{{guard: [x, y]}}` and `{{reach: [x, y]}}`"
  when: "`when` is one of `{{turn: n}}`, `{{enters: [x, y]}}` and `{{falls: name}}`"

tiles:
  missing: "the map has no `tiles`: add `tiles: |` with rows of terrain under it"
  none: "`tiles` has no rows: indent at least one under it"
  no_bar: "write `tiles: |` and put the rows under it; without the `|`, YAML joins them into one"
  not_a_row: "a row is text or a list of symbols: put it in quotes"
  not_one_symbol: "each cell is one character, not `{typed}`"
  row_runs_on: "this row runs on to the next line: start each row with `- `"
  hash_in_list: "`#` starts a comment here, so these cells are lost: put the row in quotes, or use `X` for walls"
  empty_cell: "a cell is empty here: write `.` for plain"
  two_digits: "`{typed}` would be two cells: for a cost above 9, define a symbol under `terrain`"
  comment: "a comment cannot stand among the rows: move it above `tiles`"
  near_symbol: "unknown symbol `{typed}`: did you mean `{meant}`?"
  unknown_symbol: "unknown symbol `{typed}`: define it under `terrain`, or use one of . = + f h ^ ~ X 1-9"
  ragged: "this row has {count} {count:cell|cells}, but the others have {width}"
  vanished: "the row `{typed}` is indented less than the others, so YAML takes it for a comment: indent it like them"

terrain_entry:
  symbol: "a symbol is one character, and not a space or a comma: `{typed}` will not do"
  no_cost: "this terrain needs a `cost`"
  no_foot: "give at least the cost on `foot`: `horse` and `wing` pay the same unless you give theirs"
  cost: "a cost is a whole number from 1 to {most}, or `blocked`, not `{typed}`"

unit:
  not_a_list: "`units` is a list: start each unit with `- `"
  no_at: "this unit needs a place, like `at: [3, 4]`"
  reach: "`reach` is the least and the greatest distance, from 1 to 20, like `[2, 3]`"
  movement_is_a_kind: "`movement` is a kind, such as `foot`, `horse` or `wing`: movement points go under `move`"
  base_circle: "following `base` from this class leads round in a circle: base one of them on a built-in class"

playability:
  off_map: "[{x}, {y}] is off the map, which runs from [0, 0] to [{last_x}, {last_y}], column first"
  blocked: "{unit} cannot stand on {terrain} at [{x}, {y}]: cells count from 0, column first"
  shared: "{unit} and {other} both stand at [{x}, {y}]: move one"
  stuck: "{unit} can never move: every cell beside it is blocked or costs too much"
  no_remedies: "{unit} has `heal` but no `remedies`, so it can never heal"
  goal_in_sandbox: "with one team the map is a sandbox, and the goal does not count: add a unit of the other team"
  goal_taken: "a blue unit starts on the cell to seize"
  goal_cut_off: "no blue unit can reach the goal at [{x}, {y}]"
  no_attackers: "no blue unit can attack, so red can never be routed"
  enemy_cut_off: "no blue unit can get at the red {unit}, so red can never be routed"
  goal_too_far: "blue cannot reach the goal within {n} {n:turn|turns}, and so long without a blow is a draw: bring it nearer, or raise `draw_after`"
  enemy_too_far: "the armies cannot meet within {n} {n:turn|turns}, and so long without a blow is a draw: bring them nearer, or raise `draw_after`"
  own_unit: "{name} is blue, and blue cannot attack its own"
  not_blue: "{name} is not blue, and only blue can seize the goal"
  never_entered: "no blue unit can get to this cell, so this can never happen"
  never_seized: "no red unit can get to this cell, so this can never happen"
  seized_at_once: "a red unit starts on this cell, so blue loses as its first turn ends"
  too_late: "there is no turn after turn {n}, so this event can never happen"
  lost_first: "blue loses by `after` before it can have survived so long"
  win_is_loss: "the fall of {name} is both a win and a loss, and the loss counts"
  empty_event: "this event has no `say`, `arrive` or `change`, so it does nothing"
  arrives_too_late: "{name} arrives only in this event, so it can never happen"
  bad_post: "{unit} cannot stand on the cell that it is to reach"
  idle_trait: "{unit} cannot attack, so a trait for striking does nothing"
  never_wakes: "{unit} cannot attack and has no `group`, so it waits until it is struck"
  blocked_own: "{unit} cannot stand on {terrain} at [{x}, {y}]: move it, or give that terrain a `cost` for `{movement}`"

movement:
  foot: Foot
  horse: Horse
  wing: Wing

team:
  blue: Blue
  red: Red

number:
  health: Health
  attack: Attack
  heal: Healing
  defense: Defence
  move: Movement points
  reach: "Reach: how far away it can act"

common:
  back: Back
  ok: OK
  close: Close
  help: Help
  cancel: Cancel
  undo: Undo
  redo: Redo
  tip_with_key: "{tip}  ({key})"

board:
  fit: Show the whole map
  zoom_in: Zoom in
  zoom_out: Zoom out

menu:
  title: Farstep
  motto: How far can you go?
  continue: Continue
  maps: Battles and maps
  cat: Circle the Cat
  lab: Search lab
  new_map: Make a map
  quit: Quit
  saved: "{name}, turn {n}"
  replays: "Replays"

maps:
  shelf_battles: Battles
  won: Won in {n} {n:turn|turns}
  shelf_puzzles: Cat puzzles
  circled: Won in {n} {n:move|moves}
  helped: Won with help
  shelf_examples: Examples
  shelf_yours: Your maps
  folder: Open my folder
  drop: Drop a map file on the window to open it.
  none: "You have no maps yet. Any .yaml file in this folder will show here:\n{folder}"
  no_file_manager: "The folder could not be opened. It is {folder}"
  problem: "Line {line}: {cause}"
  under_way: "Under way: turn {n}"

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
  seized: "Red takes the blue flag"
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
  tag_defeat: "Deals {n}: defeats"
  tag_heal: Heals {n}
  hit: takes {n}
  healed: regains {n}
  healer: uses one heal
  counter: takes {n} back
  no_counter: no counter-blow
  falls: falls
  tag_shove: "shoves"

ending:
  title_won: Victory!
  title_lost: Defeat
  title_draw: A draw
  title_team: "{team} wins"
  rout: "{team} defeated the last enemy in turn {n}."
  seize: "{team} seized the flag in turn {n}."
  survive: "{team} held out for {n} {n:turn|turns}."
  draw: "No blow was struck for too long: a draw in turn {n}."
  next: Next battle
  undo: Undo
  leave: Leave
  defeat: "{team} defeated its chief foe in turn {n}."
  falls: "A unit that blue had to keep fell in turn {n}."
  after: "Blue ran out of time in turn {n}."
  seized: "{team} seized the blue flag in turn {n}."
  unfinished: "Stopped, undecided, after turn {n}: `--turns` raises the limit."
  watch: "Watch replay"
  turns: "{n:Turn|Turns}"
  survivors: "{n:Survivor|Survivors}"
  losses: "{n:Loss|Losses}"
  defeated: "{n:Enemy|Enemies} defeated"
  team_losses: "{team}'s losses"
  standing: "{n} of {total} left"
  missed: "Missed: {what}"
  review: "Where did I go wrong?"
  helped: "Won with the coach's help, and recorded apart."
  helped_campaign: "Won with the coach's help: it leads on, but sets no turns or medals."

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
  lethal: "A red frame or a skull means that the unit could fall here next turn. Look for a blue cell."
  too_far: "That is too far for one turn. The white arrow ends where the points run out."
  next: "Some units are still to act. Click Next to find one, or just drag it where it should go."
  log: "Dots show how red just moved, and the panel lists it. Click a blue unit to go on."

store:
  damaged: "{file} is damaged and cannot be read. It has been left as it is."
  newer: "{file} was written by a newer Farstep: update the game to use it. It has been left as it is."
  unreadable: "{file} cannot be read ({reason}). It has been left as it is."
  unwritable: "Could not save {file} ({reason}). You can play on, but this will not be kept."
  mismatch: "{file} no longer leads to the position in which it was saved. It was written by a Farstep with other rules, or has been edited. It has been left as it is."
  beside: "Another battle on this map is saved too, perhaps in another window. Both are kept."

cat:
  moves: "{n} {n:move|moves}"
  best: "Your best: {n}"
  best_helped: "Your best with help: {n}"
  dealing: Looking for a board that can be won…
  thinking: Thinking…
  proven: "This board is proven winnable: {n} first {n:block wins|blocks win} against any cat. Block one cell a turn, and keep the cat off the lawn."
  was_proven: This board could be won from the start. Hint or Coach will say whether it still can.
  unwinnable: This board cannot be won against best play.
  still_won: "The game is still won: {n} {n:block keeps|blocks keep} it so."
  may_slip: The game is lost against best play. But this cat is not perfect, and may yet slip.
  hopeless: The game is lost, since this cat makes no mistakes. Undo to get the win back.
  unknown: "Unknown: this position is too big to solve in a few seconds."
  guessed: This position was too big to solve, so the cat took the clever cat's step.
  mistake: Move {n} threw the win away. You blocked the crossed cell; any ticked cell would have held.
  never_won: "You did nothing wrong: this board was lost from the start."
  hint: Hint
  hint_tip: A star marks a block that keeps the win
  review: Where did I go wrong?
  retry: Retry
  new: New board
  next_puzzle: Next puzzle
  new_short: Next
  new_short_tip: A new board, or the next puzzle
  coach: Coach
  coach_tip: Ticks every block that keeps the win
  lines: Lines of sight
  lines_tip: "What the classic cat sees: large dots on clear lines, a cross where a line is blocked, and an arrow on the line that it would take now"
  cat_caption: Cat
  level_classic: Classic
  level_classic_tip: Sees only along straight lines
  level_clever: Clever
  level_clever_tip: Finds the shortest way round your blocks
  level_perfect: Perfect
  level_perfect_tip: Never makes a mistake
  board_caption: Board
  grade_easy: Easy
  grade_easy_tip: At least 13 first blocks win
  grade_normal: Normal
  grade_normal_tip: From 4 to 12 first blocks win
  grade_hard: Hard
  grade_hard_tip: At most 3 first blocks win
  puzzles: Puzzles
  daily: Daily
  daily_tip: The board of the day, the same for everyone
  daily_title: Board of the day
  code: Code
  code_tip: Share this board, or play one that was shared
  code_title: "{code}"
  code_text: This is the board's code. Anyone who enters it gets the same board.
  copy: Copy
  copied: Copied {code}
  not_copied: "There is no clipboard here. The code is {code}"
  enter_code: Enter a code
  bad_code: That is not a board's code. Check it for a wrong or missing character.
  won: Circled!
  won_text: You trapped the cat in {n} {n:move|moves}.
  lost: The cat got away
  lost_text: It reached the lawn after {n} {n:move|moves}.

lab:
  method_rings: Ring by ring
  method_depth: Depth first
  method_cheapest: Cheapest first
  split: Side by side
  points: Points
  play: Play
  pause: Pause
  step: One step on
  back: One step back
  restart: Back to the start
  end: On to the end
  speed: "{n:,} {n:step|steps} a second"
  visits: visits to cells
  tries: steps tried
  found: in range
  start_rings: "Ring by ring: each round takes one more step from the cells that the last round reached. Click a cell to start there."
  start_depth: "Depth first: walk every path until its points run out, then back up and try another. Click a cell to start there."
  start_cheapest: "Cheapest first: always go on from the cell with most points left. The game's own search takes this order."
  round: "Round {round}: go on from the gold cells, which the last round reached."
  visit_rings: Take [{x}, {y}] from this round, with {n} left, and try its neighbours.
  visit_depth: Walk on to [{x}, {y}], with {n} left, and mark it as on the path.
  visit_cheapest: Of the gold cells, [{x}, {y}] has most left, {n}. Try its neighbours.
  leave: Nothing is left to try from [{x}, {y}]. Unmark it and back up.
  record: "[{x}, {y}] is reached for the first time: record {n} left."
  improve: "[{x}, {y}] is reached again with more left, {n} and not {old}. The work beyond it must be done again."
  no_better: This way leaves {n} on [{x}, {y}], which has {old} already. Nothing changes.
  no_better_depth: This way leaves {n} on [{x}, {y}], which has {old} already. Depth first walks on all the same.
  too_dear: "[{x}, {y}] costs more than is left."
  blocked: "[{x}, {y}] is blocked."
  on_path: "[{x}, {y}] is on the path already, and a path never crosses itself."
  done: "Done: {n} {n:cell is|cells are} in range, and {improved} had to be improved on the way."
  cut_short: Stopped after {n:,} steps, with paths still to walk. The range may be incomplete. Try fewer points.
  method_astar: "A*"
  method_distances: "Distance map"
  move_start: "Move start"
  slow: "a step in {n} s"
  reached: "cells reached"
  queue: "Waiting"
  path: "The path"
  more: "and {n:,} more"
  start_astar: "A*: go on from the cell whose cost so far, plus a guess at the rest, is least. Click a cell to move the flag."
  start_distances: "A distance map: cheapest first, from every flag at once. Click a cell to add a flag, or to take one away."
  visit_astar: "[{x}, {y}] looks best: {n} so far and a guess of {guess} make {sum}."
  visit_distances: "Of the gold cells, [{x}, {y}] is nearest to a flag, at {n}. Try its neighbours."
  target: "[{x}, {y}] has a flag, so it starts at 0."
  record_cost: "[{x}, {y}] is reached for the first time: record a cost of {n}."
  improve_cost: "[{x}, {y}] is reached again for less, {n} and not {old}."
  no_better_cost: "This way to [{x}, {y}] costs {n}, and it has {old} already. Nothing changes."
  trace: "The flag is reached. Follow the way back, through [{x}, {y}]."
  done_astar: "Done: the cheapest way costs {cost}, and took {n} {n:visit|visits} to find."
  no_way: "Done: no cell is left waiting, so there is no way to the flag."
  done_distances: "Done: {n} {n:cell has|cells have} a cost to the nearest flag. Point at one to follow it downhill."
  too_large: "Stopped after {n:,} steps. Try a smaller map."

editor:
  play: Play
  play_tip: Try the map as it is now, without saving
  save: Save
  tab_terrain: Terrain
  tab_units: Units
  tab_map: Map
  brush_tip: Brush
  fill_tip: Fill a patch
  pick_tip: Pick terrain from the map
  pan_tip: Move the view
  place: Place
  select: Select
  range: Unit's range
  range_tip: Shows how far the selected unit can go while you paint
  on_brush: On the brush
  none_chosen: Click a unit on the map to change it, or drag it to move it.
  rename: Name
  remove: Remove
  move: Move points
  unit_name: The unit's name
  rename_map: The map's name
  needs_name: A map needs a name.
  grid_square: Squares
  grid_hex: Hexes
  width: Width
  height: Height
  type_size: Enter a size…
  size_title: Width x height
  bad_size: Give two numbers from 1 to {most}, like 20x15.
  zones: Zones of control
  zones_tip: Entering a cell next to an enemy ends the move
  goal: Blue's goal
  goal_rout: Rout
  goal_seize: Seize
  goal_survive: Survive
  turns: Turns
  flag: The flag is at [{x}, {y}]. Click the map to move it.
  hint_brush: Click or drag to paint. The wheel zooms, and the right button drags the view.
  hint_fill: Click to paint a whole patch of one terrain.
  hint_pick: Click a cell to put its terrain on the brush.
  hint_pan: Drag to move the view.
  hint_place: Click a free cell to place a unit, or a unit to change it.
  hint_select: Click a unit to change it and see its range. Drag it to move it.
  hint_map: Width and height change at the right and the bottom. More has the other edges.
  warnings: "{n} warnings: {cause}"
  blocked: "{unit} cannot stand on {terrain}."
  under_unit: The unit there could not stand on that, so its cell stays.
  units_cut_off: "{n} {n:unit was|units were} cut off. Undo brings {n:it|them} back."
  saved: Saved {file}
  saved_copy: "Saved in your own folder, as {file}"
  save_copy: Save a copy
  not_saved: The map was not saved
  offer_copy: "{cause} Your edits can go into a copy in your own folder instead."
  aliases: The file shares values through anchors and aliases (& and *), so this edit would change other parts of it too.
  unusual: The file is laid out in a way that these edits cannot be written into.
  would_break: "With these edits the file would not load: {cause}."
  disk: "The file cannot be written: {reason}."
  unsaved: Save your edits?
  unsaved_text: The map has edits that are not saved yet.
  discard: Discard
  stay: Keep editing
  conflict: Another program has changed the file, and you have unsaved edits here. Saving yours as a copy keeps both.
  take_file: Discard mine
  cannot_open: This file cannot be edited
  rectangle_tip: "Rectangle"
  copy_tip: "Copy, mirror and paste ground"
  hint_rectangle: "Drag from corner to corner to paint a rectangle."
  hint_copy: "Drag a rectangle over the ground that you want to copy."
  hint_paste: "Click to paste, as often as you like. Units are not copied."
  hint_edges: "Units, goals and events move with the ground. On hexes, rows at the top go in twos."
  clip: "Copied: {width} x {height} cells"
  paste: "Paste"
  mirror_across: "Mirror left to right"
  mirror_down: "Mirror top to bottom"
  grew_across: "The map gained a column, so that its hexes keep their shape."
  grew_down: "The map gained a row, so that its hexes keep their shape."
  too_large_to_mirror: "Mirrored hexes need one more row or column, and the map is as large as it may be."
  done: "Done"
  more: "More…"
  more_tip: "Description, theme, edges and mirror, Save as, a blank map"
  more_title: "The whole map"
  description: "Description"
  description_note: "A sentence or two, shown in the list of maps."
  long_description: "This description is longer than {most} characters, so change it in the file."
  edges: "Edges and mirror"
  edges_note: "Grow or shrink the map on any side, or flip all of it."
  size_is: "The map is {width} x {height} cells."
  edge_left: "Left edge"
  edge_right: "Right edge"
  edge_top: "Top edge"
  edge_bottom: "Bottom edge"
  save_as: "Save as…"
  save_as_title: "Save as"
  save_as_note: "A new file in your folder. Its shared rules and pictures go with it."
  bad_file_name: "Give a name of up to 60 characters, without slashes or signs such as : * ?"
  file_exists: "That name is taken in your folder. Choose another."
  blank: "Blank map"
  blank_note: "Start a new map of plain ground, with no units."
  blank_name: "My Map"
  number_title: "{label}"
  bad_number: "A whole number from {least} to {most}."
  unit_more: "More…"
  unit_more_tip: "Numbers, bonuses, look, traits and orders"
  page_numbers: "Numbers"
  page_bonus: "Bonuses"
  page_look: "Look"
  page_traits: "Traits"
  page_orders: "Orders"
  unit_health: "Health"
  unit_move: "Move points"
  unit_attack: "Attack"
  unit_defense: "Defence"
  unit_heal: "Health a heal gives"
  unit_remedies: "Heals in a battle"
  unit_least: "Least reach"
  unit_most: "Greatest reach"
  unit_movement: "Kind of movement"
  bonus_note: "Extra attack against a kind of movement, or against a class."
  boss: "Boss"
  boss_tip: "It wears a crown. Its numbers stay as they are."
  has_image: "Its own picture, named in the file, shows in place of the look."
  orders_none: "No orders"
  orders_none_note: "The computer does as it thinks best. Orders never bind a person."
  orders_hold: "Hold"
  orders_hold_note: "Never moves, and strikes what is within reach."
  orders_wait: "Wait"
  orders_wait_note: "Stays until it can strike, or it or its group is struck or wakes."
  orders_guard: "Guard"
  orders_guard_note: "Keeps within one move of a cell that you click."
  orders_reach: "Reach"
  orders_reach_note: "Makes for a cell that you click, and stays there."
  orders_charge: "Reckless"
  orders_charge_note: "Attacks at any price."
  group: "Group"
  group_is: "Group: {group}"
  group_note: "Any word. Units that wait in one group wake together."
  groups: "On this map: {groups}"
  point_guard: "Click the cell that {unit} is to guard."
  point_reach: "Click the cell that {unit} is to make for."
  point_seize: "Click the cell that blue must seize."
  point_seized: "Click the cell that red must not take."
  point_visit: "Click the cell that blue is to visit."
  goals: "Goals…"
  goals_tip: "Several goals, ways to lose and medals"
  goals_title: "Winning and losing"
  see_goals: "Click Goals, below, to see how blue wins."
  section_goal: "Goals"
  section_goal_note: "Any one of these wins for blue. A rout always does."
  section_lose: "Ways to lose"
  section_lose_note: "Any one of these loses for blue. Losing every unit always does."
  section_medals: "Medals"
  section_medals_note: "Each is an extra honour for a win."
  add: "Add one"
  kind_rout: "Rout"
  kind_seize: "Seize"
  kind_survive: "Survive"
  kind_defeat: "Defeat"
  kind_falls: "A unit falls"
  kind_after: "Out of time"
  kind_seized: "Red seizes"
  kind_within: "Quick win"
  kind_no_losses: "No losses"
  kind_visit: "Visit"
  row_rout: "Defeat every red unit"
  row_seize: "Seize this cell"
  row_survive: "Survive this many turns"
  row_defeat: "Defeat this unit"
  row_falls: "This unit falls"
  row_after: "This turn ends with no win"
  row_seized: "Red takes this cell"
  row_within: "Win by this turn"
  row_no_losses: "Lose no unit"
  row_visit: "Visit this cell"
  anyone: "Any blue unit"
  who: "Which unit?"
  who_blue: "Blue units with a name of their own show here. Name one in the Units tab."
  who_red: "Red units with a name of their own show here. Name one in the Units tab."
  who_any: "Units with a name of their own show here. Name one in the Units tab."
  name_taken: "A goal or an event names {name}, so only one unit can be called that."
  name_needed: "A goal or an event names {name}, so this unit needs a name."
  event_needs_unit: "An event happens when {name} falls, so that unit must stay. Change the event in the file first."
  event_needs_cell: "An event uses the cell [{x}, {y}], so it cannot be cut off. Change the event in the file first."
  dropped_goal: "{n} {n:goal|goals} named what is gone, and {n:was|were} dropped."
  dropped_lose: "{n} {n:way|ways} to lose named what is gone, and {n:was|were} dropped."
  dropped_medals: "{n} {n:medal|medals} named what is gone, and {n:was|were} dropped."
  dropped_orders: "{n} {n:unit|units} lost {n:its|their} orders, whose cell was cut off."
  both: "{first} {rest}"
  new_terrain: "New…"
  new_terrain_tip: "Make a kind of terrain of your own"
  change_terrain: "Change…"
  change_terrain_tip: "Change the terrain on the brush, all over this map"
  new_terrain_title: "New terrain"
  terrain_title: "The terrain written as {symbol}"
  terrain_name: "The terrain's name"
  name_is: "Name: {name}"
  terrain_needs_name: "This terrain needs a name."
  terrain_costs: "Cost to enter (below 1 is blocked)"
  terrain_effects: "For a unit that stands there"
  terrain_defense: "Defence"
  terrain_heal: "Heals"
  terrain_damage: "Hurts"
  effects_note: "It heals and hurts as that unit's go begins."
  stands_on_it: "{unit} starts or arrives on {terrain}, and could no longer stand there."
  theme: "Theme"
  theme_day: "Day"
  theme_dusk: "Dusk"
  theme_night: "Night"
  theme_winter: "Winter"
  theme_desert: "Desert"

settings:
  title: Settings
  language: Language
  language_system: System
  language_en: English
  language_zh: 简体中文
  chinese: Chinese
  size: Interface size
  size_limited: The window is too small for all of that size, so the interface is as large as fits.
  full_screen: Full screen
  animation: Animations
  animation_slow: Slow
  animation_normal: Normal
  animation_fast: Fast
  animation_none: None
  volume: Volume
  font: Font file
  system_font: The system's fonts
  font_advice: Give the path of a .ttf, .otf or .ttc file, or drop the file on the window. Leave it empty for the system's fonts.
  bad_font: "{file} is not a font file that can be read."
  no_chinese_font: "There is no font for Chinese here. Install Noto Sans CJK (on Debian and Ubuntu: fonts-noto-cjk), or name a font file in the settings."
  defaults: "{cause} The default settings are in use."
  end_turn_warning: "Ask before ending a turn with attacks unused"

crash:
  title: Something went wrong
  logged: "An unexpected error occurred. The details are in {file}"
  not_logged: "An unexpected error occurred, and its log could not be written: {error}"
  saved: "{log}\nAny battle was saved: choose Continue. Any edited map is under Your maps."
  not_saved: "{log}\nNot all could be saved: the latest changes may be lost."

# A title, then lines of `what | how`.
help:
  menu: |
    Farstep
    Battles and maps | Eight battles against the computer, cat puzzles, example maps and your own. The first battle teaches the controls.
    Circle the Cat | Fence the cat in before it reaches the lawn. Every board can be won.
    Search lab | Watch ranges, paths and distance maps being worked out.
    Make a map | Paint a map of your own. It is saved as a YAML file that any text editor can change too.
    Everywhere | The left button does everything. Rest the mouse on a button to see its key. Esc goes back.
  maps: |
    Choosing a map
    Play | Click a card. A gold tag shows your best win.
    Scroll | Drag the list or its bar, or turn the wheel.
    Your maps | Every map and campaign in your folder shows here. You can also drop one on the window.
    Edit | Open a map, and click the pencil at the top.
  replay: |
    Watching a replay
    Watch | Space plays and pauses. Point at a unit to see its numbers.
    Step | Left and Right step by one order, and with Shift by one side's turn. Home and End go all the way.
    Jump | Drag along the bar. Its colours are the sides' turns, and a cross is a unit that fell.
    Play from here | Take over at any point. That battle is not saved, and sets no record.
    Share | Show the file, and send it. It holds the whole map.
  replays: |
    Replays
    Watch | Click a battle. Every one that you finish is recorded.
    Keep | Old replays make way for new ones, unless you keep them.
    From a friend | Drop the file on the window, or put it in the folder.
  broken: |
    A map with errors
    Find it | Each entry gives the line and column, the cause, and a mark under the spot.
    Mend it | Open the file in a text editor, and change it there.
    Save it | Leave this window open. The map shows as soon as it is right.
  map: |
    Battles and maps
    Select | Click any unit to see its range. Numbers are points left. Next (N or Tab) finds a unit that is still to act.
    Move | Steer the arrow and click, or drag the unit. A click out of range lets go.
    Attack or heal | Point at a ringed unit for the exact forecast, and its sum. One click moves and acts.
    Is it safe? | Point at a cell or a target to see who could strike there next turn, and the most that they could take together. A red frame marks where that is lethal.
    Why not there? | Point outside the range to see the way and its cost, or what blocks it.
    Danger zone | Stripes mark every cell that the enemy could strike next turn. Select an enemy and pin it to keep its own zone.
    Last moves | With nothing selected, dots show how the enemy moved. Click a line of the list to find it on the map.
    Teams | Blue faces right, on a light disc. Red faces left, on a dark diamond.
    Look around | Zoom with the wheel or the buttons. Drag the ground to move a large map.
    No risk | Undo takes back anything. The battle is saved after every move.
  fighting: |
    Fighting
    A blow | attack + bonus – defence – the cover of the target's ground. It is always at least 1.
    A counter-blow | A target that survives strikes back, if the attacker is within its reach.
    Zone of control | On some maps, stepping next to an enemy ends the move.
  cat: |
    Circle the Cat
    Your move | Click a free cell to block it. The cat then takes one step.
    Winning | You win when the cat cannot move. It escapes when it reaches the lawn at the edge.
    Advice | Build far from the cat, where it is heading. It walks round blocks that are close.
    Help | Hint stars a block that keeps the win. Coach ticks them all. Results with help are kept apart.
    After a loss | "Where did I go wrong?" goes back to the move that threw the win away.
  lab: |
    The search lab
    Ranges | The first three methods find the cells that these points reach. Each number is the most points left so far.
    Paths | A* finds one way to the flag, and a distance map every cell's way to the nearest flag. Their numbers are costs.
    Marks | The white frame is the start. Gold cells wait, in the order of the list. An orange arrow marks work that had to be done again. A ringed 0 is the edge.
    Watch | Play, pause, or go a step at a time. The slider sets the speed; at its slowest, and when paused, every step is explained.
    Change | Click a cell to start there, or to move a flag. Choose the points, the kind of movement and each side's method.
  editor: |
    The map editor
    Terrain | Choose one, then click or drag. The tools also paint a rectangle, fill a patch, pick from the map, and copy, mirror and paste. New makes terrain of your own.
    Units | Place adds them. Select moves one by dragging, and sets its class, team and movement. More has its numbers, look, traits and orders.
    Map | The name, grid, size and goal. Goals has ways to lose and medals too. More has the description, theme, edges and mirror, Save as and a blank map.
    Check | A unit's range and the danger zone follow your brush. A yellow sign marks a cell with a warning.
    Save | Only your edits change in the file; comments stay. A shipped or read-only map is saved as a copy in your folder.
  campaign: |
    A campaign
    Play | Click a battle to read about it, and again to play. A win opens the next.
    Improve | Each win gives one improvement for one hero, in all later battles. The pencil changes it.
    Replay | Play a won battle again for its medals. Your best result and later progress stay.
    Too hard? | A win against an easier opponent leads on too, but sets no record.

prompt:
  erase: Erase
  clear: Clear
  cut: Cut
  copy: Copy
  paste: Paste

puzzle:
  symbol: "unknown symbol `{typed}`: a cat board has `.` for a free cell, `X` for a block and `C` for the cat"
  shape: "a cat board is square, from 3 x 3 to {most} x {most}, but this one is {width} x {height}"
  one_cat: "a cat board needs exactly one `C`"
  escaped: "the cat starts on the border, so it is out already: move it inward"
  trapped: "the cat cannot move, so the game is over already: free a cell beside it"

# The command line's help, and its complaints of bad usage.
usage:
  farstep: "A tactics game whose maps are YAML files, with Circle the Cat."
  epilog: "With no command, the menu opens. `farstep MAP` is short for `farstep play MAP`."
  heading_usage: "usage: "
  heading_arguments: "positional arguments:"
  heading_options: "options:"
  help: "show this help message and exit"
  version: "show the version and exit"
  lang: "the language of the game and its messages"
  command_play: "play a map or a cat board"
  command_cat: "play Circle the Cat"
  command_new: "write a commented starter map; never overwrites"
  command_edit: "open a map in the editor"
  command_check: "check maps, and explain every problem"
  command_range: "print how far a unit can go"
  command_screenshot: "draw a map as the window would, to a PNG file"
  command_simulate: "play computer against computer"
  map: "a map file, or the name of a shipped map"
  paths: "a map, a campaign, a folder, or a wildcard like *.yaml"
  json: "print JSON"
  level: "the cat (classic, clever, perfect) or the board (easy, normal, hard); give it twice to choose both"
  board_size: "cells to a side (default: 9)"
  board_seed: "the same seed deals the same board"
  daily: "the board of the day"
  code: "the board that has this code"
  new_file: "the file to write"
  unit: "a unit's name, its class, or its cell X,Y"
  origin: "move on foot from this cell, ignoring units; needs --points"
  points: "movement points"
  picture: "the picture to write"
  select: "select this unit"
  picture_size: "in pixels (default: 1280x720)"
  blue: "default: hard"
  red: "default: the map's `opponent`"
  game_seed: "the same seed plays the same game"
  games: "play N games, on seeds from --seed up, and print win rates"
  error: "{command}: error: {cause}"
  argument: "argument {name}: {cause}"
  required: "the following arguments are required: {names}"
  one_required: "one of the arguments {names} is required"
  unrecognized: "unrecognized arguments: {typed}"
  ambiguous: "ambiguous option: {typed} could match {names}"
  not_with: "not allowed with argument {name}"
  needs_value: "expected one argument"
  takes_no_value: "takes no value, but was given {typed}"
  bad_choice: "invalid choice: {typed} (choose from {choices})"
  not_a_number: "expected a whole number, not {typed}"
  not_a_pair: "expected two whole numbers, like {example}"
  out_of_range: "expected a whole number from {least} to {most}"
  needs_points: "--from needs --points"
  bad_size: "each side of --size must be from {least} to {most}"
  turns: "stop a game after N turns (default: {n}, or the map's own limit if that is longer)"
  danger: "add what the enemy could take on each cell, next turn"
  why: "say why that cell is, or is not, in range"
  needs_unit: "--danger needs --unit"
  command_replay: "watch a replay, or print its outcome"
  replay_file: "a .replay file"
  replay_json: "print the outcome as JSON, and open no window"
  record: "write the game to FILE as a replay"
  record_one: "--record takes one game: leave out --games, and choose the game with --seed"
  command_solve: "say whether blue can win in its first turn, and how"

cli:
  hidden: "note: `{name}` names the shipped map, which hides your own {file}: give its path, or rename it"
  empty_folder: "there are no .yaml or .yml files in this folder"
  no_match: "there is no such file, and no map matches it as a wildcard"
  checked: "{checked} checked, {failed} failed: {errors} {errors:error|errors}, {warnings} {warnings:warning|warnings}"
  output_lost: "the output could not be written: {reason}"
  no_display: "there is no display to open a window on; `check`, `range`, `screenshot`, `simulate` and `solve` work without one"
  fine: "{file}: ok: {summary}"
  map: "{width} x {height} {shape}, {units} {units:unit|units}"
  board: "{size} x {size} cat board {code}, {verdict}"
  winnable: "winnable: {n} first {n:block wins|blocks win}"
  unwinnable: not winnable against best play
  unknown: too big to solve, so it is unknown whether it can be won
  square: square
  hex: hex
  no_units: "the map has no units: use `--from X,Y --points N`"
  no_unit: "no unit is called `{name}`: {advice}"
  many_units: "{count} units are called `{name}`, at {places}: give one a `name` of its own, or use `--unit X,Y`"
  range: "From [{x}, {y}] with {points} {points:point|points}: {cells} {cells:cell|cells}. Numbers are points left; @ is the start, * another unit, # blocked."
  sandbox: "the map has only one team, so there is no battle to play: add a unit of the other team"
  progress: game {done} of {total}
  games: "{games} games: blue won {blue} ({blue_share:.0%}), red won {red} ({red_share:.0%}), {draws} drawn ({none_share:.0%}); {mean_turns} turns on average."
  cannot_write: "the file cannot be written: {reason}"
  exists: "the file exists already, and was left as it is: choose another name"
  written: "Wrote {file}"
  not_png: "a screenshot is a PNG: give a file name that ends in `.png`"
  unfinished: "{n} of the draws {n:was|were} stopped at the limit of turns: `--turns` raises it."
  danger: "The most that it could lose before its next turn:"
  no_danger: "No enemy could strike it on any of these cells."
  danger_cell: "[{x}, {y}]: {n} ({who})"
  lethal_cell: "[{x}, {y}]: {n} ({who}): lethal"
  why_way: "The way: {cells}"
  why_stop: "This turn's move ends at {cell}."
  why_obstacle: "It is barred at {cell}."

include:
  outside: "`{typed}` is outside the map's folder: put the file beside the map, or in a folder below it"
  bad: "`{file}`: {cause}"
  too_big: "`{file}` is larger than {limit} MB"
  loop: "`{file}` is being read already, so the includes run in a loop: remove one"
  too_many: "a map may include at most {files} files, of {limit} MB in all"

image:
  unknown: "`{file}` is not a picture in PNG, JPEG, GIF, BMP or WebP"
  too_large: "`{file}` is {width} x {height} pixels, and a side may be at most {limit:,}: scale it down"
  missing: "The picture {file} cannot be used, so the built-in look stands in for it."

movement_entry:
  taken: "`{typed}` cannot name a new kind of movement: choose another word"
  circle: "these kinds of movement follow each other in a circle: make one `blocked`, `foot`, `horse` or `wing`"

event:
  no_when: "this event needs a `when`, like `when: {{turn: 3}}`"
  change: "a change needs a cell and a symbol, like `{{at: [4, 1], to: \"~\"}}`"
  one_speaker: "a line has one speaker: start each with `- `, and put text that has a comma in quotes"
  no_text: "this line has no text: write `{{Name: words}}`"
  many_called: "{count} units are called `{name}`: give each a name of its own"
  no_names: "no unit is called `{name}`: give one that `name`"
  speaker: "no unit is called `{name}`, so the line has no figure: did you mean `{meant}`?"

when:
  turn: "In turn {turns}"
  enters: "When blue stops at the marked {place}"
  falls: "When {who} falls"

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
  win_note: "Blue wins: {what}."
  lose_note: "Blue loses: {what}."
  medal_note: "Medal: {what}."
  medal_done: "{what}: done"
  medal_missed: "{what}: missed"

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

campaign:
  tag: "Campaign: {n} of {count} won"
  won: "{n} of {count} won"
  complete: "Campaign complete!"
  battles: "{n} {n:battle|battles}"
  battle: "Battle {n} of {count}"
  by: "By {author}"
  state_won: "Won"
  state_open: "Next"
  state_locked: "Locked"
  state_broken: "Has errors"
  play: "Play"
  replay: "Play again"
  replay_tip: "Your best result and all later progress stay"
  win_first: "Win “{name}” to open this battle."
  no_record: "Won. Turns and medals are kept when you beat the battle's own opponent, or a harder one, with no hints."
  passed_over: "This battle cannot be played until its file is mended. The campaign goes on without it."
  earlier: "Earlier battles"
  later: "Later battles"
  page: "{first}–{last} of {n}"
  improve: "Improve a hero"
  change: "Change this battle's improvement"
  reward: "For winning “{name}”, one hero gains one improvement, and keeps it in every later battle. You can change your mind afterwards."
  numbers: "Raise a number"
  traits: "Or learn a trait"
  number_health: "Health"
  number_attack: "Attack"
  number_heal: "Healing"
  number_defense: "Defence"
  number_move: "Move"
  plus_health: "+{n} health"
  plus_attack: "+{n} attack"
  plus_heal: "+{n} healing"
  plus_defense: "+{n} defence"
  plus_move: "+{n} move"
  comma: ", "
  gains: "{n} {n:gain|gains}"
  so_far: "Gained so far: {gains}"
  hero_has: "{hero}: {gains}"
  pick_one: "Pick a hero, then an improvement."
  take: "Take it"
  take_and_play: "Take it and play"
  not_now: "Not now"
  not_now_tip: "Play without it. The pick waits for you on the campaign's screen."
  gone: "This battle's campaign cannot be opened, or no longer lists it. You can play on, but a win will not lead on."
  rules: "Shared rules"
  rules_text: "`{file}` holds shared rules and has no `tiles`: open a map that includes it"
  rules_summary: "shared rules"
  summary: "a campaign of {n} {n:battle|battles}"
  not_a_map: "this is a campaign, and one map is needed here: name one of its battles"
  no_battles: "a campaign needs `battles:`, with its map files listed under it, like `- first.yaml`"
  newer: "the campaign is in format {version}, and this Farstep reads up to format {ours}: update Farstep"
  not_a_file: "expected the name of a map file, like `- first.yaml`"
  outside: "`{typed}` is outside the campaign's folder: put the map beside campaign.yaml, or in a folder below it"
  missing: "there is no file `{typed}` in the campaign's folder"
  misspelt: "there is no file `{typed}` in the campaign's folder: {advice}"
  twice: "`{typed}` is listed already: to fight there twice, copy the file under another name"
  is_cat: "`{typed}` is a Circle the Cat board, and a campaign holds only battles"
  is_sandbox: "`{typed}` cannot be won, as it does not have both teams: give it blue and red units"
  is_no_map: "`{typed}` is not a map: list only files that have `tiles`"
  has_errors: "`{typed}` has errors, and cannot be played until they are mended"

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
  struck: "{unit} hit {target} for {n}"
  defeated: "{unit} defeated {target}"
  healed: "{unit} healed {target} by {n}"
  ground_healed: "{unit} regained {n} by resting"
  ground_hurt: "{unit} lost {n} to the ground"
  arrived: "{unit} arrived"
  and_fell: "{deed}, and fell"
  and_took: "{deed}, took {n}"
  tab_log: "Last moves"
  tab_briefing: "Briefing"
  fell_here: "{unit} ({team}) fell here."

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
  crosses: "Can be struck, but not reached."
  target: "Can be attacked. A green ring: can be healed."
  later: "The range of a unit that has acted: for its next turn."
  flag: "Blue wins at the gold flag; red at a blue pennant."
  danger: "The danger zone: an enemy could strike here next turn."
  pinned: "A pinned enemy, and its own danger zone."
  lethal: "Lethal: the selected unit could fall here. Small cells have only a dark red frame."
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

state:
  over: "The battle is over"
  thinking: "The computer is thinking…"
  paused: "The computer is waiting"
  moving: "The computer is moving"
  to_act: "{n} of {army} still to act"
  all_acted: "All have acted"

unused:
  title: "An attack is unused"
  one: "{unit} could still attack this turn."
  several: "{unit} and others could still attack this turn."
  look: "Show me"
  end: "End turn"
  never: "End, and stop asking"

verdict:
  rout_won: "You defeated the last enemy in turn {n}."
  rout_lost: "Your last unit fell in turn {n}."
  rout_told: "{loser}'s last unit fell in turn {n}."
  seize_won: "You took the flag in turn {n}."
  seize_lost: "The enemy took your flag in turn {n}."
  seize_told: "{winner} took the flag in turn {n}."
  survive_won: "You held out for {n} {n:turn|turns}."
  survive_lost: "You ran out of time: the enemy held out for {n} {n:turn|turns}."
  survive_told: "{winner} held out for {n} {n:turn|turns}."
  defeat_won: "You defeated {who} in turn {n}."
  defeat_lost: "You lost {who} in turn {n}, and with that the battle."
  defeat_told: "{winner} defeated {who} in turn {n}."
  after_won: "You held the enemy off until their time ran out in turn {n}."
  after_lost: "You ran out of time: you had to win by turn {n}."
  after_told: "{loser} ran out of time in turn {n}."

replay:
  title: "Replay: {name}"
  play: "Play"
  pause: "Pause"
  order_back: "Order"
  order_on: "Order"
  turn_back: "Turn"
  turn_on: "Turn"
  play_on: "Play from here"
  play_on_tip: "Take over, and see how else it could have gone. It is not saved, and sets no record."
  to_replay: "Replay"
  to_replay_tip: "Back to the replay"
  keep: "Keep"
  keep_tip: "Keep this replay for good"
  kept: "Kept"
  folder: "Show the file"
  folder_tip: "Open its folder. Send the file to a friend, who can drop it on their window."
  is_file: "This replay is the file {file}"
  count: "{n} / {total}"
  start: "The battle begins."
  waited: "{unit} waited"
  ended: "{team} ended its turn"
  unit: "{unit}: health {health} of {most}, attack {attack}, defence {defense}"
  unfinished: "Stopped, undecided, in turn {n}."
  undecided: "Undecided"
  row: "{n} {n:turn|turns} · {when}"
  list_note: "The last {n} battles are here. Those you keep stay for good."
  list_folder: "Open the folder"
  none: "Every battle that you finish will show here, and so will any replay in this folder:\n{folder}"
  bad: "This file cannot be read. Click to see why."
  cannot_open: "This replay cannot be shown"
  missing: "{file} is not there, or is not a file."
  foreign: "{file} is not a Farstep replay, or has lost its beginning."
  damaged: "{file} has been cut short, damaged or edited, so it cannot be replayed. If it was sent to you, ask for it again."
  mismatch: "{file} was recorded by a Farstep with other rules, perhaps a newer one, and would not play out here as it did there. Open it with the version that recorded it."

solve:
  verdict: "Verdict: {verdict}."
  checked: "{map}; {verdict}"
  yes: "blue can win in its first turn, in {n} {n:order|orders}"
  no: "blue cannot win in its first turn"
  unknown: "too many turns to try, so it is unknown whether blue can win in its first turn"
  unit: "{unit} at {at}"
  move: "{who} moves to {way}"
  move_and: "{who} moves to {way} and {deed}"
  stay_and: "{who} {deed}"
  attack: "attacks {whom}"
  heal: "heals {whom}"
  end: "End the turn"

hint:
  end: "End the turn: no better order is in sight."
  end_wins: "End the turn: that alone wins the battle."
  heal: "{unit} heals {target} for {n}."
  kill: "{unit} defeats {target}, and takes no counter."
  weaken: "{unit} hits {target} for {n}, so that {ally} can finish it."
  shove: "{unit} hits {target} for {n}, and shoves it off its cell."
  trade: "{unit} wears {target} down: {n} dealt for {back} taken."
  free_blow: "{unit} hits {target} for {n}, which cannot strike back."
  seize: "{unit} takes the flag."
  make_way: "{unit} makes way, so that {ally} can act from its cell."
  prepare: "{unit} moves to where the rest of the turn needs it."
  keep_flag: "{unit} stands on the flag, so that the enemy cannot take it."
  safer: "{unit} gets safer: it could lose {n} there, and {before} where it is."
  escape: "{unit} gets out of reach: it could lose {before} where it is."
  safe: "{unit} takes up a place that no enemy can strike next turn."
  sacrifice: "{unit} could fall there, but it keeps the enemy busy for the others."
  cover: "{unit} holds the {place}: with its cover, it loses {n} at most."
  stand: "{unit} can stand there: it loses {n} at most, and lives."
  together: "{reason} That counts on the next hints being followed."
  end_safe: "End the turn: the enemy cannot fell any of your units."
  end_in_danger: "End the turn. {unit} could fall, but no better order is in sight now."

coach:
  hint: "Hint"
  hint_tip: "One good order, and why. A win with hints is recorded apart."
  obey: "Do it"
  title: "The coach"
  thinking: "The coach is thinking…"
  proven: "Proven to win"
  judged: "Only a judgement"
  has_win: "Proven: you can win this turn"
  had_win: "This turn began with a win"
  review_proven: "Back in turn {n}: it is proven that you could have won here."
  review_judged: "Back in turn {n}, which seems the costliest."
  review_none: "No one turn stands out, as far as it can judge. Try another plan from the start, or an easier opponent."
  review_cost: "{remark} You lost {n} health and {units} {units:unit|units} by it."

level:
  of_easy_tip: "A beginner: greedy and careless"
  of_hard_tip: "Looks ahead, and never misses a win"
  of_master_tip: "The same rules, and more thought"
