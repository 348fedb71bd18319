// The map of all maps and their links.
import { get } from "./common/api.js";
import { box, button, fill, h, row } from "./common/dom.js";
import { layOut, STEPS } from "./common/layout.js";
import { mapCard } from "./common/pictures.js";
import { main, setTitle } from "./common/shell.js";
import { t } from "./common/words.js";

/** @import { Link } from "./common/layout.js" */
/** @import { Listing } from "./common/types.js" */

/** Pixels across and down. The card's are those of `.plan .card`. */
const CELL = [260, 190];
const CARD = [208, 146];

/** @type {{maps: Listing[], links: Link[]}} */
const { maps, links } = await get("/world");
const places = layOut(
  maps.map(({ id }) => id),
  links,
);

/** @param {number} id */
const middleOf = (id) => (places.get(id) ?? [0, 0]).map((cell, axis) => (cell + 0.5) * CELL[axis]);

/** Where a link leaves a card, and the point that it bends toward. @param {number} id @param {number} side */
const mouth = (id, side) =>
  [0, 40].map((reach) =>
    middleOf(id).map((at, axis) => at + STEPS[side][axis] * (CARD[axis] / 2 + reach)),
  );

function drawLinks() {
  const svg = document.createElementNS("http://www.w3.org/2000/svg", "svg");
  const path = document.createElementNS("http://www.w3.org/2000/svg", "path");
  const curves = links.map(({ map, side, toMap }) => {
    const [[from, out], [to, back]] = [mouth(map, side), mouth(toMap, side ^ 1)];
    return `M${from}C${out} ${back} ${to}`;
  });
  path.setAttribute("d", curves.join(""));
  svg.append(path);
  return svg;
}

const cards = maps.map((map) => {
  const card = mapCard(`/m/${map.id}`, map);
  [card.style.left, card.style.top] = middleOf(map.id).map(
    (at, axis) => `${at - CARD[axis] / 2}px`,
  );
  card.title = `${map.title} · ${map.owner}`;
  return card;
});
const plan = box("plan", drawLinks(), ...cards);
const size = CELL.map(
  (cell, axis) => cell * (1 + Math.max(0, ...[...places.values()].map((place) => place[axis]))),
);
[plan.style.width, plan.style.height] = size.map((side) => `${side}px`);
const view = box("plan-view", plan);

let zoom = 1;
/** @param {number} factor */
function zoomBy(factor) {
  zoom = Math.min(Math.max(zoom * factor, 0.1), 2);
  plan.style.zoom = String(zoom);
}

view.addEventListener("dragstart", (event) => event.preventDefault());
view.addEventListener(
  "mousemove",
  (event) => event.buttons && view.scrollBy(-event.movementX, -event.movementY),
);
setTitle(t("World"));
fill(
  main,
  row(
    h("h1", { className: "grow" }, t("World")),
    button("−", () => zoomBy(0.8), { ariaLabel: t("Zoom out") }),
    button("+", () => zoomBy(1.25), { ariaLabel: t("Zoom in") }),
  ),
  view,
);
zoomBy(
  Math.min(Math.max(Math.min(view.clientWidth / size[0], view.clientHeight / size[1]), 0.6), 1),
);
cards[0]?.scrollIntoView({ block: "center", inline: "center" });
