cat:
  # The game as it stands
  against_classic: 经典猫
  against_clever: 机灵猫
  against_perfect: 完美猫
  the_classic: 经典猫
  the_clever: 机灵猫
  the_perfect: 完美猫
  daily_title: "每日一局 {day}"
  moves: "{n} 步"
  par: "标准 {n} 步"
  par_fewest: 已是最少
  par_found: 也许还能更少
  best: "这一局你最快用了 {n} 步。"
  best_helped: "靠着帮忙，你 {n} 步赢过这一局。"
  best_alike: "这样的棋盘，你最快 {n} 步赢过。"
  best_alike_helped: "靠着帮忙，你 {n} 步赢过这样的棋盘。"
  dealing: 正在给你找一局能赢的…
  thinking: 想一想…
  your_move: 该你了。
  beats_any: "这局能赢。每回合堵一格，别让猫跑上草坪。"
  beats_this: "这局能赢{cat}，换成完美猫可就围不住了。"
  beats_perfect: "这局能赢，第一步有 {n} 种走法。"
  one_way: "这局能赢，不过第一步只有一种走法。"
  unwinnable: "这个棋盘，谁来都围不住{cat}。"
  hopeless: "现在已经围不住{cat}了，往回退几步试试。"
  unknown: 不好说：变化太多，一时算不清。
  guessed: 变化太多算不清，猫这一步是照机灵猫的路数走的。
  sealed: 猫被关住了！
  sealed_fewest: "猫被关住了！最快再走 {n} 步就能收尾。"
  sealed_found: "猫被关住了！再走 {n} 步就能收尾。"
  finishing: 收网中…
  watching: 照这样下就能达到标准。点一下，回到你的对局。

  # Help
  hint: 提示
  hint_tip: 告诉你下一步堵哪儿好，还有为什么
  why_traps: 堵住星星，猫就没路可走了。
  why_run: "猫正要顺着箭头跑。先堵星星，{n} 步就能赢。"
  why_way: "堵住星星，抢在猫前面封掉这条路，{n} 步就能赢。"
  why_room: "星星眼下堵不住什么，是先把圈套布好，{n} 步就能赢。"
  coach: 教练
  coach_tip: 告诉你堵哪些格子还能赢
  still_won: "还能赢。{marks}"
  all_win: 眼下堵哪一格都行。
  ticks: 堵打勾的格子就行。
  crosses: 别堵打叉的格子就行。
  no_crosses: 没有记号的格子都行。
  some_unknown: "{marks}打问号的说不准。"
  lines: 猫的视线
  lines_tip: "经典猫看到的路线：金色是它能跑出去的路，灰点是被挡住的路，箭头是它现在会走的方向"
  retry: 重来
  review: 我哪一步走错了？
  mistake: "错在第 {n} 步，就是红色圆点那里。{marks}"
  never_won: 不怪你：这局从一开始就赢不了。
  finish: 自动收尾
  finish_tip: 替你下完最后几步，不算帮忙。
  watch: 看标准下法
  watch_tip: 从头下给你看。你的对局会留着，不过这算帮了忙。
  stop: 回到我的对局

  # The next board
  new: 新棋盘
  new_tip: 换只猫、换个棋盘，或者玩每日一局、谜题和朋友的分享码
  another: 再来一局
  next_puzzle: 下一题
  resume: 接着下之前那局
  cat_caption: 猫
  level_classic: 经典
  level_classic_tip: 只会沿直线看
  level_clever: 机灵
  level_clever_tip: 会找最近的路绕过障碍
  level_perfect: 完美
  level_perfect_tip: 从不出错
  grade_caption: 棋盘
  grade_easy: 简单
  grade_easy_tip: 不管哪只猫，第一步至少有 13 种走法能赢
  grade_normal: 普通
  grade_normal_tip: 对上完美猫，第一步有 4 到 12 种走法能赢
  grade_hard: 困难
  grade_hard_tip: 对上完美猫，第一步只有 1 到 3 种走法能赢
  size_caption: 大小
  size_7_tip: 小花园
  size_9_tip: 不大不小的花园
  size_11_tip: 大花园，开局可能要等几秒
  deal: 开始
  swap: 只换猫
  swap_tip: 棋盘不变。下到一半再换，算帮了忙。
  daily: 每日一局
  daily_tip: 每天一局，人人都一样
  puzzles: 谜题
  enter_code: 输入分享码
  bad_code: 这个分享码不对。是不是输错或漏掉了一个字符？

  # Sharing
  edit: 编辑这个棋盘
  code: 分享这个棋盘
  code_title: "{code}"
  code_text: 把这个码发给朋友。在“新棋盘”里输入它，就能玩到一模一样的棋盘。
  copy: 复制
  share: "我用 {n} 步围住了{cat}"

  # The end
  won: 围住了！
  beat_par: 比标准还快！
  won_text: "你用 {n} 步围住了猫。"
  won_over: "你用 {n} 步围住了猫。其实 {par} 步就够。"
  won_level: "你用 {n} 步围住了猫，正好达到标准。"
  won_fewest: "你用 {n} 步围住了猫，谁也不可能更快了。"
  won_under: "你用 {n} 步围住了猫。游戏自己都要 {par} 步！"
  won_daily: "{text}\n已经{streak}了。"
  lost: 猫跑掉了
  lost_text: "{n} 步之后，它跑上了草坪。"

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
