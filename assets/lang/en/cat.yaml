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

puzzle:
  symbol: "unknown symbol `{typed}`: a cat board has `.` for a free cell, `X` for a block and `C` for the cat"
  shape: "a cat board is square, from 3 x 3 to {most} x {most}, but this one is {width} x {height}"
  one_cat: "a cat board needs exactly one `C`"
  escaped: "the cat starts on the border, so it is out already: move it inward"
  trapped: "the cat cannot move, so the game is over already: free a cell beside it"

# The command line's help, and its complaints of bad usage.
