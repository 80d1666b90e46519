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
  campaign: "Campaign"
  skirmish: "Skirmish"
  win_in_one: "Win in one"
  range: "Try a range"
  range_tip: "Click a unit, and see how far it can go"
  unit_tip: "Click to see how far it can go"

maps:
  shelf_battles: Battles
  won: Won in {n} {n:turn|turns}
  shelf_puzzles: Cat puzzles
  circled: Won in {n} {n:move|moves}
  helped: Won with help
  shelf_examples: Examples
  shelf_yours: Your maps
  folder: Open my folder
  drop: Drop a map or a zip on the window to open it.
  none: "You have no maps yet. Make one, or put a .yaml or .zip file in this folder:\n{folder}"
  no_file_manager: "The folder would not open. You will find it at {folder}"
  problem: "Line {line}: {cause}"
  under_way: "Under way: turn {n}"

help:
  menu: |
    Farstep
    Campaign | Ten battles with a story, each with one idea to learn. Begin here: the first teaches the controls.
    Battles and maps | Eight single battles, example maps, and your own.
    Skirmish | A new map every time, and an army that you pick.
    Win in one | Battles to be won in a single turn, and a new one each day.
    Circle the Cat | Fence the cat in before it reaches the lawn. Every board that you are dealt can be won.
    Try a range | Click a unit, and see how far it can go over costly ground.
    Search lab | Watch ranges, paths and distance maps being worked out.
    Make a map | Paint a map of your own. It is saved as a YAML file that any text editor can change too.
    Everywhere | The left button does everything. Rest the mouse on a button to see its key. Esc goes back.
  maps: |
    Choosing a map
    Play | Click a card. A gold tag shows your best win.
    Win in one | Puzzles to be won in a single turn, and a new one every day. Each has one solution.
    Scroll | Drag the list or its bar, or turn the wheel.
    Your maps | Every map and campaign in your folder shows here. You can also drop one on the window.
    Edit | Open a map, and click the pencil: at the top, or under More.
  replay: |
    Watching a replay
    Watch | Space plays and pauses. Point at a unit to see its numbers.
    Step | Left and Right step by one order, and with Shift by one side's turn. Home and End go all the way.
    Jump | Drag along the bar. Its colours are the sides' turns, and a cross is a unit that fell.
    Play from here | Take over whenever you like. It is just for fun: nothing is saved, and it sets no record.
    Share | Choose Show the file under More, and send it. It holds the whole map.
  replays: |
    Replays
    Watch | Click a battle. Every one that you finish is recorded.
    Keep | Old replays make way for new ones, unless you keep them.
    From a friend | Drop the file on the window, or put it in the folder.
  broken: |
    A map with errors
    Find it | Each entry says what is wrong and where, with a mark under the very spot.
    Mend it | Open the file in a text editor, and change it there.
    Save it | Leave this window open. The map shows as soon as it is right.
  map: |
    Battles and maps
    Select | Click any unit to see its range. Hold P for the points left on each cell. Next (N or Tab) finds a unit that is still to act.
    Move | Steer the arrow and click, or drag the unit. A click out of range lets go.
    Attack or heal | Point at a ringed unit for the exact forecast, and its sum. One click moves and acts.
    Is it safe? | Point at a cell or a target to see who could strike there next turn, and the most that they could take together. Light blue cells are safe.
    Why not there? | Point outside the range to see the way and its cost, or what blocks it.
    Danger zone | A red edge runs round every cell that the enemy could strike next turn. Click an enemy to see its own.
    Last moves | With nothing selected, small arrows show how the enemy moved. Click a line of the list to find it on the map.
    Teams | Blue faces right, on a light disc. Red faces left, on a dark hexagon.
    Look around | Zoom with the wheel. Drag the ground to move a large map.
    More | The button at the top right has the rest: starting again, the opponent, speed, zoom, the editor, the lab and the settings.
    No risk | Undo takes back anything. The battle is saved after every move.
  fighting: |
    Fighting
    A blow | attack + bonus – defence – the cover of the target's ground. It is always at least 1.
    A counter-blow | A target that survives strikes back, if the attacker is within its reach.
    Zone of control | On some maps, stepping next to an enemy ends the move.
  win_in_one: |
    Win in one
    The task | You have one turn to win. Red never moves, but it does strike back.
    Orders | Click a unit, and then a cell or a target. Steer the arrow to choose where it strikes from. Point at a target to see what would happen.
    The end | The turn ends by itself once nobody can do any more. Undo and Start again are always there.
    Stuck? | Hint shows what to do next. If you have already gone wrong, it first takes you back to where you could still win.
    The daily | It counts your attempts. One begins with a blow, and ends when you take a blow back or leave. Taking back a move is free.
  cat: |
    Circle the Cat
    Your move | Click a free cell to block it. The cat then takes one step.
    Winning | You win when the cat cannot move. It escapes when it reaches the lawn at the edge.
    Advice | Build far from the cat, where it is heading. It walks round blocks that are close.
    Par | The fewest moves that the game knows how to win in. Match it for three stars, or come within three moves for two.
    Help | Hint puts a star on a good cell to block. Coach shows where you can block and still win. A win with help never replaces your own best.
    After a loss | "Where did I go wrong?" takes you back to the move where it slipped away.
    New board | Pick a cleverer cat, a harder board or another size. Today's board and the puzzles are there too.
  cat_editor: |
    Editing a cat board
    Blocks | Click a cell to add a block, and again to remove it.
    The cat | Drag it, or click it and then a cell.
    Can it be won? | The panel tells you after every change, and in how many moves. Ticks are good ways to begin, and crosses are bad ones.
    Save | Only your edits change in the file, and what you type there is merged in. A shipped puzzle is saved as a copy in your folder.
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
    Units | Place adds them. Select changes one, and drags units, flags and the marks of events. More has its numbers, look, traits and orders.
    Map | The name, grid and size. Goals has ways to win and lose, Events has dialogue and reinforcements, and Details has the description, theme and allies. Balance says how hard it is.
    Check | A unit's range and the danger zone follow your brush. A yellow sign marks a cell with a warning.
    Save | Only your edits change in the file; comments stay. A shipped or read-only map is saved as a copy in your folder.
  skirmish: |
    A skirmish
    The map | Choose its size, shape and theme. Another map makes a new one, and a seed brings one back.
    Your army | Point at a class to read about it, and click to buy one. Its minus sells one. Both sides have the same budget.
    Placing | Drag a unit within the outline, or click it and then a cell. A right click removes it.
    Winning | Hold two of the three flags when the last turn ends, or defeat every enemy. From turn 4 on, all three flags win at once.
    Two people | Choose Person as the opponent, and red's army can be picked too.
    Keep it | Save as map puts it in your folder, and opens the editor.
  campaign: |
    A campaign
    Play | Click a battle to read about it, and again to play. A win opens the next.
    Improve | Each win gives one improvement for one hero, in all later battles. The pencil changes it.
    Replay | Play a won battle again for its medals. You cannot lose anything that you have earned.
    Difficulty | Choose it over the Play button, at any time. If you make a battle easier, a win still opens the next, but earns no medals.
