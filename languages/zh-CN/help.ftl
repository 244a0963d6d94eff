help-search = 搜索帮助
help-recipes = 代码片段
help-add-recipe = 添加
help-recipe-added = 已添加
help-reference = 参考手册。点击一个名字，就能看到例子。
help-nothing-found = 参考手册里找不到这些词。
help-add-example = 添加这个例子

help-takes = 可以写：{ $values }。
help-default = 默认是 `{ $value }`。
help-can-be-set = 你可以用 `=` 修改它。
help-optional = { $parameters } 可以不写。

help-value-text = 文字
help-value-symbol = 一个字符
help-value-color = 一种颜色
help-value-colors = 一个颜色列表
help-value-image = 一张图片
help-value-music = 音符
help-value-key = 一个按键
help-value-keys = 一个表，里面是名字和对应的按键
help-value-whole = 一个整数
help-value-whole-from = 一个不小于 { $lowest } 的整数
help-value-number-from = 一个不小于 { $lowest } 的数字
help-value-table = 一个表
help-value-named = 一个表，键名由你来起
help-value-either = { $first }；也可以写：{ $second }

doc-rules = 游戏的规则。在后面打一个点号，看看可以设置什么。
doc-require = 把一个模组、一种模式，或者你的另一个文件加进游戏。
doc-default-entry = 每个游戏一开始就有它。

doc-rules-in-types = 游戏的规则。每次赋值都会马上检查。
doc-only-in-goals = 只能在 `goals.lua` 里用。

image-picker-search = 搜索表情符号
image-picker-draw = 自己画一个
image-picker-nothing-found = 没有叫这个名字的表情符号。
image-picker-emoji = 表情符号
