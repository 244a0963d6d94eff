// The page's few elements, and the data that is packed into it.

const BYTES_AT_ONCE = 256 * 1024;
const FIRST_DIGIT = "(".charCodeAt(0);
const AVOIDED_DIGIT = "<".charCodeAt(0);
const STAND_IN = "!".charCodeAt(0);

/** A part of the page is missing, as it is when a download stops early. */
export class IncompletePage extends Error {}

/**
 * @template {HTMLElement} Kind
 * @param {string} id
 * @param {new () => Kind} kind
 */
export function element(id, kind) {
  const found = document.getElementById(id);
  if (!(found instanceof kind)) {
    throw new IncompletePage(`#${id}`);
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
 * Undoes gzip and pack.pl, a piece at a time so that a game can go on meanwhile.
 * @param {string} id
 * @param {string} type
 */
export function unpack(id, type) {
  const { text, dataset } = element(id, HTMLScriptElement);
  const length = Number(dataset.bytes);
  let done = 0;
  const pieces = new ReadableStream({
    pull(stream) {
      const count = Math.min(BYTES_AT_ONCE, length - done);
      stream.enqueue(fromBase85(text, (done / 4) * 5, count));
      done += count;
      if (done === length) {
        stream.close();
      }
    },
  });
  const unzipped = pieces.pipeThrough(new DecompressionStream("gzip"));
  return new Response(unzipped, { headers: { "Content-Type": type } });
}

/**
 * @param {string} text
 * @param {number} start
 * @param {number} count How many bytes to make.
 */
function fromBase85(text, start, count) {
  const numbers = new DataView(new ArrayBuffer(Math.ceil(count / 4) * 4));
  let place = start;
  for (let offset = 0; offset < count; offset += 4) {
    let number = 0;
    for (let digit = 0; digit < 5; digit++) {
      const code = text.charCodeAt(place++);
      number = number * 85 + (code === STAND_IN ? AVOIDED_DIGIT : code) - FIRST_DIGIT;
    }
    numbers.setUint32(offset, number);
  }
  return new Uint8Array(numbers.buffer, 0, count);
}

/**
 * Covers the page with a sentence. An empty one takes the cover away.
 * @param {string} sentence
 */
export function showNotice(sentence) {
  const notice = element("notice", HTMLElement);
  // A screen reader would say the same words again if they were set again.
  if (notice.textContent !== sentence) {
    notice.textContent = sentence;
  }
}

/** Whether another page, such as a school's platform, has this one inside it. */
export function isInFrame() {
  return window.self !== window.top;
}
