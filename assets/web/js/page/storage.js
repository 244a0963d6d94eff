// Keeps the app's files, which are in memory, in step with the database and so with other tabs.

import { Connection } from "./connection.js";
import { commit, readNews, withLines, writeAtOnce } from "./database.js";
/** @import { Change, Changes, Revisions } from "./database.js" */

const GAMES_FOLDER = "/games";
/** Each tab has names of its own in here. */
const DRAFTS_FOLDER = "/data/drafts/";

export class FileStorage {
  #send;
  #connection = new Connection();
  /** @type {Revisions} What the app's files were when they were last the same as the database's. */
  #known = new Map();
  /** @type {Changes} */
  #waiting = new Map();
  /** @type {Changes} Tried again with each later change, in case there is room by then. */
  #refused = new Map();
  /** @type {Changes} */
  #writing = new Map();
  #hasAskedToPersist = false;
  /** One piece of work on the database follows another. */
  #queue = Promise.resolve();
  #otherTabs = new BroadcastChannel("moonsnake");

  /** @param {Send} send */
  constructor(send) {
    this.#send = send;
  }

  /** Gives the app every stored file, and from then on those that other tabs write. */
  async load() {
    try {
      await this.#takeInNews();
    } catch (error) {
      this.#send({ type: "NotStored", path: GAMES_FOLDER, reason: reasonFor(error) });
      return;
    }
    navigator.storage?.persisted().then((isGranted) => this.#tellIfLasting(isGranted), () => {});
    this.#otherTabs.addEventListener("message", () => this.#look());
    // A tab that was frozen has heard nothing.
    addEventListener("focus", () => this.#look());
  }

  /** For a tab that may be closing. Returns whether closing it now would still lose any work. */
  hurry() {
    let hasUnkeptWork = [...this.#refused.values()].some((change) => change.kind === "write");
    for (const [path, change] of new Map([...this.#writing, ...this.#waiting])) {
      const isWritten = () => path.startsWith(DRAFTS_FOLDER) &&
        this.#connection.useAtOnce((database) => writeAtOnce(database, path, change.bytes));
      if (change.kind === "write" && !isWritten()) {
        hasUnkeptWork = true;
      }
    }
    return hasUnkeptWork;
  }

  /**
   * The changes of one frame are stored together, or not at all.
   * @param {string} path
   * @param {Change} change
   */
  change(path, change) {
    if (this.#waiting.size === 0) {
      this.#queue = this.#queue.then(() => this.#writeWaiting());
    }
    this.#waiting.set(path, oneAfterAnother(this.#waiting.get(path), change));
    if (path.startsWith(GAMES_FOLDER) && !this.#hasAskedToPersist) {
      this.#hasAskedToPersist = true;
      // Otherwise a browser that is short of room may clear it all. Plain HTTP has no such call.
      navigator.storage?.persist().then((isGranted) => this.#tellIfLasting(isGranted), () => {});
    }
  }

  /** @param {boolean} isGranted */
  #tellIfLasting(isGranted) {
    if (isGranted) {
      this.#send({ type: "StorageLasts" });
    }
  }

  async #writeWaiting() {
    const fresh = this.#waiting;
    this.#waiting = new Map();
    for (const [path, change] of fresh) {
      fresh.set(path, oneAfterAnother(this.#refused.get(path), change));
      this.#refused.delete(path);
    }
    this.#writing = fresh;
    try {
      await this.#write(fresh);
    } catch (error) {
      this.#refuse(fresh, reasonFor(error));
      return;
    } finally {
      this.#writing = new Map();
    }
    await this.#retryRefused();
  }

  /**
   * @param {Changes} changes
   * @param {StorageError} reason
   */
  #refuse(changes, reason) {
    for (const [path, change] of changes) {
      this.#refused.set(path, change);
      this.#send({ type: "NotStored", path, reason });
    }
  }

  async #retryRefused() {
    if (this.#refused.size > 0) {
      // The user has been told of these already.
      await this.#write(this.#refused).then(() => this.#refused.clear(), () => {});
    }
  }

  /** @param {Changes} changes */
  async #write(changes) {
    const clashes = await this.#connection.use((database) => commit(database, changes, this.#known));
    for (const path of clashes) {
      this.#send({ type: "Clashed", path });
    }
    this.#otherTabs.postMessage("changed");
    const isBehind = [...changes.keys()].some((path) => !this.#known.has(path));
    if (isBehind) {
      this.#look();
    }
  }

  #look() {
    // A database that can no longer be read will say so at the next write.
    this.#queue = this.#queue.then(() => this.#takeInNews()).catch(() => {});
  }

  async #takeInNews() {
    const { changed, gone } = await this.#connection.use((database) => readNews(database, this.#known));
    /** @type {(path: string) => boolean} */
    const isUntouchedHere = (path) => !this.#waiting.has(path) && !this.#refused.has(path);
    for (const file of changed.filter((file) => isUntouchedHere(file.path))) {
      this.#known.set(file.path, file.revision);
      this.#send({ type: "Stored", path: file.path, changed: file.changed }, file.bytes);
    }
    for (const path of gone.filter(isUntouchedHere)) {
      this.#known.delete(path);
      this.#send({ type: "Removed", path });
    }
  }
}

/**
 * The one change that does what these two do.
 * @param {Change | undefined} earlier
 * @param {Change} later
 * @returns {Change}
 */
function oneAfterAnother(earlier, later) {
  if (!earlier || later.kind !== "append") {
    return later;
  }
  const kind = earlier.kind === "append" ? "append" : "write";
  return { kind, bytes: withLines(earlier.bytes, later.bytes) };
}

/**
 * @param {unknown} error
 * @returns {StorageError}
 */
function reasonFor(error) {
  switch (error instanceof DOMException && error.name) {
    case "QuotaExceededError":
      return "Full";
    case "VersionError":
      return "NewerVersion";
    default:
      return "Forbidden";
  }
}
