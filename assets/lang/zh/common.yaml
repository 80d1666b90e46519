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
  well: 水井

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
  netter: 撒网手
  ram: 撞槌
  drummer: 鼓手
  crossbow: 弩手
  cutthroat: 刺客
  bruiser: 力士
  hook: 挠钩手
  catapult: 投石车
  punt: 平底船
  ironclad: 铁甲兵
  militia: 民兵
  villager: 村民

movement:
  foot: 步行
  horse: 骑行
  wing: 飞行

team:
  blue: 蓝方
  green: 绿方
  red: 红方
  yellow: 黄方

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
  more: "更多"
  cancel: 取消
  opening: "正在打开…"
  undo: 撤销
  redo: 重做
  tip_with_key: "{tip}（{key}）"
  two: "{first}和{second}"
  several: "{first}和另外 {n} 个单位"
  list: "{first}、{second}"
  clauses: "{first}；{second}"

board:
  fit: 显示整张地图
  zoom_in: 放大
  zoom_out: 缩小

store:
  damaged: "{file} 已损坏，无法读取。文件保持原样。"
  newer: "{file} 是更新版本的 Farstep 写的：请更新游戏后再用。文件保持原样。"
  unreadable: "无法读取 {file}（{reason}）。文件保持原样。"
  unwritable: "无法保存 {file}（{reason}）。可以继续玩，但这些内容还没有保存。"
  unstored: 还有内容没有保存
  unstored_text: "仍然无法保存 {file}（{reason}）。现在退出的话，最近的改动会丢失。"
  try_again: 再试一次
  quit_anyway: 仍然退出
  mismatch: "{file} 已无法还原到保存时的局面：它来自规则不同的 Farstep 版本，或曾被修改。文件保持原样。"
  beside: "这张地图上还有另一场已保存的战斗，可能在另一个窗口中。两场都会保留。"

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
  points_left: "在每个格子上显示剩余点数（或按住 P）"

crash:
  title: 出错了
  logged: 发生了意外错误。详情在 {file}
  not_logged: 发生了意外错误，日志也没能写入：{error}
  saved: "{log}\n进行中的战斗已保存，请点“继续游戏”。编辑中的地图在“我的地图”里。"
  not_saved: "{log}\n有些内容没能保存，最近的改动可能丢失。"
  planning: 电脑没能想出这一回合
  planning_text: "{log}\n战斗可以继续：结束它的回合，或者把这一方交给别的玩家。"
  end_its_turn: 结束它的回合
  choose_player: 选择玩家
  coach: "教练在这里给不出答案。{log}"

# 先是标题，然后每行一条 `事项 | 做法`。

prompt:
  erase: 删除
  clear: 清空
  cut: 剪切
  copy: 复制
  paste: 粘贴
share:
  line: "Farstep {day}：{result}"
  copy_result: 复制成绩
  copied: 已复制 {text}
  not_copied: "没能复制，请照着抄：{text}"
  with_help: 有帮忙
  streak: "连赢 {n} 天"
