-- 🕊️ Nothing kills: you pass through things, and wait at an edge.
function rules.crash()
  return "pass"
end

function rules.on_draw(draw)
  draw:on(snake):shape("heart", 0, -0.9, "#f9a8d4", 0.55)
end
