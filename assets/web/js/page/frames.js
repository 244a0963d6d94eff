// When to draw: once after anything happens, and after that only when the app asks to.

/** In milliseconds. The engine usually needs one. */
const MAX_HOLD = 30;

export class Frames {
  #draw;
  #isRequested = false;
  #timer = 0;
  /** A timer, while frames wait for the engine. */
  #hold = 0;

  /** @param {() => void} draw */
  constructor(draw) {
    this.#draw = draw;
  }

  request() {
    if (!this.#isRequested && !this.#hold) {
      this.#isRequested = true;
      requestAnimationFrame(() => {
        this.#isRequested = false;
        if (!this.#hold) {
          this.#draw();
        }
      });
    }
  }

  /** A browser draws before it takes messages, so frames would keep the answer to a key waiting. */
  holdForAnswer() {
    this.#hold ||= setTimeout(() => this.release(), MAX_HOLD);
  }

  release() {
    clearTimeout(this.#hold);
    this.#hold = 0;
    this.request();
  }

  /**
   * Takes the place of the wish that the frame before had.
   * @param {Outside} outside
   */
  follow({ hasInputWaiting, nextFrame }) {
    clearTimeout(this.#timer);
    if (hasInputWaiting || nextFrame === 0) {
      this.request();
    } else if (nextFrame !== null) {
      this.#timer = setTimeout(() => this.request(), nextFrame);
    }
  }
}
