// Joins the app to the browser: every message from the app is carried out here.

import { PageCopier } from "./copy.js";
import { isInFrame, showNotice } from "./document.js";
import { Frames } from "./frames.js";
import { wholePress } from "./keys.js";
import { Mirror } from "./mirror.js";
import { Painter } from "./painter.js";
import { listenToPointers } from "./pointer.js";
import { Speaker } from "./speaker.js";
import { speak } from "./speech.js";
import { FileStorage } from "./storage.js";
import { Surround } from "./surround.js";
import { copyText, download, listenForFiles, pasteLink, pickFiles } from "./transfer.js";
import { Typing } from "./typing.js";
import { languageInAddress, pageWords } from "./words.js";
import { EngineWorker } from "./workers.js";
/** @import { Program } from "./workers.js" */

/** A click takes a few frames to deliver. Any more input can wait for the screen. */
const MAX_UNSEEN_FRAMES = 8;

export class Shell {
  /** @type {Send} */
  #send = (header, body) => {
    this.#call(header, body);
    if (header.type === "News" && header.from === "Session") {
      this.#frames.release();
    } else {
      this.#frames.request();
    }
  };
  /** @type {(input: UserInput) => void} */
  #give = (input) => {
    // A key that is let go changes nothing that a later one depends on.
    this.#hasInputWaiting ||= input.type !== "Key" || input.isDown;
    this.#send({ type: "Input", input });
  };
  #redraw = () => this.#frames.request();
  /** @type {AppLink} */
  #app = {
    give: this.#give,
    request: (request) => {
      this.#finishInput();
      this.#send({ type: "Reader", request });
      this.#settle();
    },
    settle: () => this.#settle(),
    finishInput: () => this.#finishInput(),
  };

  #copier = new PageCopier();
  #frames = new Frames(() => this.#draw());
  #surround = new Surround(this.#redraw, () => wholePress("F11").forEach(this.#give));
  #painter = new Painter(this.#surround.canvas, this.#redraw);
  #mirror = new Mirror(this.#app);
  #typing = new Typing(this.#mirror, this.#app);
  #speaker = new Speaker();
  #storage = new FileStorage(this.#send);
  #workers;
  #callModule;

  #hasDrawn = false;
  #hasInputWaiting = false;
  #isSettling = false;

  /**
   * @param {Program} program
   * @param {(header: ToPage, body?: Bytes) => Message<FromPage>[]} callModule
   */
  constructor(program, callModule) {
    this.#callModule = callModule;
    this.#workers = {
      Session: new EngineWorker(program, "Session", this.#send),
      Jobs: new EngineWorker(program, "Jobs", this.#send),
    };
    listenToPointers(this.#surround.canvas, this.#mirror, this.#app);
    listenForFiles(this.#send);
    this.#listenForLeaving();
  }

  async start() {
    await this.#storage.load();
    this.#send({
      type: "Start",
      address: addressForLinks(),
      isTouchScreen: matchMedia("(pointer: coarse)").matches,
      languages: navigator.languages,
      languageInAddress: languageInAddress(),
    });
    this.#openLink(linkInAddress() ?? PageCopier.ownGame());
    addEventListener("hashchange", () => this.#openLink(linkInAddress()));
  }

  /** @param {string | null} link */
  #openLink(link) {
    if (link) {
      this.#send({ type: "OpenLink", link });
      // The game is now among the user's own, and a reload should not open it again.
      history.replaceState(null, "", plainAddress());
    }
  }

  #listenForLeaving() {
    const leave = () => {
      this.#give({ type: "LostFocus" });
      // A hidden tab gets no frames.
      this.#settle();
      this.#send({ type: "KeepDrafts" });
    };
    addEventListener("blur", leave);
    document.addEventListener("visibilitychange", () => {
      if (document.hidden) {
        leave();
        this.#storage.hurry();
      }
    });
    addEventListener("beforeunload", (event) => {
      leave();
      const wouldLoseWork = this.#storage.hurry();
      if (wouldLoseWork) {
        event.preventDefault();
      }
    });
  }

  #draw() {
    const size = this.#surround.fit();
    const { maxTextureSide } = this.#painter;
    this.#call({ type: "Draw", size, devicePixelRatio, maxTextureSide });
  }

  /** Has the app act on its input now, in frames that are not painted. */
  #settle() {
    if (this.#isSettling) {
      return;
    }
    this.#isSettling = true;
    let frames = 0;
    do {
      this.#draw();
    } while (this.#hasInputWaiting && ++frames < MAX_UNSEEN_FRAMES);
    this.#isSettling = false;
  }

  #finishInput() {
    if (this.#hasInputWaiting) {
      this.#settle();
    }
  }

  /** @type {Send} */
  #call(header, body) {
    let answers;
    try {
      answers = this.#callModule(header, body);
    } catch (error) {
      this.#callModule = () => [];
      showNotice(pageWords("page-fault"));
      throw error;
    }
    answers.forEach((answer) => this.#obey(answer));
  }

  /** @param {Message<FromPage>} message */
  #obey({ header, body }) {
    switch (header.type) {
      case "ToWorker":
        if (this.#isSettling && header.role === "Session") {
          this.#frames.holdForAnswer();
        }
        return this.#workers[header.role].post(header.message, body);
      case "Texture":
        return this.#painter.setTexture(header, body);
      case "FreeTexture":
        return this.#painter.freeTexture(header.id);
      case "Clear":
        return this.#isSettling || this.#painter.clear(header);
      case "Mesh":
        return this.#isSettling || this.#painter.drawMesh(header, body);
      case "Mirror":
        return this.#mirror.apply(header);
      case "Speak":
        return speak(header.sentences);
      case "Drawn":
        return this.#follow(header);
      case "Sound":
        return this.#speaker.play(body);
      case "Log":
        return console.log(header.text);
      case "Write":
        return this.#storage.change(header.path, { kind: "write", bytes: body });
      case "AppendLine":
        return this.#storage.change(header.path, { kind: "append", bytes: body });
      case "Remove":
        return this.#storage.change(header.path, { kind: "remove", bytes: body });
      case "Copy":
        return copyText(header.text, this.#send);
      case "Paste":
        return pasteLink(this.#send);
      case "Download":
        return download(header.name, body, this.#send);
      case "PickFiles":
        return pickFiles();
      case "SavePage":
        return this.#copier.copyWith(header.tag).then((html) => download(header.name, html, this.#send));
    }
  }

  /** @param {Outside} outside */
  #follow(outside) {
    this.#hasInputWaiting = outside.hasInputWaiting;
    this.#frames.follow(outside);
    this.#surround.follow(outside);
    this.#mirror.follow(outside);
    this.#typing.follow(outside);
    if (!this.#hasDrawn && !this.#isSettling) {
      this.#hasDrawn = true;
      showNotice("");
    }
  }
}

function plainAddress() {
  return location.href.split("#")[0];
}

/** A platform may put the user's token in the query of its frame. */
function addressForLinks() {
  return isInFrame() ? plainAddress().split("?")[0] : plainAddress();
}

function linkInAddress() {
  return location.hash.startsWith("#game") ? location.hash : null;
}
