import assert from "node:assert/strict";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { ROOT, Tab, browserFor, desktop, drop, scratchFolder } from "./browser.js";

const GOALS = `goal { "Fast", check = function() return rules.speed >= 9 end }
goal { "Wrap", check = function() return rules.walls == "wrap" end }`;

async function downloadedCsv(tab) {
  const { bytes } = await tab.download(() => tab.click("button", "Download CSV"));
  return bytes.toString("utf8");
}

test("a save ticks a lesson's tasks", async (t) => {
  const tab = await Tab.open(await browserFor(t));
  await tab.press("m");
  await tab.chooseTab("Lessons");
  await tab.click("button", /^Lesson 1\b/);
  await tab.says(/Tasks: 0 of 5/);
  await tab.edit();
  await tab.save(`rules.speed = 9 rules.food_count = 9 rules.walls = "wrap"
rules.snake.color = "gold" rules.grid.chequered = false`);
  await tab.says(/Tasks: 5 of 5/);
});

test("a dropped folder gets the marks that the desktop gives it", async (t) => {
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
  await tab.openWall();
  await drop(browser, tab, [join(folder, "goals.lua")]);
  await tab.hasStored(/wall.json/, /Fast/);
  await drop(browser, tab, [folder]);
  await tab.says(/ada: 2 of 2[^]*李雷: 1 of 2/);
  assert.equal(await downloadedCsv(tab), desktop("mark", folder, folder, "--csv"));
  await tab.click("button", /^ada\b/);
  await tab.hasTitle("By Ada");
  await tab.says(/Tasks: 2 of 2/);
});

test("a class of ten gets the marks that were worked out beforehand, and keeps them over a reload", async (t) => {
  const folder = join(ROOT, "tests/cases/class-of-ten");
  const expected = readFileSync(join(folder, "marks.csv"), "utf8").trim().split("\n");
  const namesAndTasks = (csv) => csv.trim().split("\r\n").slice(1).map((row) => row.split(",", 4).join(","));

  const browser = await browserFor(t);
  const tab = await Tab.open(browser);
  await tab.openWall();
  await tab.click("button", /^Lesson 6\b/);
  for (const news of [/New cards: 10/, /On the wall already: 10/]) {
    await drop(browser, tab, [join(folder, "work")]);
    await tab.says(news);
    assert.deepEqual(namesAndTasks(await downloadedCsv(tab)), expected);
  }
  await tab.hasStored(/wall.json/, /Omar Haddad/);
  await tab.page.reload();
  await tab.started();
  await tab.openWall();
  await tab.says(/Ada Smith: 3 of 3/);
  assert.deepEqual(namesAndTasks(await downloadedCsv(tab)), expected);
});
