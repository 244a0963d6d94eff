-- An enemy: a ghost chases you.
rules.creatures.ghost = {
  image = "👻",
  move = "chase",
  pace = 0.3, -- moves for each of yours
  deadly = true,
  count = 1,
}
