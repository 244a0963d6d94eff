// When to draw: once after anything happens, and after that only when the app asks to.

export class Frames {
  #draw;
  #isRequested = false;
  #timer = 0;

  /** @param {() => void} draw */
  constructor(draw) {
    this.#draw = draw;
  }

  request() {
    if (!this.#isRequested) {
      this.#isRequested = true;
      requestAnimationFrame(() => {
        this.#isRequested = false;
        this.#draw();
      });
    }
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
