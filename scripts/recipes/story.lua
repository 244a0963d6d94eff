-- A story: words to read before the game starts.
function rules.on_start()
  game:tell("Owl: The Moon Egg is gone!")
  game:tell("Snake: I will find it.")
end
