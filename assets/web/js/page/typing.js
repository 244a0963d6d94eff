// The keyboard. The keys are the app's whichever element has the focus, but for Tab.

import { inputsForPress, isShortcut, keyInput } from "./keys.js";
/** @import { Mirror } from "./mirror.js" */

/** A screen reader looks for the caret as soon as one of these is pressed. */
const CARET_KEYS = /^(Arrow|Home$|End$|Page)/;
/** The code, Paint's canvas and the editors of values have their own use for Tab. */
const TAB_USERS = "#mirror :is(textarea:read-write, [role=application], [role=spinbutton], [role=slider], [role=listbox], [role=option])";

export class Typing {
  #mirror;
  #app;
  #rulesTakeTab = false;
  /** Whether Tab has brought the focus here, and nothing else has been done since. */
  #isPassingThrough = false;

  /**
   * @param {Mirror} mirror
   * @param {AppLink} app
   */
  constructor(mirror, app) {
    this.#mirror = mirror;
    this.#app = app;
    addEventListener("keydown", (event) => this.#press(event));
    addEventListener("pointerdown", () => (this.#isPassingThrough = false));
    addEventListener("keyup", (event) => app.give(keyInput(event, false)));
    addEventListener("paste", (event) => {
      event.preventDefault();
      mirror.focusedField()?.passOnSelection();
      const text = event.clipboardData?.getData("text/plain");
      if (text) {
        app.give({ type: "Paste", text });
      }
    });
  }

  /** @param {Outside} outside */
  follow({ rulesTakeTab }) {
    this.#rulesTakeTab = rulesTakeTab;
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    if (event.key !== "Shift") {
      this.#isPassingThrough = event.key === "Tab" && this.#isTabForBrowser(event);
    }
    const inputs = inputsForPress(event);
    if (inputs.length === 0 || (event.key === "Tab" && this.#isPassingThrough)) {
      return;
    }
    event.preventDefault();
    const field = this.#mirror.focusedField();
    field?.passOnSelection();
    if (field && CARET_KEYS.test(event.key)) {
      // src/web/mirror/lines.rs needs such a key to have a frame of its own.
      this.#app.finishInput();
      inputs.forEach(this.#app.give);
      this.#app.settle();
      field.showNow();
      return;
    }
    inputs.forEach(this.#app.give);
    // A turn or a save should not wait for a frame, nor what is typed next for the field.
    if (!event.repeat && (!field || isShortcut(event) || event.key === "Escape")) {
      this.#app.settle();
    }
  }

  /**
   * The browser goes through the controls in reading order, and then out of the page.
   * @param {KeyboardEvent} event
   */
  #isTabForBrowser(event) {
    this.#app.finishInput();
    const isOnGame = document.activeElement?.id === "game";
    const isForRules = isOnGame && this.#rulesTakeTab && !event.shiftKey;
    const isForControl = document.activeElement?.matches(TAB_USERS) && !this.#isPassingThrough;
    return !isForRules && !isForControl;
  }
}
