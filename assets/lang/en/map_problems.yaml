problem:
  warning: "warning: {cause}"
  where: "{file}, line {line}, column {column}"
  cannot_open: Mend the file and save it, and the map will open.
  last_good: The file has errors. This is its last good version.
  warnings: The map works, but is this what you meant?
  toggle: Show or hide the file's problems
  hide: Hide
  more: "there are more problems from here on: mend those above first"

file:
  missing: "there is no such file"
  no_such_map: "there is no such file, and no map of that name: {advice}"
  folder: "this is a folder: name a map file inside it"
  special: "this is not an ordinary file"
  unreadable: "the file cannot be read: {reason}"
  too_big: "the file is larger than {limit} MB, the most that a map may be"
  encoding: "this is not text in UTF-8, UTF-16 or GBK: save the file as UTF-8"
  western: "the file was read as Western (Windows-1252) text: if this letter looks wrong, save it as UTF-8"
  gbk: "the file is not in Unicode, and was read as Chinese (GBK): see that this letter is right, and save the file as UTF-8 (with BOM, if it is UTF-8 already)"
  maybe_gbk: "the file was read as UTF-8, but could be GBK: if this letter looks wrong, save it as UTF-8"
  empty: "the file is empty: a map needs `tiles: |` with rows of terrain under it"
  not_a_map: "this is not a map: start with `tiles: |` and indent the rows under it"
  is_cat: "this is a Circle the Cat board, and a tactics map is needed here"
  is_tactics: "this is now a tactics map: go back and open it again"
  newer: "the map is in format {version}, and this Farstep reads up to format {ours}: update Farstep"
  not_utf8: "this is not UTF-8 text: in your editor choose Save as, with the encoding UTF-8"
  txt: "this file's full name is `{name}`, so commands and campaigns do not find it by name: rename it `{meant}`"

limit:
  depth: "lists and mappings are nested more than {limit} deep"
  values: "the file holds more than {limit:,} values once its aliases are expanded"
  outside_tiles: "the file holds more than {limit:,} values outside `tiles`"
  side: "a map may be at most {limit:,} cells wide and {limit:,} tall"
  units: "a map may have at most {limit:,} units"
  list: "this list may have at most {limit:,} items"

yaml:
  control: "there is an invisible control character ({code}) here: delete it"
  second_document: "a second map starts here: remove the `---` above, or give it a file of its own"
  unknown_alias: "`*{name}` stands for nothing: write `&{name}` earlier in the file, or put the text in quotes"
  tag: "a value that starts with `!` is a YAML tag, which maps do not use: remove it, or put the text in quotes"
  backslash: "a backslash has a meaning inside double quotes: use single quotes"
  open_quote: "this quote is never closed"
  open_bracket: "this bracket is not closed, or a comma is missing inside it"
  no_colon: "this line needs `key: value`; if it is a row of tiles, indent it like the others"
  after_bar: "start the rows on the line after `|`, all indented alike"
  indent: "this line does not line up with its neighbours, or the line above lacks a colon: indent the keys of one entry alike, and no row less than the first"
  other: "this cannot be read as YAML ({detail}): if it is text, put it in quotes"

typo:
  wide: "`{typed}` is full-width punctuation: type `{meant}` with the input method off"
  wide_space: "this is a full-width or non-breaking space: type an ordinary one"
  wide_indent: "this line is indented with a full-width or non-breaking space: use ordinary spaces"
  tab: "this line is indented with a tab: use spaces"
  space: "`{typed}` needs a space after it"
  fence: "this line came along from a web page or a chat, and is not part of the map: delete it"
  equals: "write `key: value`, with a colon in place of `=`"
  quote: "`{typed}` has a meaning in YAML: write it in quotes, as {meant}"

key:
  unknown: "unknown key `{typed}`: {advice}"
  twice: "`{key}` is given twice, first on line {line}: keep one"
  not_a_word: "a key must be a word"
  after_comma: "the comma before `{typed}` starts a new key: put the whole text in quotes"

value:
  did_you_mean: "did you mean `{word}`?"
  choose_from: "choose from {choices}"
  missing: "`{key}` has no value: give it one, or remove it"
  hash: "`#` starts a comment, so this value is empty: write it in quotes, as \"{typed}\""
  cut_by_hash: "`{typed}` is a comment, not part of the text: to keep it, put the whole text in quotes"
  swallowed_key: "`{typed}` is read as part of this text, not as a key: write `{key}: ` with an ordinary colon and a space, after a comma or on a line of its own; or put the whole text in quotes"
  quote_runs_on: "this `{quote}` opens a quotation that takes in the line `{typed}`: close it on its own line, and put text that starts with an apostrophe in double quotes"
  apostrophe: "this apostrophe is read as a quotation mark, and is lost with the next one: put the whole text in double quotes"
  plus: "`+{n}` makes this {n}, and does not add to the {old} that it would be: write `{sum}` to add, or else `{n}`"
  number: "`{typed}` must be a whole number from {least} to {most}"
  keyword: "`{typed}` is not known here: {advice}"
  switch: "`{typed}` must be `true` or `false`"
  color: "`{typed}` is not a colour: write one like \"#bfe6f5\", in quotes"
  cell: "a cell is two whole numbers, column and then row, like `[3, 4]`"
  mapping: "expected keys and values here, like `{{key: value}}`, not `{typed}`"
  text: "expected text here: put it in quotes"
  language: "`{typed}` is not a language: write `{{en: …, zh: …}}`, or put the whole text in quotes"
  goal: "the goal is one of `rout`, `{{seize: [x, y]}}`, `{{survive: turns}}` and `{{defeat: name}}`, or a list of them, each in braces of its own"
  lose: "a way to lose is one of `{{falls: name}}`, `{{after: turns}}` and `{{seized: [x, y]}}`, each in braces of its own"
  medal: "a medal is one of `{{within: turns}}`, `no_losses` and `{{visit: [x, y]}}`"
  orders: "orders are one of `hold`, `wait`, `charge`, `{{guard: [x, y]}}` and `{{reach: [x, y]}}`"
  when: "`when` is one of `{{turn: n}}`, `{{enters: [x, y]}}` and `{{falls: name}}`"

tiles:
  missing: "the map has no `tiles`: add `tiles: |` with rows of terrain under it"
  none: "`tiles` has no rows: indent at least one under it"
  no_bar: "write `tiles: |` and put the rows under it; without the `|`, YAML joins them into one"
  not_a_row: "a row is text or a list of symbols: put it in quotes"
  not_one_symbol: "each cell is one character, not `{typed}`"
  row_runs_on: "this row runs on to the next line: start each row with `- `"
  hash_in_list: "`#` starts a comment here, so these cells are lost: put the row in quotes, or use `X` for walls"
  empty_cell: "a cell is empty here: write `.` for plain"
  two_digits: "`{typed}` would be two cells: for a cost above 9, define a symbol under `terrain`"
  comment: "a comment cannot stand among the rows: move it above `tiles`"
  near_symbol: "unknown symbol `{typed}`: did you mean `{meant}`?"
  unknown_symbol: "unknown symbol `{typed}`: define it under `terrain`, or use one of . = + f h ^ ~ X 1-9"
  ragged: "this row has {count} {count:cell|cells}, but the others have {width}"
  vanished: "the row `{typed}` is indented less than the others, so YAML takes it for a comment: indent it like them"
  staggered: "the rows are staggered like hexes, but the map has squares: add `grid: hex`, or `grid: square` if squares are meant"

terrain_entry:
  symbol: "a symbol is one character, and not a space or a comma: `{typed}` will not do"
  no_cost: "this terrain needs a `cost`"
  no_foot: "give at least the cost on `foot`: `horse` and `wing` pay the same unless you give theirs"
  cost: "a cost is a whole number from 1 to {most}, or `blocked`, not `{typed}`"

unit:
  not_a_list: "`units` is a list: start each unit with `- `"
  no_at: "this unit needs a place, like `at: [3, 4]`"
  reach: "`reach` is the least and the greatest distance, from 1 to 20, like `[2, 3]`"
  movement_is_a_kind: "`movement` is a kind, such as `foot`, `horse` or `wing`: movement points go under `move`"
  base_circle: "following `base` from this class leads round in a circle: base one of them on a built-in class"
  unused_class: "`{typed}` is a new class that no unit has: to change `{meant}`, write that name; for a new class, give it a `base`"

playability:
  off_map: "[{x}, {y}] is off the map, which runs from [0, 0] to [{last_x}, {last_y}], column first"
  blocked: "{unit} cannot stand on {terrain} at [{x}, {y}]: cells count from 0, column first"
  shared: "{unit} and {other} both stand at [{x}, {y}]: move one"
  stuck: "{unit} can never move: every cell beside it is blocked or costs too much"
  no_remedies: "{unit} has `heal` but no `remedies`, so it can never heal"
  goal_in_sandbox: "with one team the map is a sandbox, and the goal does not count: add a unit of the other team"
  goal_taken: "a blue unit starts on the cell to seize"
  goal_cut_off: "no blue unit can reach the goal at [{x}, {y}]"
  no_attackers: "no blue unit can attack, so red can never be routed"
  enemy_cut_off: "no blue unit can get at the red {unit}, so red can never be routed"
  goal_too_far: "blue cannot reach the goal within {n} {n:turn|turns}, and so long without a blow is a draw: bring it nearer, or raise `draw_after`"
  enemy_too_far: "the armies cannot meet within {n} {n:turn|turns}, and so long without a blow is a draw: bring them nearer, or raise `draw_after`"
  own_unit: "{name} is blue, and blue cannot attack its own"
  not_blue: "{name} is not blue, and only blue can seize the goal"
  never_entered: "no blue unit can get to this cell, so this can never happen"
  never_seized: "no red unit can get to this cell, so this can never happen"
  seized_at_once: "a red unit starts on this cell, so blue loses as its first turn ends"
  too_late: "there is no turn after turn {n}, so this event can never happen"
  lost_first: "blue loses by `after` before it can have survived so long"
  win_is_loss: "the fall of {name} is both a win and a loss, and the loss counts"
  empty_event: "this event has no `say`, `arrive` or `change`, so it does nothing"
  arrives_too_late: "{name} arrives only in this event, so it can never happen"
  bad_post: "{unit} cannot stand on the cell that it is to reach"
  idle_trait: "{unit} cannot attack, so a trait for striking does nothing"
  never_wakes: "{unit} cannot attack and has no `group`, so it waits until it is struck"
  blocked_own: "{unit} cannot stand on {terrain} at [{x}, {y}]: move it, or give that terrain a `cost` for `{movement}`"

include:
  outside: "`{typed}` is outside the map's folder: put the file beside the map, or in a folder below it"
  bad: "`{file}`: {cause}"
  too_big: "`{file}` is larger than {limit} MB"
  loop: "`{file}` is being read already, so the includes run in a loop: remove one"
  too_many: "a map may include at most {files} files, of {limit} MB in all"

image:
  unknown: "`{file}` is not a picture in PNG, JPEG, GIF, BMP or WebP: save it as one, as a new name is not enough"
  damaged: "`{file}` is cut off or damaged, or of a rare kind that cannot be read: save it again from a picture editor"
  vast: "`{file}` has far more pixels than the {limit:,} that a side may have: scale it down"
  too_large: "`{file}` is {width} x {height} pixels, and a side may be at most {limit:,}: scale it down"
  missing: "The picture {file} cannot be used, so the built-in look stands in for it."

movement_entry:
  taken: "`{typed}` cannot name a new kind of movement: choose another word"
  circle: "these kinds of movement follow each other in a circle: make one `blocked`, `foot`, `horse` or `wing`"

event:
  no_when: "this event needs a `when`, like `when: {{turn: 3}}`"
  change: "a change needs a cell and a symbol, like `{{at: [4, 1], to: \"~\"}}`"
  one_speaker: "a line has one speaker: start each with `- `, and put text that has a comma in quotes"
  no_text: "this line has no text: write `{{Name: words}}`"
  many_called: "{count} units are called `{name}`: give each a name of its own"
  no_names: "no unit is called `{name}`: give one that `name`"
  speaker: "no unit is called `{name}`, so the line has no figure: did you mean `{meant}`?"
  not_a_speaker: "the colon makes `{typed}` the name of a speaker: put the whole line in quotes for the narrator, or write `{{speaker: …, text: …}}`"
  comma: "inside `[ ]` this comma ends the line, so `{typed}` starts another: write each line under `say:` after a dash, or put each in quotes"
  runs_on: "this is read as more of the line before it: start each line with `- `, all indented alike, or put the whole text in quotes"
  languages: "these lines are each in one language, and do not pair off: give a line all its languages after one dash, like `- {{en: …, zh: …}}`"

when:
  turn: "In turn {turns}"
  enters: "When blue stops at the marked {place}"
  falls: "When {who} falls"
