// Forms for what is selected.
import {
  box,
  button,
  checkField,
  choiceField,
  h,
  hint,
  numberField,
  row,
  textField,
} from "../common/dom.js";
import { artSwatch } from "../common/pictures.js";
import { language, t } from "../common/words.js";
import { commandsOf } from "./commands.js";
import { doorForm } from "./doors.js";
import { itemsIn } from "./edits.js";

/** @import { Attachment, FormField, Part, Shape } from "../common/types.js" */
/** @import { Editor } from "./editor.js" */

const MOST_BEHAVIOURS = 4;
const FARTHEST = 8192;

export const LAYER_CHOICES = [t("Far"), t("Back"), t("Play layer"), t("Front"), t("Near")].map(
  (label, layer) => [layer, `${layer + 1} ${label}`],
);

/** One field of a behaviour, as its C file describes it. @param {FormField} field @param {Attachment} attachment @param {(value: string | number) => void} change */
function setting({ key, label, kind, low, high, usual, choices }, attachment, change) {
  const value = attachment[key];
  if (kind === "text") return textField(label[language], String(value ?? ""), high, change);
  if (kind === "choice")
    return choiceField(
      label[language],
      value ?? choices[0].key,
      choices.map((choice) => [choice.key, choice.label[language]]),
      change,
    );
  return numberField(
    label[language],
    Number(Number(value ?? usual).toFixed(4)),
    { low, high, fractions: kind === "number" },
    change,
  );
}

/** Changes what is selected now, though a field reports only as it loses the focus. @param {Editor} editor */
function partChanger(editor) {
  const items = editor.selected;
  return (/** @type {(part: Part) => Partial<Part>} */ change) =>
    editor.change((map) => {
      for (const part of itemsIn(map, items).parts) Object.assign(part, change(part));
    });
}

/** @param {Editor} editor @param {Part} part */
function behaviourForms(editor, { behaviours: attached = [] }) {
  const change = partChanger(editor);
  const forms = attached.map((attachment, i) => {
    const behaviour = editor.behaviours.find(({ name }) => name === attachment.type);
    const detach = () => change(({ behaviours }) => ({ behaviours: behaviours?.toSpliced(i, 1) }));
    const fields = behaviour?.form.map((field) =>
      setting(field, attachment, (value) =>
        change(({ behaviours }) => ({
          behaviours: behaviours?.with(i, { ...behaviours[i], [field.key]: value }),
        })),
      ),
    );
    return box(
      "panel stack",
      row(
        h("h3", { className: "grow" }, behaviour?.label[language]),
        button("×", detach, { ariaLabel: t("Remove"), className: "quiet" }),
      ),
      hint(behaviour?.help[language]),
      box("pairs", ...(fields ?? [])),
    );
  });
  const choices = [
    ["", "…"],
    ...editor.behaviours.map(({ name, label }) => [name, label[language]]),
  ];
  return [
    ...forms,
    attached.length < MOST_BEHAVIOURS &&
      choiceField(t("Add a behaviour"), "", choices, (type) =>
        change(({ behaviours = [] }) => ({ behaviours: [...behaviours, { type }] })),
      ),
  ];
}

/** @param {Editor} editor @param {Part} part */
function partForm(editor, part) {
  const art = editor.map.arts[part.art - 1];
  const change = partChanger(editor);
  /** @type {["x" | "y" | "width" | "height", string, number][]} */
  const measures = [
    ["x", "X", -FARTHEST],
    ["y", "Y", -FARTHEST],
    ["width", t("Width"), 1],
    ["height", t("Height"), 1],
  ];
  return [
    row(art && artSwatch(art), h("h2", {}, art?.name ?? t("Unseen zone"))),
    box(
      "measures",
      ...measures.map(([key, label, low]) =>
        numberField(label, part[key], { low, high: FARTHEST }, (value) =>
          change(() => ({ [key]: value })),
        ),
      ),
    ),
    art &&
      checkField(t("Repeat the art, and do not stretch it"), Boolean(part.repeat), (repeat) =>
        change(() => ({ repeat })),
      ),
    ...behaviourForms(editor, part),
  ];
}

/** @param {Editor} editor @param {Shape} shape */
const shapeForm = (editor, shape) => [
  choiceField(
    t("Collision"),
    shape.kind ?? "solid",
    [
      ["solid", t("Solid")],
      ["floor", t("One-way floor")],
    ],
    (kind) =>
      editor.change((map) => Object.assign(itemsIn(map, editor.selected).shapes[0], { kind })),
  ),
];

/** @param {Editor} editor */
export function inspector(editor) {
  const { parts, shapes, doors } = itemsIn(editor.map, editor.selected);
  const count = parts.length + shapes.length + doors.length;
  const { copy, paste, remove, flip, reorder } = commandsOf(editor);
  const pasteButton = button(t("Paste"), paste, { title: "Ctrl+V" });
  if (!count) return [hint(t("Select a part, a door or some collision.")), row(pasteButton)];
  /** @param {string} value */
  const toLayer = (value) => {
    editor.layer = Number(value);
    partChanger(editor)(() => ({ layer: editor.layer }));
  };
  const form =
    count > 1
      ? [h("h2", {}, t("{} selected", count))]
      : parts[0]
        ? partForm(editor, parts[0])
        : shapes[0]
          ? shapeForm(editor, shapes[0])
          : doorForm(editor, doors[0]);
  return [
    ...form,
    parts.length > 0 && choiceField(t("On the layer"), parts[0].layer, LAYER_CHOICES, toLayer),
    parts.length > 0 &&
      row(
        button(t("To the front"), () => reorder(true)),
        button(t("To the back"), () => reorder(false)),
      ),
    count > doors.length &&
      row(
        button(t("Flip across"), () => flip(0), { title: "F" }),
        button(t("Flip over"), () => flip(1), { title: "Shift+F" }),
      ),
    row(
      count > doors.length && button(t("Copy"), copy, { title: "Ctrl+C" }),
      pasteButton,
      button(t("Delete"), remove, { className: "danger" }),
    ),
  ];
}
