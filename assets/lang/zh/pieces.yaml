pieces:
  is_arrival: "{name}在这里登场"
  is_change: "这一格会变成{name}"
  is_trigger: 这一格会触发事件
  is_orders: "{name}的命令所指的格子"
  is_flag: "{name}"
  is_place: "第 {n} 场战斗：{name}"
  event: 编辑事件…
  unit: 编辑单位…
  stacked: "这一格上有 {n} 样东西。再点一次可以选下一样。"
  hint_places_brush: 圆圈里的数字是征程里的各场战斗。用“单位”页的“选择”可以拖动它们。
  hint_places_select: 拖动数字可以移动这场战斗的地点。
  off_map: 那里在地图之外。
  place_taken: "[{x}, {y}] 已经是另一场战斗的地点。"
  place_needed: "第 {n} 场战斗在 [{x}, {y}]，所以这一格不能裁掉。请先把它拖到别处。"
  event_went: 这是触发该事件的唯一一格，所以事件也一并删除了。撤销可以找回。
  scenery: 征程的旅程地图不能有单位，而且每边最多 {limit} 格
  landscape: 编辑旅程地图
