// Draws the letters that the built-in fonts lack, with the browser's own.

/** @type {CanvasRenderingContext2D | null} */
let glyphCanvas = null;

/**
 * Writes the text in white from the pen's place. Returns the pixels, and how far the pen has moved.
 * @param {string} text
 * @param {string} language Its tag.
 * @param {string} font As in CSS.
 * @param {Pair} pen
 * @param {Pair} size
 */
export function drawText(text, language, font, pen, [width, height]) {
  glyphCanvas ??= /** @type {CanvasRenderingContext2D} */ (
    document.createElement("canvas").getContext("2d", { willReadFrequently: true })
  );
  // A new size also clears it.
  Object.assign(glyphCanvas.canvas, { width, height, lang: language });
  Object.assign(glyphCanvas, { lang: language, font, fillStyle: "white" });
  glyphCanvas.fillText(text, ...pen);
  const pixels = glyphCanvas.getImageData(0, 0, width, height).data;
  return { pixels, advance: glyphCanvas.measureText(text).width };
}
