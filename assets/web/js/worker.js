// A Worker's script. It passes messages between the page and the module, and keeps an alarm clock.

import { startModule } from "./module.js";

/** @type {(header: ToWorker, body?: Bytes) => Message<FromWorker>[]} */
let callModule;
/** How far the page's clock is ahead of ours. The quickest message so far is the best measure. */
let clockGap = -Infinity;
let alarm = 0;
let isWakingAtOnce = false;
// A timer waits at least 4 ms when one follows another, and a message to ourselves does not.
const loopback = new MessageChannel();

/** @param {MessageEvent<WorkerPost>} event */
self.onmessage = ({ data }) => {
  if ("module" in data) {
    getReady(data.module).catch(reportError);
  } else {
    clockGap = Math.max(clockGap, data.pageTime - performance.now());
    pass(data.header, data.body);
  }
};

loopback.port1.onmessage = () => {
  isWakingAtOnce = false;
  pass({ type: "Wake" });
};

/** @param {WebAssembly.Module} module */
async function getReady(module) {
  callModule = await startModule(module, "worker_receive", () => performance.now() + clockGap);
  self.postMessage("ready");
}

/**
 * @param {ToWorker} header
 * @param {Bytes} [body]
 */
function pass(header, body) {
  clearTimeout(alarm);
  for (const answer of callOrDie(header, body)) {
    if (answer.header.type === "WakeAfter") {
      wakeAfter(answer.header.delay);
    } else {
      self.postMessage(answer, { transfer: [answer.body.buffer] });
    }
  }
}

/**
 * The page hears of the error. Nothing that a broken module says after it could be trusted.
 * @param {ToWorker} header
 * @param {Bytes} [body]
 */
function callOrDie(header, body) {
  try {
    return callModule(header, body);
  } catch (error) {
    callModule = () => [];
    throw error;
  }
}

/** @param {number} delay */
function wakeAfter(delay) {
  if (delay > 0) {
    alarm = setTimeout(() => pass({ type: "Wake" }), Math.ceil(delay));
  } else if (!isWakingAtOnce) {
    isWakingAtOnce = true;
    loopback.port2.postMessage(null);
  }
}
