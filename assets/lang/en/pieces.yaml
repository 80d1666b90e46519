pieces:
  is_arrival: "{name} arrives here"
  is_change: "This cell becomes {name}"
  is_trigger: This cell sets off an event
  is_orders: "The cell in the orders of {name}"
  is_flag: "{name}"
  is_place: "Battle {n}: {name}"
  event: The event…
  unit: The unit…
  stacked: "This cell has {n} things on it. Click it again for the next."
  hint_places_brush: The numbers are the campaign's battles. Drag them with Select, in the Units tab.
  hint_places_select: Drag a number to move its battle.
  off_map: That is off the map.
  place_taken: "Another battle is at [{x}, {y}] already."
  place_needed: "Battle {n} is at [{x}, {y}], so that cell cannot be cut off. Drag it elsewhere first."
  event_went: That was the only cell to set the event off, so the event went too. Undo brings it back.
  scenery: a campaign's landscape has no units, and at most {limit} cells a side
  landscape: Edit the landscape
