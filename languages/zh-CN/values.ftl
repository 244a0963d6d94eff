value-choose = 为 { $value } 另选一个
value-paint-line = 画第 { $line } 行的图
value-keys = 用方向键修改，按回车键保存，按 Esc 取消。

value-number = 数字
value-number-tip = 左右拖动它试试。
value-number-tip-with-keys = 左右拖动它试试。也可以把光标放在上面，再按 F2。
value-number-was = 原来是 { $number }
value-escape-cancels = Esc 取消
value-enter-saves = 回车键保存

value-words = 可以选的值
value-word-spoken = { $word }。{ $meaning }

value-colors = 颜色
value-color-keys = 用方向键改颜色，按 Tab 到下一部分，按回车键保存，按 Esc 取消。
value-color-name = { $name ->
    [tomato] 番茄红 tomato
    [orange] 橙色 orange
    [gold] 金色 gold
    [lime] 亮绿色 lime
    [turquoise] 青绿色 turquoise
    [dodgerblue] 亮蓝色 dodgerblue
    [hotpink] 亮粉色 hotpink
    [white] 白色 white
    [gray] 灰色 gray
    [black] 黑色 black
    [brown] 棕色 brown
    [darkgreen] 深绿色 darkgreen
    [navy] 深蓝色 navy
    [purple] 紫色 purple
    [red] 红色 red
    [yellow] 黄色 yellow
    [green] 绿色 green
    [cyan] 青色 cyan
    [blue] 蓝色 blue
    [magenta] 紫红色 magenta
   *[other] { $name }
  }
value-color-square = 浓淡和明暗
value-color-square-value = 浓度 { $strength }%，亮度 { $lightness }%
value-color-hue = 色相
value-color-hue-value = { $degrees } 度，接近{ $near }
