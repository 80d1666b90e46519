cat:
  # The game as it stands
  against_classic: Classic cat
  against_clever: Clever cat
  against_perfect: Perfect cat
  the_classic: the classic cat
  the_clever: the clever cat
  the_perfect: the perfect cat
  daily_title: "Board of {day}"
  moves: "{n} {n:move|moves}"
  par: "Par {n}"
  par_fewest: fewest possible
  par_found: or maybe fewer
  best: "Your best here is {n}."
  best_helped: "With help, you have done it in {n}."
  best_alike: "You have won a board like this in {n}."
  best_alike_helped: "With help, you have won a board like this in {n}."
  dealing: Finding you a board that can be won…
  thinking: Thinking…
  your_move: Your move.
  beats_any: "You can win this one. Block one cell a turn, and keep the cat off the lawn."
  beats_this: "You can beat {cat} here, though the perfect one would get away."
  beats_perfect: "You can win this one. There are {n} good ways to begin."
  one_way: "You can win this one, but there is only one way to begin."
  unwinnable: "Nobody could catch {cat} on this board."
  hopeless: "There is no catching {cat} now. Try going back."
  unknown: "Hard to say: there is too much here to think through."
  guessed: That was too much to think through, so the cat moved as the clever one would.
  sealed: The cat is sealed in!
  sealed_fewest: "The cat is sealed in! You can finish in {n} more, and no fewer."
  sealed_found: "The cat is sealed in! You can finish in {n} more."
  finishing: Closing in…
  watching: This is how to make par. Click to go back to your game.

  # Help
  hint: Hint
  hint_tip: Shows a good place for your next block, and why
  why_traps: Block the star, and the cat has nowhere left to go.
  why_run: "The cat is about to run along the arrow. Block the star, and you can win in {n} moves."
  why_way: "Block the star to shut this way out before the cat gets there. You can win in {n} moves."
  why_room: "The star shuts nothing yet, but it sets the trap. You can win in {n} moves."
  coach: Coach
  coach_tip: Shows where you can block and still win
  still_won: "You can still win. {marks}"
  all_win: Any cell will do for now.
  ticks: Any ticked cell will do.
  crosses: Just keep off the crosses.
  no_crosses: Any unmarked cell will do.
  some_unknown: "{marks} A ? could go either way."
  lines: Lines of sight
  lines_tip: "What the classic cat sees: gold trails where it could run out, grey dots where it is blocked, and an arrow where it would go now"
  retry: Retry
  review: Where did I go wrong?
  mistake: "It slipped away on move {n}, at the red disc. {marks}"
  never_won: "You did nothing wrong: this board was lost from the start."
  finish: Play it out
  finish_tip: Places the last blocks for you. It does not count as help.
  watch: Watch par
  watch_tip: Shows how to make par, from the start. Your game waits, but it counts as help.
  stop: Back to my game

  # The next board
  new: New board
  new_tip: Another cat or board, today's board, a puzzle or a friend's code
  another: Another board
  next_puzzle: Next puzzle
  resume: Back to my other game
  cat_caption: Cat
  level_classic: Classic
  level_classic_tip: Only looks along straight lines
  level_clever: Clever
  level_clever_tip: Finds the shortest way round your blocks
  level_perfect: Perfect
  level_perfect_tip: Never makes a mistake
  grade_caption: Board
  grade_easy: Easy
  grade_easy_tip: 13 or more good ways to begin, whatever the cat
  grade_normal: Normal
  grade_normal_tip: 4 to 12 good ways to begin against the perfect cat
  grade_hard: Hard
  grade_hard_tip: Only 1 to 3 good ways to begin against the perfect cat
  size_caption: Size
  size_7_tip: A small garden
  size_9_tip: The usual garden
  size_11_tip: A large garden. Finding one can take a few seconds.
  deal: Play
  swap: Only change the cat
  swap_tip: Keeps this board. In the middle of a game, it counts as help.
  daily: Today's board
  daily_tip: A new one every day, and the same for everyone
  puzzles: Puzzles
  enter_code: Enter a code
  bad_code: That is not a board's code. Is a character wrong, or missing?

  # Sharing
  edit: Edit this board
  code: Share this board
  code_title: "{code}"
  code_text: Give this code to a friend. They enter it under New board, and get the very same one.
  copy: Copy
  share: "I circled {cat} in {n}"

  # The end
  won: Circled!
  beat_par: You beat par!
  won_text: "You trapped the cat in {n} {n:move|moves}."
  won_over: "You trapped the cat in {n} moves. It can be done in {par}."
  won_level: "You trapped the cat in {n} {n:move|moves}: right on par."
  won_fewest: "You trapped the cat in {n} {n:move|moves}. Nobody could do it in fewer."
  won_under: "You trapped the cat in {n} {n:move|moves}. The game itself needed {par}!"
  won_daily: "{text}\nThat makes {streak}."
  lost: The cat got away
  lost_text: "It reached the lawn after {n} {n:move|moves}."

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
