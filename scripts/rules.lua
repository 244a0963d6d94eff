-- Classic Snake. Change something, save, and watch.
rules.title = "Classic"
rules.grid = { width = 20, height = 20 }
rules.walls = "solid" -- try "wrap" or "bounce"
rules.snake = { length = 3, color = "#4ade80" }
rules.food_count = 1 -- try 10

rules.foods = { -- more weight comes more often
  apple = { points = 10, weight = 8, color = "tomato" },
  orange = { points = 20, weight = 4, color = "orange" },
  plum = { points = 30, weight = 2, color = "orchid" },
  star = { points = 50, weight = 1, color = "gold" },
}

function rules.speed(score) -- steps a second
  return math.min(7 + score / 150, 15)
end

rules.messages = {
  [0] = "Warming up",
  [100] = "Getting good",
  [400] = "Snake charmer",
  [1000] = "Over the moon",
}
