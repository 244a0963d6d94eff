change-code = 代码改了
change-file-on = { $name }：开
change-file-off = { $name }：关
change-picture = { $name }：换了图片
change-value = { $name }：{ $old } → { $new }
change-changed = { $name } 改了
change-new = 新增：{ $name }
change-gone = { $name } 删掉了
change-new-kind = { $table ->
    [foods] 新的食物：{ $name }
    [tiles] 新的地块：{ $name }
    [rivals] 新的对手：{ $name }
    [creatures] 新的生物：{ $name }
   *[keys] 新的按键：{ $name }
  }
change-kind-gone = { $table ->
    [foods] 删掉了食物：{ $name }
    [tiles] 删掉了地块：{ $name }
    [rivals] 删掉了对手：{ $name }
    [creatures] 删掉了生物：{ $name }
   *[keys] 删掉了按键：{ $name }
  }
change-runs-more = { $name } 现在会运行 { $times } 次：{ $places }
change-lines = 第 { $lines } 行
change-next-game = { $change }（下一局生效）

change-a-function = 一个函数
change-none = 没有
