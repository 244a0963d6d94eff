// Measures what the mirror costs, by doing the same in the page and in a build from before it.
// docs/browser.md says how to run it.
//
// Times are the processor's, for all that the page's main thread does: egui's tree, the comparison,
// the JavaScript, and the browser's own style and layout.

import { cpus, loadavg } from "node:os";
import { setTimeout as sleep } from "node:timers/promises";
import { pathToFileURL } from "node:url";

import { PAGE, Tab, countDrawings, launch, linkTo, rulesOfLength } from "./browser.js";

const PAGE_WITHOUT = pathToFileURL(process.argv[2]).href;
const TIMES = Number(process.env.TIMES ?? 5);
const LAPTOP = { viewport: { width: 1366, height: 768 } };
const ENDLESS = 'rules.title = "Test"\nrules.walls = "wrap"\n';
const TYPED = "-- the quick brown fox jumps over it";

async function start(tab, ...keys) {
  await tab.press(...keys);
  await sleep(2500);
}

/** The keys come from a timer in the page, so that a slow frame makes no pause between them. */
function type(tab) {
  return tab.page.evaluate(async (text) => {
    for (const key of text) {
      for (const type of ["keydown", "keyup"]) {
        document.activeElement.dispatchEvent(new KeyboardEvent(type, { key, bubbles: true }));
      }
      await new Promise(requestAnimationFrame);
      await new Promise((resolve) => setTimeout(resolve, 30));
    }
  }, TYPED);
}

async function typeAndPause(tab) {
  await tab.press("a");
  await sleep(2000);
}

/** Without the mirror there is no field to write in, so the cost is all of it. */
async function composeAndPause(tab) {
  await tab.keyboard.insertText("蛇");
  await sleep(2000);
}

const play = () => sleep(3000);
const edit = (tab) => start(tab, "e", "Control+End");
const CASES = [
  { name: "a frame of play", lines: 0, prepare: (tab) => start(tab, "ArrowUp"), work: play },
  { name: "a frame of play in the classroom view", lines: 30, prepare: (tab) => start(tab, "t", "ArrowUp"), work: play },
  { name: "a frame of typing in 30 lines", lines: 30, prepare: edit, work: type },
  { name: "a frame of typing in 10,000 lines", lines: 10000, prepare: edit, work: type },
  { name: "a key and the pause after it, in 10,000 lines", lines: 10000, prepare: edit, work: typeAndPause, isWhole: true },
  { name: "a character from an input method, in 10,000 lines", lines: 10000, prepare: edit, work: composeAndPause, isWhole: true },
];

/** Returns the median milliseconds of a frame, or of the whole work. */
async function measure({ lines, prepare, work, isWhole }, page) {
  const browser = await launch(LAPTOP);
  try {
    await browser.addInitScript(countDrawings);
    const tab = await Tab.open(browser, linkTo(ENDLESS + rulesOfLength(lines)).replace(PAGE, page));
    await tab.hasTitle("Test");
    await prepare(tab);
    const system = await browser.newCDPSession(tab.page);
    await system.send("Performance.enable", { timeDomain: "threadTicks" });
    const usage = async () => {
      const { metrics } = await system.send("Performance.getMetrics");
      const time = 1000 * metrics.find(({ name }) => name === "TaskDuration").value;
      return { time, frames: await tab.page.evaluate(() => window.drawings.length) };
    };
    const figures = [];
    for (let round = 0; round < TIMES; round++) {
      const before = await usage();
      await work(tab);
      const after = await usage();
      figures.push((after.time - before.time) / (isWhole ? 1 : after.frames - before.frames));
    }
    return figures.sort((first, second) => first - second)[Math.floor(TIMES / 2)];
  } finally {
    await browser.close();
  }
}

console.log(`${cpus().length} cores of ${cpus()[0].model}. Each figure is the median of ${TIMES}, in ms.`);
for (const each of CASES) {
  const [without, mirrored] = [await measure(each, PAGE_WITHOUT), await measure(each, PAGE)];
  const [cost, base, load] = [mirrored - without, without, loadavg()[0]].map((figure) => figure.toFixed(2));
  console.log(`The mirror's cost for ${each.name}: ${cost}, on top of ${base} (load ${load})`);
}
