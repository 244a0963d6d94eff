// The keyboard. Dead keys, input methods and on-screen keyboards only write into a real text
// field, so a hidden one has the focus, and each change to it is passed on as keys.

import { element } from "./document.js";
import { inputsForPress, isShortcut, keyInput, wholePress } from "./keys.js";

/** An on-screen Backspace says nothing unless it has something to delete. */
const PADDING = "    ";

export class Typing {
  #field = element("typing", HTMLTextAreaElement);
  /** The field's text as the app has heard it. */
  #heard = PADDING;
  #give;

  /**
   * @param {(input: UserInput) => void} give
   * @param {() => void} settle Has the app act on its input now.
   */
  constructor(give, settle) {
    this.#give = give;
    addEventListener("keydown", (event) => {
      const inputs = inputsForPress(event);
      if (inputs.length === 0) {
        return;
      }
      event.preventDefault();
      inputs.forEach(give);
      // A turn or a save should not wait for a frame, nor what is typed next for the field.
      if (!event.repeat && (this.#field.readOnly || isShortcut(event))) {
        settle();
      }
    });
    addEventListener("keyup", (event) => give(keyInput(event, false)));
    addEventListener("paste", (event) => {
      event.preventDefault();
      const text = event.clipboardData?.getData("text/plain");
      if (text) {
        give({ type: "Paste", text });
      }
    });
    this.#field.addEventListener("input", (event) => {
      this.#passOnChange();
      if (!(event instanceof InputEvent && event.isComposing)) {
        this.startAfresh();
      }
    });
    this.#field.addEventListener("compositionend", () => {
      this.#passOnChange();
      this.startAfresh();
    });
    // A slide along Android's space bar moves the caret, and changes are only understood at the end.
    document.addEventListener("selectionchange", () => {
      const { selectionStart, selectionEnd, value } = this.#field;
      if (selectionStart === selectionEnd && selectionEnd !== value.length) {
        this.#field.setSelectionRange(value.length, value.length);
      }
    });
    this.startAfresh();
    this.focus();
  }

  /** A word that is being composed shows as it grows, and is typed again when it changes. */
  #passOnChange() {
    const before = Array.from(this.#heard);
    const after = Array.from(this.#field.value);
    let same = 0;
    while (same < before.length && before[same] === after[same]) {
      same++;
    }
    this.#heard = this.#field.value;
    for (let left = before.length; left > same; left--) {
      wholePress("Backspace").forEach(this.#give);
    }
    const added = after.slice(same).join("");
    if (added === "\n") {
      wholePress("Enter").forEach(this.#give);
    } else if (added.includes("\n")) {
      // A keyboard's own clipboard. Enter would indent each line again.
      this.#give({ type: "Paste", text: added });
    } else if (added) {
      this.#give({ type: "Text", text: added });
    }
  }

  /** Ends any word that is being composed, since the caret may be about to move. */
  startAfresh() {
    this.#heard = PADDING;
    this.#field.value = PADDING;
    this.#field.setSelectionRange(PADDING.length, PADDING.length);
  }

  /** In answer to a tap, this brings up the on-screen keyboard if the app is taking text. */
  focus() {
    this.#field.focus({ preventScroll: true });
  }

  /** @param {Outside} outside */
  follow({ isTyping, caret }) {
    // A field that is read-only has no input method to swallow the keys that steer.
    if (this.#field.readOnly === isTyping) {
      this.#field.blur();
      this.#field.readOnly = !isTyping;
      this.startAfresh();
      this.focus();
    }
    if (caret) {
      this.#field.style.left = `${caret[0] / devicePixelRatio}px`;
      this.#field.style.top = `${caret[1] / devicePixelRatio}px`;
    }
  }
}
