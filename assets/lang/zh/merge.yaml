merge:
  merged: 文件里的改动已经和你的修改合并。
  older_text: 文件被较旧的文本覆盖了。其中缺少的修改都还在这里，尚未保存。
  typed_back: 文件改回了你保存过的一处修改。撤销可以找回。
  title: 文件和你的修改有冲突
  clashes: "{lines}\n\n其余部分都能合并。请选择这几处以哪边为准，另一边的改动会被舍弃。存成副本则保留你的版本，原文件不变。"
  clash: "{where}：你的是 {mine}，文件里是 {theirs}"
  lines: "{first}\n{second}"
  more: "还有 {n} 处"
  nothing: （无）
  keep_mine: 以我的为准
  keep_mine_tip: 下次保存时会覆盖文件里的这几处
  take_file: 以文件为准
  take_file_tip: 撤销可以找回你的修改
  put_off: 文件和你的修改仍有冲突，所以它的改动还没显示出来。点“保存”来解决。
  misfit: "{cause}\n\n在这里或文件里改回这一处再保存，两边就会合并。存成副本可以两份都保留。“放弃我的修改”会丢掉所有未保存的修改，无法找回。"
  would_break: "两边合在一起就无法载入：{cause}。"
  shifted_here: 你翻转了地图，或移动了左边或上边的边界，而文件里也改了格子，无法确定那些坐标按哪一边算。
  shifted_there: 文件里的行或列可能挪了位置，而你在这里也改了格子。
  cut_off: "一边改了 [{x}, {y}] 这一格，另一边却把它裁掉了。"
  no_place: "两边合在一起会把一场战斗放在 [{x}, {y}]，而那里已被占用或在地图之外。"
  broken: "{file} 第 {line} 行有错：{cause}。\n\n你的修改都还在，等文件能载入时就会合并。"
  needs_file: 这张地图还没有可供你修改的文件。保存后，你的文件夹里就会有一份。
  lacks_edits: 你未保存的修改还不在文件里。不论是否先保存，它们都会和你输入的内容合并。
  save_and_open: 保存并打开
  just_open: 直接打开
  no_editor: "没能打开文本编辑器。文件在 {file}"
