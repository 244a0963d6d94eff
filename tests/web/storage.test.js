import assert from "node:assert/strict";
import { test } from "node:test";

import { Tab, browserFor, eventually, launch, scratchFolder, staticHost } from "./browser.js";

const RULES_FILE = /^\/games\/.*\/rules\.lua$/;
const WARNING = /cannot be kept here/;

/** Two tabs on one game. */
async function twoTabs(browser) {
  const first = await Tab.playing(browser, "");
  await first.hasStored(RULES_FILE, /Test/);
  const second = await Tab.playing(browser, "");
  return [first, second];
}

test("work is there after the browser has been closed", async (t) => {
  const profile = scratchFolder(t);
  const yesterday = await launch({ profile });
  try {
    const tab = await Tab.open(yesterday);
    await tab.edit();
    await tab.save('rules.title = "Mine"\n');
    await tab.hasTitle("Mine");
    await tab.hasStored(RULES_FILE, /Mine/);
  } finally {
    await yesterday.close();
  }

  const today = await launch({ profile });
  try {
    const tab = await Tab.open(today);
    await tab.click("button", /^Go on with/);
    await tab.hasTitle("Mine");
  } finally {
    await today.close();
  }
});

test("typing that was never saved outlasts a reload", async (t) => {
  const tab = await Tab.playing(await browserFor(t), "");
  tab.page.on("dialog", (dialog) => dialog.accept());
  await tab.edit();
  await tab.keyboard.insertText("-- half a thought");
  await tab.page.reload();
  await tab.hasStored(/drafts/, /half a thought/);
});

test("a save in one tab changes the game in another", async (t) => {
  const [first, second] = await twoTabs(await browserFor(t));
  await second.edit();
  await second.save('rules.title = "From the second"\n');
  await first.hasTitle("From the second");
});

test("a tab that has missed another's save does not overwrite it, and loses nothing", async (t) => {
  const browser = await browserFor(t);
  await browser.addInitScript(() => {
    BroadcastChannel.prototype.postMessage = () => {};
    addEventListener("focus", (event) => event.stopImmediatePropagation());
  });
  const [first, second] = await twoTabs(browser);
  await first.edit();
  await second.edit();
  await first.save('rules.title = "First"\n');
  await first.hasStored(RULES_FILE, /First/);
  await second.save('rules.title = "Second"\n');
  await second.says(/another tab/);
  await second.hasStored(/drafts|history/, /Second/);
  await second.hasStored(RULES_FILE, /First/);
});

test("the scores of two tabs are all kept", async (t) => {
  const browser = await browserFor(t);
  await browser.addInitScript(() => (BroadcastChannel.prototype.postMessage = () => {}));
  const tabs = [await Tab.open(browser), await Tab.open(browser)];
  for (const tab of tabs) {
    await tab.press("ArrowUp");
    await tab.says(/hit the wall/);
  }
  await tabs[0].hasStored(/scores/, /^(.*"score".*\n){2}$/);
});

test("refused storage is told at once, and the work can be downloaded", async (t) => {
  const browser = await browserFor(t);
  await browser.addInitScript(() => {
    indexedDB.open = () => {
      throw new DOMException("", "SecurityError");
    };
  });
  const tab = await Tab.open(browser);
  await tab.says(WARNING);
  await tab.edit();
  await tab.save('rules.title = "Homeless"\n');
  await tab.hasTitle("Homeless");
  await tab.page.locator("#mirror").getByText(WARNING).waitFor();
  await tab.press("Escape");
  const file = await tab.download(() => tab.share("Download"));
  assert.match(file.bytes.toString(), /Homeless/);
});

test("on a static host, full storage is told, and the work is kept when there is room", async (t) => {
  const { origin, asked } = await staticHost(t);
  const browser = await browserFor(t);
  const settings = await browser.newCDPSession(browser.pages()[0]);
  const tab = await Tab.open(browser, `${origin}/moonsnake.html`);
  await settings.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: 1 });
  await tab.edit();
  await tab.save('rules.title = "No room"\n');
  await tab.says(/storage is full/);
  await tab.says(WARNING);

  await settings.send("Storage.overrideQuotaForOrigin", { origin });
  await eventually(async () => {
    await tab.press("Control+s");
    assert.match(JSON.stringify(await tab.storedFiles()), /rules\.lua":"rules.title = ."No room/);
  });
  assert.deepEqual(asked, ["/moonsnake.html"]);
});

test("the page's policy lets nothing be fetched", async (t) => {
  const { origin, asked } = await staticHost(t);
  const browser = await launch();
  t.after(() => browser.close());
  const tab = await Tab.open(browser, `${origin}/moonsnake.html`);
  await assert.rejects(tab.page.evaluate(() => fetch("/more")));
  await assert.rejects((await tab.worker("Session")).evaluate((url) => fetch(url), `${origin}/more`));
  assert.deepEqual(asked, ["/moonsnake.html"]);
});

test("work is kept after the browser has closed the database", async (t) => {
  const browser = await browserFor(t);
  await browser.addInitScript(() => {
    const { transaction } = IDBDatabase.prototype;
    window.databases = new Set();
    IDBDatabase.prototype.transaction = function (...details) {
      window.databases.add(this);
      return transaction.apply(this, details);
    };
  });
  const tab = await Tab.playing(browser, "");
  const closeDatabase = () => tab.page.evaluate(() => window.databases.forEach((database) => database.close()));
  await tab.hasStored(RULES_FILE, /Test/);
  await tab.edit();
  await closeDatabase();
  await tab.save('rules.title = "After"\n');
  await tab.hasStored(RULES_FILE, /After/);

  await closeDatabase();
  await tab.keyboard.insertText("-- half a thought");
  const asksFirst = await tab.page.evaluate(() => !dispatchEvent(new Event("beforeunload", { cancelable: true })));
  const files = Object.values(await tab.storedFiles());
  assert.ok(asksFirst || files.some((text) => text.includes("half a thought")));
  await tab.hasStored(/drafts/, /half a thought/);
});

test("a picture that never comes back is told", async (t) => {
  const tab = await Tab.open(await browserFor(t));
  await tab.page.evaluate(() => {
    document.querySelector("canvas").getContext("webgl").getExtension("WEBGL_lose_context").loseContext();
  });
  await eventually(async () => assert.match(await tab.page.textContent("#notice"), /reload the page/));
});
