spoken-head = 蛇头在第 { $x } 列、第 { $y } 行，正在向{ $direction ->
    [up] 上
    [down] 下
    [left] 左
   *[right] 右
  }走。
spoken-off-the-board = 蛇不在棋盘上。
spoken-sizes = 棋盘宽 { $width } 格、高 { $height } 格，蛇长 { $length } 格。
spoken-score = 现在有 { $score } 分。
spoken-gauge = { $label }：{ $value }。
spoken-words = “{ $words }”。

spoken-way = { $food }：{ $way }。
spoken-leg = 向{ $direction ->
    [up] 上
    [down] 下
    [left] 左
   *[right] 右
  } { $cells } 格
spoken-food-here = { $food }：就在蛇头下面。
spoken-no-food = 没有食物。

spoken-beside = { $direction ->
    [up] 上
    [down] 下
    [left] 左
   *[right] 右
  }边是{ $thing }。
spoken-further = { $direction ->
    [up] 上
    [down] 下
    [left] 左
   *[right] 右
  }边有 { $clear } 格空地，然后是{ $thing }。
spoken-clear = { $direction ->
    [up] 上
    [down] 下
    [left] 左
   *[right] 右
  }边都是空地。
spoken-wall = 墙
spoken-own-body = 你的蛇身
spoken-other-snake = 另一条蛇
spoken-deadly = 致命的{ $name }
spoken-solid = 实心的{ $name }
spoken-labelled = 写着“{ $label }”的{ $name }

spoken-ate = 吃到了{ $food }。
spoken-ate-for-points = 吃到了{ $food }，得 { $points } 分。
spoken-wrapped = 从另一边出来了。
spoken-bounced = 弹回来了。
spoken-respawned = 回到棋盘上了。
spoken-met = 碰到了{ $creature }。
spoken-death = { $death }。
spoken-more-events = 还发生了 { $count } 件事。
spoken-cannot-turn-back = 蛇不能直接掉头。
