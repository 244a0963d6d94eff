import assert from "node:assert/strict";
import { mkdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";

import {
  PAGE, PAGE_FILE, Tab, browserFor, desktop, drop, filesInLink, linkTo, scratchFolder, staticHost,
} from "./browser.js";

test("the page is under 10 MB", () => {
  assert.ok(statSync(PAGE_FILE).size < 10_000_000);
});

test("a link holds the game, and opens it in another browser", async (t) => {
  const sender = await Tab.open(await browserFor(t));
  await sender.edit();
  await sender.save('rules.title = "For you"\n');
  await sender.hasTitle("For you");
  await sender.press("Escape");
  await sender.share("Copy a link");
  await sender.says(/link is copied/);
  const link = await sender.clipboard();
  assert.deepEqual(filesInLink(link), { "rules.lua": 'rules.title = "For you"\n' });

  const friend = await Tab.open(await browserFor(t), link);
  await friend.hasTitle("For you");
  assert.equal(friend.page.url(), PAGE);
});

test("a link never replaces the user's own work, and a cut one is told", async (t) => {
  const tab = await Tab.playing(await browserFor(t), "-- mine");
  await tab.page.goto(linkTo('rules.title = "Test"\n-- theirs'));
  await tab.hasStored(/games/, /theirs/);
  await tab.hasStored(/games/, /mine/);
  await tab.page.goto(linkTo('rules.title = "Something that is longer"').slice(0, -20));
  await tab.says(/cut short/);
});

test("a saved page opens on its game, and a stranger's text stays text", async (t) => {
  const title = "</title></script><img src=x onerror=alert(1)>";
  const rules = `rules.title = "${title}"\nfunction rules.on_step() error("<b>bold</b>") end`;
  const first = await Tab.open(await browserFor(t), linkTo(rules));
  await first.hasTitle(title);
  const copy = await first.download(() => first.share("Save as a page"));
  const path = join(scratchFolder(t), copy.name);
  writeFileSync(path, copy.bytes);

  const second = await Tab.open(await browserFor(t), pathToFileURL(path).href);
  await second.hasTitle(title);
  await second.press("ArrowUp");
  await second.says(/<b>bold<\/b>/);
  assert.equal(await second.page.locator("img, b").count(), 0);
  const copyOfCopy = await second.download(() => second.share("Save as a page"));
  assert.equal(copyOfCopy.bytes.toString().split('<meta name="moonsnake-game"').length, 2);
});

test("a dropped folder is a game, and so is each of several picked files", async (t) => {
  const scratch = scratchFolder(t);
  const write = (name, text) => writeFileSync(join(scratch, name), text);
  mkdirSync(join(scratch, "game/parts"), { recursive: true });
  write("game/rules.lua", 'rules.title = require "parts.name"');
  write("game/parts/name.lua", 'return "In parts"');
  write("ada.lua", 'rules.title = "Ada"');
  write("bo.lua", 'rules.title = "Bo"');

  const browser = await browserFor(t);
  const tab = await Tab.open(browser);
  await drop(browser, tab, [join(scratch, "game")]);
  await tab.hasTitle("In parts");

  // As in the browsers that have only the older way into a folder.
  await browser.addInitScript(() => delete DataTransferItem.prototype.getAsFileSystemHandle);
  const hosted = await Tab.open(browser, (await staticHost(t)).origin);
  await drop(browser, hosted, [join(scratch, "game")]);
  await hosted.hasTitle("In parts");

  await tab.page.setInputFiles("#picker", [join(scratch, "ada.lua"), join(scratch, "bo.lua")]);
  await tab.hasStored(/games/, /Ada/);
  await tab.hasStored(/games/, /Bo/);
});

test("replays move between the desktop and the page", async (t) => {
  const scratch = scratchFolder(t);
  const [rules, theirs, ours] = ["rules.lua", "theirs.replay", "ours.replay"]
    .map((name) => join(scratch, name));
  writeFileSync(rules, 'rules.title = "Recorded"');
  desktop("run", rules, "--bot", "greedy", "--steps", "5", "--record", theirs);

  const browser = await browserFor(t);
  const tab = await Tab.open(browser);
  await tab.press("ArrowUp");
  await tab.says(/hit the wall/);
  await tab.press("k");
  writeFileSync(ours, await tab.hasStored(/replays/, /moonsnake-replay/));
  assert.match(desktop("replay", ours, "--json").trim().split("\n").at(-1), /"cause":"wall"/);

  await drop(browser, tab, [theirs]);
  await tab.hasTitle("Recorded");
  const { seed } = JSON.parse(readFileSync(theirs, "utf8"));
  await tab.hasStored(/replays/, new RegExp(`"seed":\\s*${seed}\\b`));
});
