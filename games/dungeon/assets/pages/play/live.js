// The WebSocket, through which visitors see each other.
import { get } from "../common/api.js";
import { t } from "../common/words.js";

/** @import { Canvas } from "../common/canvas.js" */
/** @import { Art } from "../common/types.js" */

const FIRST_RETRY_MS = 500;
const LAST_RETRY_MS = 15000;
const HEARTBEAT_MS = 10000;

export class Live {
  /** @type {WebSocket | undefined} */ #socket;
  /** @type {Map<string, Art | null>} */ #avatars = new Map();
  /** @type {{id: number, name: string}[]} */ #others = [];
  #map = 0;
  #hasJoined = false;
  #place = "";
  #retryMs = FIRST_RETRY_MS;

  /** @param {Canvas} canvas @param {(names: string[] | undefined) => void} onCompany Hears undefined while it is cut off. */
  constructor(canvas, onCompany) {
    this.canvas = canvas;
    this.onCompany = onCompany;
    // The server drops the silent, and that finds a dead connection too.
    setInterval(() => this.#send(this.#place), HEARTBEAT_MS);
  }

  /** @param {number} map */
  enter(map) {
    this.#map = map;
    this.#hasJoined = false;
    this.#place = "";
    this.#others = [];
    if (this.#socket) this.#send(JSON.stringify({ map }));
    else this.#connect();
  }

  /** @param {number[]} at */
  move(at) {
    const place = JSON.stringify({ at });
    if (place !== this.#place) this.#send(place);
    this.#place = place;
  }

  /** @param {string} text */
  #send(text) {
    if (text && this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(text);
  }

  #connect() {
    const socket = new WebSocket(`${location.origin.replace("http", "ws")}/live`, "kaze-live");
    this.#socket = socket;
    socket.onopen = () => {
      this.#send(JSON.stringify({ map: this.#map }));
      this.#send(this.#place);
    };
    socket.onmessage = ({ data }) => this.#hear(JSON.parse(data));
    socket.onclose = () => {
      this.#others = [];
      this.#showRoster();
      this.onCompany(undefined);
      // At random, so that everyone does not come back at once.
      setTimeout(() => this.#connect(), this.#retryMs * (0.5 + Math.random()));
      this.#retryMs = Math.min(2 * this.#retryMs, LAST_RETRY_MS);
    };
  }

  /** @param {{at?: number[][], map?: number, you?: number, who?: {id: number, name: string}[]}} message */
  #hear({ at, map, you, who }) {
    if (at && this.#hasJoined) this.canvas.send("places", { at });
    if (!who || map !== this.#map) return;
    this.#hasJoined = true;
    this.#retryMs = FIRST_RETRY_MS;
    this.#others = who.filter(({ id }) => id !== you);
    this.#showRoster();
    this.onCompany(this.#others.map(({ name }) => name || t("Guest")));
    for (const { name } of this.#others)
      if (name && !this.#avatars.has(name)) this.#fetchAvatar(name).catch(console.warn);
  }

  /** @param {string} name */
  async #fetchAvatar(name) {
    this.#avatars.set(name, null);
    const { avatar } = await get(`/users/${encodeURIComponent(name)}`);
    if (!avatar) return;
    await this.canvas.load(avatar.image);
    this.#avatars.set(name, avatar);
    this.#showRoster();
  }

  #showRoster() {
    const who = this.#others.map(({ id, name }) => ({
      id,
      name: name || t("Guest"),
      avatar: this.#avatars.get(name),
    }));
    this.canvas.send("roster", { who });
  }
}
