// The engine's canvas, and the files that it needs. view/client.c is the other half.
import { startKaze } from "../kaze.js";
import { fetchBlob } from "./api.js";
import { h } from "./dom.js";
import { site, tell } from "./shell.js";
import { t } from "./words.js";

/** @import { Kaze } from "../kaze.js" */
/** @import { GameMap } from "./types.js" */

/** The hash that the usual avatar's picture goes by. */
const WANDERER = "0".repeat(64);

/** Files that were last wanted longest ago are dropped past this. */
const MOST_BYTES = 64 << 20;

export class Canvas {
  element = h("canvas", { ariaLabel: t("The dungeon") });
  /** By a message's type. @type {Record<string, (message: any) => unknown>} */ on = {};
  /** @type {Kaze | undefined} */ kaze;
  /** @type {Map<string, {size: number, loading: Promise<void>}>} */ #files = new Map();
  #music = "";

  async start() {
    const [kaze, art, picture] = await Promise.all([
      startKaze({
        program: "/kaze-dungeon.js",
        canvas: this.element,
        onMessage: (text) => {
          const message = JSON.parse(text);
          this.on[message.type]?.(message);
        },
        onError: (line) => tell(line, true),
      }),
      fetch("/wanderer.json").then((response) => response.json()),
      fetch("/wanderer.png").then((response) => response.arrayBuffer()),
    ]);
    this.kaze = kaze;
    kaze.writeAsset(WANDERER, new Uint8Array(picture));
    const own = site.me?.avatar ?? undefined;
    if (own) await this.load(own.image);
    this.send("settings", {
      usual: { ...art, image: WANDERER },
      own,
      density: devicePixelRatio,
      volume: this.isMuted ? 0 : 1,
    });
    addEventListener("resize", () => this.send("settings", { density: devicePixelRatio }));
  }

  /** @param {string} type @param {object} message */
  send(type, message) {
    this.kaze?.post(JSON.stringify({ type, ...message }));
  }

  /** It never fails: what is missing is not drawn, and is tried again next time. @param {string} hash */
  async load(hash) {
    if (!this.kaze) return;
    const file = this.#files.get(hash) ?? { size: 0, loading: this.#fetch(hash) };
    this.#files.delete(hash);
    this.#files.set(hash, file);
    return file.loading;
  }

  /** @param {string} hash */
  async #fetch(hash) {
    const bytes = await fetchBlob(hash).catch(() => undefined);
    const file = this.#files.get(hash);
    if (!bytes || !file) return void this.#files.delete(hash);
    file.size = bytes.length;
    this.kaze?.writeAsset(hash, bytes);
    this.send("arrived", { hash });
    let total = [...this.#files.values()].reduce((sum, { size }) => sum + size, 0);
    for (const [oldest, { size }] of this.#files) {
      if (total <= MOST_BYTES || !size) continue;
      total -= size;
      this.#files.delete(oldest);
      this.kaze?.removeAsset(oldest);
    }
  }

  /** @param {GameMap} map */
  async loadPictures(map) {
    await Promise.all((map.arts ?? []).map((art) => this.load(art.image)));
  }

  /** "" is silence. @param {string} hash */
  async playMusic(hash) {
    if (hash === this.#music) return;
    this.#music = hash;
    if (hash) await this.load(hash);
    if (hash === this.#music) this.send("music", { hash });
  }

  get isMuted() {
    return localStorage.muted === "true";
  }

  set isMuted(isMuted) {
    localStorage.muted = isMuted;
    this.send("settings", { volume: isMuted ? 0 : 1 });
  }

  focus() {
    this.element.focus({ preventScroll: true });
  }
}
