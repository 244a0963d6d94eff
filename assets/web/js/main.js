// Starts the page. The build script puts this last, after the modules that it uses.

import { startModule } from "./module.js";
import { IncompletePage, showNotice, unpack } from "./page/document.js";
import { Shell } from "./page/shell.js";
import { CannotStart, likelyLanguage, pageWords } from "./page/words.js";
import { runGames } from "./page/workers.js";

async function startPage() {
  document.documentElement.lang = likelyLanguage();
  showNotice(pageWords("page-starting"));
  if (!("DecompressionStream" in window && "WebAssembly" in window && "Tag" in WebAssembly)) {
    throw new CannotStart(pageWords("page-needs-newer-browser"));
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

/** @param {Error} error */
function noticeFor(error) {
  if (error instanceof IncompletePage) {
    return pageWords("page-incomplete");
  }
  return error instanceof CannotStart ? error.message : `${pageWords("page-cannot-start")} ${error.message}`;
}

startPage().catch((error) => {
  showNotice(noticeFor(error));
  throw error;
});
