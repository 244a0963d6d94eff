import assert from "node:assert/strict";
import { test } from "node:test";

import { Tab, browserFor } from "./browser.js";

test("the last mode is there after a reload, and its game can be saved as a GIF", async (t) => {
  const tab = await Tab.open(await browserFor(t));
  await tab.hasTitle("Classic");
  await tab.press("x", "ArrowDown", "Enter");
  await tab.says(/Fast is on/);
  await tab.hasStored(/last-mode/, /fast/);

  await tab.page.reload();
  await tab.started();
  await tab.press("ArrowUp");
  await tab.says(/Game over/);
  const gif = await tab.download(() => tab.share("Save a GIF"));
  assert.match(gif.name, /^classic \+ fast, \d+ points?\.gif$/);
  assert.equal(gif.bytes.toString("latin1", 0, 6), "GIF89a");
});
