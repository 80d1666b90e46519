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
