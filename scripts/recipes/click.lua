-- A click: put a food wherever you click or tap.
function rules.on_click(x, y)
  if grid:is_free(x, y) then
    game:add_food(nil, x, y)
    game:burst(x, y, "gold")
  end
end
