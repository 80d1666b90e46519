problem:
  warning: "警告：{cause}"
  where: "{file}，第 {line} 行，第 {column} 列"
  cannot_open: 改好文件并保存，地图就会打开。
  last_good: 文件有错误。这里显示的是上一个正确的版本。
  warnings: 地图可以玩，但这是你想要的吗？
  toggle: 显示或隐藏文件的问题
  hide: 隐藏
  more: "后面还有问题：请先改好上面这些"

file:
  missing: "没有这个文件"
  no_such_map: "没有这个文件，也没有叫这个名字的地图：{advice}"
  folder: "这是文件夹：请指定里面的一个地图文件"
  special: "这不是普通文件"
  unreadable: "无法读取文件：{reason}"
  too_big: "文件超过了地图的上限 {limit} MB"
  encoding: "这不是 UTF-8、UTF-16 或 GBK 编码的文本：请另存为 UTF-8"
  western: "文件是按西文（Windows-1252）编码读取的：如果这个字符不对，请另存为 UTF-8"
  gbk: "文件不是 Unicode 编码，是按简体中文（GBK）读取的：请确认这个字符无误，并另存为 UTF-8（如果已经是 UTF-8，请选带 BOM 的）"
  maybe_gbk: "文件是按 UTF-8 读取的，但也可能是 GBK：如果这个字符不对，请另存为 UTF-8"
  empty: "文件是空的：地图需要 `tiles: |`，下面写上各行地形"
  not_a_map: "这不是地图：请以 `tiles: |` 开头，各行缩进写在下面"
  is_cat: "这是围住神经猫的棋盘，而这里需要战棋地图"
  is_tactics: "它现在是战棋地图了：请返回后重新打开"
  newer: "地图的格式是 {version}，这个 Farstep 最高只能读格式 {ours}：请更新 Farstep"
  not_utf8: "这不是 UTF-8 文本：请在编辑器里选择“另存为”，编码选 UTF-8"
  txt: "这个文件的全名是 `{name}`，命令和战役都无法按名字找到它：请改名为 `{meant}`"

limit:
  depth: "列表和映射的嵌套超过了 {limit} 层"
  values: "别名展开后，文件里的值超过了 {limit:,} 个"
  outside_tiles: "`tiles` 以外的值超过了 {limit:,} 个"
  side: "地图最多 {limit:,} 格宽、{limit:,} 格高"
  units: "地图最多只能有 {limit:,} 个单位"
  list: "这个列表最多只能有 {limit:,} 项"

yaml:
  control: "这里有一个看不见的控制字符（{code}）：请删掉"
  second_document: "这里开始了第二张地图：请删掉上面的 `---`，或把它另存为一个文件"
  unknown_alias: "`*{name}` 没有定义：请在前面写上 `&{name}`，或给文字加上引号"
  tag: "以 `!` 开头的值是 YAML 标签，地图用不到：请删掉，或给文字加上引号"
  backslash: "反斜杠在双引号里有特殊含义：请改用单引号"
  open_quote: "这个引号没有闭合"
  open_bracket: "这个括号没有闭合，或者里面少了逗号"
  no_colon: "这一行应写成 `键: 值`；如果它是一行地形，请和其他行对齐"
  after_bar: "各行地形请从 `|` 的下一行写起，缩进保持一致"
  indent: "这一行没有对齐，或者上一行少了冒号：同一项的键缩进要一致，各行地形的缩进不能少于第一行"
  other: "这里无法按 YAML 读取（{detail}）：如果是文字，请加上引号"

typo:
  wide: "`{typed}` 是全角标点：请切换到英文输入，改成 `{meant}`"
  wide_space: "这是全角空格或不换行空格：请改成普通空格"
  wide_indent: "这一行用了全角空格或不换行空格缩进：请改成普通空格"
  tab: "这一行用了制表符缩进：请改成空格"
  space: "`{typed}` 后面需要一个空格"
  fence: "这一行是从网页或聊天里带过来的，不属于地图：请删掉"
  equals: "请写成 `键: 值`，用冒号代替 `=`"
  quote: "`{typed}` 在 YAML 里有特殊含义：请加上引号，写成 {meant}"

key:
  unknown: "未知的键 `{typed}`：{advice}"
  twice: "`{key}` 写了两次，第一次在第 {line} 行：请只留一个"
  not_a_word: "键必须是一个词"
  after_comma: "`{typed}` 前面的逗号开始了一个新键：请给整段文字加上引号"

value:
  did_you_mean: "是想写 `{word}` 吗？"
  choose_from: "可选的有 {choices}"
  missing: "`{key}` 没有值：请补上，或把它删掉"
  hash: "`#` 之后是注释，所以这个值是空的：请加上引号，写成 \"{typed}\""
  cut_by_hash: "`{typed}` 是注释，不算在文字里：要保留它，请给整段文字加上引号"
  swallowed_key: "`{typed}` 被当成了这段文字的一部分，而不是键：请用半角冒号加空格写成 `{key}: `，放在半角逗号之后或单独一行；或者给整段文字加上引号"
  quote_runs_on: "从这个 `{quote}` 开始的引文把 `{typed}` 这一行也包了进去：请在本行闭合引号；以撇号开头的文字请加双引号"
  apostrophe: "这个撇号被当成了引号，会和下一个撇号一起丢失：请给整段文字加上双引号"
  plus: "`+{n}` 会把这个数设为 {n}，而不是加在原来的 {old} 上：要相加请写 `{sum}`，否则请写 `{n}`"
  number: "`{typed}` 应是 {least} 到 {most} 的整数"
  keyword: "这里不能写 `{typed}`：{advice}"
  switch: "`{typed}` 应是 `true` 或 `false`"
  color: "`{typed}` 不是颜色：请像 \"#bfe6f5\" 这样写，带上引号"
  cell: "格子是两个整数，先列后行，如 `[3, 4]`"
  mapping: "这里应是键和值，如 `{{key: value}}`，而不是 `{typed}`"
  text: "这里应是文字：请加上引号"
  language: "`{typed}` 不是语言代码：请写成 `{{en: …, zh: …}}`，或给整段文字加上引号"
  goal: "目标是 `rout`、`{{seize: [x, y]}}`、`{{survive: 回合数}}`、`{{defeat: 名字}}` 之一，或它们的列表，每项各用一对花括号"
  lose: "失败条件是 `{{falls: 名字}}`、`{{after: 回合数}}`、`{{seized: [x, y]}}` 之一，每个单独写在花括号里"
  medal: "勋章是 `{{within: 回合数}}`、`no_losses`、`{{visit: [x, y]}}` 之一"
  orders: "命令是 `hold`、`wait`、`charge`、`{{guard: [x, y]}}`、`{{reach: [x, y]}}` 之一"
  when: "`when` 是 `{{turn: n}}`、`{{enters: [x, y]}}`、`{{falls: 名字}}` 之一"

tiles:
  missing: "地图没有 `tiles`：请加上 `tiles: |`，下面写上各行地形"
  none: "`tiles` 一行也没有：请在下面缩进写上至少一行"
  no_bar: "请写成 `tiles: |`，各行写在下面；没有 `|`，YAML 会把它们连成一行"
  not_a_row: "一行地形应是文字或符号列表：请加上引号"
  not_one_symbol: "每格只能是一个字符，而不是 `{typed}`"
  row_runs_on: "这一行连到了下一行：每行请以 `- ` 开头"
  hash_in_list: "`#` 在这里是注释的开头，后面的格子会丢失：请给这一行加上引号，或用 `X` 表示墙"
  empty_cell: "这里有一格是空的：平原请写 `.`"
  two_digits: "`{typed}` 会被当成两格：消耗大于 9 的地形，请在 `terrain` 下定义符号"
  comment: "注释不能写在地形行中间：请移到 `tiles` 上面"
  near_symbol: "未知的符号 `{typed}`：是想写 `{meant}` 吗？"
  unknown_symbol: "未知的符号 `{typed}`：请在 `terrain` 下定义，或使用 . = + f h ^ ~ X 1-9"
  ragged: "这一行有 {count} 格，而其他行有 {width} 格"
  vanished: "`{typed}` 这一行的缩进比其他行少，YAML 会把它当成注释：请和其他行对齐"
  staggered: "各行像六边形那样错开了，但地图用的是方格：请加上 `grid: hex`；确实要方格就写 `grid: square`"

terrain_entry:
  symbol: "符号只能是一个字符，且不能是空格或逗号：`{typed}` 不行"
  no_cost: "这种地形需要 `cost`"
  no_foot: "至少要给出 `foot` 的消耗：`horse` 和 `wing` 不另写就和它一样"
  cost: "消耗应是 1 到 {most} 的整数或 `blocked`，而不是 `{typed}`"

unit:
  not_a_list: "`units` 是列表：每个单位请以 `- ` 开头"
  no_at: "这个单位需要位置，如 `at: [3, 4]`"
  reach: "`reach` 是最近和最远距离，范围 1 到 20，如 `[2, 3]`"
  movement_is_a_kind: "`movement` 是移动方式，如 `foot`、`horse` 或 `wing`：移动力请写在 `move` 下"
  base_circle: "从这个兵种沿着 `base` 查找会绕成一圈：请让其中一个以内置兵种为基础"
  unused_class: "`{typed}` 是一个新兵种，没有单位使用它：要修改 `{meant}`，请写这个名字；确实是新兵种，请给它写上 `base`"

playability:
  off_map: "[{x}, {y}] 在地图之外：地图从 [0, 0] 到 [{last_x}, {last_y}]，先列后行"
  blocked: "{unit}不能站在 [{x}, {y}] 的{terrain}上：格子从 0 数起，先列后行"
  shared: "{unit}和{other}都在 [{x}, {y}]：请移开一个"
  stuck: "{unit}永远动不了：旁边的格子都不可通行或消耗太高"
  no_remedies: "{unit}有 `heal` 却没有 `remedies`，永远无法治疗"
  goal_in_sandbox: "只有一方时地图是沙盒，目标不起作用：请加一个另一方的单位"
  goal_taken: "有蓝方单位一开始就站在要占领的格子上"
  goal_cut_off: "没有蓝方单位能到达 [{x}, {y}] 的目标"
  no_attackers: "蓝方没有能攻击的单位，永远无法全歼红方"
  enemy_cut_off: "没有蓝方单位能打到红方的{unit}，永远无法全歼红方"
  goal_too_far: "蓝方无法在 {n} 回合内到达目标，而这么久无人受伤就是平局：请把目标移近，或调大 `draw_after`"
  enemy_too_far: "两军无法在 {n} 回合内交锋，而这么久无人受伤就是平局：请让两军靠近，或调大 `draw_after`"
  own_unit: "{name} 是蓝方单位，蓝方不能攻击自己人"
  not_blue: "{name} 不是蓝方单位，只有蓝方能占领目标"
  never_entered: "没有蓝方单位能到达这一格，所以这永远不会发生"
  never_seized: "没有红方单位能到达这一格，所以这永远不会发生"
  seized_at_once: "有红方单位一开始就在这一格，蓝方第一回合结束就会失败"
  too_late: "第 {n} 回合之后不会再有回合，所以这个事件永远不会发生"
  lost_first: "蓝方还没坚守到那时，就会因 `after` 而失败"
  win_is_loss: "{name} 阵亡既算胜利又算失败，以失败为准"
  empty_event: "这个事件没有 `say`、`arrive` 或 `change`，什么也不会发生"
  arrives_too_late: "{name} 只在这个事件里登场，所以它永远不会发生"
  bad_post: "{unit} 无法站在它要前往的格子上"
  idle_trait: "{unit} 不能攻击，所以攻击类特性不起作用"
  never_wakes: "{unit} 不能攻击，也没有 `group`，所以会一直等到被攻击为止"
  blocked_own: "{unit}不能站在 [{x}, {y}] 的{terrain}上：请换个位置，或在这种地形的 `cost` 里写上 `{movement}`"

include:
  outside: "`{typed}` 不在地图所在的文件夹内：请把文件放在地图旁边，或它下面的文件夹里"
  bad: "`{file}`：{cause}"
  too_big: "`{file}` 超过了 {limit} MB"
  loop: "`{file}` 已经在读取中，include 绕成了一圈：请去掉其中一个"
  too_many: "一张地图最多只能包含 {files} 个文件，总共 {limit} MB"

image:
  unknown: "`{file}` 不是 PNG、JPEG、GIF、BMP 或 WebP 图片：请另存为其中一种格式，只改文件名不行"
  damaged: "`{file}` 不完整、已损坏，或是无法读取的少见类型：请用图片编辑软件重新保存"
  vast: "`{file}` 远远超过每边 {limit:,} 像素的上限：请把它缩小"
  too_large: "`{file}` 为 {width} x {height} 像素，每边最多 {limit:,}：请把它缩小"
  missing: "图片 {file} 无法使用，已改用内置外观。"

movement_entry:
  taken: "`{typed}` 不能用作新移动方式的名字：请换一个词"
  circle: "这些移动方式互相参照，绕成了一圈：请把其中一个改为 `blocked`、`foot`、`horse` 或 `wing`"

event:
  no_when: "这个事件缺少 `when`，例如 `when: {{turn: 3}}`"
  change: "地形变化需要格子和符号，例如 `{{at: [4, 1], to: \"~\"}}`"
  one_speaker: "每句台词只有一个说话者：每句以 `- ` 开头，带逗号的文字请加引号"
  no_text: "这句台词没有内容：请写成 `{{名字: 内容}}`"
  many_called: "有 {count} 个单位叫 `{name}`：请给它们各起一个名字"
  no_names: "没有叫 `{name}` 的单位：请给一个单位写上这个 `name`"
  speaker: "没有叫 `{name}` 的单位，这句台词不会有头像：是不是想写 `{meant}`？"
  not_a_speaker: "冒号使 `{typed}` 成了说话者的名字：如果是旁白，请给整句加上引号；否则请写成 `{{speaker: …, text: …}}`"
  comma: "在 `[ ]` 里，这个逗号结束了一句台词，`{typed}` 成了另一句：请在 `say:` 下面每句一行、以 `- ` 开头，或给每句加上引号"
  runs_on: "这里被当成了上一句台词的一部分：每句请以 `- ` 开头并对齐，或给整段文字加上引号"
  languages: "这几句台词各只有一种语言，而且无法一一配对：请把一句的各种语言写在同一个 `- ` 后面，如 `- {{en: …, zh: …}}`"

when:
  turn: "第 {turns} 回合"
  enters: "蓝方停在带标记的{place}时"
  falls: "{who}阵亡时"
