// Runs a Kaze program on a canvas. web.c is the other half, and docs/web.md is the guide.

/** As KzEventKind. */
const Kind = {
  control: 0,
  repeat: 1,
  text: 2,
  composition: 3,
  mouse: 4,
  wheel: 5,
  padAdded: 6,
  padRemoved: 7,
  focusLost: 9,
  message: 11,
};

/** Some of KzControl, for on-screen buttons. */
export const Pad = {
  a: 288,
  b: 289,
  x: 290,
  y: 291,
  start: 294,
  leftShoulder: 297,
  rightShoulder: 298,
  up: 299,
  down: 300,
  left: 301,
  right: 302,
};

const MOUSE_LEFT = 256;
const LEFT_STICK_RIGHT = 305;
const MAX_PADS = 4;

/** Each button of the standard gamepad, from KZ_PAD_A. */
const PAD_BUTTONS = [0, 1, 2, 3, 9, 10, 15, 16, 4, 6, 7, 8, 11, 12, 13, 14, 5];

/** The codes of keys, in the order of their USB usage numbers: from 4, and from 224. */
const KEYS = [
  ...[..."ABCDEFGHIJKLMNOPQRSTUVWXYZ"].map((letter) => `Key${letter}`),
  ...[..."1234567890"].map((digit) => `Digit${digit}`),
  ...`Enter Escape Backspace Tab Space Minus Equal BracketLeft BracketRight Backslash IntlHash
    Semicolon Quote Backquote Comma Period Slash CapsLock F1 F2 F3 F4 F5 F6 F7 F8 F9 F10 F11 F12
    PrintScreen ScrollLock Pause Insert Home PageUp Delete End PageDown ArrowRight ArrowLeft
    ArrowDown ArrowUp NumLock NumpadDivide NumpadMultiply NumpadSubtract NumpadAdd
    NumpadEnter`.split(/\s+/),
  ...[..."1234567890", "Decimal"].map((name) => `Numpad${name}`),
];
const MODIFIERS = ["Left", "Right"].flatMap((side) =>
  ["Control", "Shift", "Alt", "Meta"].map((name) => name + side),
);

/**
 * @typedef {{kind: number, control?: number, value?: number, pad?: number, x?: number, y?: number,
 *   dx?: number, dy?: number, letter?: number, shift?: boolean, shortcut?: boolean,
 *   cursor?: number, text?: string}} HostEvent
 */

/** @param {HostEvent} e */
const eventNumbers = (e) =>
  [
    e.kind,
    e.control,
    e.value,
    e.pad,
    e.x,
    e.y,
    e.dx,
    e.dy,
    e.letter,
    e.shift,
    e.shortcut,
    e.cursor,
  ].map((field) => Number(field ?? 0));

class Host {
  /** @type {HostEvent[]} */ events = [];
  /** @type {(number[] | undefined)[]} */ pads = [];
  /** @type {Uint8Array | undefined} */ wholeFont;
  asksForFont = false;
  wantsMouse = false;
  frameIsFull = false;
  /** It is never seen. It has the focus while the player types, so that an input method works. */
  field = document.createElement("input");

  /** @param {HTMLCanvasElement} canvas @param {(text: string) => void} onMessage */
  constructor(canvas, onMessage) {
    this.canvas = canvas;
    this.onMessage = onMessage;
    canvas.dataset.kaze = "";
    canvas.tabIndex = 0;
    canvas.style.touchAction = "none";
    this.field.hidden = true;
    this.field.style.cssText = "position:fixed;width:1px;opacity:0;pointer-events:none";
    canvas.after(this.field);
    this.listenToKeys(canvas);
    this.listenToKeys(this.field);
    this.listenToText();
    this.listenToPointer();
    this.fit();
  }

  /** @param {HTMLElement} target */
  listenToKeys(target) {
    /** @param {KeyboardEvent} event */
    const hear = (event) => {
      const [key, modifier] = [KEYS.indexOf(event.code), MODIFIERS.indexOf(event.code)];
      if (event.isComposing || (key < 0 && modifier < 0)) return;
      const shortcut = (event.ctrlKey || event.metaKey) && !event.altKey;
      const isBrowsers = shortcut || /^(F\d+|Tab)$/.test(event.code);
      if (target === this.canvas && !isBrowsers) event.preventDefault();
      this.events.push({
        kind: event.repeat ? Kind.repeat : Kind.control,
        control: key < 0 ? 224 + modifier : 4 + key,
        value: Number(event.type === "keydown"),
        letter: /^[a-z]$/i.test(event.key) ? event.key.toLowerCase().charCodeAt(0) : 0,
        shift: event.shiftKey,
        shortcut,
      });
    };
    target.addEventListener("keydown", hear);
    target.addEventListener("keyup", hear);
    target.addEventListener("blur", () => this.events.push({ kind: Kind.focusLost }));
  }

  listenToText() {
    const commit = () => {
      if (this.field.value) this.events.push({ kind: Kind.text, text: this.field.value });
      this.field.value = "";
    };
    this.field.addEventListener(
      "input",
      (event) => /** @type {InputEvent} */ (event).isComposing || commit(),
    );
    this.field.addEventListener("compositionupdate", ({ data }) =>
      this.events.push({ kind: Kind.composition, text: data, cursor: [...data].length }),
    );
    this.field.addEventListener("compositionend", () => {
      this.events.push({ kind: Kind.composition });
      commit();
    });
  }

  /** The first finger is the left button. */
  listenToPointer() {
    const canvas = this.canvas;
    let held = 0;
    /** @param {PointerEvent} event */
    const hear = (event) => {
      if (!event.isPrimary) return;
      const box = canvas.getBoundingClientRect();
      const [x, y] = [event.clientX - box.x, event.clientY - box.y].map(
        (at) => (at * canvas.width) / box.width,
      );
      this.events.push({ kind: Kind.mouse, x, y, dx: event.movementX, dy: event.movementY });
      [1, 4, 2, 8, 16].forEach((bit, button) => {
        if ((event.buttons ^ held) & bit)
          this.push(MOUSE_LEFT + button, event.buttons & bit ? 1 : 0);
      });
      held = event.buttons;
    };
    for (const type of /** @type {const} */ ([
      "pointerdown",
      "pointermove",
      "pointerup",
      "pointercancel",
    ]))
      canvas.addEventListener(type, hear);
    canvas.addEventListener("pointerdown", (event) => {
      event.preventDefault();
      (this.field.hidden ? canvas : this.field).focus({ preventScroll: true });
      if (this.wantsMouse) canvas.requestPointerLock();
      else canvas.setPointerCapture(event.pointerId);
    });
    canvas.addEventListener("contextmenu", (event) => event.preventDefault());
    canvas.addEventListener(
      "wheel",
      (event) => {
        event.preventDefault();
        this.events.push({ kind: Kind.wheel, value: -event.deltaY / (event.deltaMode ? 3 : 100) });
      },
      { passive: false },
    );
  }

  /** @param {number} control @param {number} value */
  push(control, value, pad = 0) {
    this.events.push({ kind: Kind.control, control, value, pad });
  }

  pollPads() {
    const connected = navigator.getGamepads?.() ?? [];
    for (let pad = 0; pad < MAX_PADS; pad++) {
      const [now, before] = [connected[pad], this.pads[pad]];
      if (!now !== !before) this.events.push({ kind: now ? Kind.padAdded : Kind.padRemoved, pad });
      this.pads[pad] = undefined;
      if (!now) continue;
      /** @type {number[]} */
      const values = [];
      PAD_BUTTONS.forEach((offset, button) => {
        values[Pad.a + offset] = now.buttons[button]?.value ?? 0;
      });
      // Right, left, up and down, for each stick.
      for (let half = 0; half < 8; half++)
        values[LEFT_STICK_RIGHT + half] = Math.max(
          [1, -1, -1, 1][half % 4] * (now.axes[half >> 1] ?? 0),
          0,
        );
      values.forEach((value, control) => {
        if (value !== (before?.[control] ?? 0)) this.push(control, value, pad);
      });
      this.pads[pad] = values;
    }
  }

  fit() {
    const box = this.canvas.getBoundingClientRect();
    const [width, height] = [box.width, box.height].map((side) =>
      Math.max(Math.round(side * devicePixelRatio), 1),
    );
    if (this.canvas.width !== width) this.canvas.width = width;
    if (this.canvas.height !== height) this.canvas.height = height;
  }

  beginFrame() {
    this.frameIsFull = false;
    this.fit();
    this.pollPads();
  }

  /** A frame ends at a mouse button, so that it sees the pointer where that was pressed. */
  takeEvent() {
    const event = this.frameIsFull ? undefined : this.events.shift();
    if (!event) return undefined;
    this.frameIsFull = (event.control ?? 0) >= MOUSE_LEFT && (event.control ?? 0) < Pad.a;
    return { numbers: eventNumbers(event), text: event.text ?? "" };
  }

  /** The page hears it once the program's frame is over. @param {string} text */
  post(text) {
    queueMicrotask(() => this.onMessage(text));
  }

  /** @param {boolean} on */
  setFullscreen(on) {
    (on ? this.canvas.requestFullscreen() : document.exitFullscreen()).catch(console.warn);
  }

  /** @param {boolean} on */
  captureMouse(on) {
    this.wantsMouse = on;
    if (!on) document.exitPointerLock();
  }

  /** @param {boolean} on */
  setTyping(on) {
    if (on !== this.field.hidden) return;
    this.field.hidden = !on;
    (on ? this.field : this.canvas).focus({ preventScroll: true });
  }

  /** @param {number} x @param {number} y */
  setCaret(x, y) {
    const box = this.canvas.getBoundingClientRect();
    this.field.style.left = `${box.x + x / devicePixelRatio}px`;
    this.field.style.top = `${box.y + y / devicePixelRatio}px`;
  }

  /** @param {string} text */
  copy(text) {
    navigator.clipboard?.writeText(text).catch(console.warn);
  }

  font() {
    const retryMs = 10000;
    if (this.asksForFont) return this.wholeFont;
    this.asksForFont = true;
    fetch(new URL("kaze-font.ttf", import.meta.url))
      .then((response) => (response.ok ? response.arrayBuffer() : Promise.reject(response.status)))
      .then((bytes) => {
        this.wholeFont = new Uint8Array(bytes);
      })
      .catch(() =>
        setTimeout(() => {
          this.asksForFont = false;
        }, retryMs),
      );
    return undefined;
  }
}

/** Keeps /user in the browser's storage. @param {any} files Emscripten's FS. */
async function keepUserFolder(files) {
  const intervalMs = 2000;
  files.mkdir("/user");
  files.mount(files.filesystems.IDBFS, {}, "/user");
  const store = () => files.syncfs(false, () => setTimeout(store, intervalMs));
  await new Promise((resolve) => files.syncfs(true, resolve));
  store();
}

/**
 * @typedef {object} Kaze
 * @property {(text: string) => void} post Reaches the program's `message` callback.
 * @property {(control: number, value: number) => void} push As if the player had pushed it.
 * @property {(path: string, bytes: Uint8Array) => void} writeAsset
 * @property {(path: string) => void} removeAsset
 */

/**
 * @param {object} options
 * @param {string} options.program The URL of the .js file that the build linked.
 * @param {HTMLCanvasElement} options.canvas Give it a size in CSS.
 * @param {string[]} [options.flags]
 * @param {boolean} [options.saves] Whether what it saves is kept in the browser.
 * @param {(text: string) => void} [options.onMessage] Hears kz_app_post.
 * @param {(line: string) => void} [options.onError] Hears each error that it logs.
 * @returns {Promise<Kaze>}
 */
export async function startKaze({
  program,
  canvas,
  flags = [],
  saves,
  onMessage = () => {},
  onError = console.error,
}) {
  const host = new Host(canvas, onMessage);
  const create = (await import(new URL(program, location.href).href)).default;
  /** @param {string} line */
  const printErr = (line) => (line.startsWith("error: ") ? onError(line) : console.warn(line));
  const thisProgram = program.replace(/^.*\/|\.js$/g, "");
  const module = await create({ canvas, host, printErr, thisProgram });
  canvas.addEventListener("webglcontextlost", () => onError("error: the browser took WebGL away"));
  module.FS.mkdirTree("/assets");
  if (saves) await keepUserFolder(module.FS);
  module.callMain([...flags]);
  return {
    post: (text) => host.events.push({ kind: Kind.message, text }),
    push: (control, value) => host.push(control, value),
    writeAsset: (path, bytes) => {
      module.FS.mkdirTree(`/assets/${path}`.replace(/\/[^/]*$/, ""));
      module.FS.writeFile(`/assets/${path}`, bytes);
    },
    removeAsset: (path) => module.FS.unlink(`/assets/${path}`),
  };
}
