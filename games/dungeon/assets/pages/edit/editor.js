// The editor's state: the map, its history, and what the maker has in hand.
import { Canvas } from "../common/canvas.js";
import { serverClock, tell } from "../common/shell.js";
import { t } from "../common/words.js";
import { dropUnusedArts, PLAY_LAYER, withDefaults } from "./edits.js";
import { Saver } from "./saver.js";

/** @import { Art, Behaviour, GameMap } from "../common/types.js" */
/** @import { Stamp } from "./edits.js" */

const MOST_UNDOS = 200;

export class Editor {
  canvas = new Canvas();
  /** @type {Behaviour[]} */ behaviours = [];
  /** @type {Art | undefined} */ brush;
  /** @type {Stamp | null} */ stamp = JSON.parse(localStorage.stamp ?? "null");
  /** @type {number[]} */ selected = [];
  tool = "select";
  layer = PLAY_LAYER;
  snap = 8;
  parallax = false;
  isPlaying = false;
  /** @type {string[]} */ undos = [];
  /** @type {string[]} */ redos = [];
  onChange = () => {};
  onSaving = () => {};

  /** Maps that the canvas has yet to judge. @type {string[]} */ #unjudged = [];

  /** @param {{id: number, serial: number, published: number | null, map: GameMap}} draft */
  constructor({ id, serial, published, map }) {
    this.id = id;
    this.isPublished = Boolean(published);
    this.map = withDefaults(map);
    this.text = JSON.stringify(this.map);
    this.saver = new Saver(id, serial, this.text, () => this.onSaving());
  }

  /** One step of the history. @param {(map: GameMap) => unknown} edit It may return the items to select. */
  change(edit) {
    const map = structuredClone(this.map);
    const selected = edit(map);
    if (Array.isArray(selected)) this.selected = selected;
    dropUnusedArts(map);
    const text = JSON.stringify(map);
    if (text === this.text) return;
    this.undos = [...this.undos.slice(1 - MOST_UNDOS), this.text];
    this.redos = [];
    this.#adopt(text);
  }

  /** It can be undone. @param {GameMap} other */
  replace(other) {
    this.change((map) => Object.assign(map, withDefaults(other)) && []);
  }

  undo() {
    this.#travel(this.undos, this.redos);
  }

  redo() {
    this.#travel(this.redos, this.undos);
  }

  /** @param {string[]} from @param {string[]} to */
  #travel(from, to) {
    const text = from.pop();
    if (!text) return;
    to.push(this.text);
    this.selected = [];
    this.#adopt(text);
  }

  /** @param {string} text */
  #adopt(text) {
    this.text = text;
    this.map = JSON.parse(text);
    this.edit();
  }

  /** Shows the map on the stage, and ends a test. Like `set`, it does not wait for pictures: the next click must not meet the old state. */
  edit() {
    const { map, text, canvas } = this;
    this.isPlaying = false;
    this.saver.want(text);
    canvas.playMusic("");
    if (canvas.kaze) this.#unjudged.push(text);
    canvas.send("edit", { map });
    canvas.loadPictures(map);
    this.set({});
  }

  /** The canvas reads a map as the server does. @param {string} [why] It refused the oldest that it was sent. */
  hearVerdict(why) {
    const text = this.#unjudged.shift();
    if (!why) return;
    tell(t("That change is not possible: {}", why), true);
    if (text === this.text) this.#travel(this.undos, []);
  }

  test() {
    const { map, canvas } = this;
    this.isPlaying = true;
    canvas.send("play", { map, clock: serverClock() });
    canvas.playMusic(map.music);
    canvas.focus();
    this.onChange();
  }

  /** @param {Partial<Pick<Editor, "tool" | "layer" | "snap" | "parallax" | "brush" | "stamp" | "selected">>} changes @param {number} zoom Times as large; or 0 to fit. */
  set(changes, zoom = 1) {
    Object.assign(this, changes);
    const { tool, layer, snap, parallax, brush, stamp, selected, canvas } = this;
    if (brush) canvas.load(brush.image);
    canvas.send("stage", {
      tool,
      layer,
      snap,
      parallax,
      brush,
      stampColumns: stamp?.columns,
      stampRows: stamp?.rows,
      selected,
      zoom,
    });
    this.onChange();
  }

  /** Throws unless the server has the map as it is now. */
  async save() {
    await this.saver.flush();
    if (this.saver.fault) throw this.saver.fault;
  }
}
