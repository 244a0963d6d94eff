// The mouse, the wheel and fingers.

/** @import { Mirror } from "./mirror.js" */

const BUTTONS = ["Primary", "Middle", "Secondary"];
/** In CSS pixels, for a wheel that counts in pixels, in lines or in pages. */
const WHEEL_UNITS = [1, 20, 400];
/** A finger that moves further than this, in CSS pixels, is not tapping. */
const MAX_TAP = 10;

/**
 * @param {HTMLCanvasElement} canvas
 * @param {Mirror} mirror
 * @param {AppLink} app
 */
export function listenToPointers(canvas, mirror, { give, settle }) {
  let landing = { x: 0, y: 0 };

  /** @type {(event: PointerEvent) => Pair} */
  const placeOf = (event) => [event.offsetX * devicePixelRatio, event.offsetY * devicePixelRatio];

  /**
   * @param {PointerEvent} event
   * @param {TouchPhase} phase
   */
  const pass = (event, phase) => {
    const place = placeOf(event);
    if (event.pointerType !== "mouse") {
      // A pen also tells of its moves through the air.
      if (phase !== "Move" || event.buttons !== 0) {
        give({ type: "Touch", id: event.pointerId >>> 0, phase, place });
      }
    } else if (phase === "Move") {
      give({ type: "Move", place });
    } else if (event.button in BUTTONS) {
      give({ type: "Button", place, button: BUTTONS[event.button], isDown: phase === "Start" });
    }
  };

  canvas.addEventListener("pointerdown", (event) => {
    // A drag may end outside the page.
    canvas.setPointerCapture(event.pointerId);
    landing = { x: event.clientX, y: event.clientY };
    mirror.focusedField()?.endComposing();
    pass(event, "Start");
  });
  canvas.addEventListener("pointermove", (event) => pass(event, "Move"));
  canvas.addEventListener("pointercancel", (event) => pass(event, "Cancel"));
  canvas.addEventListener("pointerup", (event) => {
    pass(event, "End");
    // A keyboard, the clipboard and the file picker open only from within the user's own event.
    settle();
    const distance = Math.hypot(event.clientX - landing.x, event.clientY - landing.y);
    if (event.pointerType === "mouse" || distance < MAX_TAP) {
      mirror.takeFocus();
    }
  });
  canvas.addEventListener("pointerleave", (event) => {
    if (event.pointerType === "mouse") {
      give({ type: "Leave" });
    }
  });
  canvas.addEventListener("wheel", (event) => {
    event.preventDefault();
    const unit = WHEEL_UNITS[event.deltaMode] * devicePixelRatio;
    give({ type: "Wheel", distance: [event.deltaX * unit, event.deltaY * unit] });
  }, { passive: false });

  // Each of these would take the focus from the mirror.
  for (const kind of ["mousedown", "touchend", "contextmenu"]) {
    canvas.addEventListener(kind, (event) => {
      if (event.cancelable) {
        event.preventDefault();
      }
    });
  }
}
