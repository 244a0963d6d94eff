status-opening-replay = 正在打开回放…… { $percent }%
status-rewinding = 正在倒回去…… { $percent }%
status-what-if = 正在推算接下来会怎样…… { $percent }%
status-playing-on = 正在准备接着玩…… { $percent }%
status-explaining = 正在找原因…… { $percent }%
status-press-to-start = 按方向键开始
status-key-takes-step = 按一下方向键，就走一步
status-swipe-to-start = 滑动屏幕开始
status-swipe-takes-step = 滑一下屏幕，就走一步
status-typing = 你正在打字。按 Esc 回到游戏
status-get-ready = 准备
status-replay = 回放
status-bot-playing = 机器人正在玩
status-why-end = 为什么结束了？

status-control-key = 按 { $key }
status-control-tap = 点一下屏幕
status-control-button = 点第一个按钮
status-back-to-step = { $control }，回到第 { $step } 步
status-replay-paused = 回放。{ $control }，继续播放
status-play-from-here = { $control }，从这里接着玩
status-paused = 已暂停。{ $control }，接着玩

rules-hint-unsaved-touch = 你有修改还没保存。点“代码”就能看到。
rules-hint-touch = 滑动屏幕来转弯。想改规则，就点“代码”。
rules-hint-unsaved = 你有修改还没保存。按 { $key } 就能看到。
rules-hint-replay = 这是一段回放。
rules-hint-press = 想改规则，就按 { $key }。
rules-hint-save-file = 一保存 { $file }，游戏就会跟着变。按 { $key } 可以在这里修改它。

news-card-saved = 已保存
news-card-more = 还有 { $count } 处修改
news-card-write-it = 帮我写上
news-card-kept-elsewhere = 另一个窗口正在用这个游戏的存档数据，所以这里玩的不会存下来。
news-card-take-over = 换到这里，重新开始
news-card-go-to-step = 去看第 { $step } 步
news-card-back-to-step = 回到第 { $step } 步
news-card-close-answer = 关闭回答
replay-card-differs = 从第 { $step } 步起，这一局和当时录下的不一样了。
storage-card-warning = 你的作品没法保存在这里。把它下载下来，才不会丢。
storage-card-not-now = 以后再说

problem-card-fix = 帮我改
problem-card-make-file = 新建 { $file }
problem-card-go-to-line = 跳到第 { $line } 行
