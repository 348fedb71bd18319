// Saves the draft soon after each change, one request at a time.
import { api, get, Refusal } from "../common/api.js";

const QUIET_MS = 800;
const RETRY_MS = 5000;

export class Saver {
  /** Why the last save failed. @type {Refusal | undefined} */ fault;
  #timer = 0;
  #turn = Promise.resolve();

  /** @param {number} id @param {number} serial @param {string} text The map that the server has. @param {() => void} onChange */
  constructor(id, serial, text, onChange) {
    this.path = `/maps/${id}/draft`;
    this.serial = serial;
    this.saved = text;
    this.wanted = text;
    this.onChange = onChange;
    addEventListener("beforeunload", (event) => this.isSaved || event.preventDefault());
  }

  get isSaved() {
    return this.saved === this.wanted;
  }

  /** @param {string} text */
  want(text, delayMs = QUIET_MS) {
    this.wanted = text;
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.flush(), delayMs);
    this.onChange();
  }

  /** It never fails: see `fault`. */
  flush() {
    this.#turn = this.#turn.then(() => this.#save());
    return this.#turn;
  }

  async #save() {
    const text = this.wanted;
    if (this.fault?.code === "conflict") return;
    try {
      if (!this.isSaved)
        this.serial = (
          await api("PUT", this.path, { serial: this.serial, map: JSON.parse(text) })
        ).serial;
      this.saved = text;
      this.fault = undefined;
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.fault = error;
      if (!["conflict", "invalid", "unusable", "missing"].includes(error.code))
        this.want(this.wanted, RETRY_MS);
    }
    this.onChange();
  }

  /** Ends a conflict. Gives the map that was saved elsewhere, which the next save replaces. */
  async catchUp() {
    const { serial, map } = await get(this.path);
    Object.assign(this, { serial, saved: JSON.stringify(map), fault: undefined });
    return map;
  }
}
