## scripts/modes/quest.lua

lua-quest-label = Quest
lua-quest-summary = A story: gather coins, spend them in the owl's shop, and beat the dragon.
lua-quest-comment-where-to-start-try = where to start: try 2 or 3
lua-quest-comment-once-the-coins-are = once the coins are laid
lua-quest-comment-the-dragon-breathes-more = The dragon breathes more often as it is hurt, and at last three ways at once.
lua-quest-text-quest = Quest
lua-quest-text-owl-the-dragon-has = Owl: The dragon has stolen the Moon Egg! Gather every coin in the meadow, and come to my shop.
lua-quest-text-owl-wolves-walk-in = Owl: Wolves walk in the wood, but they cannot cross your body. Take the gems before the last coin!
lua-quest-text-dragon-the-egg-is =
    Dragon: The egg is mine!
    Owl: Each bomb that you eat will hurt it. Hide from its fire behind the rocks.
lua-quest-text-one-more-heart = ❤️ One more heart
lua-quest-text-slower-steps = 🐌 Slower steps
lua-quest-text-stronger-bombs = 💣 Stronger bombs
# The price is in coins.
lua-quest-text-ware-for-price = { $ware }, for { $price }
lua-quest-text-on-with-the-quest = On with the quest
lua-quest-text-owl-you-have-coins = Owl: You have { $coins } to spend. What will it be?
lua-quest-text-owl-the-moon-egg = Owl: The Moon Egg is safe. Thank you, little snake!
lua-quest-text-the-dragon-is-beaten = The dragon is beaten
lua-quest-text-hearts = Hearts
lua-quest-text-coins = Coins
lua-quest-name-tree = tree
lua-quest-name-wall = wall
lua-quest-name-coin = coin
lua-quest-name-gem = gem
lua-quest-name-bomb = bomb
lua-quest-name-bee = bee
lua-quest-name-wolf = wolf
lua-quest-name-fire = fire
lua-quest-name-dragon = dragon
