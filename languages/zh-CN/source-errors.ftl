source-missing = 这个文件不见了。请重新保存一次。
source-unreadable = 这个文件读不出来：{ $reason }。
source-too-big = 这个文件太大了：最大 { $limit } KB。
source-rich-text = 这个文件存成了带格式的文档。请把它另存为纯文本。
source-compiled = 这是编译过的 Lua。规则文件必须是纯文本。
source-replay = 这是回放，不是规则文件。请把它当作回放打开，就能看到里面的那一局。
source-not-utf8 = 这里有些字读不出来。请把文件另存一次，编码选 UTF-8。

source-hidden-ending = 没有找到 `{ $wanted }`，只找到了 `{ $found }`。请把它另存为纯文本，文件名用 `{ $wanted }`。
source-unknown = 没有叫 `{ $path }` 的规则。

bad-picture-missing = 游戏的文件夹里没有这张图片。把图片拖到游戏上，就能放进去。
bad-picture-capitals = 大小写也要一样，这张图片叫 "{ $name }"。
bad-picture-hidden-ending = 这张图片的全名是 "{ $name }"。你的电脑可能把最后的扩展名藏起来了。
bad-picture-other-ending = 这张图片的扩展名不是这个。请写 "{ $name }"。
bad-picture-misspelt = 没有这张图片。你是不是想写 "{ $name }"？
bad-picture-outside-folder = 图片必须放在游戏的文件夹里。请把它拖到游戏上，然后只写它的名字。
bad-picture-unreadable = 这张图片读不出来：{ $reason }。
bad-picture-other-format = 这张图片是 { $format } 格式的。请打开它，再导出为 JPEG 或 PNG。
bad-picture-not-a-picture = 这不是图片。请用 PNG 或 JPEG 图片，文件名的结尾是 `.png`、`.jpg` 或 `.jpeg`。
bad-picture-damaged = 这张图片损坏了。请重新保存或复制一次。
bad-picture-too-many-bytes = 这张图片太大了：最大 { $limit } MB。
bad-picture-too-many-pixels = 这张图片太大了：最多 { $limit }00 万像素。
bad-picture-too-many = 图片太多了：最多 { $limit } 张。
