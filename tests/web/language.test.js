import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { PAGE, ROOT, Tab, browserFor, eventually } from "./browser.js";

function isIn(tab, language) {
  return eventually(async () => assert.equal(await tab.page.getAttribute("html", "lang"), language));
}

test("a Chinese browser gets Chinese, with Chinese forms of the characters, until Options says otherwise", async (t) => {
  const browser = await browserFor(t, { locale: "zh-CN" });
  await browser.addInitScript(() => {
    const { fillText } = CanvasRenderingContext2D.prototype;
    window.drawnIn = {};
    CanvasRenderingContext2D.prototype.fillText = function (text, ...place) {
      window.drawnIn[text] = this.canvas.lang;
      fillText.call(this, text, ...place);
    };
  });
  const tab = await Tab.open(browser);
  await isIn(tab, "zh-CN");
  await tab.hasFocus(tab.control("application", "游戏"));
  await tab.press("ArrowUp");
  await tab.says(/撞/);
  const gameOver = await tab.speeches();
  await tab.activate("button", "选项");
  await tab.control("button", "English").waitFor();
  assert.equal(await tab.page.evaluate(() => window.drawnIn.文), "zh-CN");

  await tab.activate("button", "English");
  await isIn(tab, "en");
  await tab.control("dialog", "Options").waitFor();
  await eventually(async () => assert.equal(await tab.page.evaluate(() => window.drawnIn.文), "en"));
  await tab.hasStored(/settings|preferences/, /"en"/);
  await isIn(await Tab.open(browser), "en");
  await isIn(await Tab.open(browser, `${PAGE}?language=zh-CN`), "zh-CN");
  assert.doesNotMatch(gameOver.join(), /[a-z]{3}/);
});

test("a page that cannot start says so in the browser's language", async (t) => {
  const browser = await browserFor(t, { locale: "zh-TW", mayThrow: true });
  await browser.addInitScript(() => delete window.DecompressionStream);
  const page = await browser.newPage();
  await page.goto(PAGE);
  await page.getByRole("alert").getByText("请换一个新一点的浏览器").waitFor();
});

test("page.ftl has the messages that the page uses, and no others", () => {
  const folder = join(ROOT, "assets/web");
  const files = readdirSync(folder, { recursive: true }).filter((name) => /\.(js|pl)$/.test(name));
  const code = files.map((name) => readFileSync(join(folder, name), "utf8")).join();
  const english = readFileSync(join(ROOT, "languages/en/page.ftl"), "utf8");
  assert.deepEqual(new Set(code.match(/(?<=["'])page-[a-z-]+/g)), new Set(english.match(/^page-[a-z-]+/gm)));
});
