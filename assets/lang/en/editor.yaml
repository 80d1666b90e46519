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
  none_chosen: Click a unit, an arrival, a flag or any other mark on the map to change it, or drag it to move it.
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
  hint_brush: Click or drag to paint. The wheel zooms, and the right button drags the view.
  hint_fill: Click to paint a whole patch of one terrain.
  hint_pick: Click a cell to put its terrain on the brush.
  hint_pan: Drag to move the view.
  hint_place: Click a free cell to place a unit, or a unit to change it.
  hint_select: Click a unit, a flag or a mark of an event to change it. Drag it to move it.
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
  gone: "{file} has been moved or deleted."
  found: "{gone} In your folder, {file} has the same text."
  save_there: Save there
  remake: Make it again
  remake_tip: Saves it where it was
  in_the_way: "The copy needs the name {file}, which a different file has there. Choose another folder."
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
  in_file: "{file}\n{cause}"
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
  more_tip: "What is done once in a while, such as mirroring or Save as"
  more_title: "The whole map"
  long_text: "This text is longer than {most} characters, so change it in the file."
  edges: "Edges and mirror"
  edges_note: "Grow or shrink the map on any side, or flip all of it."
  size_is: "The map is {width} x {height} cells."
  edge_left: "Left edge"
  edge_right: "Right edge"
  edge_top: "Top edge"
  edge_bottom: "Bottom edge"
  save_as: "Save as…"
  save_as_title: "Save as"
  save_as_note: "A new file in your folder, or in a folder inside it, like road/1-ford. Its shared rules and pictures go with it."
  bad_file_name: "Give a name inside your folder, of up to 60 characters, without signs such as : * ?"
  file_exists: "That name is taken in your folder. Choose another."
  blank: "Blank map"
  blank_note: "Start a new map of plain ground, with no units."
  blank_name: "My Map"
  number_title: "{label}"
  bad_number: "A whole number from {least} to {most}."
  unit_more: "More…"
  unit_more_tip: "Numbers, bonuses, look, traits and orders"
  has_image: "Its own picture, named in the file, shows in place of the look."
  goals: "Goals…"
  goals_tip: "Goals, ways to lose and medals"
  events: "Events…"
  events_tip: "Dialogue, reinforcements, and all else that happens in the battle"
  details: "Details…"
  details_tip: "Description, hint, theme, allies and the opponent"
  name_taken: "A goal or an event names {name}, so only one unit can be called that."
  name_needed: "A goal or an event names {name}, so a unit needs that name."
  event_needs_unit: "An event names {name}, so that unit must stay. Change it under Events first."
  event_needs_cell: "An event uses the cell [{x}, {y}], so it cannot be cut off. Change it under Events first."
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
  terrain_title: "{name}, written as {symbol}"
  stands_on_it: "{unit} starts or arrives on {terrain}, and could no longer stand there."
  refused: "That cannot be: {cause}."
