cat:
  moves: "{n} 步"
  best: "最佳：{n} 步"
  best_helped: "最佳（有辅助）：{n} 步"
  dealing: 正在寻找能赢的棋盘…
  thinking: 思考中…
  was_proven: 这一局开始时有必胜下法。想知道胜势还在不在，可以用提示或教练。
  unwinnable: "这个棋盘怎么下都赢不了{cat}。"
  still_won: "胜势还在。{marks}"
  hopeless: "从这里起怎么下都赢不了{cat}了。撤销可以找回胜势。"
  unknown: 未知：这个局面太大，几秒之内算不完。
  guessed: 这个局面太大算不完，猫改用了机灵猫的走法。
  mistake: "第 {n} 步（红色圆点处）丢掉了胜势。{marks}"
  never_won: 你没有走错：这一局从一开始就赢不了。
  hint: 提示
  hint_tip: "用星星标出最短胜法的下一步，并显示它堵住了哪条路"
  review: 我哪一步走错了？
  retry: 重来
  new: 新棋盘
  next_puzzle: 下一题
  new_short: 下一局
  new_short_tip: 换一个棋盘，或进入下一道谜题
  coach: 教练
  coach_tip: "标出能赢的格子或会输的格子，哪种少就标哪种"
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
  grade_easy_tip: "第一步至少有 13 种下法连完美猫也能赢"
  grade_normal: 普通
  grade_normal_tip: "第一步有 4 到 12 种下法能赢完美猫"
  grade_hard: 困难
  grade_hard_tip: "第一步最多有 3 种下法能赢完美猫"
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
  not_copied: "这里没有剪贴板：{code}"
  enter_code: 输入分享码
  bad_code: 这不是棋盘的分享码。请检查有没有输错或漏掉字符。
  won: 围住了！
  won_text: 你用 {n} 步围住了猫。
  lost: 猫跑掉了
  lost_text: 它在 {n} 步之后跑上了草坪。
  the_classic: "经典猫"
  the_clever: "机灵猫"
  the_perfect: "完美猫"
  beats_any: "这一局能赢{cat}。每回合堵住一格，别让它跑上草坪。"
  beats_this: "这一局能赢{cat}，不过换成完美猫就会跑掉。"
  beats_perfect: "这一局能赢完美猫。第一步有 {n} 种正确下法。"
  ticks: "只有打勾的格子能保住胜势。"
  crosses: "堵打叉的格子会输。"
  no_crosses: "没有哪一格已知会输。"
  some_unknown: "{marks}问号处难以判断。"
  why_traps: "星星堵住猫的最后一步。"
  why_run: "猫正要沿箭头跑掉。星星能堵住这条路，再走 {n} 步就赢。"
  why_way: "星星抢先堵住箭头这条出路，再走 {n} 步就赢。"
  why_room: "星星暂时堵不住出路，是在为陷阱做准备，再走 {n} 步就赢。"
  sealed: "猫被关住了！"
  sealed_fewest: "猫被关住了！最少再走 {n} 步就能收尾。"
  sealed_found: "猫被关住了！再走 {n} 步就能收尾。"
  finish: "自动收尾"
  finish_tip: "用找到的最少步数下完这一局，不算辅助。"
  finishing: "收网中…"
  par: "标准 {n} 步"
  par_fewest: "已是最少"
  par_found: "目前最佳"
  watch: "观看标准"
  watch_tip: "从头演示标准下法。你的对局会保留，但算作有辅助。"
  watching: "这是标准下法。点击即可回到你的对局。"
  stop: "回到我的对局"
  won_over: "你用 {n} 步围住了猫。标准是 {par} 步。"
  won_level: "你用 {n} 步围住了猫，正好达到标准。"
  won_fewest: "你用 {n} 步围住了猫，不可能更少了。"
  won_under: "你用 {n} 步围住了猫。游戏自己找到的最佳下法也要 {par} 步！"
  beat_par: "超越标准！"
  won_daily: "{text}\n{streak}。"
  streak: "连胜 {n} 天"
  with_help: "有辅助"
  share: "Farstep {day}：我用 {n} 步围住了{cat}"
  copy_result: "复制成绩"
  edit: "编辑这个棋盘"
  all_win: "现在堵哪一格都不会输。"
  one_way: "这一局能赢完美猫，但第一步只有一种正确下法。"
  best_alike: "同类棋盘最佳：{n} 步"
  best_alike_helped: "同类棋盘（有辅助）：{n} 步"

puzzle:
  symbol: "未知的符号 `{typed}`：围猫棋盘用 `.` 表示空格，`X` 表示障碍，`C` 表示猫"
  shape: "围猫棋盘必须是正方形，从 3 x 3 到 {most} x {most}，而这个是 {width} x {height}"
  one_cat: "围猫棋盘必须正好有一个 `C`"
  escaped: "猫一开始就在边上，已经跑掉了：请把它往里移"
  trapped: "猫动不了，游戏已经结束了：请在它旁边空出一格"

cat_editor:
  size: "大小"
  advice: "点击格子来放置或移除障碍。拖动猫可以移动它。"
  put_cat: "点击猫的起始格子。"
  no_game: "猫不能从草坪上出发，身边还得有一个空格。"
