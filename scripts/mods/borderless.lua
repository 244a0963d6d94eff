-- 🌍 Edges wrap: leave on one side, come back on the other.
rules.walls = "wrap"
