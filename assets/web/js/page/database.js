// The user's files in IndexedDB. docs/browser.md gives the format.

const DATABASE_NAME = "moonsnake";
const DATABASE_VERSION = 1;
const FILES = "files";
const BY_REVISION = "revision";
const NEWLINE = 10;

/**
 * @typedef {{ path: string, bytes: Bytes, changed: number, revision: string }} StoredFile
 * @typedef {{ kind: "write" | "append" | "remove", bytes: Bytes }} Change
 * @typedef {Map<string, Change>} Changes By path.
 * @typedef {Map<string, string>} Revisions By path.
 */

/** @returns {Promise<IDBDatabase>} */
export async function openDatabase() {
  const request = indexedDB.open(DATABASE_NAME, DATABASE_VERSION);
  request.addEventListener("upgradeneeded", () => {
    const files = request.result.createObjectStore(FILES, { keyPath: "path" });
    files.createIndex(BY_REVISION, "revision");
  });
  const database = await resultOf(request);
  // A newer Moonsnake in another tab must not have to wait for this one.
  database.addEventListener("versionchange", () => database.close());
  return database;
}

/**
 * The files that are not at their `known` revision, and the known paths that have gone.
 * @param {IDBDatabase} database
 * @param {Revisions} known
 * @returns {Promise<{ changed: StoredFile[], gone: string[] }>}
 */
export async function readNews(database, known) {
  const files = database.transaction(FILES).objectStore(FILES);
  if (known.size === 0) {
    return { changed: await resultOf(files.getAll()), gone: [] };
  }
  const current = await readRevisions(files);
  const paths = [...current.keys()].filter((path) => current.get(path) !== known.get(path));
  return {
    changed: await Promise.all(paths.map((path) => resultOf(files.get(path)))),
    gone: [...known.keys()].filter((path) => !current.has(path)),
  };
}

/**
 * It reads no file's bytes.
 * @param {IDBObjectStore} files
 */
async function readRevisions(files) {
  /** @type {Revisions} */
  const revisions = new Map();
  const request = files.index(BY_REVISION).openKeyCursor();
  for (let cursor = await resultOf(request); cursor; cursor = await resultOf(request)) {
    revisions.set(String(cursor.primaryKey), String(cursor.key));
    cursor.continue();
  }
  return revisions;
}

/**
 * Makes the changes in one transaction, and brings `known` up to date. A file that another tab
 * has changed from its known revision is left as it is. Returns the paths of those.
 * @param {IDBDatabase} database
 * @param {Changes} changes
 * @param {Revisions} known
 */
export async function commit(database, changes, known) {
  const transaction = database.transaction(FILES, "readwrite", { durability: "strict" });
  const files = transaction.objectStore(FILES);
  const items = await Promise.all(Array.from(changes, async ([path, change]) => {
    /** @type {StoredFile | undefined} */
    const old = await resultOf(files.get(path));
    const isUnseen = old !== undefined && old.revision !== known.get(path);
    const clashes = isUnseen && change.kind !== "append" && !isSameWrite(change, old);
    return { path, change, old, isUnseen, clashes };
  }));
  const clashes = items.filter((item) => item.clashes).map((item) => item.path);

  // A path with no known revision is read again at the next look.
  /** @type {Revisions} */
  const written = new Map();
  for (const { path, change, old, isUnseen } of items.filter((item) => !item.clashes)) {
    if (change.kind === "remove") {
      // It may be half of a rename, whose other half is the clash.
      if (clashes.length === 0) {
        files.delete(path);
      }
      continue;
    }
    const bytes = change.kind === "append" ? withLines(old?.bytes, change.bytes) : change.bytes;
    const revision = put(files, path, bytes);
    if (!isUnseen) {
      written.set(path, revision);
    }
  }

  await new Promise((resolve, reject) => {
    transaction.addEventListener("complete", resolve);
    transaction.addEventListener("abort", () => reject(transaction.error));
  });
  changes.forEach((_, path) => known.delete(path));
  written.forEach((revision, path) => known.set(path, revision));
  return clashes;
}

/**
 * Needs no more turns of the page, which may be closing. It looks for no clash, so it is only for
 * a file that no other tab writes.
 * @param {IDBDatabase} database
 * @param {string} path
 * @param {Bytes} bytes
 */
export function writeAtOnce(database, path, bytes) {
  const transaction = database.transaction(FILES, "readwrite");
  put(transaction.objectStore(FILES), path, bytes);
  transaction.commit();
}

/**
 * Returns the new revision.
 * @param {IDBObjectStore} files
 * @param {string} path
 * @param {Bytes} bytes
 */
function put(files, path, bytes) {
  const revision = crypto.getRandomValues(new Uint32Array(2)).join("-");
  files.put({ path, bytes, changed: Math.floor(Date.now() / 1000), revision });
  return revision;
}

/**
 * @param {Change} change
 * @param {StoredFile} file
 */
function isSameWrite({ kind, bytes }, file) {
  const isSameLength = bytes.length === file.bytes.length;
  return kind === "write" && isSameLength && bytes.every((byte, at) => byte === file.bytes[at]);
}

/**
 * @param {Bytes | undefined} text
 * @param {Bytes} lines
 * @returns {Bytes}
 */
export function withLines(text, lines) {
  if (!text?.length) {
    return lines;
  }
  const start = text.at(-1) === NEWLINE ? text.length : text.length + 1;
  const joined = new Uint8Array(start + lines.length).fill(NEWLINE);
  joined.set(text);
  joined.set(lines, start);
  return joined;
}

/**
 * @template Result
 * @param {IDBRequest<Result>} request
 * @returns {Promise<Result>}
 */
function resultOf(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}
