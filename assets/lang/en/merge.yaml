merge:
  merged: The file's changes were merged with your edits.
  older_text: An older text was saved over the file. The edits that it lacks are still here, unsaved.
  typed_back: The file takes back an edit that you had saved. Undo restores it.
  title: The file and your edits clash
  clashes: "{lines}\n\nAll else merges. In these parts, the side that you do not choose is dropped. A copy keeps your version, and leaves the file as it is."
  clash: "{where}: yours is {mine}, the file's is {theirs}"
  lines: "{first}\n{second}"
  more: "and {n} more"
  nothing: (none)
  keep_mine: Keep mine
  keep_mine_tip: Your next save replaces these parts of the file
  take_file: Take the file's
  take_file_tip: Undo brings yours back
  put_off: The file still clashes with your edits, so its changes do not show yet. Save to settle it.
  misfit: "{cause}\n\nTake that back, here or in the file, and save: they will merge. A copy keeps your version beside the file. Discard mine drops all your unsaved edits for good."
  would_break: "Together they would not load: {cause}."
  shifted_here: You have mirrored the map or moved its left or top edge, and the file now has changes to cells, which may be counted either way.
  shifted_there: The file has rows or columns that may have shifted, and you have changed cells here.
  cut_off: "One of the two has changed the cell [{x}, {y}], and the other has cut it off."
  no_place: "Together they would put a battle at [{x}, {y}], which is taken or off the map."
  broken: "{file} has a mistake in line {line}: {cause}.\n\nYour edits are still here, and merge with the file once it loads."
  needs_file: This map has no file that you can change yet. Saving makes one in your own folder.
  lacks_edits: Your unsaved edits are not in the file yet. Either way, they merge with what you type there.
  save_and_open: Save and open
  just_open: Just open
  no_editor: "No text editor would open. You will find the file at {file}"
