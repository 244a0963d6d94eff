-- A picture: a food that looks like a pizza.
-- For a photo or an image of your own, drop its file on the window.
rules.foods.pizza = { image = "pizza", weight = 3 }
