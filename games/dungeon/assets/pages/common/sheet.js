// A picture under a grid, from which frames are picked.
import { h } from "./dom.js";
import { t } from "./words.js";

/** @import { Frame } from "./types.js" */

export class Sheet {
  element = h("canvas", { className: "sheet", ariaLabel: t("The sheet") });
  grid = { width: 16, height: 16, left: 0, top: 0, gap: 0 };
  /** @type {HTMLImageElement | undefined} */ image;
  /** @type {Frame[]} */ #frames = [];
  #zoom = 1;

  /** @param {(cells: number[][]) => void} pick Hears the cells that a click or a drag covered. */
  constructor(pick) {
    /** @type {number[] | undefined} */ let from;
    this.element.onpointerdown = (event) => {
      from = this.#cellAt(event);
    };
    this.element.onpointerup = (event) => {
      if (from) pick(this.#cellsBetween(from, this.#cellAt(event)));
      from = undefined;
    };
  }

  /** @param {PointerEvent} event */
  #cellAt({ offsetX, offsetY }) {
    const { width, height, left, top, gap } = this.grid;
    return [
      (offsetX / this.#zoom - left) / (width + gap),
      (offsetY / this.#zoom - top) / (height + gap),
    ].map(Math.floor);
  }

  /** Those that lie wholly in the picture, in reading order. @param {number[]} a @param {number[]} b */
  #cellsBetween(a, b) {
    const { width, height, left, top, gap } = this.grid;
    const cells = [];
    for (let row = Math.max(Math.min(a[1], b[1]), 0); row <= Math.max(a[1], b[1]); row++)
      for (let column = Math.max(Math.min(a[0], b[0]), 0); column <= Math.max(a[0], b[0]); column++)
        cells.push([left + column * (width + gap), top + row * (height + gap), width, height]);
    return cells.filter(
      ([x, y]) => this.image && x + width <= this.image.width && y + height <= this.image.height,
    );
  }

  draw(frames = this.#frames) {
    const { image, element, grid } = this;
    this.#frames = frames;
    if (!image) return;
    const zoom = Math.min(Math.max(Math.floor(720 / Math.max(image.width, image.height)), 1), 6);
    this.#zoom = zoom;
    Object.assign(element, { width: image.width * zoom, height: image.height * zoom });
    const context = /** @type {CanvasRenderingContext2D} */ (element.getContext("2d"));
    context.imageSmoothingEnabled = false;
    context.drawImage(image, 0, 0, element.width, element.height);
    context.fillStyle = "#ffffff40";
    for (let x = grid.left; x < image.width; x += grid.width + grid.gap)
      for (const edge of [x, x + grid.width]) context.fillRect(edge * zoom, 0, 1, element.height);
    for (let y = grid.top; y < image.height; y += grid.height + grid.gap)
      for (const edge of [y, y + grid.height]) context.fillRect(0, edge * zoom, element.width, 1);
    Object.assign(context, {
      strokeStyle: "#f0c060",
      fillStyle: "#f0c060",
      lineWidth: 2,
      font: "bold 12px sans-serif",
    });
    frames.forEach(([x, y, width, height], i) => {
      context.strokeRect(x * zoom + 1, y * zoom + 1, width * zoom - 2, height * zoom - 2);
      context.fillText(String(i + 1), x * zoom + 4, y * zoom + 14);
    });
  }
}
