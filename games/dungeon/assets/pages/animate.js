// The animation editor: cuts a sheet into frames, and times them.
import { api, get, idInAddress } from "./common/api.js";
import {
  box,
  button,
  checkField,
  choiceField,
  fileButton,
  fill,
  h,
  hint,
  numberField,
  row,
  textField,
  toggle,
} from "./common/dom.js";
import { artOf, drawFrame, frameSwatch, loadImage } from "./common/pictures.js";
import { Sheet } from "./common/sheet.js";
import { main, requireLogin, setTitle, tell } from "./common/shell.js";
import { acceptDrops, folderChoices, homeFolder, listFolders, upload } from "./common/uploads.js";
import { t } from "./common/words.js";

/** @import { Art, Folder, Frame, Sequence } from "./common/types.js" */

const MOST_FRAMES = 64;
const TIMES = { low: 0, high: 60000 };
/** @type {[Sequence, string][]} */
const SEQUENCES = [
  ["idle", t("Idle")],
  ["walk", t("Walk")],
  ["jump", t("Jump")],
  ["climb", t("Climb")],
  ["on", t("Switched on")],
  ["top", t("Top of a wall")],
];
const TILES = [
  ["solid", t("Solid")],
  ["none", t("No collision")],
  ["floor", t("One-way floor")],
  ["ladder", t("Ladder")],
  ["rising", t("Slope, rising")],
  ["falling", t("Slope, falling")],
];

await requireLogin();
const folders = await listFolders();
/** @type {Folder} */ let folder;
/** @type {Art | undefined} */ let art;
/** @type {Sequence} */ let sequence = "idle";
let [fileId, usualTime] = [0, 120];

const [chooser, workbench, timeline] = [row(), box("workbench"), box("stack")];
const preview = h("canvas", {
  className: "swatch preview",
  width: 144,
  height: 144,
  ariaLabel: t("Preview"),
});
const frames = () => art?.[sequence] ?? [];
const sheet = new Sheet((cells) =>
  setFrames([...frames(), ...cells.map((cell) => /** @type {Frame} */ ([...cell, usualTime]))]),
);

/** @param {Frame[]} list */
function setFrames(list) {
  if (!art) return;
  if (list.length > MOST_FRAMES) tell(t("A sequence has at most {} frames.", MOST_FRAMES), true);
  art[sequence] = list.length ? list.slice(0, MOST_FRAMES) : undefined;
  showTimeline();
}

/** @param {Frame} frame @param {number} i */
function frameCard(frame, i) {
  const without = () => frames().toSpliced(i, 1);
  return box(
    "frame",
    frameSwatch(art?.image ?? "", frame),
    numberField("ms", frame[4], TIMES, (time) => {
      frame[4] = time;
    }),
    row(
      button("←", () => setFrames(without().toSpliced(i - 1, 0, frame)), {
        disabled: !i,
        ariaLabel: t("Earlier"),
      }),
      button("×", () => setFrames(without()), { ariaLabel: t("Remove") }),
    ),
  );
}

function showTimeline() {
  /** @param {number} time */
  const setAll = (time) => {
    usualTime = time;
    setFrames(frames().map(([x, y, width, height]) => [x, y, width, height, time]));
  };
  const tabs = SEQUENCES.map(([key, label]) =>
    toggle(art?.[key] ? `${label} ${art[key].length}` : label, key === sequence, () => {
      sequence = key;
      showTimeline();
    }),
  );
  sheet.draw(frames());
  fill(
    timeline,
    row(...tabs),
    box(
      "frames",
      ...frames().map(frameCard),
      !frames().length && hint(t("Click cells of the sheet, or drag over them, to add frames.")),
    ),
    row(
      numberField(t("Time of every frame, in ms"), usualTime, TIMES, setAll),
      button(t("Clear"), () => setFrames([])),
    ),
    hint(t("Frames that all take 0 ms are variants: each tile shows one of them.")),
  );
}

/** @param {number} now Milliseconds. */
function animate(now) {
  let left = now % frames().reduce((sum, frame) => sum + frame[4], 0);
  const shown =
    frames().find((frame) => {
      left -= frame[4];
      return left < 0;
    }) ?? frames()[0];
  if (sheet.image && shown) drawFrame(preview, sheet.image, shown);
  else preview.getContext("2d")?.reset();
  requestAnimationFrame(animate);
}

function finishedArt() {
  if (!art?.idle) throw new Error(t("Idle needs at least one frame."));
  return art;
}

/** It replaces the user's own animation of the same name. */
async function save() {
  const made = finishedArt();
  const to = folder.writable ? folder.id : await homeFolder();
  const old = folder.files.find(
    (file) => folder.own && file.id === fileId && file.art && file.name === made.name,
  );
  const { id } = await api("POST", `/folders/${to}/art`, made);
  if (old) await api("DELETE", `/files/${old.id}`);
  await open(to, id);
  tell(t("Saved in {}.", folder.name));
}

async function wear() {
  await api("PUT", "/me/avatar", finishedArt());
  tell(t("This is your avatar now."));
}

/** @param {Art} made */
function showWorkbench(made) {
  /** @type {[keyof Sheet["grid"], string, number][]} */
  const measures = [
    ["width", t("Width"), 1],
    ["height", t("Height"), 1],
    ["left", t("Left"), 0],
    ["top", t("Top"), 0],
    ["gap", t("Gap"), 0],
  ];
  const gridFields = measures.map(([key, label, low]) =>
    numberField(label, sheet.grid[key], { low, high: 4096 }, (value) => {
      sheet.grid[key] = value;
      sheet.draw();
    }),
  );
  fill(
    workbench,
    box("stack", row(...gridFields), box("sheet-view", sheet.element), timeline),
    box(
      "panel stack",
      preview,
      textField(t("Name"), made.name, 60, (name) => Object.assign(made, { name })),
      choiceField(t("As a tile"), made.tile ?? "solid", TILES, (tile) =>
        Object.assign(made, { tile }),
      ),
      checkField(t("Glows"), made.glows, (glows) => Object.assign(made, { glows })),
      button(t("Save"), save, { className: "primary" }),
      button(t("Use as my avatar"), wear),
      hint(t("An avatar faces right. Everyone can see its whole sheet.")),
    ),
  );
  showTimeline();
}

/** @param {number} id @param {number} [wanted] A file of that folder. */
async function open(id, wanted) {
  folder = await get(`/folders/${id}`);
  const files = folder.files.filter(({ kind }) => kind === "picture" || kind === "art");
  const file = files.find((each) => each.id === wanted) ?? files[0];
  fileId = file?.id ?? 0;
  fill(
    chooser,
    choiceField(t("Folder"), id, folderChoices(folders), (value) => open(Number(value))),
    file &&
      choiceField(
        t("Picture or animation"),
        fileId,
        files.map((each) => [each.id, each.name]),
        (value) => open(id, Number(value)),
      ),
    fileButton(t("Upload a sheet"), ".png", take),
  );
  if (!file) return fill(workbench, box("drop", t("Drop a PNG sheet here.")));
  sheet.image = await loadImage(file.hash);
  art = file.art ? structuredClone(file.art) : { ...artOf(file), idle: undefined };
  const [, , width, height] = art.idle?.[0] ?? [
    0,
    0,
    Math.min(16, file.width),
    Math.min(16, file.height),
  ];
  Object.assign(sheet.grid, { width, height });
  showWorkbench(art);
}

/** @param {File[]} files */
async function take([file]) {
  const to = folder.writable ? folder.id : await homeFolder();
  await open(to, (await upload(to, file, "picture")).id);
}

setTitle(t("Animation editor"));
await open(
  idInAddress() || folders[0].id,
  Number(new URLSearchParams(location.search).get("file")),
);
fill(main, h("h1", {}, t("Animation editor")), chooser, workbench);
acceptDrops(take);
requestAnimationFrame(animate);
