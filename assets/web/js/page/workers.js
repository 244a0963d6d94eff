// The page's end of its Workers.

/** In milliseconds. The sandbox ends any step long before this, even on a slow machine. */
const MAX_SILENCE = 60000;

/** @typedef {{ script: string, module: WebAssembly.Module }} Program What a Worker runs. */
/** @typedef {{ json: string, printed: string[], problem: string | null }} RunResult */

/** It holds messages until its module has started, and says once if it dies. */
class ModuleWorker {
  #worker;
  /** @type {Message<ToWorker>[] | null} */
  #held = [];

  /**
   * @param {Program} program
   * @param {string} name
   * @param {(answer: Message<FromWorker>) => void} hear
   * @param {() => void} mourn
   */
  constructor({ script, module }, name, hear, mourn) {
    this.#worker = new Worker(script, { name });
    this.#worker.onmessage = ({ data }) => (data === "ready" ? this.#postHeld() : hear(data));
    this.#worker.onerror = (event) => {
      event.preventDefault();
      console.warn(`The ${name} Worker has died: ${event.message}`);
      this.stop();
      mourn();
    };
    this.#worker.postMessage({ module });
  }

  #postHeld() {
    const held = this.#held ?? [];
    this.#held = null;
    held.forEach(({ header, body }) => this.post(header, body));
  }

  /**
   * @param {ToWorker} header
   * @param {Bytes} body
   */
  post(header, body) {
    if (this.#held) {
      this.#held.push({ header, body });
    } else {
      this.#worker.postMessage({ header, body, pageTime: performance.now() }, [body.buffer]);
    }
  }

  stop() {
    this.#worker.onmessage = null;
    this.#worker.onerror = null;
    this.#worker.terminate();
  }
}

/** The session's Worker or the jobs'. When it dies or falls silent, another takes its place. */
export class EngineWorker {
  #program;
  #role;
  #send;
  #worker;
  /** Runs from a command until the next news. */
  #watchdog = 0;

  /**
   * @param {Program} program
   * @param {Role} role
   * @param {Send} send
   */
  constructor(program, role, send) {
    this.#program = program;
    this.#role = role;
    this.#send = send;
    this.#worker = this.#start();
  }

  #start() {
    /** @param {Message<FromWorker>} answer */
    const hear = ({ header, body }) => {
      this.#stopWatchdog();
      const isNews = header.type === "News";
      this.#send(isNews ? { type: "News", from: this.#role } : { type: "Checkpoint" }, body);
    };
    return new ModuleWorker(this.#program, this.#role, hear, () => this.#replace());
  }

  #replace() {
    this.#stopWatchdog();
    this.#worker.stop();
    this.#worker = this.#start();
    this.#send({ type: "WorkerDied", role: this.#role });
  }

  #stopWatchdog() {
    clearTimeout(this.#watchdog);
    this.#watchdog = 0;
  }

  /**
   * @param {ToWorker} header
   * @param {Bytes} body
   */
  post(header, body) {
    if (header.type === "Command") {
      this.#watchdog ||= setTimeout(() => this.#replace(), MAX_SILENCE);
    }
    this.#worker.post(header, body);
  }
}

/**
 * Plays games with no window, in a Worker of their own.
 * @param {Program} program
 * @param {Run[]} runs
 * @returns {Promise<RunResult[]>}
 */
export function runGames(program, runs) {
  return new Promise((resolve, reject) => {
    /** @type {RunResult[]} */
    const results = [];
    /** @param {Message<FromWorker>} answer */
    const hear = ({ header, body }) => {
      if (header.type === "Ran") {
        const { printed, problem } = header;
        results.push({ json: new TextDecoder().decode(body), printed, problem });
      }
      if (results.length === runs.length) {
        worker.stop();
        resolve(results);
      }
    };
    const mourn = () => reject(new Error(`Game ${results.length + 1} could not be played.`));
    const worker = new ModuleWorker(program, "Run", hear, mourn);
    runs.forEach((run) => worker.post({ ...run, type: "Run" }, new Uint8Array()));
  });
}
