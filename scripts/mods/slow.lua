-- 🐌 The game goes at two thirds of its speed.
function rules.speed(_, speed)
  return math.max(speed * 2 / 3, 0.01) -- the slowest that a game can go
end
