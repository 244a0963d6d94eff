// Starts the page. The build script puts this last, after the modules that it uses.

import { startModule } from "./module.js";
import { showNotice, unpack } from "./page/document.js";
import { Shell } from "./page/shell.js";
import { runGames } from "./page/workers.js";

async function startPage() {
  showNotice("Moonsnake is starting.");
  if (!("DecompressionStream" in window && "WebAssembly" in window && "Tag" in WebAssembly)) {
    throw new Error("It needs a newer browser: Chrome 97, Firefox 113, Safari 16.4 or later.");
  }
  const [module, script] = await Promise.all([
    WebAssembly.compileStreaming(unpack("module", "application/wasm")),
    unpack("worker", "text/javascript").blob(),
  ]);
  const program = { module, script: URL.createObjectURL(script) };
  /** @type {(run: Run, ...more: Run[]) => unknown} */
  const run = (...runs) => runGames(program, runs);
  Object.assign(window, { moonsnake: { run } });

  const callModule = await startModule(module, "page_receive", () => performance.now());
  await new Shell(program, callModule).start();
}

startPage().catch((error) => {
  showNotice(`Moonsnake cannot start. ${error.message}`);
  throw error;
});
