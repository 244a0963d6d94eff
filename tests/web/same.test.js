// The same rules, seed and bot give the same game in the page as on the desktop.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readFileSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { parse } from "smol-toml";

import { DESKTOP, ROOT, Tab, browserFor, desktop, scratchFolder } from "./browser.js";

const MATHS = `
function rules.on_step()
  for i = 1, 200 do
    local x, y = math.random() * 20, math.random() * 8 - 4
    local results = { x ^ y, x % y, x // y, math.fmod(x, y), math.sqrt(x), math.exp(y), math.log(x),
      math.log(x, 10), math.sin(x), math.cos(x), math.tan(x), math.atan(y, x), math.asin(y / 4),
      math.acos(y / 4), tonumber(tostring(x)), math.random(1 << 60) }
    for index, result in ipairs(results) do results[index] = ("%.17g"):format(result) end
    if i <= 100 then print(table.concat(results, " ")) end
  end
  print(0 / 0, -(0 / 0), 1 / 0, 2 ^ 63, -0.0, ("%a %5.2f %e %d"):format(0.1, 2.675, 1e-320, math.mininteger))
end`;

/** Each takes as much of the browser's own stack as Lua allows. */
const DEEP = [
  "local function f() return 1 + f() end f()",
  "local function f() assert(pcall(f)) end f()",
  "local function f() xpcall(f, f) end f()",
  'local function f() return (("a"):gsub(".", f)) end f()',
  "local function f() table.sort({ 2, 1 }, f) end f()",
  "local t = setmetatable({}, { __index = function(t, k) return t[k] + 1 end }) print(t.x)",
  "local t = setmetatable({}, { __tostring = function(t) return (tostring(t)) end }) print(t)",
  'print(("a"):rep(300):match(("a?"):rep(190)))',
  `x = ${"{".repeat(180)}${"}".repeat(180)}`,
  `x = ${"(".repeat(300)}1${")".repeat(300)}`,
  "deep = {} for i = 1, 100000 do deep = { deep } end",
  "function rules.on_food() game:add_food() end",
  `for i = 1, 60 do rules.rivals["r" .. i] = { length = 1 } end
   rules.grid.width, rules.grid.height = 40, 40
   function rules.on_die() for _, other in ipairs(game.snakes) do other:kill() end end
   function rules.on_step() snake:kill() end`,
];

async function assertSame(t, runs) {
  const tab = await Tab.open(await browserFor(t));
  const results = await tab.page.evaluate((runs) => moonsnake.run(...runs), runs);
  const file = join(scratchFolder(t), "rules.lua");
  for (const [index, { rules, seed, bot, steps }] of runs.entries()) {
    const isName = builtIns().includes(rules);
    writeFileSync(file, rules);
    const words = ["run", isName ? rules : file, "--seed", seed, "--bot", bot, "--steps", steps];
    const expected = spawnSync(DESKTOP, [...words, "--json"], { encoding: "utf8", maxBuffer: Infinity });
    const { json, printed, problem } = results[index];
    assert.equal(json, expected.stdout, rules);
    // The desktop goes on to warnings, which are no part of a game.
    const said = [...printed, ...(problem ? [problem] : [])].map((line) => `${line}\n`).join("");
    assert.equal(said, expected.stderr.slice(0, said.length), rules);
    assert.ok(problem || json, rules);
  }
}

let names;
function builtIns() {
  names ??= desktop("list").trim().split("\n").map((line) => line.split(" ")[0]);
  return names;
}

const briefly = (rules) => ({ rules, seed: 1, bot: "greedy", steps: 10 });

test("every built-in", (t) => {
  assert.ok(builtIns().includes("classic"));
  return assertSame(t, builtIns().flatMap((rules) => [
    { rules, seed: 1, bot: "greedy", steps: 300 },
    { rules, seed: 2 ** 40, bot: "careful", steps: 150 },
  ]));
});

test("maths, to the last bit", (t) => assertSame(t, [briefly(MATHS)]));

test("recursion as deep as it can go", (t) => assertSame(t, DEEP.map(briefly)));

test("every case of a mistake that is one file", (t) => {
  const folder = join(ROOT, "tests/cases");
  const sources = readdirSync(folder)
    .filter((name) => name.endsWith(".toml"))
    .flatMap((name) => Object.values(parse(readFileSync(join(folder, name), "utf8"))).flat())
    .filter((item) => item.source && !item.files)
    .map((item) => item.source);
  assert.ok(sources.length > 200);
  return assertSame(t, sources.map(briefly));
});
