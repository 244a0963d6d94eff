// Drives the page in Chromium as a person would. Tests wait for what they expect, never for a time.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath, pathToFileURL } from "node:url";
import { deflateRawSync, inflateRawSync } from "node:zlib";

import { chromium } from "playwright-core";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const PAGE_FILE = join(ROOT, "target/moonsnake.html");
export const PAGE = pathToFileURL(PAGE_FILE).href;
export const DESKTOP = process.env.MOONSNAKE ?? join(ROOT, "target/debug/moonsnake");
export const PHONE = { viewport: { width: 390, height: 760 }, hasTouch: true, isMobile: true };

/** In milliseconds. Only a test that is failing waits this long. */
const PATIENCE = Number(process.env.PATIENCE ?? 90000);
/** With no graphics card, each pixel costs. */
const SMALL_SCREEN = { width: 800, height: 520 };

/** Tries `check` until it stops throwing, and returns what it then returns. */
export async function eventually(check) {
  const deadline = Date.now() + PATIENCE;
  for (;;) {
    try {
      return await check();
    } catch (error) {
      if (Date.now() > deadline) {
        throw error;
      }
      await sleep(100);
    }
  }
}

export function scratchFolder(test) {
  const folder = mkdtempSync(join(tmpdir(), "moonsnake-"));
  test.after(() => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }));
  return folder;
}

/** A static host, which notes what it is asked for. */
export async function staticHost(test) {
  const asked = [];
  const server = createServer((request, response) => {
    asked.push(request.url);
    response.setHeader("Content-Type", "text/html");
    response.end(readFileSync(PAGE_FILE));
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  test.after(() => server.close());
  return { origin: `http://127.0.0.1:${server.address().port}`, asked };
}

export function desktop(...words) {
  return execFileSync(DESKTOP, words, { encoding: "utf8", maxBuffer: Infinity, stdio: "pipe" });
}

/** Written from the documented format, and not with the product's code. */
export function linkTo(rules) {
  const json = JSON.stringify({ version: 1, files: { "rules.lua": rules } });
  return `${PAGE}#game=${deflateRawSync(json).toString("base64url")}`;
}

export function rulesOfLength(lines) {
  const bonus = (number) => `-- Bonus ${number}\nfunction bonus${number}(snake)
  if snake.length > ${number} then game:say("Bonus") end\n  snake.score = snake.score + ${number}\nend\n`;
  return Array.from({ length: lines / 5 }, (_, number) => bonus(number)).join("");
}

export function filesInLink(link) {
  return JSON.parse(inflateRawSync(Buffer.from(link.split("#game=")[1], "base64url"))).files;
}

/** A browser with a profile of its own, unless it is given the folder of an earlier one. */
export async function launch({ profile = "", moreArguments = [], ...options } = {}) {
  const browser = await chromium.launchPersistentContext(profile, {
    executablePath: process.env.CHROMIUM ?? "/usr/bin/chromium",
    args: ["--enable-unsafe-swiftshader", ...moreArguments],
    viewport: SMALL_SCREEN,
    ...options,
  });
  browser.setDefaultTimeout(PATIENCE);
  return browser;
}

/** The test fails if any of its tabs throws, breaks the page's policy or asks for anything. */
export async function browserFor(test, { mayThrow = false, ...options } = {}) {
  const browser = await launch(options);
  const faults = [];
  browser.on("weberror", (fault) => mayThrow || faults.push(fault.error().stack));
  browser.on("console", (line) => line.type() === "error" && faults.push(line.text()));
  browser.on("request", (request) => {
    if (!request.isNavigationRequest() && !request.url().startsWith("blob:")) {
      faults.push(`It asked for ${request.url()}`);
    }
  });
  test.after(async () => {
    await browser.close();
    assert.deepEqual(faults, []);
  });
  return browser;
}

export async function drop(browser, tab, files) {
  const system = await browser.newCDPSession(tab.page);
  const data = { items: [], files, dragOperationsMask: 1 };
  for (const type of ["dragEnter", "dragOver", "drop"]) {
    await system.send("Input.dispatchDragEvent", { type, x: 200, y: 200, data });
  }
}

/** For `addInitScript`: notes when each picture is drawn, in `window.drawings`. */
export function countDrawings() {
  const { clear } = WebGLRenderingContext.prototype;
  window.drawings = [];
  WebGLRenderingContext.prototype.clear = function (mask) {
    window.drawings.push(performance.now());
    clear.call(this, mask);
  };
}

export class Tab {
  /** What the rules have printed. */
  printed = [];

  constructor(page) {
    this.page = page;
    this.keyboard = page.keyboard;
    page.on("console", (line) => line.type() === "log" && this.printed.push(line.text()));
  }

  static async open(browser, address = PAGE) {
    const tab = new Tab(await browser.newPage());
    await tab.page.goto(address);
    await tab.started();
    return tab;
  }

  /** A tab that is playing these rules, which are among the user's games. */
  static async playing(browser, rules) {
    const tab = await Tab.open(browser, linkTo(`rules.title = "Test"\n${rules}`));
    await tab.hasTitle("Test");
    return tab;
  }

  async started() {
    await eventually(async () => assert.equal(await this.page.textContent("#notice"), ""));
  }

  async press(...keys) {
    for (const key of keys) {
      await this.keyboard.press(key);
    }
  }

  /** A panel finds its place in its first frames, so this lets a few pass. */
  async letPanelsSettle() {
    for (let frame = 0; frame < 3; frame++) {
      await this.page.evaluate(() => new Promise(requestAnimationFrame));
    }
  }

  /** A name is the whole of it, unless it is a pattern. */
  control(role, name) {
    return this.page.getByRole(role, { name, exact: true }).first();
  }

  game() {
    return this.control("application", "The game");
  }

  code() {
    return this.control("textbox", /^Lua code/);
  }

  /** As a screen reader does it, with no pointer. */
  async activate(role, name) {
    await this.control(role, name).evaluate((control) => control.click());
  }

  /** With the mouse, on the canvas, where the document says that the control is. */
  async click(role, name) {
    await this.control(role, name).waitFor();
    await this.letPanelsSettle();
    const { x, y, width, height } = await this.control(role, name).boundingBox();
    await this.page.mouse.click(x + width / 2, y + height / 2);
  }

  async hasFocus(control) {
    await control.and(this.page.locator(":focus")).waitFor();
  }

  /** In the menu of games. */
  async chooseTab(name) {
    await this.control("tab", name).or(this.control("button", name)).evaluate((tab) => tab.click());
  }

  async openWall() {
    await this.press("m");
    await this.chooseTab("Lessons");
    await this.activate("button", "Mark a class");
    await this.says(/Marking a class/);
    await this.control("button", "Mark a class").waitFor({ state: "detached" });
  }

  async edit() {
    await this.press("e");
    await this.hasFocus(this.code());
  }

  /** In the editor: puts this in place of the whole text, and saves it. */
  async save(text) {
    await this.press("Control+a");
    await this.keyboard.insertText(text);
    await this.press("Control+s");
  }

  async share(way) {
    await this.press("h");
    await this.page.getByRole("dialog").waitFor();
    await this.click("button", way);
  }

  async clipboard() {
    await this.page.context().grantPermissions(["clipboard-read"]);
    return this.page.evaluate(() => navigator.clipboard.readText());
  }

  worker(name) {
    return eventually(async () => {
      const workers = this.page.workers();
      const names = await Promise.all(workers.map((worker) => worker.evaluate(() => self.name)));
      assert.ok(names.includes(name));
      return workers[names.indexOf(name)];
    });
  }

  async hasTitle(title) {
    await eventually(async () => assert.equal(await this.page.title(), `${title} - Moonsnake`));
  }

  /** What a screen reader has lately been given to say, oldest first. */
  speeches() {
    return this.page.getByRole("log").locator("p").allTextContents();
  }

  /** Waits for words that have been spoken since those of the last call. Words spoken with those count too. */
  async says(pattern) {
    await eventually(async () => {
      const speeches = await this.page.getByRole("log").evaluate((log) => Array.from(log.children, (speech) => {
        speech.number ??= window.speechCount = (window.speechCount ?? 0) + 1;
        return { text: speech.textContent, number: speech.number, isPast: speech.number < window.lastHeard };
      }));
      const recent = speeches.filter(({ isPast }) => !isPast);
      const found = recent.find(({ text }) => pattern.test(text));
      assert.ok(found, `${pattern} in ${JSON.stringify(recent.map(({ text }) => text))}`);
      await this.page.evaluate((number) => (window.lastHeard = number), found.number);
    });
  }

  async prints(line) {
    await eventually(() => assert.ok(this.printed.includes(line), `${line} in ${this.printed}`));
  }

  /** The text of each file in the browser's storage, by path. */
  storedFiles() {
    return this.page.evaluate(async () => {
      const resultOf = (request) => new Promise((resolve) => {
        request.onsuccess = () => resolve(request.result);
      });
      const database = await resultOf(indexedDB.open("moonsnake"));
      const files = await resultOf(database.transaction("files").objectStore("files").getAll());
      database.close();
      return Object.fromEntries(files.map((file) => [file.path, new TextDecoder().decode(file.bytes)]));
    });
  }

  /** Waits for a file whose path and text both match, and returns the text. */
  hasStored(pathPattern, textPattern) {
    return eventually(async () => {
      const files = Object.entries(await this.storedFiles());
      const candidates = files.filter(([path]) => pathPattern.test(path));
      const found = candidates.find(([, text]) => textPattern.test(text));
      assert.ok(found, `${textPattern} in ${JSON.stringify(candidates)}`);
      return found[1];
    });
  }

  async download(action) {
    const [download] = await Promise.all([this.page.waitForEvent("download"), action()]);
    return { name: download.suggestedFilename(), bytes: readFileSync(await download.path()) };
  }
}
