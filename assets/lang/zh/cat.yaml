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

puzzle:
  symbol: "未知的符号 `{typed}`：围猫棋盘用 `.` 表示空格，`X` 表示障碍，`C` 表示猫"
  shape: "围猫棋盘必须是正方形，从 3 x 3 到 {most} x {most}，而这个是 {width} x {height}"
  one_cat: "围猫棋盘必须正好有一个 `C`"
  escaped: "猫一开始就在边上，已经跑掉了：请把它往里移"
  trapped: "猫动不了，游戏已经结束了：请在它旁边空出一格"
