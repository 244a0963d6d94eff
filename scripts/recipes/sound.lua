-- A sound: notes play at every meal.
function rules.on_eat()
  game:play("C4 E4 G4") -- or a word, such as "coin"
end
