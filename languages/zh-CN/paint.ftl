paint-pen = 画笔
paint-rubber = 橡皮
paint-box = 方框
paint-fill = 填充
paint-size = 大小
paint-done = 完成

paint-ink-tile = { $name }（地块）
paint-ink-food = { $name }（食物）
paint-ink-creature = { $name }（生物）
paint-ink-own-color = 它自己的颜色
paint-ink-color = { $color ->
    [red] 红色
    [orange] 橙色
    [yellow] 黄色
    [green] 绿色
    [cyan] 青色
    [blue] 蓝色
    [violet] 紫色
    [pink] 粉色
    [brown] 棕色
    [silver] 银色
    [black] 黑色
    [white] 白色
   *[other] { $color }
  }

paint-tip-keys = 方向键移动，空格键画，1 到 9 选画什么。
paint-tip-size = 现在宽 { $width } 格，高 { $height } 格。
paint-tip-other-map = 游戏现在用的不是这张地图。
paint-tip-draw-on-board = 在棋盘上画：{ $ink }。
paint-tip-draw-on-picture = 用{ $ink }在图片上画。
paint-tip-rub-on-board = 在棋盘上擦掉不要的格子。
paint-tip-rub-on-picture = 在图片上擦掉不要的格子。

paint-add = 增加
paint-cut = 去掉
paint-top = 上边
paint-bottom = 下边
paint-left = 左边
paint-right = 右边
paint-add-top = 在上边增加一行
paint-add-bottom = 在下边增加一行
paint-add-left = 在左边增加一列
paint-add-right = 在右边增加一列
paint-cut-top = 去掉上边的一行
paint-cut-bottom = 去掉下边的一行
paint-cut-left = 去掉左边的一列
paint-cut-right = 去掉右边的一列

paint-canvas = 画布
paint-canvas-description = 宽 { $width } 格，高 { $height } 格。用方向键移动，按空格键画。按住空格键再移动，可以画线。按 P、R、B、F 选工具，按 1 到 9 选画什么。按 Tab 到按钮，按 Esc 关闭画图。
paint-cell = x = { $x }，y = { $y }：{ $content }
paint-cell-empty = 空的
paint-tool-with-ink = { $tool }，{ $ink }
