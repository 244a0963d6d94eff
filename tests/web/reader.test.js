// The page as a screen reader meets it: roles, names, keys and what is spoken. No test here uses the pointer.

import assert from "node:assert/strict";
import { test } from "node:test";

import { Tab, browserFor, eventually } from "./browser.js";

const LONG_COMMENT = `-- ${"a comment that is wrapped over many rows ".repeat(6)}ends`;

async function openLesson(tab, number) {
  await tab.press("m");
  await tab.chooseTab("Lessons");
  await tab.activate("button", new RegExp(`^Lesson ${number}\\b`));
  await tab.says(/Tasks: 0 of 5/);
}

/** The line that a reader would say: the one with the caret. */
function lineAtCaret(tab) {
  return tab.code().evaluate(({ value, selectionEnd }) => {
    return value.split("\n")[value.slice(0, selectionEnd).split("\n").length - 1];
  });
}

/** Listens down the file for a line, and types another in its place. */
async function replaceLine(tab, start, line) {
  await tab.press("Control+Home");
  for (let passed = 0; !(await lineAtCaret(tab)).startsWith(start); passed++) {
    assert.ok(passed < 30, `There is no line that starts with ${start}`);
    await tab.press("ArrowDown");
  }
  await tab.press("Home", "Shift+End");
  await tab.keyboard.type(line);
  await tab.press("End");
  assert.equal(await lineAtCaret(tab), line);
}

test("lessons 1 and 7 are done through the document alone, and 7 is handed in and marked", async (t) => {
  const tab = await Tab.open(await browserFor(t));
  await openLesson(tab, 1);
  await tab.edit();
  await replaceLine(tab, "rules.speed", "rules.speed = 9");
  await tab.press("Control+s");
  await tab.says(/Tasks: 1 of 5/);
  await replaceLine(tab, "rules.food_count", "rules.food_count = 5");
  await replaceLine(tab, "rules.walls", 'rules.walls = "wrap"');
  await replaceLine(tab, "rules.snake.color", 'rules.snake.color = "gold"');
  await replaceLine(tab, "rules.grid.chequered", "rules.grid.chequered = false");
  await tab.press("Control+s");
  await tab.says(/Tasks: 5 of 5/);

  await tab.press("Escape");
  await openLesson(tab, 7);
  await tab.hasTitle("Pizza party");
  await tab.activate("button", /^Hint/);
  await tab.says(/Write the line `?rules\.foods\.pizza/);
  await tab.activate("button", "Close hint");
  await tab.code().focus();
  await tab.hasFocus(tab.code());
  await tab.press("Control+End");
  await tab.keyboard.type('rules.foods.pizza = { points = 25 image = "pizza" }\n');
  await tab.press("Control+s");
  await tab.says(/rules\.lua:10.*comma/);
  await tab.press("Control+Home", "F8");
  await eventually(async () => assert.match(await lineAtCaret(tab), /^rules\.foods\.pizza/));
  await replaceLine(tab, "rules.foods.pizza", 'rules.foods.pizza = { points = 25, image = "pizza" }');
  await tab.keyboard.type('\nfunction rules.foods.pizza.on_eat() game:play("coin") end\n');
  await tab.keyboard.type('rules.foods.sock = { points = -10, image = "socks" }');
  await tab.press("Control+s");
  await tab.says(/Tasks: 5 of 5/);

  await tab.activate("button", "Hand in");
  await tab.hasFocus(tab.control("textbox", /name/i));
  await tab.keyboard.type("Ada Lovelace");
  const work = await tab.download(() => tab.activate("button", "Download a file"));

  const teacher = await Tab.open(await browserFor(t));
  await teacher.openWall();
  await teacher.activate("button", /^Lesson 7\b/);
  const picking = teacher.page.waitForEvent("filechooser");
  await teacher.hasFocus(teacher.control("button", "Add files"));
  await teacher.press("Enter");
  const picker = await picking;
  await picker.setFiles({ name: work.name, mimeType: "application/octet-stream", buffer: work.bytes });
  await teacher.says(/Ada Lovelace: 5 of 5/);
});

test("the focus agrees both ways, and Tab goes through the controls and out of the page", async (t) => {
  const tab = await Tab.open(await browserFor(t));
  await tab.hasFocus(tab.game());
  await tab.control("button", "Options").focus();
  await tab.press("Enter");
  await tab.control("dialog", "Options").locator("xpath=descendant-or-self::*").and(tab.page.locator(":focus")).waitFor();
  assert.equal(await tab.game().count(), 0);
  await tab.press("Escape");
  await tab.hasFocus(tab.game());

  await tab.press("t");
  await tab.code().waitFor();
  const code = await tab.code().inputValue();
  const visited = [];
  // The document's body has the focus while the browser does.
  while (!visited.includes("body")) {
    assert.ok(visited.length < 80, "Tab is trapped.");
    await tab.press("Tab");
    visited.push(await tab.page.evaluate(() => document.activeElement.localName));
  }
  assert.ok(visited.includes("textarea"));
  assert.equal(await tab.code().inputValue(), code);

  await tab.game().focus();
  await tab.press("ArrowUp");
  await tab.says(/hit the wall/);
});

test("Tab stays with rules that have taken it", async (t) => {
  const tab = await Tab.playing(await browserFor(t), `rules.walls = "wrap"
    rules.keys = { fire = "Tab" }
    function rules.on_step() if snake:holds("fire") then print("fired") end end`);
  await tab.press("ArrowUp");
  await tab.keyboard.down("Tab");
  await tab.prints("fired");
  await tab.hasFocus(tab.game());
});

test("a reader sets the timeline's slider", async (t) => {
  const tab = await Tab.playing(await browserFor(t), "");
  await tab.press("t", ".", ".", ".", ".");
  const timeline = tab.control("slider", "Timeline");
  const isAt = (step) => eventually(async () => assert.equal(await timeline.getAttribute("aria-valuetext"), `step ${step} of 4`));
  await isAt(4);
  await timeline.fill("1");
  await isAt(1);
});

for (const [size, filler] of [["short", ""], ["long", "-- filler\n".repeat(2000)]]) {
  test(`the text and the caret of a ${size} file agree both ways, by whole lines`, async (t) => {
    const tab = await Tab.playing(await browserFor(t), `${LONG_COMMENT}\n-- 🍕 和 pizza\n${filler}`);
    await tab.edit();
    const text = await tab.code().inputValue();
    assert.equal(text, `rules.title = "Test"\n${LONG_COMMENT}\n-- 🍕 和 pizza\n${filler}`);
    const heard = [];
    for (const key of ["ArrowDown", "ArrowDown", "ArrowUp", "ArrowUp", "ArrowDown"]) {
      await tab.press(key);
      heard.push(text.split("\n").indexOf(await lineAtCaret(tab)));
    }
    assert.deepEqual(heard, [1, 2, 1, 0, 1]);
    await tab.press("End");
    await tab.keyboard.type("!");
    await eventually(async () => assert.equal(await lineAtCaret(tab), `${LONG_COMMENT}!`));

    await tab.code().evaluate((code) => {
      const start = code.value.indexOf("pizza");
      code.setSelectionRange(start, start + "pizza".length);
    });
    await tab.keyboard.type("pie");
    await tab.press("Control+s");
    await tab.hasStored(/games.*rules/, /ends!\n-- 🍕 和 pie\n/u);
    await eventually(async () => assert.equal(await lineAtCaret(tab), "-- 🍕 和 pie"));
  });
}

test("only what is new on the cards is spoken, and the board is described as often as it is asked for", async (t) => {
  const tab = await Tab.open(await browserFor(t));
  await openLesson(tab, 1);
  await tab.activate("button", /^Hint/);
  await tab.says(/rules\.speed/);
  assert.equal((await tab.speeches()).join("\n").match(/Tasks: 0 of 5/g).length, 1);

  await tab.game().focus();
  const count = (await tab.speeches()).length;
  await tab.press("F3");
  await tab.says(/head/);
  await tab.press("F3");
  await eventually(async () => {
    const [first, second] = (await tab.speeches()).slice(count);
    assert.equal(second, first);
  });
});

test("the document is left alone while nothing happens", async (t) => {
  const tab = await Tab.playing(await browserFor(t), "");
  await tab.edit();
  await eventually(async () => {
    const changes = await tab.page.evaluate(async () => {
      let count = 0;
      const observer = new MutationObserver((records) => (count += records.length));
      observer.observe(document, { attributes: true, characterData: true, childList: true, subtree: true });
      // Not even a frame may touch it, if that frame shows nothing new.
      const redraw = setInterval(() => dispatchEvent(new Event("resize")), 200);
      await new Promise((resolve) => setTimeout(resolve, 1500));
      clearInterval(redraw);
      return count;
    });
    assert.equal(changes, 0);
  });
});
