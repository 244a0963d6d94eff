-- 🐌 The game goes at two thirds of its speed.
rules.speed_factor = rules.speed_factor * 2 / 3
