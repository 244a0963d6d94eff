// Plays the app's sounds.

const SAMPLES_A_SECOND = 48000;
const MAX_AT_ONCE = 8;
/** In milliseconds. An open sound device keeps a laptop awake. */
const QUIET_BEFORE_CLOSING = 10000;

export class Speaker {
  /** @type {AudioContext | null} */
  #device = null;
  /** @type {AudioNode | null} Sounds that ring together would otherwise crackle. */
  #limiter = null;
  #ringing = 0;
  #closing = 0;

  constructor() {
    // A browser lets sound start only from within the user's own event.
    for (const kind of ["keydown", "pointerup"]) {
      addEventListener(kind, () => this.#open(), { capture: true });
    }
  }

  #open() {
    this.#device ??= new AudioContext();
    const device = this.#device;
    // With no sound card this fails, and the game is silent.
    device.resume().catch(() => {});
    clearTimeout(this.#closing);
    this.#closing = setTimeout(() => this.#closeIfQuiet(device), QUIET_BEFORE_CLOSING);
    return device;
  }

  /** @param {AudioContext} device */
  #closeIfQuiet(device) {
    if (this.#ringing > 0) {
      this.#closing = setTimeout(() => this.#closeIfQuiet(device), QUIET_BEFORE_CLOSING);
    } else {
      device.suspend().catch(() => {});
    }
  }

  /** @param {Bytes} bytes */
  play(bytes) {
    // Sounds from before the first key would otherwise all come with it.
    if (!this.#device || this.#ringing >= MAX_AT_ONCE || bytes.length === 0) {
      return;
    }
    const device = this.#open();
    const samples = new Float32Array(bytes.buffer);
    const buffer = new AudioBuffer({ length: samples.length, sampleRate: SAMPLES_A_SECOND });
    buffer.copyToChannel(samples, 0);
    const source = new AudioBufferSourceNode(device, { buffer });
    if (!this.#limiter) {
      this.#limiter = new DynamicsCompressorNode(device, { threshold: -6, knee: 0, ratio: 20 });
      this.#limiter.connect(device.destination);
    }
    source.connect(this.#limiter);
    source.addEventListener("ended", () => this.#ringing--);
    this.#ringing++;
    source.start();
  }
}
