-- A menu: every third meal, you choose a prize.
function rules.on_eat(snake)
  if not snake.player or snake.eaten % 3 ~= 0 then return end
  game:ask("Choose a prize", { "50 points", "A shorter tail" }, function(choice)
    if choice == "50 points" then
      snake.score = snake.score + 50
    else
      snake:grow(-3)
    end
  end)
end
