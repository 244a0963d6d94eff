// Things on their way in and out: files, downloads and the clipboard.

import { element, isInFrame } from "./document.js";
import { droppedFiles } from "./dropped.js";
/** @import { IncomingFile } from "./dropped.js" */

/** For one drop or pick. The app has its own, lower limits for each game. */
const MAX_FILES = 10000;
const MAX_MEGABYTES = 512;
/** In milliseconds. Long enough for the user to say where a download goes. */
const DOWNLOAD_TIME = 600000;

/** @param {Send} send */
export function listenForFiles(send) {
  const picker = element("picker", HTMLInputElement);
  picker.addEventListener("change", () => {
    const files = Array.from(picker.files ?? [], (file) => ({ name: file.name, file }));
    // Or the same file could not be picked twice.
    picker.value = "";
    openFiles(files, send);
  });
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    const items = Array.from(event.dataTransfer?.items ?? []).filter(({ kind }) => kind === "file");
    const text = event.dataTransfer?.getData("text/plain");
    if (items.length > 0) {
      openFiles(droppedFiles(items), send);
    } else if (text) {
      send({ type: "OpenLink", link: text });
    }
  });
}

export function pickFiles() {
  element("picker", HTMLInputElement).click();
}

/**
 * @param {AsyncIterable<IncomingFile> | IncomingFile[]} incoming
 * @param {Send} send
 */
async function openFiles(incoming, send) {
  const files = [];
  let totalBytes = 0;
  try {
    for await (const { name, file } of incoming) {
      totalBytes += file.size;
      if (files.length === MAX_FILES || totalBytes > MAX_MEGABYTES * 1024 * 1024) {
        send({ type: "Tell", notice: { about: "TooMuchAtOnce", files: MAX_FILES, megabytes: MAX_MEGABYTES } });
        return;
      }
      files.push({ name, bytes: new Uint8Array(await file.arrayBuffer()) });
    }
  } catch {
    send({ type: "Tell", notice: { about: "UnreadableFiles" } });
    return;
  }
  for (const { name, bytes } of files) {
    send({ type: "File", name }, bytes);
  }
  send({ type: "OpenFiles" });
}

/**
 * @param {string} name
 * @param {BlobPart} contents
 * @param {Send} send
 */
export function download(name, contents, send) {
  const link = document.createElement("a");
  // With any other type, a browser may add an ending to the name.
  link.href = URL.createObjectURL(new Blob([contents], { type: "application/octet-stream" }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), DOWNLOAD_TIME);
  if (isInFrame()) {
    // A frame may forbid downloads, and nothing tells the page so.
    send({ type: "Tell", notice: { about: "DownloadInFrame", name } });
  }
}

/**
 * `navigator.clipboard` is missing on a school's plain HTTP server, and this way works everywhere.
 * @param {string} text
 * @param {Send} send
 */
export function copyText(text, send) {
  /** @param {ClipboardEvent} event */
  const fill = (event) => {
    event.preventDefault();
    event.clipboardData?.setData("text/plain", text);
  };
  addEventListener("copy", fill);
  const isCopied = withSomethingSelected(() => document.execCommand("copy"));
  removeEventListener("copy", fill);
  if (!isCopied) {
    send({ type: "Tell", notice: { about: "NotCopied" } });
  }
}

/**
 * Safari copies nothing while nothing is selected.
 * @param {() => boolean} copy
 */
function withSomethingSelected(copy) {
  // A field that has the focus must keep its own selection.
  if (document.activeElement?.matches("textarea, input")) {
    return copy();
  }
  getSelection()?.selectAllChildren(element("mirror", HTMLElement));
  const isCopied = copy();
  getSelection()?.removeAllRanges();
  return isCopied;
}

/** @param {Send} send */
export async function pasteLink(send) {
  try {
    send({ type: "OpenLink", link: await navigator.clipboard.readText() });
  } catch {
    send({ type: "Tell", notice: { about: "NotPasted" } });
  }
}
