map:
  blocked: 不可通行
  cell: "[{x}, {y}]"
  cover: "防御 {n:+}"
  cost_of: "{movement}消耗"
  halt_tag: "消耗 {cost} · 控制区"
  cost_tag: "消耗 {cost}，剩 {left}"
  remedies: 还可治疗 {n} 次
  bonus: 对{movement}单位 +{n}
  lab: "寻路实验室"
  lab_tip: "到寻路实验室看移动范围是怎么算出来的"
  edit: 编辑这张地图
  to_editor: 编辑器
  to_editor_tip: 回到编辑器，一切保持原样
  reloaded: 地图已重新载入
  changed: 地图文件变了
  changed_text: 旧版本上的战斗还在进行。重新载入会从头开始。
  keep: 继续战斗
  reload: 重新载入地图
  each_turn: "每回合 {n:+}"
  next_turn: "它下回合能走到的地方"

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
  no_losses: "不损失蓝方单位"
  visit: "到访带星的格子（{place}）"
  several: "{n} 种获胜方式"
  rout_any: "击败所有敌人"
  seized_any: "敌方占领蓝色旗帜"
  flags: "占领 {total} 面旗帜中的 {n} 面"
  flags_lost: "敌方占领 {total} 面旗帜中的 {n} 面"
  flags_at: "第 {turns} 回合结束时占有 {total} 面旗中的 {n} 面"
  flags_lost_at: "敌方在第 {turns} 回合结束时占有 {total} 面旗中的 {n} 面"
  or_sooner: "{what}，或提前占有 {n} 面"
  or_from: "{what}，或从第 {turns} 回合起占有 {n} 面"
  every: "完成所有目标"
  all: "完成 {total} 个目标中的 {n} 个"
  all_lost: "{total} 种不利情况中出现 {n} 种"

battle:
  banner: "{team} · 第 {n} 回合"
  zones: 控制区：进入与敌人相邻的格子就必须停下。
  fell: "{team}的{unit}倒下了"
  draw_in: "{n} 回合后平局"
  danger: 危险区域
  danger_tip: "标出敌方下回合能攻击到的所有格子"
  wait: 待命
  wait_tip: 这个单位本回合不再行动
  end_turn: 结束回合
  skip: 跳过动画
  play_on: 让电脑继续
  restart: 回到开局
  again: 再玩一次
  players: "更换对手"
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
  opponent: "对手{n:|}：{level}"
  teams: "更换各方玩家"

player:
  is_person: 玩家
  is_easy: "简单"
  is_hard: "困难"
  note: 两个人可以共用一个鼠标。玩家执蓝方，战胜地图指定的对手或更强的对手，才会记录战绩。
  is_master: "大师"
  about_person: "由人用鼠标操作。"
  about_easy: "新手：贪心而粗心。"
  about_hard: "会预判，不会错过胜机。"
  about_master: "规则相同，想得更多。"
  title: "由谁来下"

lesson:
  select: 点击一个蓝色单位，看看它能走多远。
  move: "蓝色的格子都走得到。用鼠标引导箭头，点击即可移动。"
  attack: "带圆环的单位在攻击范围内。指向它，看看会发生什么。"
  forecast: 这里没有随机数，预测就是结果。点击即可执行。
  enemy: "这个敌人能走到白线以内，打到红线以内。点击自己的单位继续。"
  spent: "这个单位已经行动过了。灰色的范围是它下回合的。"
  danger: "打开危险区域。紧挨着红边外面等，你就能先出手。"
  end_turn: 所有单位都已行动。请点击“结束回合”。
  watch: 现在轮到红方。点击地图任意位置可以跳过。
  undo: 森林和要塞能增加防御。尽管尝试，任何一步都可以撤销。
  over: 战斗结束了。
  zones: "控制区：走到敌人旁边，移动立即终止，不论还剩多少点。"
  got_it: "知道了"
  risk: "斜纹表示在这里可能受伤。红色箭头指出是谁打得到。"
  lethal: "下回合它可能在这里倒下。浅蓝色的格子才安全。"
  too_far: "一回合走不到那里。白色箭头的尽头就是点数用完的地方。"
  next: "还有单位没有行动。点“下一个”找到它，也可以直接拖动它。"
  log: "小箭头是红方刚才走过的路，面板里也有记录。点击蓝方单位继续。"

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
  pierce: "破甲"
  pierce_tip: "攻击无视目标的防御和固守，但不能无视地形掩护。"
  no_counter: "免反击"
  no_counter_tip: "它的攻击不会招致反击。"
  move_or_strike: "定点攻击"
  move_or_strike_tip: "移动过的回合不能攻击。"
  pull: "拉拽"
  pull_tip: "若有空位，攻击会在反击之前把目标拉近一格。"
  splash: "溅射"
  splash_tip: "目标旁边的其他单位不分敌我，都受到一半伤害。"
  snare: "缠绕"
  snare_log: "{unit}缠住了{target}"
  snare_tip: "目标下回合的移动力减半。"
  wind_up: "蓄力"
  wind_up_log: "{unit}开始蓄力"
  wind_up_tip: "它先标记一格，下回合开始时攻击落在站在那里的单位身上。推动或击败它即可打断。"
  relay: "接力"
  relay_log: "{unit}把移动力交给了{target}"
  relay_tip: "可以把剩余移动力交给身旁尚未移动的友军。"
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

log:
  moved: "{unit}移动了 {n} 格"
  struck: "{unit}对{target}造成 {n} 伤害"
  defeated: "{unit}击败了{target}"
  healed: "{unit}为{target}恢复 {n}"
  ground_healed: "{unit}休整，恢复 {n}"
  ground_hurt: "{unit}因地形损失 {n}"
  arrived: "{unit}到达"
  and_pushed: "{deed}，并迫使其移位"
  of_team: "{team}{unit}"
  and_fell: "{deed}，自己倒下"
  and_took: "{deed}，受到 {n} 反击"
  tab_log: "最近行动"
  tab_briefing: "任务说明"
  passed: "{go}：无人行动"
  braced: "{deed}（固守 {n}）"
  by_trait: "{deed}（{trait}）"
  missed: "{unit}的攻击落空"
  deadly: "{unit}落入绝地"
  joined: "{unit}加入了{what}"
  granted: "{unit}获得{what}"
  reordered: "{unit}接到新命令：{what}"
  left: "{unit}离开了战场"

state:
  over: "战斗已结束"
  thinking: "电脑正在思考…"
  paused: "电脑已暂停"
  moving: "电脑正在行动"
  to_act: "还有 {n} 个单位未行动（共 {army} 个）"
  all_acted: "全部单位已行动"

when:
  turn: "第 {turns} 回合"
  enters: "{who}停在带标记的{place}时"
  falls: "{who}阵亡时"
  meets: "{first}或{second}停在对方身旁时"
  won: "获胜之后"
  of_team: "{team}的{who}"
  any_of: "{team}单位"

here:
  enters: "{who}停在这里时"

effect:
  note: "{when}：{what}。"
  say: "有人说话"
  change: "地形改变"
  arrive: "有单位登场"
  join: "{who}加入{what}"
  grant: "{who}获得{what}"
  orders: "{who}接到新命令（{what}）"
  leave: "{who}离开战场"
  its_cause: "该单位"
  no_orders: "自由行动"
  nothing: "无"
  health: "生命 +{n}"
  attack: "攻击 +{n}"
  defense: "防御 +{n}"
  move: "移动力 +{n}"
  heal: "治疗量 +{n}"
  remedies: "治疗次数 +{n}"

script:
  win: "满足任意一项即获胜："
  lose: "失败条件："
  medals: "勋章："
  item: "· {what}"
  author: "作者：{name}"
  explained: "{name}：{what}"
  arrival: "{when}：{team}的{name}在这里登场。"
  change: "{when}：这里会变成{name}。"
  win_note: "蓝方获胜条件：{what}。"
  lose_note: "蓝方失败条件：{what}。"
  medal_note: "勋章：{what}。"
  medal_done: "{what}：已达成"
  medal_missed: "{what}：已错过"
  medal_earned: "已达成：{what}。获胜即可得到这枚勋章。"
  flag_free: "尚无人占领。"
  flag_held: "现由蓝方一边占领。"
  flag_lost: "现由蓝方的敌人占领。"
  part: "{part}（{whole}）"
  part_item: "　– {what}"
  held: "{what}（已占 {n} 面）"
  so_far: "{what}（已有 {n} 项）"
  rout_too: "击败所有敌人也算获胜。"
  no_rout: "只击败所有敌人还不算获胜。"
  against: "{first} 对 {second}"
  ally: "{team}是你的盟友。"
  enemy: "{team}是你的敌人。"
  blues_win: "蓝方满足任意一项即获胜："
  blues_lose: "蓝方的失败条件："
  blues_medals: "蓝方的勋章："
