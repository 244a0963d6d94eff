// Every message between JavaScript and Rust. src/web/messages.rs says what each one means.

type Bytes = Uint8Array<ArrayBuffer>;
type Pair = [number, number];
type Role = "Session" | "Jobs";
type TouchPhase = "Start" | "Move" | "End" | "Cancel";

interface Message<Header> {
  header: Header;
  body: Bytes;
}

interface Held {
  shift: boolean;
  ctrl: boolean;
  alt: boolean;
  command: boolean;
}

type UserInput =
  | { type: "Key"; key: string; code: string; isDown: boolean; held: Held }
  | { type: "Text" | "Paste"; text: string }
  | { type: "Copy" | "Cut" | "Leave" | "LostFocus" }
  | { type: "Move"; place: Pair }
  | { type: "Button"; place: Pair; button: string; isDown: boolean }
  | { type: "Wheel"; distance: Pair }
  | { type: "Touch"; id: number; phase: TouchPhase; place: Pair };

type ReaderRequest =
  | { action: "Focus" | "Click"; id: string }
  | { action: "SetValue"; id: string; value: number }
  | { action: "Select"; id: string; anchor: number; caret: number };

type BrowserNotice =
  | { about: "TooMuchAtOnce"; files: number; megabytes: number }
  | { about: "DownloadInFrame"; name: string }
  | { about: "UnreadableFiles" | "NotCopied" | "NotPasted" };

type StorageError = "Full" | "NewerVersion" | "Forbidden";

interface BrowserSettings {
  address: string;
  isTouchScreen: boolean;
  languages: readonly string[];
  languageInAddress: string | null;
}

type ToPage =
  | ({ type: "Start" } & BrowserSettings)
  | { type: "Draw"; size: Pair; devicePixelRatio: number; maxTextureSide: number }
  | { type: "Reader"; request: ReaderRequest }
  | { type: "Input"; input: UserInput }
  | { type: "Stored"; path: string; changed: number }
  | { type: "Removed" | "Clashed"; path: string }
  | { type: "NotStored"; path: string; reason: StorageError }
  | { type: "File"; name: string }
  | { type: "OpenLink"; link: string }
  | { type: "Tell"; notice: BrowserNotice }
  | { type: "OpenFiles" | "KeepDrafts" | "StorageLasts" | "Checkpoint" }
  | { type: "News"; from: Role }
  | { type: "WorkerDied"; role: Role };

/** Gives the app a message. */
type Send = (header: ToPage, body?: Bytes) => void;

/** The ways in which the keyboard, the pointer and the mirror reach the app. */
interface AppLink {
  give(input: UserInput): void;
  /** The app acts on it at once. */
  request(request: ReaderRequest): void;
  /** Has the app act on its input now. */
  settle(): void;
  /** The same, if there is any. */
  finishInput(): void;
}

interface ElementDescription {
  tag: "div" | "input" | "textarea";
  attributes: [string, string][];
  text: string;
  children: string[];
}

type FieldChange =
  | { type: "Replace"; start: number; end: number; text: string }
  | { type: "Select"; anchor: number; caret: number };

interface MirrorChanges {
  removed: string[];
  elements: [string, ElementDescription][];
  places: [string, number[]][];
  fields: [string, FieldChange][];
  focus: string | null;
}

interface TextureHeader {
  id: string;
  size: Pair;
  corner: Pair | null;
  isSmooth: boolean;
}

interface ClearHeader {
  color: [number, number, number, number];
  pixelsPerPoint: number;
}

interface MeshHeader {
  texture: string;
  clip: [number, number, number, number];
  vertexBytes: number;
}

interface Outside {
  title: string;
  language: string;
  isFullScreen: boolean;
  rulesTakeTab: boolean;
  caret: Pair | null;
  cursor: string;
  hasInputWaiting: boolean;
  nextFrame: number | null;
}

type FromPage =
  | { type: "ToWorker"; role: Role; message: ToWorker }
  | ({ type: "Texture" } & TextureHeader)
  | { type: "FreeTexture"; id: string }
  | ({ type: "Clear" } & ClearHeader)
  | ({ type: "Mesh" } & MeshHeader)
  | ({ type: "Mirror" } & MirrorChanges)
  | { type: "Speak"; sentences: string[] }
  | ({ type: "Drawn" } & Outside)
  | { type: "Log" | "Copy"; text: string }
  | { type: "Write" | "AppendLine" | "Remove"; path: string }
  | { type: "Download"; name: string }
  | { type: "SavePage"; name: string; tag: string }
  | { type: "Sound" | "Paste" | "PickFiles" };

interface Run {
  rules: string;
  seed?: number;
  bot?: string;
  steps?: number;
  onlyLast?: boolean;
}

type ToWorker = { type: "Opening" | "Command" | "Job" | "Wake" } | ({ type: "Run" } & Run);

type FromWorker =
  | { type: "News" | "Checkpoint" }
  | { type: "WakeAfter"; delay: number }
  | { type: "Ran"; printed: string[]; problem: string | null };

/** What the page's JavaScript posts to a Worker's: first the module, and then messages for it. */
type WorkerPost = { module: WebAssembly.Module } | (Message<ToWorker> & { pageTime: number });

interface ModuleExports {
  memory: WebAssembly.Memory;
  prepare(): void;
  inbox(bytes: number): number;
  page_receive(headerBytes: number): void;
  worker_receive(headerBytes: number): void;
}
