-- 🐇 The game goes one and a half times as fast.
rules.speed_factor = rules.speed_factor * 1.5
