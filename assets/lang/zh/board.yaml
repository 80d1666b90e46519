forecast:
  tag_hit: 伤害 {n}
  tag_both: 伤害 {n}，受到 {back}
  tag_defeat: "击败"
  tag_heal: 治疗 {n}
  hit: 受到 {n} 点伤害
  healed: 恢复 {n} 点
  healer: 用掉一次治疗
  counter: 受到 {n} 点反击
  no_counter: 不受反击
  falls: 倒下
  tag_shove: "撞退"
  tag_pull: "拉近"
  tag_deadly: "{push}，落入致命地形"
  deadly: "它会落入{terrain}，这对{movement}单位是致命的。"
  tag_no_counter: "不受反击"
  tag_no_blow: "放弃本回合的攻击"
  tag_later: "下回合：{what}"
  later: "下回合开始时落下，打中那时站在这一格的单位。"
  tag_called_off: "打断蓄力"
  tag_into_blow: "随后受到蓄力攻击 {n}"
  others: "{trait}：旁边的单位受到 {lost} 点伤害。"
  tag_hits_friend: "会误伤自己人！"
  tag_fells_friend: "会击倒自己人！"
  hits_friend: "还会误伤{friends}！"
  fells_friend: "还会击倒{friends}！"
  tag_snare: "缠住"
  snare: "被缠住：下回合只有 {next} 点移动力。"
  tag_relay: "交出 {gain} 点：共 {now} 点"
  relay: "得到 {gain} 点：本回合共 {now} 点"
  to_select: "交出后本单位的回合结束。若只想选中这个同伴，请先点右键。"

ground:
  blocks_shots: "阻挡射击"
  deadly: "致命"
  deadly_to: "致命：{who}"

floating:
  missed: "落空"
  joined: "加入{team}"
  orders: "新命令：{what}"

sum:
  attack: "攻击"
  bonus: "克制"
  aim: "瞄准"
  charge: "冲锋"
  defense: "防御"
  cover: "地形"
  brace: "固守"
  pierce: "破甲"
  least: "保底"
  no_room: "无路可退"
  exposed: "地形不利"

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
  tag_quicker: "沿金色小箭头：{n} 回合"
  unseen: "距离够了，但{terrain}挡住了视线。"
  tag_unseen: "视线受阻"
  must_stand: "它得先移动，而移动过的回合不能攻击。"
  tag_must_stand: "移动后不能攻击"
  title_strike: "本回合打不到"
  tag_strike: "打不到：需要 {n} 回合"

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
  safe: "浅蓝色：走得到，而且在那里很安全。"
  harmful: "带斜纹的蓝色：走得到，但可能受伤。"
  lethal: "深色网纹：走得到，但可能倒下。"
  later: "灰色的范围：下回合能走到的地方。敌人的是红色。"
  danger: "红色边线：危险区。照眼下的局面，敌人打得到里面的每一格。"
  arrow: "要走的路线，数字是剩余点数。按住 P，每一格都会显示。"
  trail: "小箭头：这回合走不完的路，或敌人刚才走过的路。"
  target: "橙色圆环：可以攻击。绿色圆环：可以治疗或接力。"
  attacker: "红色箭头：这个敌人打得到你指着的格子。"
  friend: "红框：这个同伴一旦倒下或被推开，那一格就更危险。"
  wound_up: "准星：蓄力攻击将落在这一格。红色数字是会造成的伤害。"
  doomed: "骷髅：这个单位留在原地可能倒下。在地面上：被推到那里会致命。"
  unit: "单位的生命。行动过的单位会变灰。被网缠住的只有一半移动力。"
  signs: "旗子、红心、星星等标志：指一指就有说明。"
