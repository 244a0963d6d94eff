// The files in a drop, with those inside its folders. Hidden ones are left out.
//
// There are two ways into a folder. Chrome refuses the older one to a page that was opened from
// disk, and only Chrome has the newer one.

/**
 * @typedef {{ name: string, file: File }} IncomingFile Its name has any folders in it.
 * @typedef {DataTransferItem & { getAsFileSystemHandle?: () => Promise<unknown> }} DroppedItem
 */

/**
 * Call it within the drop's own event, since the items are emptied after that.
 * @param {DroppedItem[]} items
 */
export function droppedFiles(items) {
  const sources = items.map(filesOfItem);
  return (async function* () {
    for (const source of sources) {
      yield* await source;
    }
  })();
}

/** @param {DroppedItem} item */
async function filesOfItem(item) {
  const entry = item.webkitGetAsEntry();
  if (!entry?.isDirectory) {
    const file = item.getAsFile();
    return file ? [{ name: file.name, file }] : [];
  }
  // On plain HTTP, the call alone makes Chrome kill the tab.
  if (isSecureContext && item.getAsFileSystemHandle) {
    const folder = /** @type {FileSystemDirectoryHandle} */ (await item.getAsFileSystemHandle());
    return filesByHandle(folder, folder.name);
  }
  return filesByEntry(/** @type {FileSystemDirectoryEntry} */ (entry));
}

/**
 * @param {FileSystemDirectoryHandle} folder
 * @param {string} path
 * @returns {AsyncGenerator<IncomingFile>}
 */
async function* filesByHandle(folder, path) {
  for await (const handle of folder.values()) {
    const name = `${path}/${handle.name}`;
    if (isHidden(handle)) {
      continue;
    }
    if (handle instanceof FileSystemDirectoryHandle) {
      yield* filesByHandle(handle, name);
    } else if (handle instanceof FileSystemFileHandle) {
      yield { name, file: await handle.getFile() };
    }
  }
}

/**
 * @param {FileSystemDirectoryEntry} folder
 * @returns {AsyncGenerator<IncomingFile>}
 */
async function* filesByEntry(folder) {
  const reader = folder.createReader();
  /** @type {() => Promise<FileSystemEntry[]>} */
  const readSome = () => new Promise((resolve, reject) => reader.readEntries(resolve, reject));
  for (let entries = await readSome(); entries.length > 0; entries = await readSome()) {
    for (const entry of entries.filter((entry) => !isHidden(entry))) {
      if (entry.isDirectory) {
        yield* filesByEntry(/** @type {FileSystemDirectoryEntry} */ (entry));
      } else {
        const fileEntry = /** @type {FileSystemFileEntry} */ (entry);
        const file = await new Promise((resolve, reject) => fileEntry.file(resolve, reject));
        yield { name: entry.fullPath.slice(1), file };
      }
    }
  }
}

/** @param {{ name: string }} entry */
function isHidden({ name }) {
  return name.startsWith(".");
}
