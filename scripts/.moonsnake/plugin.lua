-- lua-language-server lets a global's field take any value, but checks a local's.
-- This shows it each rules file as if `rules` were a local. No file is changed.
function OnSetText(uri, text)
  if uri:find("/.moonsnake/", 1, true) or text:sub(1, 1) == "#" then return end
  return { { start = 1, finish = 0, text = "local rules = rules; " } }
end
