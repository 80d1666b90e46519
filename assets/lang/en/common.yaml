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
  well: Well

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
  netter: Netter
  ram: Ram
  drummer: Drummer
  crossbow: Crossbowman
  cutthroat: Cutthroat
  bruiser: Bruiser
  hook: Hook
  catapult: Catapult
  punt: Punt
  ironclad: Ironclad
  militia: Militia
  villager: Villager

movement:
  foot: Foot
  horse: Horse
  wing: Wing

team:
  blue: Blue
  green: Green
  red: Red
  yellow: Yellow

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
  more: "More"
  cancel: Cancel
  opening: "Opening…"
  undo: Undo
  redo: Redo
  tip_with_key: "{tip}  ({key})"
  two: "{first} and {second}"
  several: "{first} and {n} others"
  list: "{first}, {second}"
  clauses: "{first}; {second}"

board:
  fit: Show the whole map
  zoom_in: Zoom in
  zoom_out: Zoom out

store:
  damaged: "{file} is damaged and cannot be read. It has been left as it is."
  newer: "{file} was written by a newer Farstep: update the game to use it. It has been left as it is."
  unreadable: "{file} cannot be read ({reason}). It has been left as it is."
  unwritable: "Could not save {file} ({reason}). You can play on, but this is not kept yet."
  unstored: Not everything is saved
  unstored_text: "{file} still cannot be saved ({reason}). If you quit now, its latest changes are lost."
  try_again: Try again
  quit_anyway: Quit anyway
  mismatch: "{file} no longer leads to the position in which it was saved. It was written by a Farstep with other rules, or has been edited. It has been left as it is."
  beside: "Another battle on this map is saved too, perhaps in another window. Both are kept."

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
  points_left: "Show the points left on every cell (or hold P)"

crash:
  title: Something went wrong
  logged: "An unexpected error occurred. The details are in {file}"
  not_logged: "An unexpected error occurred, and its log could not be written: {error}"
  saved: "{log}\nAny battle was saved: choose Continue. Any edited map is under Your maps."
  not_saved: "{log}\nNot all could be saved: the latest changes may be lost."
  planning: The computer could not plan its turn
  planning_text: "{log}\nThe battle can go on: end its turn, or hand its side to another player."
  end_its_turn: End its turn
  choose_player: Choose a player
  coach: "The coach has no answer here. {log}"

# A title, then lines of `what | how`.

prompt:
  erase: Erase
  clear: Clear
  cut: Cut
  copy: Copy
  paste: Paste
share:
  line: "Farstep {day}: {result}"
  copy_result: Copy my result
  copied: Copied {text}
  not_copied: "That could not be copied, so here it is: {text}"
  with_help: with help
  streak: "{n} {n:day|days} in a row"
