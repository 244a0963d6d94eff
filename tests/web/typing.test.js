import assert from "node:assert/strict";
import { test } from "node:test";

import { PHONE, Tab, browserFor, eventually } from "./browser.js";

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

test("a slide along the space bar moves the caret, and the next key types there", async (t) => {
  const tab = await Tab.playing(await browserFor(t), "-- keep this");
  await tab.edit();
  await tab.code().evaluate((code) => code.setSelectionRange(code.value.length - 5, code.value.length - 5));
  await tab.keyboard.insertText("!");
  await tab.press("Control+s");
  await tab.hasStored(/games.*rules/, /-- keep! this$/);
});

test("a keyboard corrects a word that is away from the caret, and its Undo is the app's", async (t) => {
  const tab = await Tab.playing(await browserFor(t), "-- teh 🍕 snake");
  await tab.edit();
  await tab.press("Control+End");
  await tab.code().evaluate((code) => {
    code.value = code.value.replace("teh 🍕", "the 🍔");
    code.dispatchEvent(new InputEvent("input", { inputType: "insertReplacementText", bubbles: true }));
  });
  await tab.press("Control+s");
  await tab.hasStored(/games.*rules/, /-- the 🍔 snake$/u);
  await tab.code().evaluate((code) => code.dispatchEvent(new InputEvent("beforeinput", { inputType: "historyUndo" })));
  await eventually(async () => assert.match(await tab.code().inputValue(), /-- teh 🍕 snake$/u));
});

test("an input method's list opens by the caret that is drawn", async (t) => {
  const { tab, system } = await openEditor(t);
  await tab.press("Control+a");
  await tab.keyboard.insertText("--\n--\n--\n-- name: ");
  await tab.press("End");
  const whole = await tab.code().boundingBox();
  await system.send("Input.imeSetComposition", { text: "ni", selectionStart: 2, selectionEnd: 2 });
  const { x, y, width, height } = await tab.code().boundingBox();
  assert.ok(width < 5 && x > whole.x + 60 && x < whole.x + 200, `${x} in ${whole.x}`);
  assert.ok(y + height > whole.y + 45 && y + height < whole.y + 90, `${y} in ${whole.y}`);
  // The browser has scrolled the field's own caret into that small box.
  assert.ok(await tab.code().evaluate((code) => code.scrollTop > 50 && code.scrollLeft > 80));
  await system.send("Input.insertText", { text: "你" });
  await eventually(async () => assert.deepEqual(await tab.code().boundingBox(), whole));
  await tab.press("Control+s");
  await tab.hasStored(/games.*rules/, /name: 你$/);
});

test("on a phone, a tap on the code gives its field the focus within the tap", async (t) => {
  const tab = await Tab.playing(await browserFor(t, PHONE), "");
  await tab.activate("button", "Code");
  await tab.code().waitFor();
  await tab.letPanelsSettle();
  await tab.page.evaluate(() => {
    addEventListener("pointerup", () => (window.focusedInTap = document.activeElement.localName));
  });
  const { x, y, width, height } = await tab.code().boundingBox();
  await tab.page.touchscreen.tap(x + width / 2, y + height / 2);
  assert.equal(await tab.page.evaluate(() => window.focusedInTap), "textarea");
});
