// The stage editor's page.
import { get, idInAddress } from "../common/api.js";
import { box, button, checkField, choiceField, fill, h, row, toggle } from "../common/dom.js";
import { main, requireLogin, setTitle } from "../common/shell.js";
import { touchControls } from "../common/touch.js";
import { t } from "../common/words.js";
import { listenToKeys, listenToStage, TOOLS, takeTool } from "./commands.js";
import { Editor } from "./editor.js";
import { inspector, LAYER_CHOICES } from "./inspector.js";
import { makePalette } from "./palette.js";
import { publish, settings } from "./settings.js";

/** @import { Child } from "../common/dom.js" */

await requireLogin();
const editor = new Editor(await get(`/maps/${idInAddress()}/draft`));
const palette = await makePalette(editor);
const [tools, view, actions, tabs, panel] = [row(), row(), row(), box("tabs"), box("stack")];
const [help, status] = [
  h("span", { className: "hint grow" }),
  h("span", { className: "hint saving", role: "status" }),
];
const trouble = h("div", { className: "trouble row", role: "alert" });
let [tab, hadSelection, isPressing, isStale] = ["art", "", false, false];

/** @param {boolean} keepsOwn */
async function settleConflict(keepsOwn) {
  const theirs = await editor.saver.catchUp();
  if (!keepsOwn) editor.replace(theirs);
  await editor.save();
}

function showSaving() {
  const { fault, isSaved } = editor.saver;
  status.textContent = fault ? t("Not saved") : isSaved ? t("Saved") : t("Saving…");
  trouble.hidden = !fault;
  if (fault?.code !== "conflict") fill(trouble, fault?.message);
  else
    fill(
      trouble,
      h("span", { className: "grow" }, t("This map has been saved from another tab.")),
      button(t("Load that one"), () => settleConflict(false)),
      button(t("Keep this one"), () => settleConflict(true)),
    );
}

/** Fills it anew, and leaves the focus where it was. @param {HTMLElement} parent @param {Child[]} children */
function refill(parent, ...children) {
  const controls = () => [...parent.querySelectorAll("input, select, textarea, button")];
  const focused = controls().indexOf(/** @type {Element} */ (document.activeElement));
  fill(parent, ...children);
  const control = controls()[focused];
  if (control instanceof HTMLElement) control.focus({ preventScroll: true });
  if (control instanceof HTMLInputElement) control.select();
}

function showPanel() {
  if (
    editor.selected.length &&
    String(editor.selected) !== hadSelection &&
    editor.tool === "select"
  )
    tab = "selection";
  hadSelection = editor.tool === "select" ? String(editor.selected) : "";
  refill(
    tabs,
    ...[
      ["art", t("Art")],
      ["selection", t("Selection")],
      ["map", t("Map")],
    ].map(([key, label]) =>
      toggle(label, key === tab, () => {
        tab = key;
        showPanel();
      }),
    ),
  );
  palette.hidden = tab !== "art";
  refill(
    panel,
    ...(tab === "selection" ? inspector(editor) : tab === "map" ? settings(editor) : []),
  );
}

function show() {
  // A button that is replaced while it is held down is never clicked.
  isStale = isPressing;
  if (isStale) return;
  setTitle(editor.map.title);
  main.classList.toggle("testing", editor.isPlaying);
  help.textContent = editor.isPlaying
    ? t("Arrows: walk and climb · Space: jump · Esc: stop")
    : (TOOLS.find(([tool]) => tool === editor.tool)?.[3] ?? "");
  refill(
    tools,
    ...TOOLS.map(([tool, label, key]) =>
      toggle(label, tool === editor.tool, () => takeTool(editor, tool), key.toUpperCase()),
    ),
  );
  refill(
    actions,
    button(t("Undo"), () => editor.undo(), { disabled: !editor.undos.length, title: "Ctrl+Z" }),
    button(t("Redo"), () => editor.redo(), { disabled: !editor.redos.length, title: "Ctrl+Y" }),
    editor.isPlaying
      ? button(t("Stop"), () => editor.edit())
      : button(t("Test"), () => editor.test(), { title: "T" }),
    button(t("Publish"), () => publish(editor), { className: "primary" }),
  );
  refill(
    view,
    choiceField(t("Layer"), editor.layer, LAYER_CHOICES, (layer) =>
      editor.set({ layer: Number(layer), selected: [] }),
    ),
    choiceField(
      t("Snap"),
      editor.snap,
      [1, 4, 8, 16].map((step) => [step, `${step} px`]),
      (snap) => editor.set({ snap: Number(snap) }),
    ),
    checkField(t("Parallax"), editor.parallax, (parallax) => editor.set({ parallax })),
    button("−", () => editor.set({}, 1 / 1.5), { ariaLabel: t("Zoom out") }),
    button("+", () => editor.set({}, 1.5), { ariaLabel: t("Zoom in") }),
    button(t("Fit"), () => editor.set({}, 0)),
  );
  showPanel();
}

addEventListener(
  "pointerdown",
  (event) => {
    isPressing = event.target instanceof Element && Boolean(event.target.closest("button"));
  },
  true,
);
for (const type of ["pointerup", "pointercancel"])
  addEventListener(type, () => {
    isPressing = false;
    setTimeout(() => isStale && show());
  });
// After the focus has moved on from the field that made the change.
editor.onChange = () => setTimeout(show);
editor.onSaving = showSaving;
listenToStage(editor);
listenToKeys(editor);
fill(
  main,
  box("toolbar", tools, row(status, actions)),
  trouble,
  box("screen", editor.canvas.element, touchControls(editor.canvas)),
  box("bar", help, view),
  h("aside", {}, tabs, palette, panel),
);
showSaving();
show();
await editor.canvas.start();
editor.edit();
