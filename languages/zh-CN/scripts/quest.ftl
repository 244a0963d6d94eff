## scripts/modes/quest.lua

lua-quest-label = 冒险
lua-quest-summary = 一个故事：收集金币，到猫头鹰的商店买东西，再打败恶龙。
lua-quest-comment-where-to-start-try = 从第几章开始：试试 2 或 3
lua-quest-comment-once-the-coins-are = 等金币都摆好以后
lua-quest-comment-the-dragon-breathes-more = 恶龙伤得越重，喷火就越勤，最后会同时朝三个方向喷。
lua-quest-text-quest = 冒险
lua-quest-text-owl-the-dragon-has = 猫头鹰：恶龙偷走了月亮蛋！把草地上的金币都捡起来，再到我的商店来吧。
lua-quest-text-owl-wolves-walk-in = 猫头鹰：树林里有狼，不过它们跨不过你的身体。捡最后一枚金币之前，先把宝石拿到手！
lua-quest-text-dragon-the-egg-is =
    恶龙：蛋是我的！
    猫头鹰：你每吃一颗炸弹，它就会受伤。它喷火时，就躲到石头后面。
lua-quest-text-one-more-heart = ❤️ 多一颗心
lua-quest-text-slower-steps = 🐌 走慢一点
lua-quest-text-stronger-bombs = 💣 炸弹更厉害
lua-quest-text-ware-for-price = { $ware }（{ $price } 枚金币）
lua-quest-text-on-with-the-quest = 继续冒险
lua-quest-text-owl-you-have-coins = 猫头鹰：你有 { $coins } 枚金币。想买点什么？
lua-quest-text-owl-the-moon-egg = 猫头鹰：月亮蛋安全了。谢谢你，小蛇！
lua-quest-text-the-dragon-is-beaten = 恶龙被打败了
lua-quest-text-hearts = 生命
lua-quest-text-coins = 金币
lua-quest-name-tree = 树
lua-quest-name-wall = 墙
lua-quest-name-coin = 金币
lua-quest-name-gem = 宝石
lua-quest-name-bomb = 炸弹
lua-quest-name-bee = 蜜蜂
lua-quest-name-wolf = 狼
lua-quest-name-fire = 火焰
lua-quest-name-dragon = 恶龙
