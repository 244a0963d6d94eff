// Draws egui's triangles with WebGL.

import { showNotice } from "./document.js";
import { CannotStart, pageWords } from "./words.js";

const VERTEX_SHADER = `
  uniform vec2 screen;
  attribute vec2 place;
  attribute vec2 texel;
  attribute vec4 color;
  varying vec2 v_texel;
  varying vec4 v_color;
  void main() {
    gl_Position = vec4((2.0 * place / screen - 1.0) * vec2(1.0, -1.0), 0.0, 1.0);
    v_texel = texel;
    v_color = color;
  }`;

const FRAGMENT_SHADER = `
  #ifdef GL_FRAGMENT_PRECISION_HIGH
  precision highp float;
  #else
  precision mediump float;
  #endif
  uniform sampler2D picture;
  varying vec2 v_texel;
  varying vec4 v_color;
  void main() {
    gl_FragColor = v_color * texture2D(picture, v_texel);
  }`;

const VERTEX_BYTES = 20;
const PIXEL_BYTES = 4;
const INDEX_BYTES = 4;

/**
 * The pixels are kept, since a browser may take the graphics card away and give it back empty.
 * @typedef {{ size: Pair, isSmooth: boolean, pixels: Bytes, onCard: WebGLTexture }} Texture
 */

export class Painter {
  #canvas;
  #gl;
  /** @type {WebGLUniformLocation | null} */
  #screen = null;
  /** @type {Map<string, Texture>} */
  #textures = new Map();

  /**
   * @param {HTMLCanvasElement} canvas
   * @param {() => void} redraw
   */
  constructor(canvas, redraw) {
    const gl = canvas.getContext("webgl", { alpha: false, antialias: false, depth: false });
    if (!gl) {
      throw new CannotStart(pageWords("page-needs-webgl"));
    }
    this.#canvas = canvas;
    this.#gl = gl;
    this.maxTextureSide = Number(gl.getParameter(gl.MAX_TEXTURE_SIZE));
    this.#prepare();
    canvas.addEventListener("webglcontextlost", (event) => {
      // Without this, the card is never given back.
      event.preventDefault();
      showNotice(pageWords("page-stopped-drawing"));
    });
    canvas.addEventListener("webglcontextrestored", () => {
      showNotice("");
      this.#prepare();
      redraw();
    });
  }

  #prepare() {
    const gl = this.#gl;
    gl.getExtension("OES_element_index_uint");
    gl.enable(gl.BLEND);
    gl.blendFunc(gl.ONE, gl.ONE_MINUS_SRC_ALPHA);
    gl.bindBuffer(gl.ARRAY_BUFFER, gl.createBuffer());
    gl.bindBuffer(gl.ELEMENT_ARRAY_BUFFER, gl.createBuffer());

    const program = gl.createProgram();
    this.#addShader(program, gl.VERTEX_SHADER, VERTEX_SHADER);
    this.#addShader(program, gl.FRAGMENT_SHADER, FRAGMENT_SHADER);
    const attributes = [
      { name: "place", count: 2, kind: gl.FLOAT, offset: 0 },
      { name: "texel", count: 2, kind: gl.FLOAT, offset: 8 },
      { name: "color", count: 4, kind: gl.UNSIGNED_BYTE, offset: 16 },
    ];
    for (const [slot, { name, count, kind, offset }] of attributes.entries()) {
      gl.bindAttribLocation(program, slot, name);
      gl.enableVertexAttribArray(slot);
      gl.vertexAttribPointer(slot, count, kind, true, VERTEX_BYTES, offset);
    }
    gl.linkProgram(program);
    gl.useProgram(program);
    this.#screen = gl.getUniformLocation(program, "screen");

    for (const texture of this.#textures.values()) {
      texture.onCard = this.#upload(texture.size, texture.isSmooth, texture.pixels);
    }
  }

  /**
   * @param {WebGLProgram} program
   * @param {number} kind
   * @param {string} source
   */
  #addShader(program, kind, source) {
    const gl = this.#gl;
    const shader = /** @type {WebGLShader} */ (gl.createShader(kind));
    gl.shaderSource(shader, source);
    gl.compileShader(shader);
    gl.attachShader(program, shader);
  }

  /**
   * @param {Pair} size
   * @param {boolean} isSmooth
   * @param {Bytes} pixels
   */
  #upload([width, height], isSmooth, pixels) {
    const gl = this.#gl;
    const texture = gl.createTexture();
    const filter = isSmooth ? gl.LINEAR : gl.NEAREST;
    gl.bindTexture(gl.TEXTURE_2D, texture);
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, filter);
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MAG_FILTER, filter);
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_S, gl.CLAMP_TO_EDGE);
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_WRAP_T, gl.CLAMP_TO_EDGE);
    gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA, width, height, 0, gl.RGBA, gl.UNSIGNED_BYTE, pixels);
    return texture;
  }

  /**
   * @param {TextureHeader} header
   * @param {Bytes} pixels
   */
  setTexture({ id, size, corner, isSmooth }, pixels) {
    const old = this.#textures.get(id);
    if (old && corner) {
      this.#patch(old, corner, size, pixels);
    } else {
      this.freeTexture(id);
      const onCard = this.#upload(size, isSmooth, pixels);
      this.#textures.set(id, { size, isSmooth, pixels, onCard });
    }
  }

  /**
   * @param {Texture} texture
   * @param {Pair} corner
   * @param {Pair} size
   * @param {Bytes} pixels
   */
  #patch(texture, [left, top], [width, height], pixels) {
    const gl = this.#gl;
    gl.bindTexture(gl.TEXTURE_2D, texture.onCard);
    gl.texSubImage2D(gl.TEXTURE_2D, 0, left, top, width, height, gl.RGBA, gl.UNSIGNED_BYTE, pixels);
    const rowBytes = width * PIXEL_BYTES;
    for (let row = 0; row < height; row++) {
      const start = ((top + row) * texture.size[0] + left) * PIXEL_BYTES;
      texture.pixels.set(pixels.subarray(row * rowBytes, (row + 1) * rowBytes), start);
    }
  }

  /** @param {string} id */
  freeTexture(id) {
    this.#gl.deleteTexture(this.#textures.get(id)?.onCard ?? null);
    this.#textures.delete(id);
  }

  /** @param {ClearHeader} header */
  clear({ color, pixelsPerPoint }) {
    const gl = this.#gl;
    const { width, height } = this.#canvas;
    gl.viewport(0, 0, width, height);
    gl.uniform2f(this.#screen, width / pixelsPerPoint, height / pixelsPerPoint);
    gl.disable(gl.SCISSOR_TEST);
    gl.clearColor(...color);
    gl.clear(gl.COLOR_BUFFER_BIT);
    gl.enable(gl.SCISSOR_TEST);
  }

  /**
   * @param {MeshHeader} header
   * @param {Bytes} body
   */
  drawMesh({ texture, clip, vertexBytes }, body) {
    const gl = this.#gl;
    const { width, height } = this.#canvas;
    const [left, right] = [clip[0], clip[2]].map((x) => Math.round(Math.min(x, width)));
    const [top, bottom] = [clip[1], clip[3]].map((y) => Math.round(Math.min(y, height)));
    const indices = body.subarray(vertexBytes);
    gl.scissor(left, height - bottom, Math.max(right - left, 0), Math.max(bottom - top, 0));
    gl.bindTexture(gl.TEXTURE_2D, this.#textures.get(texture)?.onCard ?? null);
    gl.bufferData(gl.ARRAY_BUFFER, body.subarray(0, vertexBytes), gl.STREAM_DRAW);
    gl.bufferData(gl.ELEMENT_ARRAY_BUFFER, indices, gl.STREAM_DRAW);
    gl.drawElements(gl.TRIANGLES, indices.length / INDEX_BYTES, gl.UNSIGNED_INT, 0);
  }
}
