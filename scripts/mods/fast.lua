-- 🐇 The game goes half as fast again.
function rules.speed(_, speed)
  return speed * 1.5
end
