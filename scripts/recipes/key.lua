-- Your own key: F swaps your head and tail.
rules.keys.flip = "F"

function rules.on_key(snake, key)
  if key == "flip" then
    snake:reverse()
  end
end
