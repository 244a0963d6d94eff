storage-cannot-write = 没法写入 { $path }：{ $reason }。
storage-cannot-read = 没法读取 `{ $name }`：{ $reason }。
storage-reason-clash = 另一个标签页刚刚改过它
storage-reason-edits-not-kept = 里面还没保存的修改存不下来

saving-replaced-text-kept = 被替换掉的代码保存在 { $path }
saving-typing-kept = 你刚才写的代码已经存为版本 { $version }。
saving-draft-kept = 那些修改已经存为版本 { $version }。
saving-read-only = { $name } 只能读，不能改。
saving-copy-at-path = 你自己的副本是 { $path }
saving-copy-in-my-games = 你自己的副本在“我的游戏”里，叫“{ $game }”。
saving-copy-in-game = 你自己的副本是“{ $game }”里的 { $file }。
saving-not-loaded = { $name } 保存好了，不过规则还没有加载它。
saving-failed = 没有保存成功。{ $failure }你写的代码还在这里。
saving-copy-failed = 没法建立副本。{ $failure }你写的代码还在这里。
saving-history-failed = 窗口一关，历史版本就没有了。{ $failure }
saving-draft-failed = 草稿存不下来，请记得保存。{ $failure }
saving-not-restored = 没有保存，不然较新的代码会丢失。{ $failure }如果还是要保存，就按 Ctrl+S。
saving-unreadable = 没法读取 { $path }。
saving-unsaved-kept = 你还没保存的修改保存在 { $path }
saving-unsaved-nowhere = 你还没保存的修改哪里都存不了，只好列在下面：

kept-file-damaged = { $path } 损坏了，所以窗口一关，这个游戏的存档数据就没有了。请把它修好，或者删掉它从头开始。
kept-file-newer = { $path } 来自更新版本的 Moonsnake，所以窗口一关，这个游戏的存档数据就没有了。请升级 Moonsnake。
kept-file-unreadable = 没法读取 { $path }：{ $reason }。窗口一关，这个游戏的存档数据就没有了。
kept-file-unwritable = 没法写入 { $path }：{ $reason }。窗口一关，这个游戏的存档数据就没有了。

preferences-file-newer = 保存的选项来自更新版本的 Moonsnake，所以这次不用它，也不改动它。
preferences-file-set-aside = 保存的选项损坏了，已经挪到了 { $path }
preferences-file-damaged = { $path } 里保存的选项损坏了，这次不用它。

replay-file-unnamed = 回放
replay-file-too-long = 这一局太长，录不下来：一个回放最大只能有 { $megabytes } MB。
replay-file-too-big = `{ $name }` 太大了：一个回放最大只能有 { $megabytes } MB。
replay-file-not-a-replay = `{ $name }` 不是 Moonsnake 的回放，或者已经损坏了。
replay-file-damaged = `{ $name }` 损坏了，里面的这一局没法播放。请对方再发一份。
replay-file-newer = `{ $name }` 来自更新版本的 Moonsnake：它的格式是第 { $version } 版，这里最多只能读第 { $known } 版。请升级 Moonsnake。
replay-file-missing = 找不到叫 `{ $name }` 的回放。
replay-file-taken = 已经有 `{ $name }` 了，而且它不是回放。请换一个名字来录。
replay-file-no-folder = 没法写入 `{ $name }`：它所在的文件夹不存在。
replay-file-not-written = 没法写入 `{ $name }`：{ $reason }。
replay-file-not-deleted = 没法删除这个回放：{ $reason }。
