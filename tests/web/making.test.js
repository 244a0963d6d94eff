import assert from "node:assert/strict";
import { test } from "node:test";

import { Tab, browserFor } from "./browser.js";

const TYPED = `rules.title = "Maze"
rules.food_count = 0
rules.grid = { width = 9, height = 7 }
rules.snake = { x = 2, y = 2, length = 1 }
rules.foods = { pellet = { size = 0.4, grow = 0 } }
function rules.on_start() game:tell("Owl: Eat them all!") end
function rules.on_eat()
  if #game.foods == 0 then game:finish("All gone", true) end
end
rules.creatures.ghost = { move = "chase", pace = 0.1, deadly = true }
rules.creatures.ghost.image = [[
###
###
]]`;
const SAVED = /games.*rules\.lua/;
const times = (count, key) => Array(count).fill(key);

async function openPaint(tab) {
  await tab.letPanelsSettle();
  await tab.press("F2");
  await tab.letPanelsSettle();
}

test("a maze with pellets, a drawn enemy and an opening line is made and won", async (t) => {
  const tab = await Tab.playing(await browserFor(t), "");
  await tab.edit();
  await tab.save(TYPED);
  await tab.says(/Eat them all/);

  await openPaint(tab);
  await tab.press("Space");
  await tab.hasStored(SAVED, /\nr##\n###\n/);
  await tab.press("Escape");
  await openPaint(tab);
  await tab.hasStored(SAVED, /rules\.grid\.map/);
  await tab.press("b", "Enter", ...times(8, "ArrowRight"), ...times(6, "ArrowDown"), "Enter");
  await tab.press("p", "3", "ArrowLeft", "ArrowUp", "Space");
  await tab.press("2", ...times(4, "ArrowUp"), "ArrowLeft", "Space", "ArrowLeft", "Space");
  const text = await tab.hasStored(SAVED, /#\.{4}pp\.#/);
  assert.match(text, /#\.{6}g#\n {2}#{9}\n/);

  await tab.press("Escape", "Enter");
  await tab.control("button", "Next").waitFor({ state: "detached" });
  await tab.press("ArrowRight");
  await tab.says(/All gone/);
});
