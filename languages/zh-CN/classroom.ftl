timeline-name = 时间轴
timeline-back = 后退
timeline-forward = 前进
timeline-position = 第 { $step } 步，共 { $last } 步

timeline-old-rules = 旧规则
timeline-new-rules = 新规则
timeline-outcome-death = { $rules }：第 { $step } 步，{ $death }，得 { $score } 分
timeline-outcome-end = { $rules }：第 { $step } 步结束，得 { $score } 分
timeline-outcome-alive = { $rules }：到第 { $step } 步还活着，得 { $score } 分
timeline-why-old = 旧规则下为什么会这样？
timeline-why-new = 新规则下为什么会这样？

plot-old = 旧规则
plot-new = 新规则
plot-now = 现在
plot-speed-title = 速度随分数的变化
plot-speed-line = { $rules }：{ $from } 分时速度是 { $first }，{ $to } 分时速度是 { $last }
plot-scores-title = 机器人的分数
plot-scores-title-counted = 机器人玩 { $count } 局的分数
plot-average = { $rules }：平均 { $score } 分
plot-step-fails = { $rules }：有一步出错了
plot-few-games = { $rules }：只玩了 { $count } 局
plot-too-few = 局数太少，还看不出来

divider-code = 代码区的分隔线
divider-hide-code = 可以拖动，点一下会收起代码
divider-show-code = 可以拖动，点一下会展开代码
divider-details = 详情区的分隔线
divider-hide-details = 可以拖动，点一下会收起详情
divider-show-details = 可以拖动，点一下会展开详情
divider-keys = 按方向键移动，按回车键收起或展开。
