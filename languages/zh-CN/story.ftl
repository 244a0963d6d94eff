story-hook-ran = { $times ->
    [1] `{ $name }` 运行了。
   *[other] `{ $name }` 运行了 { $times } 次。
  }
story-ate = 吃到了一个{ $name }。
story-rival-ate = { $who }吃到了一个{ $name }。
story-scored = 分数 { $old } → { $new }。
story-rival-scored = { $who }的分数 { $old } → { $new }。
story-grew = { $who }变长了 { $cells } 格。
story-shrank = { $who }变短了 { $cells } 格。
story-wrapped = { $side ->
    [north] { $who }从棋盘的上边穿了过去。
    [south] { $who }从棋盘的下边穿了过去。
    [west] { $who }从棋盘的左边穿了过去。
   *[east] { $who }从棋盘的右边穿了过去。
  }
story-bounced = { $side ->
    [north] { $who }碰到棋盘的上边，弹开了。
    [south] { $who }碰到棋盘的下边，弹开了。
    [west] { $who }碰到棋盘的左边，弹开了。
   *[east] { $who }碰到棋盘的右边，弹开了。
  }
story-met = { $who }遇到了一个{ $name }。
story-died = { $death }。
story-came-back = { $who }复活了。
story-appeared = 格子 { $x }, { $y } 上出现了一个{ $name }。
story-went = 格子 { $x }, { $y } 上的{ $name }消失了。
story-tile-appeared = 格子 { $x }, { $y } 上出现了一个{ $name }地块。
story-tile-went = 格子 { $x }, { $y } 上的{ $name }地块消失了。
story-several-appeared = 出现了 { $count } 个{ $name }。
story-several-went = { $count } 个{ $name }消失了。
story-rule-changed = `rules.{ $rule }` 变了。
story-message = 显示的话变成了“{ $text }”。
story-said = 说了“{ $text }”。
story-told = 告诉玩家“{ $text }”。
story-asked = 问了“{ $text }”。
story-answered = 回答是“{ $text }”。
story-clicked = 点击了格子 { $x }, { $y }。
story-played = 播放了“{ $tune }”。
story-sparks = 格子 { $x }, { $y } 上冒出了火花。
story-shook = 棋盘震了一下。
story-printed = 打印了“{ $text }”。
story-won = 这一局赢了。
story-ended = 游戏结束了。
story-by-task = 这是任务安排的。

story-heading-start = 开局时
story-heading-step = 第 { $step } 步
story-heading-earlier = 之前，第 { $step } 步
story-more = 还有 { $count } 条
story-heading-printed = 打印的内容
story-all-printed = 打印过的全部内容（{ $count }）
story-line = 第 { $line } 行
story-line-of-file = { $file } 第 { $line } 行

note-times = { $count } 次
note-always-false = { $count } 次都是 false
note-always-true = { $count } 次都是 true
note-sometimes-true = { $count } 次里有 { $times } 次是 true
note-rounds = { $rounds ->
    [0] 一次也没循环
   *[other] 循环了 { $rounds } 次
  }
note-last-of = { $values }（{ $count } 次里的最后一次）
