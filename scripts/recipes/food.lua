-- A new food: a cherry that is worth more.
rules.foods.cherry = {
  points = 25,
  grow = 2,
  weight = 3, -- more weight comes more often
  color = "crimson",
  shape = "heart",
}
