import assert from "node:assert/strict";
import { mkdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";

import {
  PAGE, PAGE_FILE, Tab, browserFor, desktop, drop, eventually, filesInLink, linkTo, scratchFolder, staticHost,
} from "./browser.js";

test("the page is under 7 MB", () => {
  assert.ok(statSync(PAGE_FILE).size < 7_000_000);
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

  assert.match(link, /^moonsnake\.html#game=/);

  const friend = await Tab.open(await browserFor(t), new URL(link, PAGE).href);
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

test("a folder can be dropped on a school's plain server", async (t) => {
  const folder = join(scratchFolder(t), "game");
  mkdirSync(folder);
  writeFileSync(join(folder, "rules.lua"), 'rules.title = "At school"');
  // 127.0.0.1 counts as secure, so the test's own server gets another name.
  const browser = await browserFor(t, { moreArguments: ["--host-resolver-rules=MAP school.test 127.0.0.1"] });
  const tab = await Tab.open(browser, (await staticHost(t)).origin.replace("127.0.0.1", "school.test"));
  assert.equal(await tab.page.evaluate(() => isSecureContext), false);
  await drop(browser, tab, [folder]);
  await tab.hasTitle("At school");
});

test("a link from inside a frame has none of the frame's query", async (t) => {
  const { origin } = await staticHost(t);
  const browser = await browserFor(t);
  await browser.route(`${origin}/course`, (route) => route.fulfill({
    contentType: "text/html",
    body: '<iframe src="/moonsnake.html?token=secret" width="760" height="480"></iframe>',
  }));
  const course = new Tab(await browser.newPage());
  await course.page.goto(`${origin}/course`);
  const frame = course.page.frames()[1];
  await frame.waitForFunction(() => document.title.startsWith("Classic"));
  await frame.getByRole("application", { name: "The game" }).focus();
  await course.press("h");
  await frame.getByRole("button", { name: "Copy a link" }).press("Enter");
  await eventually(async () => assert.ok((await course.clipboard()).startsWith(`${origin}/moonsnake.html#game=`)));
});

test("a saved page that has been edited offers that work after a reload", async (t) => {
  const first = await Tab.playing(await browserFor(t), "");
  const copy = await first.download(() => first.share("Save as a page"));
  const path = join(scratchFolder(t), copy.name);
  writeFileSync(path, copy.bytes);

  const tab = await Tab.open(await browserFor(t), pathToFileURL(path).href);
  await tab.hasTitle("Test");
  await tab.edit();
  await tab.save('rules.title = "Edited"\n');
  await tab.hasStored(/games.*rules/, /Edited/);
  await tab.page.reload();
  await tab.says(/Go on, or start afresh/);
  await tab.press("ArrowDown", "Enter");
  await tab.hasTitle("Edited");
});
