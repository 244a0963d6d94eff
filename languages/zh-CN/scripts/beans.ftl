## scripts/modes/beans.lua

lua-beans-label = 豆豆
lua-beans-summary = 一串珠子，在又宽又黑的棋盘上飞跑。
lua-beans-comment-a-step-takes-80 = 每步 80 毫秒
lua-beans-comment-the-snake-grows-one = 吃到食物后，蛇要晚一步才变长。
lua-beans-text-beans = 豆豆
lua-beans-name-bean = 豆子
