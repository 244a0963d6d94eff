// What a screen reader says unasked. All of it goes through one live region.

import { element } from "./document.js";

/** The last few stay, so that they can be read again. */
const MAX_SPEECHES = 20;

/**
 * A reader says what is added to the region, so the same words can be said twice.
 * @param {string[]} sentences
 */
export function speak(sentences) {
  const region = element("speech", HTMLElement);
  const speech = document.createElement("p");
  speech.textContent = sentences.join("\n");
  region.append(speech);
  if (region.children.length > MAX_SPEECHES) {
    region.firstElementChild?.remove();
  }
}
