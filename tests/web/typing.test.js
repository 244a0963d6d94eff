import assert from "node:assert/strict";
import { test } from "node:test";

import { Tab, browserFor, eventually } from "./browser.js";

const ALT = 1;
const CTRL = 2;

/** An empty editor, and a way to do what only a system's keyboard does. */
async function openEditor(t, prepare = () => {}) {
  const browser = await browserFor(t);
  await browser.addInitScript(prepare);
  const tab = await Tab.playing(browser, "");
  await tab.edit();
  return { tab, system: await browser.newCDPSession(tab.page) };
}

async function pressRaw(system, key, code, modifiers) {
  await system.send("Input.dispatchKeyEvent", { type: "keyDown", key, code, modifiers });
  await system.send("Input.dispatchKeyEvent", { type: "keyUp", key, code, modifiers });
}

async function compose(system, stages, text) {
  for (const stage of stages) {
    const caret = { selectionStart: stage.length, selectionEnd: stage.length };
    await system.send("Input.imeSetComposition", { text: stage, ...caret });
  }
  await system.send("Input.insertText", { text });
}

test("dead keys, an input method and AltGr all type, and a Russian Ctrl+S saves", async (t) => {
  const { tab, system } = await openEditor(t);
  await tab.press("Control+a");
  await tab.keyboard.type("-- ");
  await compose(system, ["\u00b4"], "é");
  await compose(system, ["n", "ni", "ni hao"], "你好");
  await pressRaw(system, "{", "Digit7", CTRL | ALT);
  await tab.keyboard.insertText("🍕");
  await pressRaw(system, "ы", "KeyS", CTRL);
  await tab.hasStored(/games.*rules\.lua/, /^-- é你好\{🍕\s*$/u);
});

test("an on-screen keyboard, which names no keys, deletes and starts lines", async (t) => {
  const { tab } = await openEditor(t);
  await tab.press("Control+a");
  await tab.keyboard.insertText("-- abc");
  await tab.page.evaluate(() => {
    document.execCommand("delete");
    document.execCommand("insertLineBreak");
  });
  await tab.keyboard.insertText("-- d");
  await tab.press("Control+s");
  await tab.hasStored(/games.*rules\.lua/, /^-- ab\n-- d\s*$/);
});

test("cut, copy and paste use the system's clipboard", async (t) => {
  const { tab } = await openEditor(t);
  await tab.press("Control+a");
  await tab.keyboard.type("-- one");
  await tab.press("Control+a", "Control+c");
  assert.equal(await tab.clipboard(), "-- one");
  await tab.press("Control+x", "Control+v", "Control+v", "Control+s");
  await tab.hasStored(/games.*rules\.lua/, /^-- one-- one\s*$/);
});

test("on a Mac, Cmd selects and saves, and Alt types", async (t) => {
  const { tab, system } = await openEditor(t, () => {
    Object.defineProperty(navigator, "platform", { value: "MacIntel" });
  });
  await tab.press("Meta+a");
  await tab.keyboard.type("-- ");
  await pressRaw(system, "|", "Digit7", ALT);
  await tab.press("Meta+s");
  await tab.hasStored(/games.*rules\.lua/, /^-- \|\s*$/);
});

test("a slide along the space bar does not make the next key eat code", async (t) => {
  const tab = await Tab.playing(await browserFor(t), "-- keep this");
  await tab.edit();
  await tab.press("Control+End");
  const caret = () => tab.page.evaluate(() => document.querySelector("#typing").selectionStart);
  const atRest = await caret();
  await tab.page.evaluate(() => document.querySelector("#typing").setSelectionRange(1, 1));
  await eventually(async () => assert.equal(await caret(), atRest));
  await tab.keyboard.insertText("!");
  await tab.press("Control+s");
  await tab.hasStored(/games.*rules/, /-- keep this!$/);
});
