page-needs-javascript = Moonsnake 正在启动。它需要 JavaScript。
page-starting = Moonsnake 正在启动。
page-needs-newer-browser = Moonsnake 无法启动。请换一个新一点的浏览器：Chrome 97、Firefox 113、Safari 16.4 或更新的版本。
page-needs-webgl = Moonsnake 无法启动。它需要 WebGL，但这个浏览器把 WebGL 关掉了。
page-incomplete = Moonsnake 无法启动。这个文件不完整，请重新下载。
page-cannot-start = Moonsnake 无法启动。
page-fault = Moonsnake 自己出了故障。刷新网页，就可以接着做。
page-stopped-drawing = 浏览器停止显示画面了。如果画面一直不回来，请刷新网页。

page-game = 游戏
page-game-keys = 用方向键控制蛇。按 Tab 去选按钮，按 Esc 回来。
page-speech = 消息
