// Decides whether a key is the app's or the browser's.

const IS_APPLE = /Mac|iPhone|iPad/.test(navigator.platform);
/** With Ctrl or Cmd: tabs, windows, reloading and the address bar. V comes back as a paste. */
const BROWSER_SHORTCUTS = /^([ijlnpqrtvw1-9]|Tab|PageUp|PageDown)$/;
const BROWSER_KEYS = /^(F5|F6|F11|F12|Insert|Dead|Process|Unidentified)$/;
const MODIFIER_KEYS = /^(Shift|Control|Alt|AltGraph|Meta)$/;
const NAMED_KEYS = /^[A-Z][A-Za-z0-9]+$/;
/** What every browser gives as the code of a key that an input method has taken. */
const INPUT_METHOD_CODE = 229;

/**
 * What a press means to the app. With nothing, the browser is left to act on it.
 * @param {KeyboardEvent} event
 * @returns {UserInput[]}
 */
export function inputsForPress(event) {
  if (event.isComposing || event.keyCode === INPUT_METHOD_CODE || BROWSER_KEYS.test(event.key)) {
    return [];
  }
  const press = keyInput(event, true);
  if (MODIFIER_KEYS.test(event.key)) {
    return [press];
  }
  if (isShortcut(event)) {
    return inputsForShortcut(event, press);
  }
  // On a Mac, Alt types characters. Elsewhere it opens the browser's menus.
  if (event.altKey && !isAltGr(event) && !IS_APPLE) {
    return [];
  }
  return NAMED_KEYS.test(event.key) ? [press] : [press, { type: "Text", text: event.key }];
}

/**
 * @param {KeyboardEvent} event
 * @param {UserInput} press
 * @returns {UserInput[]}
 */
function inputsForShortcut(event, press) {
  const name = shortcutName(event);
  if (BROWSER_SHORTCUTS.test(name) || (event.metaKey && !IS_APPLE)) {
    return [];
  }
  switch (name) {
    case "c":
      return event.shiftKey ? [] : [{ type: "Copy" }];
    case "x":
      return [{ type: "Cut" }];
    default:
      return [press];
  }
}

/**
 * A key of another alphabet goes by the Latin letter in its place.
 * @param {KeyboardEvent} event
 */
function shortcutName({ key, code }) {
  if (NAMED_KEYS.test(key)) {
    return key;
  }
  return (/\p{ASCII}/u.test(key) ? key : code.replace("Key", "")).toLowerCase();
}

/** @param {KeyboardEvent} event */
export function isShortcut(event) {
  return (event.ctrlKey || event.metaKey) && !isAltGr(event);
}

/**
 * Windows reports it as Ctrl with Alt.
 * @param {KeyboardEvent} event
 */
function isAltGr(event) {
  return event.ctrlKey && event.altKey;
}

/**
 * @param {KeyboardEvent} event
 * @param {boolean} isDown
 * @returns {UserInput}
 */
export function keyInput(event, isDown) {
  const held = {
    shift: event.shiftKey,
    ctrl: event.ctrlKey,
    alt: event.altKey,
    command: IS_APPLE ? event.metaKey : event.ctrlKey,
  };
  return { type: "Key", key: event.key, code: event.code, isDown, held };
}

/**
 * A press and its end, with no other key held.
 * @param {string} key
 * @returns {UserInput[]}
 */
export function wholePress(key) {
  const held = { shift: false, ctrl: false, alt: false, command: false };
  return [true, false].map((isDown) => ({ type: "Key", key, code: key, isDown, held }));
}

/**
 * @param {boolean} isRedo
 * @returns {UserInput[]}
 */
export function undoPress(isRedo) {
  const held = { shift: isRedo, ctrl: !IS_APPLE, alt: false, command: true };
  const [, release] = wholePress("z");
  return [{ type: "Key", key: "z", code: "z", isDown: true, held }, release];
}
