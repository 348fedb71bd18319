// Fetches maps before they are walked into, so that a crossing does not wait.
import { get } from "../common/api.js";

/** @import { Canvas } from "../common/canvas.js" */
/** @import { Passage, Published } from "../common/types.js" */

const MOST_AHEAD = 12;

export class Atlas {
  /** @type {Map<number, Promise<Published>>} */ #maps = new Map();

  /** @param {Canvas} canvas */
  constructor(canvas) {
    this.canvas = canvas;
  }

  /** With its pictures in the canvas. @param {number} id */
  async open(id) {
    const fetching = this.#maps.get(id) ?? get(`/maps/${id}`);
    this.#maps.set(id, fetching);
    try {
      /** @type {Published} */ const place = await fetching;
      await this.canvas.loadPictures(place.map);
      return place;
    } catch (error) {
      this.#maps.delete(id);
      throw error;
    }
  }

  /** Forgets the rest, so that what is held is never older than one crossing. @param {Passage[]} passages */
  lookAhead(passages) {
    this.#maps.clear();
    /** @param {Passage} passage */
    const turn = (passage) => passages.filter(({ door }) => door === passage.door).indexOf(passage);
    const likely = passages.toSorted((a, b) => turn(a) - turn(b)).slice(0, MOST_AHEAD);
    for (const { toMap } of likely) this.open(toMap).catch(console.warn);
  }
}
