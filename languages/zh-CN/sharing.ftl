bundle-this-link = 这个链接
bundle-this-game = 这个游戏
bundle-this-file = 这个文件
bundle-file-called = `{ $name }` 这个文件
bundle-game-called = “{ $name }”这个游戏

bundle-no-game = { $subject }里没有 Moonsnake 游戏。
bundle-cut = { $subject }不完整。请对方把完整的再发一次。
bundle-damaged = { $subject }损坏了。请对方再发一次。
bundle-newer = { $subject }来自更新版本的 Moonsnake，它的格式是第 { $version } 版。请升级 Moonsnake。
bundle-too-big = { $subject }太大了：一个游戏最大只能有 { $megabytes } MB。
bundle-too-many-files = { $subject }里的文件太多了：最多只能有 { $limit } 个。
bundle-too-big-for-link = { $subject }太大，放不进链接。请改用“下载”。
bundle-file-too-big = { $subject }里的 `{ $name }` 太大了：最大只能有 { $kilobytes } KB。
bundle-bad-name = { $subject }里有一个文件名不能用：`{ $name }`。
bundle-unreadable = { $subject }里有一个文件没法读取：`{ $name }`。
bundle-no-rules = { $subject }里没有 `rules.lua`，不知道从哪里开始。

opening-unknown-kind = 打不开 `{ $name }`。Moonsnake 能打开 .lua、.zip 和 .replay 文件，还有图片、链接和保存的网页。
opening-unusable-picture = `{ $name }` 用不了。{ $fault }
opening-not-a-link = 这不是 Moonsnake 游戏的链接。请先复制链接，再粘贴一次。
opening-folder-without-rules = 文件夹 `{ $name }` 里没有 rules.lua。
opening-named-game-not-kept = “{ $name }”存不下来：{ $reason }。
opening-game-not-kept = 这个游戏存不下来：{ $reason }。
opening-games-added = “我的游戏”里新加了 { $added } 个游戏，另有 { $known } 个本来就在。
opening-game-added = 它已经在“我的游戏”里了，叫“{ $name }”。
opening-unnamed-game = 分享来的游戏

sending-downloading = 正在下载 { $name }
sending-saved-as = 已保存为 { $path }
sending-link-copied = 链接复制好了，粘贴到消息里就能发出去。
sending-link-copied-without-page = 链接复制好了。收到的人把它粘贴到 Moonsnake 里就能玩。
sending-all-too-big = 你的游戏加起来太大，一次下载不完。请先用“分享”把最大的几个下载下来，再把它们删掉。
sending-games-left-out = 有些游戏没能放进下载的文件里。
sending-needs-author = 先写上你的名字，老师才知道这是谁的作业。
sending-all-games-name = Moonsnake 游戏
sending-unnamed-game = 游戏
sending-unnamed-work = 作业
sending-mod-is-off = 这个模组关掉了。删除这个文件，就能把它打开。

filming-nothing-played = 现在还没有可以录的内容。先玩一局吧。
filming-rules-do-not-load = 这个回放的规则加载不了，所以做不成动图。
filming-failed = 动图没有做成：{ $error }。
filming-shows-part = { $saved }。这一局共有 { $steps } 步，录下的是第 { $first } 步到第 { $last } 步。
