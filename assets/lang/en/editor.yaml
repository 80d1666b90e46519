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
  as_text: Open as text
  as_text_tip: Open the file in your text editor. What you save there shows here at once.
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
  point_seized: "Click the cell that the enemy must not take."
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
  kind_seized: "Enemy seizes"
  kind_within: "Quick win"
  kind_no_losses: "No losses"
  kind_visit: "Visit"
  row_rout: "Defeat every enemy"
  row_seize: "Seize this cell"
  row_survive: "Survive this many turns"
  row_defeat: "Defeat this unit"
  row_falls: "This unit falls"
  row_after: "This turn ends with no win"
  row_seized: "An enemy takes this cell"
  row_within: "Win by this turn"
  row_no_losses: "Lose no blue unit"
  row_visit: "Visit this cell"
  anyone: "Any blue unit"
  who: "Which unit?"
  who_blue: "Blue units with a name of their own show here. Name one in the Units tab."
  who_any: "Units with a name of their own show here. Name one in the Units tab."
  name_taken: "A goal or an event names {name}, so only one unit can be called that."
  name_needed: "A goal or an event names {name}, so this unit needs a name."
  event_needs_unit: "An event names {name}, so that unit must stay. Change the event in the file first."
  event_needs_cell: "An event uses the cell [{x}, {y}], so it cannot be cut off. Change the event in the file first."
  dropped_goal: "{n} {n:goal|goals} named what is gone, and {n:was|were} dropped."
  dropped_lose: "{n} {n:way|ways} to lose named what is gone, and {n:was|were} dropped."
  dropped_medals: "{n} {n:medal|medals} named what is gone, and {n:was|were} dropped."
  dropped_orders: "{n} {n:unit|units} lost {n:its|their} orders, whose cell was cut off."
  both: "{first} {second}"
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
  refused: "That cannot be: {cause}."
  unit_wounds: "Wounds at the start"
  traits_note: "Point at a trait to read what it does. Turning one on turns off any that cannot go with it."
  no_rout_note: "Any one of these wins for blue. On this map a rout does only if it is listed."
  row_all: "{count} of {n}, as written in the file: {kinds}"
  who_enemy: "Enemies with a name of their own show here. Name one in the Units tab."
  terrain_blocks_shots: "Blocks shots"
  terrain_blocks_shots_tip: "No blow or heal passes over it"
  terrain_deadly: "Deadly"
  terrain_deadly_tip: "A unit that cannot stand here falls if it is pushed or pulled in"
