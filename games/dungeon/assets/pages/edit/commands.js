// What the pointer and the keys do to the map.
import { tell } from "../common/shell.js";
import { t } from "../common/words.js";
import * as edits from "./edits.js";

/** @import { Editor } from "./editor.js" */

/** Each has a name, a label, a key and a word of help. */
export const TOOLS = [
  [
    "select",
    t("Select"),
    "v",
    t("Drag to move, or by a corner to resize. Shift adds to the selection."),
  ],
  ["paint", t("Paint"), "b", t("Drag to paint tiles. The right button erases.")],
  ["box", t("Fill"), "r", t("Drag to fill a rectangle with tiles. The right button erases.")],
  ["erase", t("Erase"), "e", t("Drag to erase tiles.")],
  ["stamp", t("Stamp"), "m", t("Drag over tiles to copy them, then click to paste them.")],
  ["place", t("Place"), "p", t("Click to place the chosen art as a part.")],
  [
    "shape",
    t("Collision"),
    "c",
    t("Click each corner. Click the last one again, or press Enter, to finish."),
  ],
  ["door", t("Door"), "d", t("Click near an edge of the map.")],
  ["start", t("Start"), "s", t("Click where visitors stand at first.")],
  ["pan", t("Pan"), "h", t("Drag to look around. With any tool, hold Space or the middle button.")],
];

/** Collision, doors and the start are on the play layer. @param {Editor} editor @param {string} tool */
export function takeTool(editor, tool) {
  editor.set({
    tool,
    layer: ["shape", "door", "start"].includes(tool) ? edits.PLAY_LAYER : editor.layer,
    selected: tool === "select" ? editor.selected : [],
  });
}

/** @param {Editor} editor */
export function commandsOf(editor) {
  const commands = {
    copy() {
      if (editor.selected.length)
        localStorage.clipping = JSON.stringify(edits.copy(editor.map, editor.selected));
    },
    paste() {
      if (!localStorage.clipping) return;
      editor.tool = "select";
      editor.change((map) => {
        const items = edits.paste(map, JSON.parse(localStorage.clipping), editor.layer);
        edits.move(map, items, edits.CELL, 0);
        return items;
      });
      commands.copy();
    },
    cut() {
      commands.copy();
      commands.remove();
    },
    remove: () => editor.change((map) => edits.remove(map, editor.selected) ?? []),
    /** @param {0 | 1} axis */
    flip: (axis) => editor.change((map) => edits.flip(map, editor.selected, axis)),
    /** @param {boolean} toFront */
    reorder: (toFront) => editor.change((map) => edits.reorder(map, editor.selected, toFront)),
    /** @param {number} x @param {number} y */
    nudge: (x, y) =>
      editor.change((map) => edits.move(map, editor.selected, x * editor.snap, y * editor.snap)),
  };
  return commands;
}

/** @param {Editor} editor */
export function listenToStage(editor) {
  editor.canvas.on = {
    ready: ({ behaviours }) => Object.assign(editor, { behaviours }),
    accepted: () => editor.hearVerdict(),
    refused: ({ why }) => editor.hearVerdict(why),
    selected: ({ items }) => editor.set({ selected: items }),
    moved: ({ x, y }) => editor.change((map) => edits.move(map, editor.selected, x, y)),
    resized: ({ x, y, width, height }) =>
      editor.change((map) => Object.assign(map.parts[editor.selected[0]], { x, y, width, height })),
    started: ({ x, y }) => editor.change((map) => Object.assign(map, { start: [x, y] })),
    placed: ({ x, y, width, height }) =>
      editor.change((map) => [
        map.parts.push({
          art: edits.artNumber(map, editor.brush),
          layer: editor.layer,
          x,
          y,
          width,
          height,
        }) - 1,
      ]),
    shaped: ({ points }) =>
      editor.change((map) => [edits.FIRST_SHAPE + map.shapes.push({ kind: "solid", points }) - 1]),
    doored: ({ side, at }) => {
      editor.tool = "select";
      editor.change((map) => [edits.addDoor(map, edits.SIDES[side], at)]);
    },
    stamped: ({ cells }) => {
      const { stamp, layer } = editor;
      if (cells.length > 1) {
        editor.set({ stamp: edits.copyTiles(editor.map, layer, cells) });
        localStorage.stamp = JSON.stringify(editor.stamp);
      } else if (stamp && cells.length)
        editor.change((map) => edits.pasteTiles(map, layer, stamp, cells[0]));
    },
    painted: ({ erases, cells }) => {
      if (erases || editor.brush)
        editor.change((map) =>
          edits.paint(map, editor.layer, cells, erases ? undefined : editor.brush),
        );
      else tell(t("Choose some art to paint with."));
    },
  };
}

/** @param {Editor} editor */
export function listenToKeys(editor) {
  const { copy, cut, paste, remove, flip, nudge } = commandsOf(editor);
  /** @type {Record<string, () => unknown>} */
  const keys = {
    "^z": () => editor.undo(),
    "^Z": () => editor.redo(),
    "^y": () => editor.redo(),
    "^c": copy,
    "^x": cut,
    "^v": paste,
    "^s": () => editor.save(),
    Delete: remove,
    Backspace: remove,
    Escape: () => editor.set({ selected: [] }),
    f: () => flip(0),
    F: () => flip(1),
    t: () => editor.test(),
    ArrowLeft: () => nudge(-1, 0),
    ArrowRight: () => nudge(1, 0),
    ArrowUp: () => nudge(0, -1),
    ArrowDown: () => nudge(0, 1),
    "+": () => editor.set({}, 1.5),
    "-": () => editor.set({}, 1 / 1.5),
    0: () => editor.set({}, 0),
    ...Object.fromEntries(TOOLS.map(([tool, , key]) => [key, () => takeTool(editor, tool)])),
    ...Object.fromEntries(
      [0, 1, 2, 3, 4].map((layer) => [layer + 1, () => editor.set({ layer, selected: [] })]),
    ),
  };
  /** @type {typeof keys} */
  const testKeys = { Escape: () => editor.edit(), t: () => editor.edit() };
  document.onkeydown = (event) => {
    const letter =
      event.key.length > 1
        ? event.key
        : event.shiftKey
          ? event.key.toUpperCase()
          : event.key.toLowerCase();
    const act = (editor.isPlaying ? testKeys : keys)[
      (event.ctrlKey || event.metaKey ? "^" : "") + letter
    ];
    if (
      !act ||
      event.altKey ||
      /** @type {Element} */ (event.target).closest("input, textarea, select, dialog")
    )
      return;
    event.preventDefault();
    act();
  };
}
