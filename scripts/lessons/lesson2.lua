-- Lesson 2: tables. Values that belong together.
rules.title = "The menu"
rules.speed = 6
rules.food_count = 6

-- A table gives each value inside it a name.
rules.foods.apple = { points = 1, color = "tomato" }

rules.foods.plum = {
  points = 5,
  color = "orchid",
  grow = 1,
  weight = 1, -- its share of the picks
}

-- rules.foods.star = { points = 20, color = "gold" }

-- A table can go by numbers too: here, by scores.
rules.messages = {
  [0] = "Hungry",
  [20] = "Full",
}
