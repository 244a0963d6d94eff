// Runs axe-core's rules for WCAG 2.1 A and AA on each screen.

import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";

import axe from "axe-core";

import { PHONE, ROOT, Tab, browserFor, drop } from "./browser.js";

const WCAG = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa"];
const LAPTOP = { viewport: { width: 1280, height: 720 } };

/** Each screen is a test of its own, so that one fault does not hide the next. */
async function check(t, tab, screen) {
  await tab.letPanelsSettle();
  await tab.page.evaluate(`if (!window.axe) { ${axe.source} }`);
  const faults = await tab.page.evaluate(async (runOnly) => {
    // To preload, it would fetch what the page's policy forbids.
    const { violations } = await window.axe.run({ runOnly, preload: false });
    return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html.slice(0, 300)}`));
  }, WCAG);
  await t.test(screen, () => assert.deepEqual(faults, []));
}

async function checkDialog(t, tab, screen) {
  await tab.page.getByRole("dialog").waitFor();
  await check(t, tab, screen);
  await tab.press("Escape");
  await tab.hasFocus(tab.game());
}

test("the screens of play", async (t) => {
  const tab = await Tab.open(await browserFor(t, LAPTOP));
  await check(t, tab, "the first screen");
  await tab.press("o");
  await checkDialog(t, tab, "Options");
  await tab.press("x");
  await tab.page.getByText("Switch on as many as you like.").waitFor();
  await check(t, tab, "Mods");
  await tab.press("Escape", "ArrowUp");
  await tab.says(/Game over/);
  await check(t, tab, "game over");
  await tab.press("h");
  await checkDialog(t, tab, "Share");
  await tab.press("m");
  for (const name of ["My games", "Modes", "Lessons", "Replays"]) {
    await tab.chooseTab(name);
    await check(t, tab, name);
  }

  const endless = await Tab.playing(await browserFor(t, LAPTOP), 'rules.walls = "wrap"');
  await endless.press("ArrowUp");
  await endless.control("button", "Pause").waitFor();
  await check(t, endless, "play");
});

test("the screens of a phone", async (t) => {
  const tab = await Tab.open(await browserFor(t, PHONE));
  await check(t, tab, "the first screen");
  await tab.activate("button", "Menu");
  await checkDialog(t, tab, "Menu");
});

test("the screens of the classroom view", async (t) => {
  const tab = await Tab.open(await browserFor(t, LAPTOP));
  await tab.press("m");
  await tab.chooseTab("Lessons");
  await tab.activate("button", /^Lesson 7\b/);
  await tab.says(/Tasks: 0 of 5/);
  await check(t, tab, "a lesson");
  await tab.activate("button", "Hand in");
  await checkDialog(t, tab, "hand in");

  await tab.edit();
  await tab.save("rules.speed = = 1\n");
  await tab.says(/rules\.lua:1/);
  await check(t, tab, "a problem's card");
  await tab.keyboard.type("rules.");
  await tab.control("listbox", "Suggestions").waitFor();
  await check(t, tab, "completion");
  await tab.save("rules.speed = 5\n");
  await tab.says(/Saved/);
  await tab.press("F1");
  await tab.hasFocus(tab.page.locator("input"));
  await check(t, tab, "Help");
  await tab.press("Escape", "Escape");
  await tab.activate("button", "Files");
  await checkDialog(t, tab, "the game's files");
  await tab.activate("button", "New file");
  await checkDialog(t, tab, "a new file's name");
  await tab.activate("button", "Paint");
  await tab.control("button", "Rubber").or(tab.control("radio", "Rubber")).waitFor();
  await check(t, tab, "Paint");
});

test("the screens of the wall", async (t) => {
  const browser = await browserFor(t, LAPTOP);
  const tab = await Tab.open(browser);
  await tab.openWall();
  await check(t, tab, "the choice of goals");
  await tab.activate("button", /^Lesson 6\b/);
  await drop(browser, tab, [join(ROOT, "tests/cases/class-of-ten/work")]);
  await tab.says(/New cards: 10/);
  await check(t, tab, "the wall");
  await tab.activate("button", "More about Ada Smith");
  await tab.page.getByRole("dialog").waitFor();
  await check(t, tab, "a card's details");
});
