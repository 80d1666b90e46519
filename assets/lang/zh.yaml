# 游戏里显示的全部文字。键和占位符与 en.yaml 一致。

terrain:
  plain: 平原
  road: 道路
  fort: 要塞
  forest: 森林
  hill: 丘陵
  mountain: 高山
  water: 水域
  wall: 墙
  marsh: 沼泽
  sand: 沙地
  snow: 雪地
  ice: 冰面
  lava: 熔岩
  ground: 地面
  village: "村庄"
  throne: "王座"
  door: "门"
  gate: "城门"
  chest: "宝箱"
  floor: "地板"

class:
  soldier: 步兵
  archer: 弓箭手
  guard: 重甲兵
  healer: 医师
  rider: 骑兵
  flyer: 飞兵
  boat: "船"
  mage: "法师"
  leader: "领袖"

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
  maybe_gbk: "文件是按 UTF-8 读取的，但也可能是 GBK：如果这个字符不对，请另存为 UTF-8"
  empty: "文件是空的：地图需要 `tiles: |`，下面写上各行地形"
  not_a_map: "这不是地图：请以 `tiles: |` 开头，各行缩进写在下面"
  is_cat: "这是围住神经猫的棋盘，而这里需要战棋地图"
  is_tactics: "它现在是战棋地图了：请返回后重新打开"
  newer: "地图的格式是 {version}，这个 Farstep 最高只能读格式 {ours}：请更新 Farstep"
  not_utf8: "这不是 UTF-8 文本：请在编辑器里选择“另存为”，编码选 UTF-8"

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

movement:
  foot: 步行
  horse: 骑行
  wing: 飞行

team:
  blue: 蓝方
  red: 红方

number:
  health: 生命
  attack: 攻击
  heal: 治疗量
  defense: 防御
  move: 移动力
  reach: 射程：能对多远的目标行动

common:
  back: 返回
  ok: 确定
  close: 关闭
  help: 帮助
  cancel: 取消
  undo: 撤销
  redo: 重做
  tip_with_key: "{tip}（{key}）"

board:
  fit: 显示整张地图
  zoom_in: 放大
  zoom_out: 缩小

menu:
  title: Farstep
  motto: 你能走多远？
  continue: 继续游戏
  maps: 战役与地图
  cat: 围住神经猫
  lab: 寻路实验室
  new_map: 制作地图
  quit: 退出
  saved: "{name}，第 {n} 回合"
  replays: "回放"

maps:
  shelf_battles: 战役
  won: "{n} 回合获胜"
  shelf_puzzles: 围猫谜题
  circled: "{n} 步获胜"
  helped: 使用辅助获胜
  shelf_examples: 示例
  shelf_yours: 我的地图
  folder: 打开我的文件夹
  drop: 把地图文件拖进窗口即可打开。
  none: "你还没有地图。这个文件夹里的 .yaml 文件都会显示在这里：\n{folder}"
  no_file_manager: "无法打开文件夹。它在 {folder}"
  problem: "第 {line} 行：{cause}"
  under_way: "进行中：第 {n} 回合"

map:
  no_cell: 指向一格，查看进入它的消耗。
  blocked: 不可通行
  cell: "[{x}, {y}]"
  cover: "防御 {n:+}"
  cost_of: "{movement}消耗"
  halt_tag: "消耗 {cost} · 控制区：移动终止"
  cost_tag: "消耗 {cost}，剩 {left}"
  remedies: 还可治疗 {n} 次
  bonus: 对{movement}单位 +{n}
  lab: 到寻路实验室看移动范围是怎么算出来的
  edit: 编辑这张地图
  to_editor: 编辑器
  to_editor_tip: 回到编辑器，一切保持原样
  reloaded: 地图已重新载入
  changed: 地图文件变了
  changed_text: 旧版本上的战斗还在进行。重新载入会从头开始。
  keep: 继续战斗
  reload: 重新载入地图
  each_turn: "每回合 {n:+}"
  next_turn: "下回合"
  point: "指向格子，查看它的消耗"

goal:
  blues: 蓝方：{goal}
  rout: 击败所有红方单位
  seize: "占领金色旗帜"
  survive: 坚守 {turns} 回合
  seize_by: "由{who}占领旗帜"
  defeat: "击败{who}"
  falls: "{who}阵亡"
  after: "第 {turns} 回合结束仍未获胜"
  seized: "红方占领蓝色旗帜"
  within: "在第 {turns} 回合内获胜"
  no_losses: "不损失任何单位"
  visit: "到访带星的格子（{place}）"
  several: "{n} 种获胜方式"

battle:
  banner: "{team} · 第 {n} 回合"
  zones: 控制区：进入与敌人相邻的格子就必须停下。
  fell: "{team}的{unit}倒下了"
  draw_in: "{n} 回合后平局"
  danger: 危险区域
  danger_tip: 斜纹标出敌方下回合能攻击到的所有格子
  pin: 锁定
  pin_tip: 一直显示这个敌人的危险区域
  unpin: 取消锁定
  wait: 待命
  wait_tip: 这个单位本回合不再行动
  end_turn: 结束回合
  skip: 跳过动画
  play_on: 让电脑继续
  restart: 回到开局
  again: 再玩一次
  players: 由谁来下
  fast: 加快动画
  result: 战果
  saved: 这里有一场没打完的战斗
  saved_text: "上次进行到第 {n} 回合。重新开始会放弃这场战斗。"
  start_over: 重新开始
  no_save: 这场战斗无法继续
  earlier: 试试更早的战斗
  other_save: "另一场战斗"
  last_turn: "共 {n} 回合"
  saved_older: "{text}\n地图后来改过了。重新开始会使用新的地图。"
  next: "下一个"
  next_tip: "选择下一个未行动的单位"
  opponent: "对手：{level}"
  players_tip: "选择双方由谁来玩，以及电脑的水平"
  danger_short: "危险区域"

player:
  is_person: 玩家
  is_easy: "简单"
  is_hard: "困难"
  note: 两个人可以共用一个鼠标。玩家执蓝方，战胜地图指定的对手或更强的对手，才会记录战绩。
  is_master: "大师"

forecast:
  tag_hit: 伤害 {n}
  tag_both: 伤害 {n}，受到 {back}
  tag_defeat: 伤害 {n}：击败
  tag_heal: 治疗 {n}
  hit: 受到 {n} 点伤害
  healed: 恢复 {n} 点
  healer: 用掉一次治疗
  counter: 受到 {n} 点反击
  no_counter: 不受反击
  falls: 倒下
  tag_shove: "撞退"

ending:
  title_won: 胜利！
  title_lost: 战败
  title_draw: 平局
  title_team: "{team}获胜"
  rout: "{team}在第 {n} 回合击败了最后一个敌人。"
  seize: "{team}在第 {n} 回合夺下了旗帜。"
  survive: "{team}坚守了 {n} 回合。"
  draw: 双方太久没有交手，第 {n} 回合判为平局。
  next: 下一场
  undo: 撤销
  leave: 离开
  defeat: "{team}在第 {n} 回合击败了首要敌人。"
  falls: "蓝方必须保住的单位在第 {n} 回合阵亡。"
  after: "蓝方在第 {n} 回合用完了时间。"
  seized: "{team}在第 {n} 回合占领了蓝色旗帜。"
  unfinished: "第 {n} 回合后仍未分胜负，已中止：可用 `--turns` 提高上限。"
  watch: "观看回放"
  turns: "回合{n:|}"
  survivors: "幸存{n:|}"
  losses: "损失{n:|}"
  defeated: "击败敌人{n:|}"
  team_losses: "{team}损失"
  standing: "剩余 {n} / {total}"
  missed: "未获得：{what}"
  review: "我错在哪里？"
  helped: "在教练帮助下获胜，单独记录。"
  helped_campaign: "在教练帮助下获胜：可以继续，但不记录回合数和勋章。"

lesson:
  select: 点击一个蓝色单位，看看它能走多远。
  move: 数字是走到那里后剩下的移动力。用鼠标引导箭头，点击即可移动。
  attack: "带圆环的单位在攻击范围内。指向它，看看会发生什么。"
  forecast: 这里没有随机数，预测就是结果。点击即可执行。
  enemy: 这是那个敌人能走到和打到的地方。点击自己的单位继续。
  spent: "这个单位已经行动过了。虚线范围是它下回合的。"
  danger: 打开危险区域。紧挨着斜纹外面等，你就能先出手。
  end_turn: 所有单位都已行动。请点击“结束回合”。
  watch: 现在轮到红方。点击地图任意位置可以跳过。
  undo: 森林和要塞能增加防御。尽管尝试，任何一步都可以撤销。
  over: 战斗结束了。
  zones: "控制区：走到敌人旁边，移动立即终止，不论还剩多少点。这些格子带有橙色的停止标志。"
  got_it: "知道了"
  risk: "红色箭头显示下回合谁能攻击这里，以及伤害多少。"
  lethal: "红框或骷髅表示单位下回合可能在这里倒下。请找蓝色的格子。"
  too_far: "一回合走不到那里。白色箭头的尽头就是点数用完的地方。"
  next: "还有单位没有行动。点“下一个”找到它，也可以直接拖动它。"
  log: "圆点是红方刚才走过的路，面板里也有记录。点击蓝方单位继续。"

store:
  damaged: "{file} 已损坏，无法读取。文件保持原样。"
  newer: "{file} 是更新版本的 Farstep 写的：请更新游戏后再用。文件保持原样。"
  unreadable: "无法读取 {file}（{reason}）。文件保持原样。"
  unwritable: "无法保存 {file}（{reason}）。可以继续玩，但这些内容不会保留。"
  mismatch: "{file} 已无法还原到保存时的局面：它来自规则不同的 Farstep 版本，或曾被修改。文件保持原样。"
  beside: "这张地图上还有另一场已保存的战斗，可能在另一个窗口中。两场都会保留。"

cat:
  moves: "{n} 步"
  best: 最佳：{n} 步
  best_helped: 最佳（有辅助）：{n} 步
  dealing: 正在寻找能赢的棋盘…
  thinking: 思考中…
  proven: 这一局已证明有必胜下法：第一步有 {n} 种下法能赢任何一只猫。每回合堵住一格，别让猫跑上草坪。
  was_proven: 这一局开始时有必胜下法。想知道胜势还在不在，可以用提示或教练。
  unwinnable: 如果猫不出错，这一局赢不了。
  still_won: 胜势还在：有 {n} 种下法能保住它。
  may_slip: 如果猫不出错，这一局已经输了。不过这只猫并不完美，也许还会失误。
  hopeless: 这只猫从不出错，所以这一局已经输了。撤销可以找回胜势。
  unknown: 未知：这个局面太大，几秒之内算不完。
  guessed: 这个局面太大算不完，猫改用了机灵猫的走法。
  mistake: 第 {n} 步丢掉了胜势。你堵的是打叉的格子；堵任何一个打勾的格子都能守住。
  never_won: 你没有走错：这一局从一开始就赢不了。
  hint: 提示
  hint_tip: 星星标出一个能保住胜势的格子
  review: 我哪一步走错了？
  retry: 重来
  new: 新棋盘
  next_puzzle: 下一题
  new_short: 下一局
  new_short_tip: 换一个棋盘，或进入下一道谜题
  coach: 教练
  coach_tip: 给所有能保住胜势的格子打勾
  lines: 猫的视线
  lines_tip: 经典猫看到的：畅通的直线上是大圆点，被挡住的地方打叉，箭头是它现在会走的那条
  cat_caption: 猫
  level_classic: 经典
  level_classic_tip: 只会沿直线看
  level_clever: 机灵
  level_clever_tip: 会找最短的路绕过障碍
  level_perfect: 完美
  level_perfect_tip: 从不出错
  board_caption: 棋盘
  grade_easy: 简单
  grade_easy_tip: 第一步至少有 13 种下法能赢
  grade_normal: 普通
  grade_normal_tip: 第一步有 4 到 12 种下法能赢
  grade_hard: 困难
  grade_hard_tip: 第一步最多有 3 种下法能赢
  puzzles: 谜题
  daily: 每日一局
  daily_tip: 今天的棋盘，人人都一样
  daily_title: 每日一局
  code: 分享码
  code_tip: 分享这个棋盘，或玩别人分享的棋盘
  code_title: "{code}"
  code_text: 这是棋盘的分享码。任何人输入它，都会得到同一个棋盘。
  copy: 复制
  copied: 已复制 {code}
  not_copied: 这里没有剪贴板。分享码是 {code}
  enter_code: 输入分享码
  bad_code: 这不是棋盘的分享码。请检查有没有输错或漏掉字符。
  won: 围住了！
  won_text: 你用 {n} 步围住了猫。
  lost: 猫跑掉了
  lost_text: 它在 {n} 步之后跑上了草坪。

lab:
  method_rings: 逐圈扩展
  method_depth: 深度优先
  method_cheapest: 低消耗优先
  split: 并排对比
  points: 移动力
  play: 播放
  pause: 暂停
  step: 前进一步
  back: 后退一步
  restart: 回到开头
  end: 跳到结尾
  speed: 每秒 {n:,} 步
  visits: 访问次数
  tries: 尝试次数
  found: 范围内格数
  start_rings: 逐圈扩展：每一轮都从上一轮到达的格子再走一步。点击一格可以从那里出发。
  start_depth: 深度优先：沿每条路走到移动力用完，再退回来换一条。点击一格可以从那里出发。
  start_cheapest: 低消耗优先：总是从剩余移动力最多的格子继续。游戏自己的搜索就是这个顺序。
  round: 第 {round} 轮：从金色的格子继续，它们是上一轮到达的。
  visit_rings: 从这一轮取出 [{x}, {y}]，剩余 {n}，尝试它的邻格。
  visit_depth: 走到 [{x}, {y}]，剩余 {n}，把它标记为在路径上。
  visit_cheapest: 金色的格子里 [{x}, {y}] 剩得最多，有 {n}。尝试它的邻格。
  leave: "[{x}, {y}] 已经没有可试的了。取消标记，退回一格。"
  record: 第一次到达 [{x}, {y}]：记下剩余 {n}。
  improve: "再次到达 [{x}, {y}]，剩余 {n}，比原来的 {old} 多。它之后的格子都得重算。"
  no_better: 这样走到 [{x}, {y}] 剩余 {n}，而它已经有 {old}。不做改动。
  no_better_depth: 这样走到 [{x}, {y}] 剩余 {n}，而它已经有 {old}。深度优先照样往下走。
  too_dear: "[{x}, {y}] 的消耗超过了剩余的移动力。"
  blocked: "[{x}, {y}] 不可通行。"
  on_path: "[{x}, {y}] 已经在路径上，而路径不会与自己交叉。"
  done: 完成：范围内有 {n} 格，其中 {improved} 格中途更新过。
  cut_short: 走了 {n:,} 步后停下，还有路径没走完，范围可能不完整。试试减少移动力。
  method_astar: "A*"
  method_distances: "距离图"
  move_start: "移动起点"
  slow: "每 {n} 秒一步"
  reached: "已到达格数"
  queue: "等待队列"
  path: "当前路径"
  more: "还有 {n:,} 格"
  start_astar: "A*：总是从“已花消耗加上对剩余路程的估计”最小的格子继续。点击一格可以移动旗帜。"
  start_distances: "距离图：从所有旗帜同时出发，低消耗优先。点击一格可以添加或移走旗帜。"
  visit_astar: "[{x}, {y}] 看起来最好：已花 {n}，估计还要 {guess}，合计 {sum}。"
  visit_distances: "金色的格子里 [{x}, {y}] 离旗帜最近，消耗为 {n}。尝试它的邻格。"
  target: "[{x}, {y}] 有旗帜，所以从 0 开始。"
  record_cost: "第一次到达 [{x}, {y}]：记下消耗 {n}。"
  improve_cost: "再次到达 [{x}, {y}]，消耗 {n}，比原来的 {old} 少。"
  no_better_cost: "这样走到 [{x}, {y}] 消耗 {n}，而它已经有 {old}。不做改动。"
  trace: "已到达旗帜。沿来路回溯，经过 [{x}, {y}]。"
  done_astar: "完成：最省的路线消耗 {cost}，共访问 {n} 次。"
  no_way: "完成：没有格子在等待了，所以到不了旗帜。"
  done_distances: "完成：{n} 格都有了到最近旗帜的消耗。指向一格，可以看到顺着数字往下走的路线。"
  too_large: "走了 {n:,} 步后停下。试试小一点的地图。"

editor:
  play: 试玩
  play_tip: 不保存，直接试玩现在的地图
  save: 保存
  tab_terrain: 地形
  tab_units: 单位
  tab_map: 地图
  brush_tip: 画笔
  fill_tip: 填充一片
  pick_tip: 从地图上吸取地形
  pan_tip: 移动视图
  place: 放置
  select: 选择
  range: 单位的范围
  range_tip: 绘制时显示所选单位能走多远
  on_brush: 当前画笔
  none_chosen: 点击地图上的单位可以修改它，拖动可以移动它。
  rename: 名字
  remove: 移除
  move: 移动力
  unit_name: 单位的名字
  rename_map: 地图的名字
  needs_name: 地图需要一个名字。
  grid_square: 方格
  grid_hex: 六边形
  width: 宽度
  height: 高度
  type_size: 输入尺寸…
  size_title: 宽 x 高
  bad_size: 请输入两个 1 到 {most} 的数，如 20x15。
  zones: 控制区
  zones_tip: 进入与敌人相邻的格子就必须停下
  goal: 蓝方的目标
  goal_rout: 全歼
  goal_seize: 占领
  goal_survive: 坚守
  turns: 回合数
  flag: 旗帜在 [{x}, {y}]。点击地图可以移动它。
  hint_brush: 点击或拖动来绘制。滚轮缩放，按住右键拖动视图。
  hint_fill: 点击即可涂满一整片同样的地形。
  hint_pick: 点击一格，把它的地形取到画笔上。
  hint_pan: 拖动来移动视图。
  hint_place: 点击空格子放置单位，点击单位修改它。
  hint_select: 点击单位可以修改它并查看范围。拖动可以移动它。
  hint_map: 宽度和高度从右侧和底部增减。其他两侧请见“更多”。
  warnings: "{n} 条警告：{cause}"
  blocked: "{unit}不能站在{terrain}上。"
  under_unit: 那里的单位不能站在这种地形上，所以那一格没有改。
  units_cut_off: 有 {n} 个单位被裁掉了。撤销可以找回。
  saved: 已保存 {file}
  saved_copy: 已保存到你的文件夹：{file}
  save_copy: 保存副本
  not_saved: 地图没有保存
  offer_copy: "{cause}可以把你的修改存成副本，放在你的文件夹里。"
  aliases: 文件用锚点和别名（& 和 *）共用了一些值，这次修改会连带改动别的地方。
  unusual: 文件的写法比较特殊，这些修改写不进去。
  would_break: 写入这些修改后文件将无法载入：{cause}。
  disk: 无法写入文件：{reason}。
  unsaved: 要保存修改吗？
  unsaved_text: 地图还有没保存的修改。
  discard: 不保存
  stay: 继续编辑
  conflict: 别的程序改动了文件，而你在这里还有没保存的修改。存成副本可以两份都保留。
  take_file: 放弃我的修改
  cannot_open: 无法编辑这个文件
  rectangle_tip: "矩形"
  copy_tip: "复制、镜像并粘贴地形"
  hint_rectangle: "从一角拖到对角，即可涂满一个矩形。"
  hint_copy: "拖出一个矩形，框住要复制的地形。"
  hint_paste: "点击即可粘贴，可以反复粘贴。单位不会被复制。"
  hint_edges: "单位、目标和事件都随地形移动。六边形地图的顶部每次增减两行。"
  clip: "已复制：{width} x {height} 格"
  paste: "粘贴"
  mirror_across: "左右镜像"
  mirror_down: "上下镜像"
  grew_across: "为保持六边形地形的形状，地图多了一列。"
  grew_down: "为保持六边形地形的形状，地图多了一行。"
  too_large_to_mirror: "六边形地图镜像时需要多一行或一列，但地图已达到最大尺寸。"
  done: "完成"
  more: "更多…"
  more_tip: "简介、主题、边缘与镜像、另存为、空白地图"
  more_title: "整张地图"
  description: "简介"
  description_note: "一两句话，显示在地图列表里。"
  long_description: "这段简介超过了 {most} 个字，请在文件里修改。"
  edges: "边缘与镜像"
  edges_note: "在任意一侧扩大或缩小地图，或把整张地图翻转。"
  size_is: "地图现为 {width} x {height} 格。"
  edge_left: "左侧"
  edge_right: "右侧"
  edge_top: "顶部"
  edge_bottom: "底部"
  save_as: "另存为…"
  save_as_title: "另存为"
  save_as_note: "在你的文件夹里存成新文件，用到的共用规则和图片会一并带上。"
  bad_file_name: "请输入不超过 60 个字的名字，不要包含斜杠或 : * ? 等符号。"
  file_exists: "你的文件夹里已有这个名字，请换一个。"
  blank: "空白地图"
  blank_note: "新建一张只有平原、没有单位的地图。"
  blank_name: "我的地图"
  number_title: "{label}"
  bad_number: "请输入 {least} 到 {most} 的整数。"
  unit_more: "更多…"
  unit_more_tip: "数值、加成、外观、特性和命令"
  page_numbers: "数值"
  page_bonus: "加成"
  page_look: "外观"
  page_traits: "特性"
  page_orders: "命令"
  unit_health: "生命"
  unit_move: "移动力"
  unit_attack: "攻击"
  unit_defense: "防御"
  unit_heal: "每次治疗量"
  unit_remedies: "治疗次数"
  unit_least: "最近射程"
  unit_most: "最远射程"
  unit_movement: "移动方式"
  bonus_note: "对某种移动方式或某个兵种的额外攻击。"
  boss: "首领"
  boss_tip: "头戴王冠，数值不变。"
  has_image: "文件里为它指定了图片，显示时会代替这里的外观。"
  orders_none: "无命令"
  orders_none_note: "由电脑自行判断。命令对真人玩家没有约束。"
  orders_hold: "固守"
  orders_hold_note: "从不移动，只攻击射程内的目标。"
  orders_wait: "待命"
  orders_wait_note: "原地不动，直到能够出击，或自己、同组单位受到攻击或开始行动。"
  orders_guard: "守卫"
  orders_guard_note: "始终留在你点选的格子一次移动的范围内。"
  orders_reach: "前往"
  orders_reach_note: "前往你点选的格子，并留在那里。"
  orders_charge: "死战"
  orders_charge_note: "不惜代价进攻。"
  group: "小组"
  group_is: "小组：{group}"
  group_note: "任意一个词。同组待命的单位会一起行动。"
  groups: "这张地图已有：{groups}"
  point_guard: "点击{unit}要守卫的格子。"
  point_reach: "点击{unit}要前往的格子。"
  point_seize: "点击蓝方要占领的格子。"
  point_seized: "点击不能被红方占领的格子。"
  point_visit: "点击蓝方要到访的格子。"
  goals: "目标…"
  goals_tip: "多个目标、失败条件和勋章"
  goals_title: "胜负条件"
  see_goals: "点击下面的“目标”，查看蓝方如何获胜。"
  section_goal: "目标"
  section_goal_note: "达成任意一项，蓝方即获胜。全歼红方总是算获胜。"
  section_lose: "失败条件"
  section_lose_note: "发生任意一项，蓝方即失败。全军覆没总是算失败。"
  section_medals: "勋章"
  section_medals_note: "获胜时，每达成一项就多得一枚勋章。"
  add: "添加"
  kind_rout: "全歼"
  kind_seize: "占领"
  kind_survive: "坚守"
  kind_defeat: "击败"
  kind_falls: "单位阵亡"
  kind_after: "超时"
  kind_seized: "红方占领"
  kind_within: "速胜"
  kind_no_losses: "无损失"
  kind_visit: "到访"
  row_rout: "击败所有红方单位"
  row_seize: "占领这一格"
  row_survive: "坚守这么多回合"
  row_defeat: "击败这个单位"
  row_falls: "这个单位阵亡"
  row_after: "这一回合结束仍未获胜"
  row_seized: "红方占领这一格"
  row_within: "在这一回合内获胜"
  row_no_losses: "不损失任何单位"
  row_visit: "到访这一格"
  anyone: "任意蓝方单位"
  who: "哪个单位？"
  who_blue: "这里列出名字不重复的蓝方单位。可以在“单位”页给单位起名。"
  who_red: "这里列出名字不重复的红方单位。可以在“单位”页给单位起名。"
  who_any: "这里列出名字不重复的单位。可以在“单位”页给单位起名。"
  name_taken: "有目标或事件提到了{name}，所以只能有一个单位叫这个名字。"
  name_needed: "有目标或事件提到了{name}，所以这个单位必须有名字。"
  event_needs_unit: "有事件在{name}阵亡时发生，所以不能去掉这个单位。请先在文件里修改该事件。"
  event_needs_cell: "有事件用到了 [{x}, {y}] 这一格，所以不能裁掉。请先在文件里修改该事件。"
  dropped_goal: "有 {n} 个目标因对象已不存在而被移除。"
  dropped_lose: "有 {n} 个失败条件因对象已不存在而被移除。"
  dropped_medals: "有 {n} 枚勋章因对象已不存在而被移除。"
  dropped_orders: "有 {n} 个单位的命令因格子被裁掉而取消。"
  both: "{first}{rest}"
  new_terrain: "新建…"
  new_terrain_tip: "新建一种自己的地形"
  change_terrain: "修改…"
  change_terrain_tip: "修改画笔上的地形，对整张地图生效"
  new_terrain_title: "新地形"
  terrain_title: "符号为 {symbol} 的地形"
  terrain_name: "地形的名字"
  name_is: "名字：{name}"
  terrain_needs_name: "这种地形需要一个名字。"
  terrain_costs: "进入消耗（小于 1 即无法通行）"
  terrain_effects: "对站在上面的单位"
  terrain_defense: "防御"
  terrain_heal: "治疗"
  terrain_damage: "伤害"
  effects_note: "治疗和伤害在该单位的行动开始时生效。"
  stands_on_it: "{unit}在{terrain}上出场，修改后将无法站在那里。"
  theme: "主题"
  theme_day: "白天"
  theme_dusk: "黄昏"
  theme_night: "夜晚"
  theme_winter: "冬季"
  theme_desert: "沙漠"

settings:
  title: 设置
  language: 语言
  language_system: 跟随系统
  language_en: English
  language_zh: 简体中文
  chinese: Chinese
  size: 界面大小
  size_limited: 窗口不够大，界面已放到最大。放大窗口后可继续调大。
  full_screen: 全屏
  animation: 动画
  animation_slow: 慢
  animation_normal: 正常
  animation_fast: 快
  animation_none: 关闭
  volume: 音量
  font: 字体文件
  system_font: 系统字体
  font_advice: 输入 .ttf、.otf 或 .ttc 文件的路径，或把文件拖进窗口。留空则使用系统字体。
  bad_font: "{file} 不是可以读取的字体文件。"
  no_chinese_font: 这里没有中文字体。请安装 Noto Sans CJK（Debian 和 Ubuntu 上是 fonts-noto-cjk），或在设置里指定字体文件。
  defaults: "{cause}现在使用默认设置。"
  end_turn_warning: "还有攻击未使用时，结束回合前先询问"

crash:
  title: 出错了
  logged: 发生了意外错误。详情在 {file}
  not_logged: 发生了意外错误，日志也没能写入：{error}
  saved: "{log}\n进行中的战斗已保存，请点“继续游戏”。编辑中的地图在“我的地图”里。"
  not_saved: "{log}\n有些内容没能保存，最近的改动可能丢失。"

# 先是标题，然后每行一条 `事项 | 做法`。
help:
  menu: |
    Farstep
    战役与地图 | 八场与电脑的战斗、围猫谜题、示例地图，还有你自己的地图。第一场战斗会教你操作。
    围住神经猫 | 在猫跑上草坪之前把它围住。每一局都能赢。
    寻路实验室 | 看移动范围、路线和距离图是怎样一步步算出来的。
    制作地图 | 画一张自己的地图。它存为 YAML 文件，用任何文本编辑器也能修改。
    通用操作 | 只用左键就能完成一切。鼠标停在按钮上可以看到快捷键。Esc 返回。
  maps: |
    选择地图
    开始 | 点击一张卡片。金色标签是你的最佳战绩。
    滚动 | 拖动列表或滚动条，或转动滚轮。
    我的地图 | 你的文件夹里所有地图和征程都会显示在这里。也可以把它们拖进窗口。
    编辑 | 打开地图，点击顶部的铅笔。
  replay: |
    观看回放
    观看 | 空格键播放或暂停。指向单位可查看它的数值。
    步进 | 左右方向键每次走一条指令，按住 Shift 则走一方的一个回合。Home 和 End 跳到头尾。
    跳转 | 拖动进度条。颜色表示双方的回合，叉号表示有单位阵亡。
    从这里接着玩 | 可在任何时刻接手。这场战斗不会存档，也不计入纪录。
    分享 | 显示文件，再把它发出去。文件里带有整张地图。
  replays: |
    回放
    观看 | 点击一场战斗。你打完的每一场都会录下来。
    保留 | 旧的回放会被新的顶替，保留的除外。
    朋友的回放 | 把文件拖进窗口，或放进文件夹。
  broken: |
    有错误的地图
    找到它 | 每一条都给出行、列和原因，并在出错的位置下面做了标记。
    改好它 | 用文本编辑器打开文件修改。
    保存 | 这个窗口不用关。文件一改对，地图就会出现。
  map: |
    战斗与地图
    选择 | 点击任何单位查看它的范围，数字是剩余点数。“下一个”（N 或 Tab）会找到还没行动的单位。
    移动 | 用鼠标引导箭头后点击，或直接拖动单位。点击范围之外可取消选择。
    攻击或治疗 | 指向带圆环的单位，可看到准确的预测和算式。点一下即可移动并行动。
    安全吗？ | 指向格子或目标，可看到下回合谁能攻击那里，以及合计的最大伤害。红框表示致命。
    为何去不了？ | 指向范围之外，可看到最省的路线、消耗和回合数，或是什么挡住了路。
    危险区域 | 斜纹标出敌人下回合能攻击到的所有格子。选中敌人并锁定，可保留它自己的危险区域。
    最近行动 | 没有选中单位时，圆点显示敌人走过的路。点击列表中的一行，可在地图上找到它。
    阵营 | 蓝方朝右，站在浅色圆盘上。红方朝左，站在深色菱形上。
    查看地图 | 用滚轮或加减按钮缩放。拖动地面可移动地图。
    放心尝试 | 任何操作都可以撤销。每走一步都会自动保存。
  fighting: |
    战斗
    伤害 | 攻击 + 克制 – 防御 – 目标所在地形的防御，至少为 1。
    反击 | 目标如果存活，且攻击者在它的射程内，就按同样的算式反击。
    控制区 | 在有控制区的地图上，走到敌人旁边会终止移动。
  cat: |
    围住神经猫
    你的回合 | 点击一个空格子把它堵住，然后猫走一步。
    胜负 | 猫无路可走，你就赢了。猫到达边上的草坪，就跑掉了。
    诀窍 | 在离猫远的地方、它要去的方向上设防。太近的障碍它会绕过去。
    帮助 | “提示”用星星标出一个能保住胜势的格子，“教练”把它们全部打勾。使用辅助的成绩单独记录。
    输了之后 | “我哪一步走错了？”会回到丢掉胜势的那一步。
  lab: |
    寻路实验室
    范围 | 前三种方法找出这些移动力能到达的格子。每个数字是目前找到的最大剩余移动力。
    路线 | A* 找一条通往旗帜的路；距离图为每一格找到通往最近旗帜的路。它们的数字是消耗。
    标记 | 白框是起点。金色的格子按列表的顺序等待访问。橙色箭头表示返工。带圈的 0 是范围的边缘。
    观看 | 播放、暂停，或一步一步看。滑块调节速度；最慢时和暂停时，每一步都有讲解。
    调整 | 点击一格从那里出发，或移动旗帜。可以选择移动力、移动方式和两边各自的方法。
  editor: |
    地图编辑器
    地形 | 选一种，然后点击或拖动。工具还可以画矩形、填充、吸取，以及复制、镜像和粘贴。“新建”可以做自己的地形。
    单位 | “放置”添加单位。“选择”可以拖动单位，并设置兵种、阵营和移动。“更多”里有数值、外观、特性和命令。
    地图 | 名字、网格、尺寸和目标。“目标”里还有失败条件和勋章。“更多”里有简介、主题、边缘与镜像、另存为和空白地图。
    检查 | 单位的范围和危险区域会随画笔即时变化。黄色标志表示那一格有警告。
    保存 | 文件里只有你改过的地方会变，注释都保留。自带的或只读的地图会存成副本，放在你的文件夹里。
  campaign: |
    征程
    开始 | 点击一场战斗查看介绍，再点一次开始。获胜即可解锁下一场。
    强化 | 每赢一场，可为一位英雄选一项强化，之后各场都有效。点铅笔可以更改。
    重玩 | 赢过的战斗可以重玩，争取勋章。最佳战绩和之后的进度都会保留。
    太难了？ | 战胜较弱的对手也能继续前进，只是不计入纪录。

prompt:
  erase: 删除
  clear: 清空
  cut: 剪切
  copy: 复制
  paste: 粘贴

puzzle:
  symbol: "未知的符号 `{typed}`：围猫棋盘用 `.` 表示空格，`X` 表示障碍，`C` 表示猫"
  shape: "围猫棋盘必须是正方形，从 3 x 3 到 {most} x {most}，而这个是 {width} x {height}"
  one_cat: "围猫棋盘必须正好有一个 `C`"
  escaped: "猫一开始就在边上，已经跑掉了：请把它往里移"
  trapped: "猫动不了，游戏已经结束了：请在它旁边空出一格"

usage:
  farstep: "地图就是 YAML 文件的战棋游戏，附带围住神经猫。"
  epilog: "不带命令则打开菜单。`farstep MAP` 即 `farstep play MAP`。"
  heading_usage: "用法： "
  heading_arguments: "位置参数："
  heading_options: "选项："
  help: "显示本帮助并退出"
  version: "显示版本号并退出"
  lang: "游戏和提示信息的语言"
  command_play: "玩一张地图或围猫棋盘"
  command_cat: "玩围住神经猫"
  command_new: "写出一张带注释的入门地图；不会覆盖文件"
  command_edit: "在编辑器里打开地图"
  command_check: "检查地图，并说明每一个问题"
  command_range: "打印一个单位能走多远"
  command_screenshot: "把地图照窗口里的样子画成 PNG 文件"
  command_simulate: "让电脑对战电脑"
  map: "地图文件，或自带地图的名字"
  paths: "地图、战役、文件夹，或 *.yaml 这样的通配符"
  json: "输出 JSON"
  level: "猫：classic、clever、perfect； 棋盘：easy、normal、hard；可以写两次，猫和棋盘各选一个"
  board_size: "每边的格数（默认：9）"
  board_seed: "同一个种子发出同一个棋盘"
  daily: "今日棋盘"
  code: "这个代码对应的棋盘"
  new_file: "要写的文件"
  unit: "单位的名字、兵种，或所在的格子 X,Y"
  origin: "从这一格步行出发，不考虑单位；需要 --points"
  points: "移动力"
  picture: "要写的图片"
  select: "选中这个单位"
  picture_size: "像素数（默认：1280x720）"
  blue: "默认：hard"
  red: "默认：地图的 `opponent`"
  game_seed: "同一个种子下出同一局"
  games: "从 --seed 起依次下 N 局，并打印胜率"
  error: "{command}: 错误：{cause}"
  argument: "参数 {name}：{cause}"
  required: "缺少这些参数：{names}"
  one_required: "必须给出其中一个参数：{names}"
  unrecognized: "不认识的参数：{typed}"
  ambiguous: "选项 {typed} 有歧义，可能是 {names}"
  not_with: "不能和 {name} 一起用"
  needs_value: "后面需要一个值"
  takes_no_value: "不需要值，却给了 {typed}"
  bad_choice: "不能是 {typed}（可选：{choices}）"
  not_a_number: "需要整数，而不是 {typed}"
  not_a_pair: "需要两个整数，例如 {example}"
  out_of_range: "需要 {least} 到 {most} 之间的整数"
  needs_points: "--from 需要 --points"
  bad_size: "--size 的每一边必须在 {least} 到 {most} 之间"
  turns: "最多 N 回合（默认 {n}，或地图更长的期限）"
  danger: "同时给出敌人下回合在每一格最多能造成的伤害"
  why: "说明该格为什么在或不在范围内"
  needs_unit: "--danger 需要与 --unit 一起使用"
  command_replay: "观看回放，或打印它的结果"
  replay_file: "一个 .replay 文件"
  replay_json: "以 JSON 输出结果，不打开窗口"
  record: "把这一局写成回放文件 FILE"
  record_one: "--record 只能录一局：请去掉 --games，用 --seed 选择对局"
  command_solve: "判断蓝方能否在第一回合获胜，并给出走法"

cli:
  hidden: "注意：`{name}` 指的是自带的地图，它盖住了你自己的 {file}：请写出路径，或给它改名"
  empty_folder: "这个文件夹里没有 .yaml 或 .yml 文件"
  no_match: "没有这个文件，作为通配符也没有匹配到任何地图"
  checked: "检查了 {checked} 个，{failed} 个未通过：{errors} 个错误，{warnings} 个警告"
  output_lost: "无法写出结果：{reason}"
  no_display: "没有可以打开窗口的显示器；`check`、`range`、`screenshot`、`simulate` 和 `solve` 不需要显示器"
  fine: "{file}: 正常: {summary}"
  map: "{width} x {height} {shape}，{units} 个单位"
  board: "{size} x {size} 围猫棋盘 {code}，{verdict}"
  winnable: 能赢：第一步有 {n} 种下法
  unwinnable: 猫不出错就赢不了
  unknown: 太大算不完，不知道能不能赢
  square: 方格
  hex: 六边形
  no_units: "地图上没有单位：请用 `--from X,Y --points N`"
  no_unit: "没有叫 `{name}` 的单位：{advice}"
  many_units: "有 {count} 个单位叫 `{name}`，分别在 {places}：请给其中一个单独起 `name`，或用 `--unit X,Y`"
  range: "从 [{x}, {y}] 出发，移动力 {points}：共 {cells} 格。数字是剩余移动力；@ 是起点，* 是其他单位，# 不可通行。"
  sandbox: "地图上只有一方，无法对战：请加一个另一方的单位"
  progress: 第 {done} 局，共 {total} 局
  games: "{games} 局：蓝方胜 {blue}（{blue_share:.0%}），红方胜 {red}（{red_share:.0%}），平局 {draws}（{none_share:.0%}）；平均 {mean_turns} 回合。"
  cannot_write: "无法写入文件：{reason}"
  exists: "文件已经存在，没有改动它：请换一个名字"
  written: "已写入 {file}"
  not_png: "截图是 PNG 格式：文件名请以 `.png` 结尾"
  unfinished: "其中 {n} 局平局是到达回合上限后中止的：可用 `--turns` 提高上限。"
  danger: "到它下次行动前，最多可能损失的生命："
  no_danger: "在这些格子上，没有敌人能攻击到它。"
  danger_cell: "[{x}, {y}]：{n}（{who}）"
  lethal_cell: "[{x}, {y}]：{n}（{who}）：致命"
  why_way: "路线：{cells}"
  why_stop: "本回合只能走到 {cell}。"
  why_obstacle: "在 {cell} 受阻。"

include:
  outside: "`{typed}` 不在地图所在的文件夹内：请把文件放在地图旁边，或它下面的文件夹里"
  bad: "`{file}`：{cause}"
  too_big: "`{file}` 超过了 {limit} MB"
  loop: "`{file}` 已经在读取中，include 绕成了一圈：请去掉其中一个"
  too_many: "一张地图最多只能包含 {files} 个文件，总共 {limit} MB"

image:
  unknown: "`{file}` 不是 PNG、JPEG、GIF、BMP 或 WebP 图片"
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

when:
  turn: "第 {turns} 回合"
  enters: "蓝方停在带标记的{place}时"
  falls: "{who}阵亡时"

script:
  win: "满足任意一项即获胜："
  lose: "失败条件："
  medals: "勋章："
  item: "· {what}"
  author: "作者：{name}"
  explained: "{name}：{what}"
  event: "蓝方单位停在这里会触发事件。"
  arrival: "{when}：{team}的{name}在这里登场。"
  change: "{when}：这里会变成{name}。"
  win_note: "蓝方获胜条件：{what}。"
  lose_note: "蓝方失败条件：{what}。"
  medal_note: "勋章：{what}。"
  medal_done: "{what}：已达成"
  medal_missed: "{what}：已错过"

dialogue:
  next: "继续"
  skip: "跳过"

trait:
  aim: "瞄准"
  aim_tip: "攻击时每剩 2 点移动力，攻击 +1。"
  brace: "固守"
  brace_tip: "每剩 2 点移动力，防御 +1，持续到下个回合。"
  charge: "冲锋"
  charge_tip: "出发点与攻击位置每相距 2 格，攻击 +1。"
  hit_and_run: "游击"
  hit_and_run_tip: "攻击之后，可以用剩余的移动力再走。"
  shove: "撞击"
  shove_tip: "在反击之前把目标撞退一格；无处可退时伤害 +3。"
  attack_gain: "攻击 +{n}"
  defense_gain: "防御 +{n}"

orders:
  hold: "坚守"
  hold_tip: "从不移动，只攻击射程内的敌人。"
  wait: "待机"
  wait_tip: "原地不动，直到能发起攻击，或者自己、同组单位受到攻击或被惊动。"
  guard: "守卫"
  guard_tip: "始终留在圆圈所在格一次移动的范围内。"
  reach: "突进"
  reach_tip: "朝圆圈所在的格子前进。"
  charge: "死战"
  charge_tip: "不惜一切代价进攻。"

campaign:
  tag: "征程：已胜 {n} / {count}"
  won: "已胜 {n} / {count}"
  complete: "征程完成！"
  battles: "共 {n} 场战斗"
  battle: "第 {n} 场，共 {count} 场"
  by: "作者：{author}"
  state_won: "已获胜"
  state_open: "下一场"
  state_locked: "未解锁"
  state_broken: "有错误"
  play: "开始"
  replay: "再玩一次"
  replay_tip: "最佳战绩和之后的进度都会保留"
  win_first: "赢下“{name}”即可解锁这一场。"
  no_record: "已获胜。不用提示战胜这一场原定的对手或更强的对手，才会记录回合数和勋章。"
  passed_over: "文件改好之前，这一场无法进行。征程会跳过它继续。"
  earlier: "前面的战斗"
  later: "后面的战斗"
  page: "第 {first}–{last} 场，共 {n} 场"
  improve: "强化一位英雄"
  change: "更改这一场的强化"
  reward: "赢下了“{name}”，可以为一位英雄选一项强化，之后的每一场都有效。以后还可以更改。"
  numbers: "提升一项数值"
  traits: "或学会一项特性"
  number_health: "生命"
  number_attack: "攻击"
  number_heal: "治疗量"
  number_defense: "防御"
  number_move: "移动力"
  plus_health: "生命 +{n}"
  plus_attack: "攻击 +{n}"
  plus_heal: "治疗量 +{n}"
  plus_defense: "防御 +{n}"
  plus_move: "移动力 +{n}"
  comma: "，"
  gains: "{n} 项强化"
  so_far: "已获得：{gains}"
  hero_has: "{hero}：{gains}"
  pick_one: "先选英雄，再选一项强化。"
  take: "确定"
  take_and_play: "确定并开战"
  not_now: "暂不选择"
  not_now_tip: "先不强化，直接开战。之后可以在征程界面再选。"
  gone: "这一场所属的征程无法打开，或已不再包含它。可以继续玩，但获胜不会推进征程。"
  rules: "共用规则"
  rules_text: "`{file}` 是共用规则，没有 `tiles`：请打开一张 include 了它的地图"
  rules_summary: "共用规则"
  summary: "征程，共 {n} 场战斗"
  not_a_map: "这是一个征程，而这里需要一张地图：请指定其中的一场战斗"
  no_battles: "征程需要 `battles:`，并在下面列出地图文件，例如 `- first.yaml`"
  newer: "征程的格式是 {version}，这个 Farstep 最高只能读格式 {ours}：请更新 Farstep"
  not_a_file: "这里需要地图的文件名，例如 `- first.yaml`"
  outside: "`{typed}` 不在征程的文件夹内：请把地图放在 campaign.yaml 旁边，或它下面的文件夹里"
  missing: "征程的文件夹里没有 `{typed}` 这个文件"
  misspelt: "征程的文件夹里没有 `{typed}` 这个文件：{advice}"
  twice: "`{typed}` 已经列出过了：要在同一处打两场，请把文件复制一份并改名"
  is_cat: "`{typed}` 是围住神经猫的棋盘，而征程里只能有战斗"
  is_sandbox: "`{typed}` 没有双方的单位，无法获胜：请放上蓝方和红方的单位"
  is_no_map: "`{typed}` 不是地图：请只列出有 `tiles` 的文件"
  has_errors: "`{typed}` 有错误，改好之前无法进行"

why:
  title: "去不了那里"
  in_range: "在范围内：最省的路线消耗 {cost} 点，共有 {points} 点。"
  orders: "路线只消耗 {cost} 点（共 {points} 点），但命令不允许它去那里。"
  taken: "{unit}（{team}）站在那里。"
  impassable: "{movement}单位无法进入{terrain}。"
  no_way: "无路可达：无法通行的地形把它隔开了。"
  enemy: "每条路都被敌人挡住。最省的路线消耗 {cost} 点，{unit}挡在上面。"
  too_dear: "最省的路线消耗 {cost} 点，但进入{terrain}需要 {price} 点，超过它一回合的点数。"
  zone: "最省的路线只消耗 {cost} 点（共 {points} 点），但控制区会终止移动，需要 {n} 回合。"
  too_far: "最省的路线消耗 {cost} 点，而它只有 {points} 点，需要 {n} 回合。"
  shortcut: "另有一条 {cost} 点的路线，但经过它永远走不进的地形。"
  tag_too_far: "消耗 {cost}：{n} 回合"
  tag_zone: "控制区：{n} 回合"
  quicker: "另一条路只要 {n} 回合。"

risk:
  ground: "地形 {n}"
  safe: "下回合这里安全"
  hurt: "之后最多损失 {n} / {health}"
  lethal: "致命：伤害 {n}，生命 {health}"
  more: "另外 {n} 个共 {damage}"
  too_vast: "敌人太多、走得太远，无法计算风险。"
  falls: "它会当场倒下"
  unknown: "风险未知"
  shared: "有敌人倒下或撤离，让出了位置。"
  tag_lethal: "致命：{n}"
  tag_hurt: "可能损失 {n}"

log:
  moved: "{unit}移动了 {n} 格"
  struck: "{unit}对{target}造成 {n} 伤害"
  defeated: "{unit}击败了{target}"
  healed: "{unit}为{target}恢复 {n}"
  ground_healed: "{unit}休整，恢复 {n}"
  ground_hurt: "{unit}因地形损失 {n}"
  arrived: "{unit}到达"
  and_fell: "{deed}，自己倒下"
  and_took: "{deed}，受到 {n} 反击"
  tab_log: "最近行动"
  tab_briefing: "任务说明"
  fell_here: "{unit}（{team}）在这里倒下。"

guide:
  page_controls: "操作"
  page_marks: "标记"
  page_fighting: "战斗与兵种"
  class: "兵种"
  health: "生命"
  attack: "攻击"
  defense: "防御"
  move: "移动点"
  reach: "射程"
  movement: "移动方式"
  special: "特长"
  heals: "治疗 {n}，共 {times} 次"

mark:
  range: "在范围内，数字是剩余点数。"
  edge: "范围的边缘：点数正好用完。"
  halt: "控制区：紧邻敌人，移动到此为止。"
  crosses: "能攻击到，但走不到。"
  target: "可以攻击。绿色圆环表示可以治疗。"
  later: "已行动单位的范围：下回合才能走。"
  flag: "蓝方到达金旗获胜；红方到达蓝色三角旗获胜。"
  danger: "危险区域：敌人下回合能攻击到这里。"
  pinned: "被锁定的敌人，以及它自己的危险区域。"
  lethal: "致命：选中的单位可能在这里倒下。格子小时只显示深红色边框。"
  attacker: "标在敌人身上：它对所指格子能造成的伤害。"
  trail: "虚线足迹：敌人刚才从哪里走来。"
  grave: "有单位在这里倒下。"
  script: "奖章，或这张地图的其他提示。指向它即可查看。"

sum:
  attack: "攻击"
  bonus: "克制"
  aim: "瞄准"
  charge: "冲锋"
  defense: "防御"
  cover: "地形"
  brace: "固守"
  least: "保底"
  no_room: "无路可退"

state:
  over: "战斗已结束"
  thinking: "电脑正在思考…"
  paused: "电脑已暂停"
  moving: "电脑正在行动"
  to_act: "还有 {n} 个单位未行动（共 {army} 个）"
  all_acted: "全部单位已行动"

unused:
  title: "还有攻击没有使用"
  one: "{unit}本回合还可以攻击。"
  several: "{unit}和其他单位本回合还可以攻击。"
  look: "带我去看"
  end: "结束回合"
  never: "结束，不再提醒"

verdict:
  rout_won: "你在第 {n} 回合击败了最后一个敌人。"
  rout_lost: "你的最后一个单位在第 {n} 回合阵亡。"
  rout_told: "{loser}的最后一个单位在第 {n} 回合阵亡。"
  seize_won: "你在第 {n} 回合夺下了旗帜。"
  seize_lost: "敌人在第 {n} 回合夺走了你的旗帜。"
  seize_told: "{winner}在第 {n} 回合夺下了旗帜。"
  survive_won: "你坚守了 {n} 回合。"
  survive_lost: "你的时间用完了：敌人坚守了 {n} 回合。"
  survive_told: "{winner}坚守了 {n} 回合。"
  defeat_won: "你在第 {n} 回合击败了{who}。"
  defeat_lost: "你在第 {n} 回合失去了{who}，也输掉了这场战斗。"
  defeat_told: "{winner}在第 {n} 回合击败了{who}。"
  after_won: "你挡住了敌人，他们在第 {n} 回合用完了时间。"
  after_lost: "你的时间用完了：必须在第 {n} 回合结束前获胜。"
  after_told: "{loser}在第 {n} 回合用完了时间。"

replay:
  title: "回放：{name}"
  play: "播放"
  pause: "暂停"
  order_back: "指令"
  order_on: "指令"
  turn_back: "回合"
  turn_on: "回合"
  play_on: "从这里接着玩"
  play_on_tip: "接手这场战斗，试试别的走法。不会存档，也不计入纪录。"
  to_replay: "回放"
  to_replay_tip: "回到回放"
  keep: "保留"
  keep_tip: "永久保留这段回放"
  kept: "已保留"
  folder: "显示文件"
  folder_tip: "打开它所在的文件夹。把文件发给朋友，拖进窗口就能看。"
  is_file: "这段回放的文件是 {file}"
  count: "{n} / {total}"
  start: "战斗开始。"
  waited: "{unit}待命"
  ended: "{team}结束了回合"
  unit: "{unit}：生命 {health} / {most}，攻击 {attack}，防御 {defense}"
  unfinished: "第 {n} 回合中止，未分胜负。"
  undecided: "未分胜负"
  row: "{n} 回合 · {when}"
  list_note: "这里有最近 {n} 场战斗；保留的回放不会被删除。"
  list_folder: "打开文件夹"
  none: "你打完的每场战斗都会出现在这里，这个文件夹里的回放也一样：\n{folder}"
  bad: "无法读取这个文件。点击查看原因。"
  cannot_open: "无法播放这段回放"
  missing: "{file} 不存在，或不是文件。"
  foreign: "{file} 不是 Farstep 的回放，或者开头已经缺失。"
  damaged: "{file} 不完整、已损坏或被修改过，无法回放。如果是别人发来的，请对方重新发送。"
  mismatch: "{file} 是规则不同（可能更新）的 Farstep 版本录制的，在这里无法还原当时的战斗。请用录制它的版本打开。"

solve:
  verdict: "结论：{verdict}。"
  checked: "{map}；{verdict}"
  yes: "蓝方可在第一回合获胜，需 {n} 道命令"
  no: "蓝方无法在第一回合获胜"
  unknown: "走法太多，无法确定蓝方能否在第一回合获胜"
  unit: "{at} 的{unit}"
  move: "{who}移动到 {way}"
  move_and: "{who}移动到 {way}，{deed}"
  stay_and: "{who}{deed}"
  attack: "攻击 {whom}"
  heal: "治疗 {whom}"
  end: "结束回合"

hint:
  end: "结束回合：没有更好的命令了。"
  end_wins: "结束回合即可获胜。"
  heal: "{unit}为{target}恢复 {n} 点生命。"
  kill: "{unit}击败{target}，不会受到反击。"
  weaken: "{unit}对{target}造成 {n} 点伤害，好让{ally}将其击败。"
  shove: "{unit}对{target}造成 {n} 点伤害，并将其推开。"
  trade: "{unit}消耗{target}：造成 {n} 点伤害，承受 {back} 点。"
  free_blow: "{unit}对{target}造成 {n} 点伤害，对方无法反击。"
  seize: "{unit}夺取旗帜。"
  make_way: "{unit}让出位置，好让{ally}在那里行动。"
  prepare: "{unit}先就位，为后面的行动做准备。"
  keep_flag: "{unit}守住旗帜，不让敌人夺取。"
  safer: "{unit}转移到更安全处：最多损失 {n}，留在原地则是 {before}。"
  escape: "{unit}脱离险境：留在原地最多损失 {before}。"
  safe: "{unit}移到敌人下回合打不到的位置。"
  sacrifice: "{unit}在那里可能阵亡，但能为同伴牵制敌人。"
  cover: "{unit}据守{place}：有掩护，最多损失 {n}。"
  stand: "{unit}可以站在那里：最多损失 {n}，不会阵亡。"
  together: "{reason}前提是照着后面的提示走。"
  end_safe: "结束回合：敌人无法击败你的任何单位。"
  end_in_danger: "结束回合。{unit}可能阵亡，但现在没有更好的命令了。"

coach:
  hint: "提示"
  hint_tip: "给出一步好棋及理由。用过提示的胜利单独记录。"
  obey: "照做"
  title: "教练"
  thinking: "教练正在思考…"
  proven: "已证明必胜"
  judged: "仅是判断"
  has_win: "已证明：本回合可以获胜"
  had_win: "本回合开始时有胜机"
  review_proven: "回到第 {n} 回合：已证明当时可以获胜。"
  review_judged: "回到第 {n} 回合：这一回合看来损失最大。"
  review_none: "据它判断，没有哪一回合明显失误。不妨换个思路重来，或选更简单的对手。"
  review_cost: "{remark}你因此损失了 {n} 点生命、{units} 个单位。"

level:
  of_easy_tip: "新手：贪心而粗心"
  of_hard_tip: "会预判，不会错过胜机"
  of_master_tip: "规则相同，想得更多"
