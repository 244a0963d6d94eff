import assert from "node:assert/strict";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { Tab, browserFor, desktop, drop, scratchFolder } from "./browser.js";

/** Where they are on the small screen. */
const LESSONS_TAB = [238, 85];
const FIRST_LESSON = [150, 122];
const MARK_A_CLASS = [200, 375];
const DOWNLOAD_CSV = [210, 46];
const FIRST_CARD = [60, 130];

const GOALS = `goal { "Fast", check = function() return rules.speed >= 9 end }
goal { "Wrap", check = function() return rules.walls == "wrap" end }`;

async function chooseAmongLessons(tab, place) {
  await tab.press("m");
  for (const [x, y] of [LESSONS_TAB, place]) {
    await tab.page.mouse.click(x, y);
  }
}

test("a save ticks a lesson's tasks", async (t) => {
  const tab = await Tab.open(await browserFor(t));
  await chooseAmongLessons(tab, FIRST_LESSON);
  await tab.says(/Tasks: 0 of 5/);
  await tab.edit();
  await tab.save(`rules.speed = 9 rules.food_count = 9 rules.walls = "wrap"
rules.snake.color = "gold" rules.grid.chequered = false`);
  await tab.says(/Tasks: 5 of 5/);
});

test("a dropped class of ten gets the marks that the desktop gives it", async (t) => {
  const folder = join(scratchFolder(t), "class");
  mkdirSync(join(folder, "ada"), { recursive: true });
  const files = {
    "goals.lua": GOALS,
    "ada/rules.lua": 'rules.title = "By Ada" rules.speed = 9 require "edges"',
    "ada/edges.lua": 'rules.walls = "wrap"',
    "broken.lua": "rules.speed = = 1",
    "empty.lua": "",
    "endless.lua": "while true do end",
    "李雷.lua.txt": "rules.speed = 20",
  };
  for (let speed = 6; speed <= 10; speed++) {
    files[`pupil${speed}.lua`] = `rules.speed = ${speed}`;
  }
  for (const [name, text] of Object.entries(files)) {
    writeFileSync(join(folder, name), text);
  }

  const browser = await browserFor(t);
  const tab = await Tab.open(browser);
  await chooseAmongLessons(tab, MARK_A_CLASS);
  await tab.says(/Marking a class/);
  await drop(browser, tab, [folder]);
  await tab.says(/ada: 2 of 2[^]*李雷: 1 of 2/);
  const download = tab.page.waitForEvent("download");
  await tab.page.mouse.click(...DOWNLOAD_CSV);
  assert.equal(readFileSync(await (await download).path(), "utf8"), desktop("mark", folder, folder, "--csv"));
  await tab.page.mouse.click(...FIRST_CARD);
  await tab.hasTitle("By Ada");
  await tab.says(/Tasks: 2 of 2/);
});
