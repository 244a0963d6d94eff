// What is round the picture: its size, the title, the cursor, full screen and the language.

import { element } from "./document.js";
import { pageWords } from "./words.js";

export class Surround {
  canvas = element("canvas", HTMLCanvasElement);
  #main = element("main", HTMLElement);
  #language = "";
  #wantsFullScreen = false;
  #switchFullScreen;

  /**
   * @param {() => void} redraw
   * @param {() => void} switchFullScreen Has the app change its mind.
   */
  constructor(redraw, switchFullScreen) {
    this.#switchFullScreen = switchFullScreen;
    addEventListener("resize", redraw);
    // When a phone is turned, the new size comes only after the event.
    new ResizeObserver(redraw).observe(document.documentElement);
    visualViewport?.addEventListener("resize", redraw);
    visualViewport?.addEventListener("scroll", redraw);
    document.addEventListener("fullscreenchange", () => this.#tellAppOfFullScreen());
  }

  /**
   * Fits the canvas to what an on-screen keyboard leaves, and returns its size in pixels.
   * @returns {Pair}
   */
  fit() {
    if (visualViewport?.scale === 1) {
      this.#main.style.top = `${visualViewport.offsetTop}px`;
      this.#main.style.height = `${visualViewport.height}px`;
    }
    const box = this.canvas.getBoundingClientRect();
    const width = Math.max(Math.round(box.width * devicePixelRatio), 1);
    const height = Math.max(Math.round(box.height * devicePixelRatio), 1);
    if (this.canvas.width !== width || this.canvas.height !== height) {
      this.canvas.width = width;
      this.canvas.height = height;
    }
    return [width, height];
  }

  /** @param {Outside} outside */
  follow({ title, language, cursor, isFullScreen }) {
    const wholeTitle = title ? `${title} - Moonsnake` : "Moonsnake";
    if (document.title !== wholeTitle) {
      document.title = wholeTitle;
    }
    if (this.#language !== language) {
      this.#setLanguage(language);
    }
    this.canvas.style.cursor = cursor;
    if (this.#wantsFullScreen !== isFullScreen) {
      this.#wantsFullScreen = isFullScreen;
      this.#setFullScreen().catch(() => this.#tellAppOfFullScreen());
    }
  }

  /** @param {string} language */
  #setLanguage(language) {
    this.#language = language;
    document.documentElement.lang = language;
    const game = element("game", HTMLElement);
    game.setAttribute("aria-label", pageWords("page-game"));
    game.setAttribute("aria-description", pageWords("page-game-keys"));
    element("speech", HTMLElement).setAttribute("aria-label", pageWords("page-speech"));
  }

  async #setFullScreen() {
    if (this.#wantsFullScreen) {
      await document.documentElement.requestFullscreen();
    } else if (document.fullscreenElement) {
      await document.exitFullscreen();
    }
  }

  /** The browser may refuse full screen, and it leaves full screen on Esc. */
  #tellAppOfFullScreen() {
    if (this.#wantsFullScreen !== Boolean(document.fullscreenElement)) {
      this.#switchFullScreen();
    }
  }
}
