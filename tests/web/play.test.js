import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";

import { PHONE, Tab, browserFor, countDrawings, eventually } from "./browser.js";

const TELLS_ITS_WAY = `
rules.walls = "wrap"
function rules.on_step() print(snake.direction) end`;

const COUNTS_STEPS = `
local count = 0
function rules.on_step() count = count + 1 print("step " .. count) end`;

test("a game is played to its end, with a sound and a score that is kept", async (t) => {
  const browser = await browserFor(t);
  await browser.addInitScript(() => {
    const { start } = AudioBufferSourceNode.prototype;
    AudioBufferSourceNode.prototype.start = function () {
      window.loudest = this.buffer.getChannelData(0).reduce((most, next) => Math.max(most, next));
      start.call(this);
    };
  });
  const tab = await Tab.open(browser);
  await tab.hasTitle("Classic");
  await tab.press("ArrowUp");
  await tab.says(/hit the wall/);
  await tab.hasStored(/scores/, /"score":/);
  assert.ok(await tab.page.evaluate(() => window.loudest > 0.05));
});

test("nothing is drawn while nothing happens", async (t) => {
  const browser = await browserFor(t);
  await browser.addInitScript(countDrawings);
  const tab = await Tab.open(browser);
  await eventually(async () => {
    const before = await tab.page.evaluate(() => window.drawings.length);
    await sleep(2000);
    assert.ok(before > 0);
    assert.equal(await tab.page.evaluate(() => window.drawings.length), before);
  });
});

test("a runaway is stopped at its line, and the next save plays", async (t) => {
  const tab = await Tab.open(await browserFor(t));
  await tab.edit();
  await tab.save('rules.title = "Loop"\nwhile true do end\n');
  await tab.says(/rules\.lua:2/);
  await tab.save('rules.title = "Mended"\n');
  await tab.hasTitle("Mended");
  await tab.says(/Saved/);
});

test("a game goes on from its journal when its Worker dies", async (t) => {
  const tab = await Tab.playing(await browserFor(t), COUNTS_STEPS);
  await tab.press("t", ".", ".", ".");
  await tab.prints("step 3");

  const session = await tab.worker("Session");
  await session.evaluate(() => void setTimeout(() => reportError(new Error("on purpose"))));
  await tab.says(/back where it was/);
  tab.printed.length = 0;
  // A key does nothing until the journal has been played through.
  await eventually(async () => {
    await tab.press(".");
    assert.ok(tab.printed.length > 0);
  });
  assert.equal(tab.printed[0], "step 4");
});

test("a game is rewound, and plays on from there", async (t) => {
  const tab = await Tab.playing(await browserFor(t), COUNTS_STEPS);
  await tab.press("t", ".", ".", ".", ".");
  await tab.prints("step 4");
  tab.printed.length = 0;
  await tab.press(",", ",", "Space");
  await tab.prints("step 4");
  assert.equal(tab.printed[0], "step 3");
});

test("a script's key is down until it is let go", async (t) => {
  const tab = await Tab.playing(await browserFor(t), `
    rules.walls = "wrap"
    rules.keys = { fire = "F" }
    function rules.on_step() print(snake:holds("fire") and "held" or "free") end`);
  await tab.keyboard.down("f");
  await tab.press("ArrowUp");
  await tab.prints("held");
  tab.printed.length = 0;
  await tab.keyboard.up("f");
  await tab.prints("free");
});

test("swipes steer on a phone", async (t) => {
  const browser = await browserFor(t, PHONE);
  const tab = await Tab.playing(browser, TELLS_ITS_WAY);
  const touchScreen = await browser.newCDPSession(tab.page);
  const touch = (type, ...touchPoints) =>
    touchScreen.send("Input.dispatchTouchEvent", { type, touchPoints });
  const start = { x: PHONE.viewport.width / 2, y: PHONE.viewport.height / 2 };
  for (const [direction, right, down] of [["up", 0, -60], ["left", -60, 0], ["down", 0, 60]]) {
    await touch("touchStart", start);
    await touch("touchMove", { x: start.x + right, y: start.y + down });
    await touch("touchEnd");
    await tab.prints(direction);
  }
});

test("the picture comes back when the graphics card does", async (t) => {
  const tab = await Tab.open(await browserFor(t));
  await eventually(async () => {
    const before = await tab.page.screenshot();
    await tab.page.evaluate(async () => {
      const canvas = document.querySelector("canvas");
      const card = canvas.getContext("webgl").getExtension("WEBGL_lose_context");
      const event = (kind) => new Promise((resolve) => canvas.addEventListener(kind, resolve));
      card.loseContext();
      await event("webglcontextlost");
      setTimeout(() => card.restoreContext());
      await event("webglcontextrestored");
      await new Promise(requestAnimationFrame);
    });
    assert.ok(before.equals(await tab.page.screenshot()));
  });
});

test("F4 says why the caret's line did not run", async (t) => {
  const rules = `function rules.on_step()
  if game.step % 3 == 3 then
    snake:grow(1)
  end
  print("step " .. game.step)
end`;
  const tab = await Tab.playing(await browserFor(t, { viewport: { width: 1280, height: 720 } }), rules);
  await tab.press("t", ".", ".");
  await tab.prints("step 2");
  await tab.edit();
  await tab.press("ArrowDown", "ArrowDown", "ArrowDown", "F4");
  await tab.says(/The test on line 3 kept it out: `game.step % 3` was 2, not 3/);
});
