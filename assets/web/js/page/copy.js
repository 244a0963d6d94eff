// A copy of this page that opens on a game.

import { element, wholeDocument } from "./document.js";

const GAME_TAG = "meta[name=moonsnake-game]";

/** Make it before anything on the page has changed. */
export class PageCopier {
  #head = /** @type {HTMLElement} */ (document.head.cloneNode(true));
  #main = element("main", HTMLElement).outerHTML;

  /** The game that this page was saved with, as a link. */
  static ownGame() {
    const code = document.querySelector(GAME_TAG)?.getAttribute("content");
    return code ? `#game=${code}` : null;
  }

  /** @param {string} tag Made by the app, with nothing in it but base64url. */
  async copyWith(tag) {
    await wholeDocument();
    this.#head.querySelector(GAME_TAG)?.remove();
    // The character set has to come within the first kilobyte.
    const [charset, ...rest] = Array.from(this.#head.children, (child) => child.outerHTML);
    const ids = ["words", "worker", "module", "script", "licences"];
    const scripts = ids.map((id) => element(id, HTMLScriptElement).outerHTML);
    const head = ["<head>", charset, tag, ...rest, "</head>"];
    const body = ["<body>", this.#main, ...scripts, "</body>"];
    return ["<!doctype html>", '<html lang="en">', ...head, ...body, "</html>"].join("\n");
  }
}
