language-name = 简体中文

between-sentences = { "" }
between-items = 、
list-and = { $others } 和 { $last }
list-or = { $others } 或 { $last }

the-snake = 蛇
death-edge = { $who }撞到了墙
death-tile = { $who }撞到了{ $tile }
death-creature = { $who }被{ $creature }抓住了
death-own-body = { $who }咬到了自己
death-other-snake = { $who }撞到了另一条蛇
death-no-room = { $who }没有地方复活了
death-script = { $who }死了：{ $cause }

system-not-found = 找不到这个文件或文件夹
system-permission-denied = 没有权限
system-storage-full = 存储空间满了
system-read-only = 这个位置只能读，不能写
system-is-a-folder = 它是一个文件夹
system-not-a-folder = 它不是文件夹
