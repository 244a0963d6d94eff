## scripts/modes/beans.lua

lua-beans-label = Beans
lua-beans-summary = A quick string of beads on a wide black board.
lua-beans-comment-a-step-takes-80 = a step takes 80 ms
lua-beans-comment-the-snake-grows-one = The snake grows one step after the meal.
lua-beans-text-beans = Beans
lua-beans-name-bean = bean
