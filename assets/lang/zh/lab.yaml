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
