// The app's controls as unseen elements over the canvas, for a screen reader. src/web/mirror works
// out what they are, and this keeps the document and its focus in step.

import { element, isInFrame } from "./document.js";
import { MirroredField } from "./field.js";

/** It holds the other elements. As a place for the focus, it means the game. */
const ROOT_ID = "0";

export class Mirror {
  #root = element("mirror", HTMLElement);
  #game = element("game", HTMLElement);
  /** @type {Map<string, HTMLElement>} */
  #elements = new Map([[ROOT_ID, this.#root]]);
  /** @type {WeakMap<EventTarget, MirroredField>} */
  #fields = new WeakMap();
  /** @type {Set<MirroredField>} Those whose elements may differ from the app's fields. */
  #changedFields = new Set();
  /** Where the app has the focus. */
  #focusId = ROOT_ID;
  #shouldMoveFocus = false;
  #app;

  /** @param {AppLink} app */
  constructor(app) {
    this.#app = app;
    this.#game.focus();
    addEventListener("focusin", ({ target }) => this.#noteFocus(target));
    // The pointer goes through to the canvas, so a click here is a screen reader's.
    this.#root.addEventListener("click", ({ target }) => {
      if (target instanceof HTMLDivElement) {
        app.request({ action: "Click", id: target.id });
      }
    });
    this.#root.addEventListener("input", ({ target }) => {
      const field = target && this.#fields.get(target);
      if (field) {
        // The app may refuse what has been typed, and then it has no change to tell of.
        this.#changedFields.add(field);
      } else if (target instanceof HTMLInputElement) {
        app.request({ action: "SetValue", id: target.id, value: target.valueAsNumber });
      }
    });
    document.addEventListener("selectionchange", () => this.focusedField()?.passOnSelection());
  }

  focusedField() {
    return document.activeElement ? this.#fields.get(document.activeElement) : undefined;
  }

  /** In answer to a tap, this brings up the on-screen keyboard if the app is taking text. */
  takeFocus() {
    this.#focusTarget().focus({ preventScroll: true });
  }

  /** @param {MirrorChanges} changes */
  apply({ removed, elements, places, fields, focus }) {
    const hadFocus = this.#root.contains(document.activeElement);
    for (const id of removed) {
      this.#elements.get(id)?.remove();
      this.#elements.delete(id);
    }
    for (const [id, description] of elements) {
      this.#describe(id, description);
    }
    for (const [id, place] of places) {
      const [left, top, width, height] = place.map((length) => `${length / devicePixelRatio}px`);
      Object.assign(this.#withId(id).style, { left, top, width, height });
    }
    for (const [id, change] of fields) {
      const field = /** @type {MirroredField} */ (this.#fields.get(this.#withId(id)));
      field.takeChange(change);
      this.#changedFields.add(field);
    }
    this.#focusId = focus ?? this.#focusId;
    // An element loses the focus when it is moved or replaced.
    const hasLostFocus = hadFocus && !this.#root.contains(document.activeElement);
    this.#shouldMoveFocus ||= focus !== null || hasLostFocus;
  }

  /** @param {Outside} outside */
  follow({ hasInputWaiting, caret }) {
    // Until then the app's text is behind what has been typed.
    if (!hasInputWaiting) {
      this.#changedFields.forEach((field) => field.catchUp());
      this.#changedFields.clear();
    }
    if (this.#shouldMoveFocus) {
      this.#shouldMoveFocus = false;
      this.#moveFocus();
    }
    this.focusedField()?.noteCaret(caret);
  }

  #moveFocus() {
    const target = this.#focusTarget();
    // An open dialog is all that the mirror has, and the game is behind it too.
    this.#game.hidden = target !== this.#game && !this.#root.querySelector(":scope > :not([role$=dialog])");
    // A frame must not take the focus from the page around it.
    if (document.hasFocus() || !isInFrame()) {
      this.#fields.get(target)?.showNow();
      target.focus({ preventScroll: true });
    }
  }

  #focusTarget() {
    return this.#focusId === ROOT_ID ? this.#game : this.#withId(this.#focusId);
  }

  /** @param {EventTarget | null} target */
  #noteFocus(target) {
    if (target instanceof HTMLElement && target !== this.#focusTarget()) {
      const id = target === this.#game ? ROOT_ID : target.id;
      if (this.#elements.has(id)) {
        this.#app.request({ action: "Focus", id });
      }
    }
  }

  /** @param {string} id */
  #withId(id) {
    return /** @type {HTMLElement} */ (this.#elements.get(id));
  }

  /**
   * @param {string} id
   * @param {ElementDescription} description
   */
  #describe(id, { tag, attributes, text, children }) {
    const wanted = new Map(attributes);
    let target = this.#elements.get(id);
    if (target?.localName !== tag) {
      const fresh = this.#create(id, tag, wanted.get("type"));
      target?.replaceWith(fresh);
      target = fresh;
    }
    setAttributes(target, wanted);
    if (target instanceof HTMLDivElement) {
      setContents(target, text, children.map((child) => this.#withId(child)));
    } else if (target instanceof HTMLInputElement && target.type === "range") {
      // Once a reader has set it, the attribute no longer does.
      target.value = target.defaultValue;
    }
  }

  /**
   * @param {string} id
   * @param {ElementDescription["tag"]} tag
   * @param {string | undefined} type
   */
  #create(id, tag, type) {
    const fresh = document.createElement(tag);
    fresh.id = id;
    this.#elements.set(id, fresh);
    if (!(fresh instanceof HTMLDivElement) && type !== "range") {
      this.#fields.set(fresh, new MirroredField(fresh, this.#app));
    }
    return fresh;
  }
}

/** @type {WeakMap<HTMLElement, Map<string, string>>} The attributes that the app has given each element. */
const givenAttributes = new WeakMap();

/**
 * @param {HTMLElement} target
 * @param {Map<string, string>} wanted
 */
function setAttributes(target, wanted) {
  const given = givenAttributes.get(target) ?? new Map();
  for (const name of given.keys()) {
    if (!wanted.has(name)) {
      target.removeAttribute(name);
    }
  }
  for (const [name, value] of wanted) {
    if (given.get(name) !== value) {
      target.setAttribute(name, value);
    }
  }
  givenAttributes.set(target, wanted);
}

/**
 * Leaves alone whatever is already in its place, since a reader loses its own in what is replaced.
 * @param {HTMLElement} target
 * @param {string} text
 * @param {HTMLElement[]} children
 */
function setContents(target, text, children) {
  const words = target.firstChild instanceof Text ? target.firstChild : new Text();
  if (words.data !== text) {
    words.data = text;
  }
  /** @type {Set<ChildNode>} */
  const wanted = new Set(text ? [words, ...children] : children);
  for (const child of Array.from(target.childNodes)) {
    if (!wanted.has(child)) {
      child.remove();
    }
  }
  let next = target.firstChild;
  for (const child of wanted) {
    if (child === next) {
      next = child.nextSibling;
    } else {
      target.insertBefore(child, next);
    }
  }
}
