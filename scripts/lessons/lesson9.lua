-- Lesson 9: an enemy. Make a ghost that hunts you.
rules.title = "Haunted"
rules.speed = 6
rules.walls = "wrap"
rules.grid.color = "#1e1b4b"

-- A creature is like a food that can move. Here is one:
-- rules.creatures.bee = { count = 2, move = "wander" }

-- Write your ghost under this line.
