import { Pad } from "../kaze.js";
import { box, h } from "./dom.js";
import { t } from "./words.js";

/** @import { Canvas } from "./canvas.js" */

/** A button that is one of the pad's. It leaves the focus on the canvas. @param {Canvas} canvas @param {number} control @param {string} sign @param {string} label */
export function padButton(canvas, control, sign, label) {
  const element = h(
    "button",
    { type: "button", ariaLabel: label, title: label, tabIndex: -1 },
    sign,
  );
  element.onpointerdown = (event) => {
    event.preventDefault();
    element.setPointerCapture(event.pointerId);
    canvas.kaze?.push(control, 1);
  };
  element.onlostpointercapture = () => canvas.kaze?.push(control, 0);
  return element;
}

/** A thumb slides from one direction to another without lifting. @param {Canvas} canvas */
function directionPad(canvas) {
  const element = box("directions", ...[..."▲◀▶▼"].map((sign) => h("span", {}, `${sign}\ufe0e`)));
  const slack = 0.14;
  /** @param {number} x @param {number} y From the middle, where an edge is 0.5. */
  const tilt = (x, y) => {
    canvas.kaze?.push(Pad.left, Number(x < -slack));
    canvas.kaze?.push(Pad.right, Number(x > slack));
    canvas.kaze?.push(Pad.up, Number(y < -slack));
    canvas.kaze?.push(Pad.down, Number(y > slack));
  };
  element.onpointerdown = element.onpointermove = (event) => {
    if (!event.buttons) return;
    event.preventDefault();
    element.setPointerCapture(event.pointerId);
    const { x, y, width, height } = element.getBoundingClientRect();
    tilt((event.clientX - x) / width - 0.5, (event.clientY - y) / height - 0.5);
  };
  element.onlostpointercapture = () => tilt(0, 0);
  return element;
}

/** They show only where there is a touch screen. @param {Canvas} canvas */
export function touchControls(canvas) {
  const element = box(
    "touch",
    directionPad(canvas),
    padButton(canvas, Pad.b, "E", t("Next passage")),
    padButton(canvas, Pad.a, t("Jump"), t("Jump")),
  );
  element.oncontextmenu = (event) => event.preventDefault();
  return element;
}
