// A list of published maps, with a search box.
import { get } from "./api.js";
import { box, button, fill, h, hint, row, toggle } from "./dom.js";
import { t } from "./words.js";

/** @import { Listing } from "./types.js" */

const PAGE = 24;
const TYPING_MS = 250;

/** @param {(map: Listing) => HTMLElement} card @param {string} [words] */
export function mapFinder(card, words = "") {
  const search = h("input", {
    type: "search",
    className: "grow",
    value: words,
    placeholder: t("Search titles and makers"),
    ariaLabel: t("Search titles and makers"),
  });
  const [sorts, cards] = [row(), box("cards")];
  const more = button(t("More"), () => show(cards.childElementCount), { hidden: true });
  let [sort, latest, timer] = ["new", 0, 0];

  async function show(offset = 0) {
    const turn = ++latest;
    fill(
      sorts,
      ...[
        ["new", t("New")],
        ["liked", t("Liked")],
      ].map(([key, label]) =>
        toggle(label, sort === key, () => {
          sort = key;
          return show();
        }),
      ),
    );
    /** @type {{maps: Listing[]}} */
    const { maps } = await get(
      `/maps?sort=${sort}&q=${encodeURIComponent(search.value.trim())}&offset=${offset}`,
    );
    if (turn !== latest) return;
    if (!offset) fill(cards, !maps.length && hint(t("No map matches.")));
    cards.append(...maps.map(card));
    more.hidden = maps.length < PAGE;
  }

  search.oninput = () => {
    clearTimeout(timer);
    timer = setTimeout(() => show(), TYPING_MS);
  };
  show();
  return box("stack", row(search, sorts), cards, more);
}
