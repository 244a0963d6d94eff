// One running copy of the WebAssembly module, on the page or in a Worker.

import { drawText } from "./glyphs.js";

const WASI_BAD_FILE = 8;
const WASI_NOT_SUPPORTED = 52;

/**
 * Returns a function that gives the module a message, and returns those that it posts in answer.
 * If that function throws, this copy is of no more use.
 * @template In, Out
 * @param {WebAssembly.Module} module
 * @param {"page_receive" | "worker_receive"} entrance
 * @param {() => number} milliseconds The page's clock.
 * @returns {Promise<(header: In, body?: Bytes) => Message<Out>[]>}
 */
export async function startModule(module, entrance, milliseconds) {
  const encoder = new TextEncoder();
  const decoder = new TextDecoder();
  /** @type {Message<Out>[]} */
  const answers = [];

  /** @type {(address: number, length: number) => Bytes} */
  const memoryAt = (address, length) => new Uint8Array(rust.memory.buffer, address >>> 0, length);

  /** @type {Record<string, (...numbers: number[]) => unknown>} */
  const host = {
    milliseconds,
    seconds_since_1970: () => Date.now() / 1000,
    seconds_east_of_utc: () => -60 * new Date().getTimezoneOffset(),
    fill_with_random: (address, length) => crypto.getRandomValues(memoryAt(address, length)),
    draw_text(textAddress, textLength, tagAddress, tagLength, size, isMonospace, penX, penY, pixelsAddress, width, height) {
      const text = decoder.decode(memoryAt(textAddress, textLength));
      const language = decoder.decode(memoryAt(tagAddress, tagLength));
      const font = isMonospace ? `${size}px monospace` : `600 ${size}px system-ui, sans-serif`;
      const { pixels, advance } = drawText(text, language, font, [penX, penY], [width, height]);
      memoryAt(pixelsAddress, pixels.length).set(pixels);
      return advance;
    },
    post_message(headerAddress, headerLength, bodyAddress, bodyLength) {
      const header = JSON.parse(decoder.decode(memoryAt(headerAddress, headerLength)));
      if (header.type === "Panic") {
        throw new Error(header.text);
      }
      answers.push({ header, body: memoryAt(bodyAddress, bodyLength).slice() });
    },
  };

  // Lua's C library mentions files and clocks, which the sandbox never lets a script reach.
  const system = new Proxy({}, {
    get: (_, name) => () => (name === "fd_prestat_get" ? WASI_BAD_FILE : WASI_NOT_SUPPORTED),
  });

  const instance = await WebAssembly.instantiate(module, { host, wasi_snapshot_preview1: system });
  const rust = /** @type {ModuleExports} */ (/** @type {unknown} */ (instance.exports));
  rust.prepare();

  return (header, body = new Uint8Array()) => {
    const json = encoder.encode(JSON.stringify(header, wellFormed));
    const length = json.length + body.length;
    const inbox = memoryAt(rust.inbox(length), length);
    inbox.set(json);
    inbox.set(body, json.length);
    rust[entrance](json.length);
    return answers.splice(0);
  };
}

/**
 * JavaScript's text can hold half of a character, and Rust's cannot.
 * @param {string} _key
 * @param {unknown} value
 */
function wellFormed(_key, value) {
  return typeof value === "string" ? value.replace(/\p{Surrogate}/gu, "\ufffd") : value;
}
