// The way to the database. A browser may close it at any time, as iOS does in a tab in the background.

import { openDatabase } from "./database.js";

export class Connection {
  /** @type {IDBDatabase | null} */
  #database = null;

  /**
   * Work that fails is tried once more, on a new connection.
   * @template Result
   * @param {(database: IDBDatabase) => Promise<Result>} work
   */
  async use(work) {
    if (this.#database) {
      try {
        return await work(this.#database);
      } catch {
        this.#database.close();
        this.#database = null;
      }
    }
    this.#database = await openDatabase();
    return work(this.#database);
  }

  /**
   * For a page that may be closing, and cannot wait for a new connection. Says whether it could.
   * @param {(database: IDBDatabase) => void} work
   */
  useAtOnce(work) {
    try {
      if (this.#database) {
        work(this.#database);
      }
      return this.#database !== null;
    } catch {
      return false;
    }
  }
}
