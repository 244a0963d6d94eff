-- Four ranks of food, each as likely as the next.
rules.title = "Ranks"
rules.grid = { width = 20, height = 20, color = "#f1ede4", chequered = false }
rules.snake = { length = 2, shape = "square", head_color = "green", color = "red", tail_color = "gray" }
rules.speed = 6

rules.walls = { north = "solid", east = "solid", south = "solid", west = "solid" }

rules.foods = {
  orange = { points = 1, color = "orange", shape = "block" },
  blue = { points = 2, color = "blue", shape = "block" },
  red = { points = 3, color = "red", shape = "block" },
  black = { points = 4, color = "black", shape = "block" },
}
