// A real text field that has the text and the selection of one of the app's.
//
// The app does the editing, and the field follows. But input methods, dead keys and on-screen
// keyboards only write into the field, so each change that they make is passed on as keys.

import { undoPress, wholePress } from "./keys.js";

/** In UTF-16 units. A browser is slow to change a longer text, so that waits for a pause in the typing. */
const MAX_PROMPT_LENGTH = 5000;
const MAX_TYPED_LENGTH = 200;
/** In milliseconds. */
const TYPING_PAUSE = 300;
const FIELD_ATTRIBUTES = { autocapitalize: "off", autocomplete: "off", autocorrect: "off", spellcheck: "false", wrap: "off" };

/** @typedef {{ text: string, anchor: number, caret: number }} FieldState */

export class MirroredField {
  #field;
  #app;
  /** @type {FieldState} What the app has. */
  #wanted = { text: "", anchor: 0, caret: 0 };
  /** @type {FieldState} What the element had when it was last set, or last passed on. */
  #known = { text: "", anchor: 0, caret: 0 };
  #isComposing = false;
  /** While this is true, the element's events come from our own change. */
  #isReplacing = false;
  /** @type {Pair | null} Where the app draws the caret. */
  #caretPlace = null;
  #timer = 0;

  /**
   * @param {HTMLTextAreaElement | HTMLInputElement} field
   * @param {AppLink} app
   */
  constructor(field, app) {
    this.#field = field;
    this.#app = app;
    for (const [name, value] of Object.entries(FIELD_ATTRIBUTES)) {
      field.setAttribute(name, value);
    }
    field.addEventListener("beforeinput", (event) => this.#isReplacing || this.#prepareFor(/** @type {InputEvent} */ (event)));
    field.addEventListener("input", () => this.#isReplacing || this.#passOnChange());
    field.addEventListener("compositionstart", () => {
      this.passOnSelection();
      this.#setComposing(true);
    });
    field.addEventListener("compositionend", () => {
      this.endComposing();
      app.settle();
      this.catchUp();
    });
    field.addEventListener("blur", () => this.endComposing());
  }

  /** @param {FieldChange} change */
  takeChange(change) {
    if (change.type === "Select") {
      this.#wanted = { ...this.#wanted, anchor: change.anchor, caret: change.caret };
    } else {
      const { text } = this.#wanted;
      // A field would drop a carriage return, and every later offset would be out.
      const added = change.text.replaceAll("\r", " ");
      this.#wanted = { ...this.#wanted, text: text.slice(0, change.start) + added + text.slice(change.end) };
    }
  }

  /** @param {Pair | null} place */
  noteCaret(place) {
    this.#caretPlace = place;
  }

  /** Gives the element what the app has, now or soon. */
  catchUp() {
    clearTimeout(this.#timer);
    const { text } = this.#wanted;
    if (text.length > MAX_PROMPT_LENGTH && text !== this.#known.text) {
      this.#timer = setTimeout(() => this.showNow(), TYPING_PAUSE);
    } else {
      this.showNow();
    }
  }

  showNow() {
    clearTimeout(this.#timer);
    // Any change would end the word that is being composed.
    if (this.#isComposing) {
      return;
    }
    const { text, anchor, caret } = this.#wanted;
    if (text !== this.#known.text) {
      // A reader may speak what is replaced, so that is no more than what differs.
      const { start, oldEnd, newEnd } = differenceOf(this.#known.text, text);
      this.#replace(start, oldEnd, text.slice(start, newEnd));
    }
    const now = this.#selection();
    if (now.anchor !== anchor || now.caret !== caret) {
      const direction = caret < anchor ? "backward" : "forward";
      this.#field.setSelectionRange(Math.min(anchor, caret), Math.max(anchor, caret), direction);
    }
    this.#known = { text: this.#field.value, ...this.#selection() };
  }

  /**
   * @param {number} start
   * @param {number} end
   * @param {string} text
   */
  #replace(start, end, text) {
    // As typing, a change has only its own line laid out again, and a reader echoes it.
    const isLikeTyping = end - start + text.length <= MAX_TYPED_LENGTH;
    if (isLikeTyping && document.activeElement === this.#field && !this.#field.readOnly) {
      this.#field.setSelectionRange(start, end);
      this.#isReplacing = true;
      const isDone = document.execCommand(text ? "insertText" : "delete", false, text);
      this.#isReplacing = false;
      if (isDone) {
        return;
      }
    }
    this.#field.setRangeText(text, start, end);
  }

  /** A screen reader can move the caret, and so can a slide along Android's space bar. */
  passOnSelection() {
    const { anchor, caret } = this.#selection();
    if (!this.#isComposing && (anchor !== this.#known.anchor || caret !== this.#known.caret)) {
      this.#select(anchor, caret);
    }
  }

  /** The caret may be about to move, and a word that is being composed must not follow it. */
  endComposing() {
    this.#setComposing(false);
  }

  /**
   * An input method puts its list beside the field's caret. So the field shrinks to where the app's is.
   * @param {boolean} isComposing
   */
  #setComposing(isComposing) {
    this.#isComposing = isComposing;
    const place = isComposing ? this.#caretPlace : null;
    this.#field.classList.toggle("at-caret", place !== null);
    if (place) {
      this.#field.style.setProperty("--caret-x", `${place[0] / devicePixelRatio}px`);
      this.#field.style.setProperty("--caret-y", `${place[1] / devicePixelRatio}px`);
    }
  }

  /** @param {InputEvent} event */
  #prepareFor(event) {
    if (event.inputType.startsWith("history")) {
      // Undo from a menu, or by shaking a phone. The steps are the app's.
      event.preventDefault();
      undoPress(event.inputType === "historyRedo").forEach(this.#app.give);
    } else {
      this.passOnSelection();
    }
  }

  #selection() {
    const [start, end] = [this.#field.selectionStart ?? 0, this.#field.selectionEnd ?? 0];
    const isBackward = this.#field.selectionDirection === "backward";
    return isBackward ? { anchor: end, caret: start } : { anchor: start, caret: end };
  }

  /**
   * @param {number} anchor
   * @param {number} caret
   */
  #select(anchor, caret) {
    this.#known = { ...this.#known, anchor, caret };
    this.#app.request({ action: "Select", id: this.#field.id, anchor, caret });
  }

  /** A word that is being composed shows as it grows, and is typed again when it changes. */
  #passOnChange() {
    const [before, after] = [this.#known.text, this.#field.value];
    let [from, to] = [this.#known.anchor, this.#known.caret].sort((one, other) => one - other);
    const isAtCaret = after.endsWith(before.slice(to));
    if (!isAtCaret) {
      ({ start: from, oldEnd: to } = differenceOf(before, after));
    }
    const typedEnd = after.length - (before.length - to);
    const start = commonStart(before.slice(0, from), after.slice(0, typedEnd));
    const added = after.slice(start, typedEnd);
    this.#known = { text: after, anchor: typedEnd, caret: typedEnd };
    if (!isAtCaret) {
      this.#app.request({ action: "Select", id: this.#field.id, anchor: from, caret: to });
    }

    // These count back from the app's caret, since the app may have moved the text, as it does to indent.
    const erased = Array.from(before.slice(start, from)).length;
    const mustEraseSelection = from < to && (erased > 0 || !added);
    for (let left = erased + Number(mustEraseSelection); left > 0; left--) {
      wholePress("Backspace").forEach(this.#app.give);
    }
    inputsToType(added).forEach(this.#app.give);
  }
}

/**
 * @param {string} text
 * @returns {UserInput[]}
 */
function inputsToType(text) {
  if (text === "\n") {
    return wholePress("Enter");
  }
  // Several lines are from a keyboard's own clipboard. Enter would indent each of them again.
  return text ? [{ type: text.includes("\n") ? "Paste" : "Text", text }] : [];
}

/**
 * Where two texts start to differ, and where each stops. None of those is inside a character.
 * @param {string} old
 * @param {string} fresh
 */
function differenceOf(old, fresh) {
  const start = commonStart(old, fresh);
  let [oldEnd, newEnd] = [old.length, fresh.length];
  while (oldEnd > start && newEnd > start && old[oldEnd - 1] === fresh[newEnd - 1]) {
    oldEnd--;
    newEnd--;
  }
  const rest = Number(isInsideCharacter(old, oldEnd));
  return { start, oldEnd: oldEnd + rest, newEnd: newEnd + rest };
}

/**
 * @param {string} one
 * @param {string} other
 */
function commonStart(one, other) {
  const most = Math.min(one.length, other.length);
  let length = 0;
  while (length < most && one[length] === other[length]) {
    length++;
  }
  return length - Number(isInsideCharacter(one, length));
}

/**
 * @param {string} text
 * @param {number} offset
 */
function isInsideCharacter(text, offset) {
  return (text.codePointAt(offset - 1) ?? 0) > 0xffff;
}
