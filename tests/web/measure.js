// Measures the page against its targets. docs/browser.md says how to run it.

import { statSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { cpus, tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

import { PAGE_FILE, Tab, countDrawings, desktop, launch, rulesOfLength } from "./browser.js";

const TIMES = 5;
const LAPTOP = { viewport: { width: 1366, height: 768 } };
const BIG_BOARD = "rules.grid.width, rules.grid.height = 60, 60\n";
const CALLS = readFileSync(new URL("../bench/calls.lua", import.meta.url), "utf8");
const GAMES = [
  { name: "plain steps", steps: 300000, rules: BIG_BOARD },
  {
    name: "a small hook",
    steps: 300000,
    rules: `${BIG_BOARD}function rules.on_step() if snake.length > 9 then snake.score = game.step end end`,
  },
  {
    name: "heavy Lua",
    steps: 300,
    rules: `${BIG_BOARD}function rules.on_step()
      local squares = {}
      for i = 1, 20000 do squares[i] = i * i % 7 + math.sqrt(i) end
    end`,
  },
  ...["field", "rule", "foods", "is_free", "neighbor", "format", "insert", "pairs"].map((kind) => ({
    name: `calls of the kind ${kind}`,
    steps: 50,
    rules: CALLS.replace('WORK = "neighbor"', `WORK = "${kind}"`),
  })),
];
const LONG_GAME = `rules.walls = "wrap"
function rules.speed(score)
  if score < 0 then return 1 end
  return math.max(1000, score)
end
function rules.on_step() if game.step == 10000 then game:finish("Done") end end`;

async function repeated(measure) {
  const figures = [];
  for (let round = 0; round < TIMES; round++) {
    figures.push(await measure(round));
  }
  return figures.sort((first, second) => first - second);
}

const median = (sorted) => sorted[Math.floor(sorted.length / 2)];
const spread = (sorted) => `${median(sorted)} (${sorted[0]} to ${sorted.at(-1)})`;

async function withTab(work) {
  const browser = await launch(LAPTOP);
  try {
    await browser.addInitScript(countDrawings);
    // Or the browser's own start would be counted.
    await sleep(2000);
    return await work(await Tab.open(browser));
  } finally {
    await browser.close();
  }
}

/** From the start of the navigation, in a new profile. */
function millisecondsToFirstFrame() {
  return withTab((tab) => tab.page.evaluate(() => Math.round(window.drawings[0])));
}

async function framesWhileIdle(tab) {
  await sleep(3000);
  const count = () => tab.page.evaluate(() => window.drawings.length);
  const before = await count();
  await sleep(5000);
  return (await count()) - before;
}

/** From Ctrl+S to the frame that has the new rules, which is the one that sets the new title. */
async function timeForSave(tab, round) {
  await tab.press("Control+a");
  await tab.keyboard.insertText(`rules.title = "Save ${round}"\nrules.speed = ${round + 5}\n`);
  await sleep(3000);
  await tab.page.evaluate(() => {
    let pressedAt;
    addEventListener("keydown", (event) => (pressedAt = event.timeStamp), { capture: true });
    window.timeForSave = new Promise((resolve) => {
      const observer = new MutationObserver(() => resolve({
        frames: window.drawings.filter((time) => time > pressedAt).length,
        milliseconds: Math.round(performance.now() - pressedAt),
      }));
      observer.observe(document.querySelector("title"), { childList: true });
    });
  });
  await tab.press("Control+s");
  return tab.page.evaluate(() => window.timeForSave);
}

/** From a key to the start of the drawing that shows it. */
async function timeForKey(browser, lines) {
  const tab = await Tab.playing(browser, rulesOfLength(lines));
  await tab.edit();
  await tab.press("Control+End");
  await sleep(5000);
  await tab.page.evaluate(() => {
    addEventListener("keydown", () => (window.pressedAt = performance.now()), { capture: true });
  });
  return repeated(async () => {
    await tab.press("1");
    await sleep(700);
    return tab.page.evaluate(() => Math.round(window.drawings.find((time) => time > window.pressedAt) - window.pressedAt));
  });
}

/** From a click on the verdict of a 10,000-step game, which nothing has recorded yet, to the answer. */
async function timeForAnswer(browser) {
  const tab = await Tab.playing(browser, LONG_GAME);
  await tab.press("ArrowRight");
  await tab.says(/Done/);
  await sleep(1000);
  await tab.page.evaluate(() => {
    let pressedAt;
    addEventListener("pointerup", () => (pressedAt = performance.now()), { capture: true });
    window.timeForAnswer = new Promise((resolve) => {
      const words = document.querySelector("[role=log]");
      const observer = new MutationObserver(() => {
        if (words.textContent.includes("That was")) {
          resolve(Math.round(performance.now() - pressedAt));
        }
      });
      observer.observe(words, { childList: true, characterData: true, subtree: true });
    });
  });
  await tab.click("button", /Why did the game end/);
  return tab.page.evaluate(() => window.timeForAnswer);
}

/** Each side's time for no steps is taken off its time for all of them. */
async function shareOfDesktopSpeed(tab, { rules, steps }) {
  const folder = mkdtempSync(join(tmpdir(), "moonsnake-"));
  writeFileSync(join(folder, "rules.lua"), rules);
  const onDesktop = (steps) => desktop("run", folder, "--seed", 1, "--bot", "perfect", "--steps", steps);
  const inPage = async (steps) => {
    const run = { rules, steps, seed: 1, bot: "perfect", onlyLast: true };
    const [{ json, problem }] = await tab.page.evaluate((run) => moonsnake.run(run), run);
    if (problem || JSON.parse(json).step !== steps) {
      throw new Error(problem ?? "The game ended early.");
    }
  };
  const timeOf = async (play) => {
    const [none, all] = [await timed(() => play(0)), await timed(() => play(steps))];
    return all - none;
  };
  const desktopTime = await timeOf(onDesktop);
  const pageTime = await timeOf(inPage);
  rmSync(folder, { recursive: true });
  return `${(desktopTime / pageTime).toFixed(2)} (${desktopTime} ms against ${pageTime} ms)`;
}

async function timed(work) {
  return median(await repeated(async () => {
    const start = performance.now();
    await work();
    return Math.round(performance.now() - start);
  }));
}

console.log(`${cpus().length} cores of ${cpus()[0].model}. Each figure is the median of ${TIMES}.`);
console.log(`Size in bytes, under 7,000,000: ${statSync(PAGE_FILE).size}`);
console.log(`First frame in ms, at most 1500: ${spread(await repeated(millisecondsToFirstFrame))}`);
await withTab(async (tab) => {
  console.log(`Frames in 5 idle seconds, 0: ${await framesWhileIdle(tab)}`);
  for (const game of GAMES) {
    const share = await shareOfDesktopSpeed(tab, game);
    console.log(`Share of the desktop's speed for ${game.name}, at least 0.5: ${share}`);
  }
  await tab.edit();
  const times = [];
  const frames = await repeated(async (round) => {
    const save = await timeForSave(tab, round);
    times.push(save.milliseconds);
    return save.frames;
  });
  console.log(`Frames from a save to the screen, at most 2: ${spread(frames)}`);
  console.log(`The same in ms: ${spread(times.sort((first, second) => first - second))}`);
});
for (const lines of [1000, 10000]) {
  const times = await withTab((tab) => timeForKey(tab.page.context(), lines));
  console.log(`A key in ${lines} lines, in ms: ${spread(times)}`);
}
const answerTimes = await repeated(() => withTab((tab) => timeForAnswer(tab.page.context())));
console.log(`The first answer after 10,000 steps, in ms: ${spread(answerTimes)}`);
