// The page's few elements, and the data that is packed into it.

const UNPACKED_AT_ONCE = 256 * 1024;

/**
 * @template {HTMLElement} Kind
 * @param {string} id
 * @param {new () => Kind} kind
 */
export function element(id, kind) {
  const found = document.getElementById(id);
  if (!(found instanceof kind)) {
    throw new Error("This file is incomplete. Download it again.");
  }
  return found;
}

/** The script runs before the browser has read what follows it. */
export async function wholeDocument() {
  if (document.readyState === "loading") {
    await new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));
  }
}

/**
 * Undoes `packed` in the build script, a piece at a time so that a game can go on meanwhile.
 * @param {string} id
 * @param {string} type
 */
export function unpack(id, type) {
  const text = element(id, HTMLScriptElement).text;
  let start = 0;
  const pieces = new ReadableStream({
    pull(stream) {
      const characters = atob(text.slice(start, start + UNPACKED_AT_ONCE));
      const bytes = new Uint8Array(characters.length);
      for (let index = 0; index < bytes.length; index++) {
        bytes[index] = characters.charCodeAt(index);
      }
      stream.enqueue(bytes);
      start += UNPACKED_AT_ONCE;
      if (start >= text.length) {
        stream.close();
      }
    },
  });
  const unzipped = pieces.pipeThrough(new DecompressionStream("gzip"));
  return new Response(unzipped, { headers: { "Content-Type": type } });
}

/**
 * Covers the page with a sentence. An empty one takes the cover away.
 * @param {string} sentence
 */
export function showNotice(sentence) {
  setText(element("notice", HTMLElement), sentence);
}

/**
 * A screen reader would say the same words again if they were set again.
 * @param {HTMLElement} target
 * @param {string} text
 */
export function setText(target, text) {
  if (target.textContent !== text) {
    target.textContent = text;
  }
}
