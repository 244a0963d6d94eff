picker-title = 游戏
picker-my-games = 我的游戏
picker-modes = 模式
picker-lessons = 课程
picker-replays = 回放
picker-plain-modes = 简单的玩法
picker-needs-mending = 需要修改
picker-lesson-done = 已完成
picker-lesson-progress = 完成 { $tally }
picker-lesson-not-started = 还没开始
picker-mark-class = 批改全班作业
picker-mark-class-about = 老师专用：把全班的作业摆在一起，看看每个人完成了哪些任务

picker-new-game = 新建游戏
picker-paste-link = 粘贴链接
picker-download-all = 全部下载
picker-back-to-game = 回到“{ $name }”
picker-deleted = 已删除（{ $count }）
picker-no-games = 你还没有自己的游戏。新建一个吧，也可以修改任意一个模式再保存。
picker-may-be-erased = 如果你一个星期不来，浏览器可能会清除你的游戏。点“全部下载”就不怕丢了。
picker-more = 更多…
picker-copy = 复制一份
picker-just-deleted = “{ $name }”已删除。
picker-bring-back = 恢复
picker-delete-for-good = 彻底删除
picker-delete-yes = 确定删除
picker-delete-no = 不删了，留着

picker-no-replays = 还没有回放。一局结束时，点“保存回放”就有了。
picker-replay-delete-yes = 确定删除
picker-replay-delete-no = 留着

age-just-now = 刚刚
age-minutes = { $count } 分钟前
age-hours = { $count } 小时前
age-days = { $count } 天前
age-months = { $count } 个月前
age-years = { $count } 年前
