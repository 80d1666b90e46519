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
  none_chosen: 点击地图上的单位、援军、旗帜或其他标记可以修改它，拖动可以移动它。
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
  hint_brush: 点击或拖动来绘制。滚轮缩放，按住右键拖动视图。
  hint_fill: 点击即可涂满一整片同样的地形。
  hint_pick: 点击一格，把它的地形取到画笔上。
  hint_pan: 拖动来移动视图。
  hint_place: 点击空格子放置单位，点击单位修改它。
  hint_select: 点击单位、旗帜或事件的标记可以修改它，拖动可以移动它。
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
  gone: "{file} 已被移走或删除。"
  found: "{gone}你的文件夹里，{file} 的内容和它相同。"
  save_there: 保存到那里
  remake: 重新创建
  remake_tip: 保存到原来的位置
  in_the_way: "副本要用到 {file}，而那里已有一个不同的同名文件。请换一个文件夹。"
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
  in_file: "{file}\n{cause}"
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
  more_tip: "不常用的操作，如镜像、另存为"
  more_title: "整张地图"
  long_text: "这段文字超过了 {most} 个字，请在文件里修改。"
  edges: "边缘与镜像"
  edges_note: "在任意一侧扩大或缩小地图，或把整张地图翻转。"
  size_is: "地图现为 {width} x {height} 格。"
  edge_left: "左侧"
  edge_right: "右侧"
  edge_top: "顶部"
  edge_bottom: "底部"
  save_as: "另存为…"
  save_as_title: "另存为"
  save_as_note: "在你的文件夹里存成新文件，也可以带上子文件夹，如 road/1-ford。用到的共用规则和图片会一并带上。"
  bad_file_name: "名字不能超过 60 个字，不能包含 : * ? 等符号，也不能指向你的文件夹之外。"
  file_exists: "你的文件夹里已有这个名字，请换一个。"
  blank: "空白地图"
  blank_note: "新建一张只有平原、没有单位的地图。"
  blank_name: "我的地图"
  number_title: "{label}"
  bad_number: "请输入 {least} 到 {most} 的整数。"
  unit_more: "更多…"
  unit_more_tip: "数值、加成、外观、特性和命令"
  has_image: "文件里为它指定了图片，显示时会代替这里的外观。"
  goals: "目标…"
  goals_tip: "目标、失败条件和勋章"
  events: "事件…"
  events_tip: "对话、援军，以及战斗中发生的其他事情"
  details: "详细设置…"
  details_tip: "简介、提示、主题、同盟和对手"
  name_taken: "有目标或事件提到了{name}，所以只能有一个单位叫这个名字。"
  name_needed: "有目标或事件提到了{name}，所以必须有单位叫这个名字。"
  event_needs_unit: "有事件用到了 {name}，所以这个单位不能去掉。请先在“事件”里修改。"
  event_needs_cell: "有事件用到了 [{x}, {y}] 这一格，所以不能裁掉。请先在“事件”里修改。"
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
  terrain_title: "{name}（符号 {symbol}）"
  stands_on_it: "{unit}在{terrain}上出场，修改后将无法站在那里。"
  refused: "不能这样改：{cause}。"
