browser-too-much-at-once = 一次打开的东西太多了：最多 { $files } 个文件，一共不能超过 { $megabytes } MB。
browser-unreadable-files = 浏览器读不了这些文件。试试“打开文件”按钮吧。
browser-download-in-frame = 如果 { $name } 没有下载下来，说明这个网站不允许下载。可以改用“复制链接”。
browser-not-copied = 浏览器没有允许复制。请再试一次。
browser-not-pasted = 请按 Ctrl+V 粘贴。在 Mac 上按 Cmd+V。

browser-storage-full = 浏览器的存储空间满了
browser-storage-newer-version = 存储空间已经被这个网页的新版本接管了
browser-storage-forbidden = 浏览器不允许这个网页保存任何东西
