-- Each goal is a task that ticks itself.
-- Its check plays a fresh game, and says what it saw.
goal {
  "The edges wrap",
  hint = 'Write `rules.walls = "wrap"`.',
  check = function(play)
    play:move(("R"):rep(500)) -- a letter is a step
    local wraps = play:count("wrapped")
    return wraps > 0, "The snake did not come back."
  end,
}

goal {
  "A banana is worth 25",
  hint = "Add one to `rules.foods`.",
  check = function(play)
    local before = snake.score
    play:feed("banana")
    local gain = snake.score - before
    return gain == 25, "It gave " .. gain .. "."
  end,
}
