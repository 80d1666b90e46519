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
  as_text: 用文本打开
  as_text_tip: 用你的文本编辑器打开这个文件。在那边一保存，这里就会更新。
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
  point_seized: "点击不能被敌人占领的格子。"
  point_visit: "点击蓝方要到访的格子。"
  goals: "目标…"
  goals_tip: "多个目标、失败条件和勋章"
  goals_title: "胜负条件"
  see_goals: "点击下面的“目标”，查看蓝方如何获胜。"
  section_goal: "目标"
  section_goal_note: "达成任意一项，蓝方即获胜。全歼敌人总是算获胜。"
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
  kind_seized: "敌方占领"
  kind_within: "速胜"
  kind_no_losses: "无损失"
  kind_visit: "到访"
  row_rout: "击败所有敌人"
  row_seize: "占领这一格"
  row_survive: "坚守这么多回合"
  row_defeat: "击败这个单位"
  row_falls: "这个单位阵亡"
  row_after: "这一回合结束仍未获胜"
  row_seized: "敌人占领这一格"
  row_within: "在这一回合内获胜"
  row_no_losses: "不损失蓝方单位"
  row_visit: "到访这一格"
  anyone: "任意蓝方单位"
  who: "哪个单位？"
  who_blue: "这里列出名字不重复的蓝方单位。可以在“单位”页给单位起名。"
  who_any: "这里列出名字不重复的单位。可以在“单位”页给单位起名。"
  name_taken: "有目标或事件提到了{name}，所以只能有一个单位叫这个名字。"
  name_needed: "有目标或事件提到了{name}，所以这个单位必须有名字。"
  event_needs_unit: "有事件用到了 {name}，所以这个单位不能去掉。请先在文件里修改该事件。"
  event_needs_cell: "有事件用到了 [{x}, {y}] 这一格，所以不能裁掉。请先在文件里修改该事件。"
  dropped_goal: "有 {n} 个目标因对象已不存在而被移除。"
  dropped_lose: "有 {n} 个失败条件因对象已不存在而被移除。"
  dropped_medals: "有 {n} 枚勋章因对象已不存在而被移除。"
  dropped_orders: "有 {n} 个单位的命令因格子被裁掉而取消。"
  both: "{first}{second}"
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
  refused: "不能这样改：{cause}。"
  unit_wounds: "开局已损失的生命"
  traits_note: "把鼠标移到特性上可以看说明。打开一个特性时，与它冲突的特性会自动关闭。"
  no_rout_note: "达成任意一项，蓝方即获胜。在这张地图上，全歼敌人只有列在这里才算获胜。"
  row_all: "{n} 项中达成 {count} 项（写在文件里）：{kinds}"
  who_enemy: "这里列出名字不重复的敌方单位。可以在“单位”页给单位起名。"
  terrain_blocks_shots: "阻挡射击"
  terrain_blocks_shots_tip: "攻击和治疗都不能越过它"
  terrain_deadly: "致命"
  terrain_deadly_tip: "无法站在这里的单位被推入或拉入时会立即阵亡"
