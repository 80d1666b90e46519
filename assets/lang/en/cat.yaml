cat:
  moves: "{n} {n:move|moves}"
  best: "Your best: {n}"
  best_helped: "Your best with help: {n}"
  dealing: Looking for a board that can be won…
  thinking: Thinking…
  was_proven: This board could be won from the start. Hint or Coach will say whether it still can.
  unwinnable: "No play beats {cat} on this board."
  still_won: "You can still win. {marks}"
  hopeless: "No play beats {cat} from here. Undo to get the win back."
  unknown: "Unknown: this position is too big to solve in a few seconds."
  guessed: This position was too big to solve, so the cat took the clever cat's step.
  mistake: "Move {n}, on the red disc, threw the win away. {marks}"
  never_won: "You did nothing wrong: this board was lost from the start."
  hint: Hint
  hint_tip: "Stars the next block of the shortest win found, and shows what it closes"
  review: Where did I go wrong?
  retry: Retry
  new: New board
  next_puzzle: Next puzzle
  new_short: Next
  new_short_tip: A new board, or the next puzzle
  coach: Coach
  coach_tip: "Marks the blocks that win or those that lose, whichever are fewer"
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
  grade_easy_tip: "At least 13 first blocks beat even the perfect cat"
  grade_normal: Normal
  grade_normal_tip: "From 4 to 12 first blocks beat the perfect cat"
  grade_hard: Hard
  grade_hard_tip: "At most 3 first blocks beat the perfect cat"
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
  not_copied: "There is no clipboard here: {code}"
  enter_code: Enter a code
  bad_code: That is not a board's code. Check it for a wrong or missing character.
  won: Circled!
  won_text: You trapped the cat in {n} {n:move|moves}.
  lost: The cat got away
  lost_text: It reached the lawn after {n} {n:move|moves}.
  the_classic: "the classic cat"
  the_clever: "the clever cat"
  the_perfect: "the perfect cat"
  beats_any: "You can beat {cat} here. Block one cell a turn, and keep it off the lawn."
  beats_this: "You can beat {cat} here, though the perfect one would get away."
  beats_perfect: "You can beat the perfect cat here. There are {n} good ways to begin."
  ticks: "Only a ticked block keeps the win."
  crosses: "A block on a cross would lose."
  no_crosses: "No block is known to lose."
  some_unknown: "{marks} A ? is too hard to tell."
  why_traps: "The star closes the cat's last step."
  why_run: "The cat is about to leave along the arrow. The star closes that way, and wins in {n} moves."
  why_way: "The star closes this way out ahead of the cat, and wins in {n} moves."
  why_room: "The star closes no way out yet. It prepares the trap, and wins in {n} moves."
  sealed: "The cat is sealed in!"
  sealed_fewest: "The cat is sealed in! The fewest moves to finish: {n}."
  sealed_found: "The cat is sealed in! It can be finished in {n} more."
  finish: "Play it out"
  finish_tip: "Finishes the game in the fewest moves found. It does not count as help."
  finishing: "Closing in…"
  par: "Par {n}"
  par_fewest: "fewest possible"
  par_found: "best found"
  watch: "Watch par"
  watch_tip: "Plays par from the start. Your game waits, and then counts as helped."
  watching: "This is par. Click to go back to your game."
  stop: "Back to my game"
  won_over: "You trapped the cat in {n} moves. Par is {par}."
  won_level: "You trapped the cat in {n} {n:move|moves}, which is par."
  won_fewest: "You trapped the cat in {n} {n:move|moves}: the fewest possible."
  won_under: "You trapped the cat in {n} {n:move|moves}. The best that the game could find was {par}!"
  beat_par: "You beat par!"
  won_daily: "{text}\n{streak}."
  streak: "Streak: {n} {n:day|days}"
  with_help: "with help"
  share: "Farstep {day}: I circled {cat} in {n}"
  copy_result: "Copy my result"
  edit: "Edit this board"
  all_win: "No block would lose yet."
  one_way: "You can beat the perfect cat here, but there is only one way to begin."
  best_alike: "Best on such boards: {n}"
  best_alike_helped: "On such boards, with help: {n}"

puzzle:
  symbol: "unknown symbol `{typed}`: a cat board has `.` for a free cell, `X` for a block and `C` for the cat"
  shape: "a cat board is square, from 3 x 3 to {most} x {most}, but this one is {width} x {height}"
  one_cat: "a cat board needs exactly one `C`"
  escaped: "the cat starts on the border, so it is out already: move it inward"
  trapped: "the cat cannot move, so the game is over already: free a cell beside it"

cat_editor:
  size: "Size"
  advice: "Click a cell to add or remove a block. Drag the cat to move it."
  put_cat: "Click the cell where the cat is to start."
  no_game: "The cat must start off the lawn, with a free cell beside it."
