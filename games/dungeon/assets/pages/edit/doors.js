// A door's form, and choosing the door that it leads to.
import { get } from "../common/api.js";
import { box, button, checkField, fill, h, hint, row } from "../common/dom.js";
import { mapFinder } from "../common/finder.js";
import { thumbnail } from "../common/pictures.js";
import { openDialog, site } from "../common/shell.js";
import { t } from "../common/words.js";
import { SIDES } from "./edits.js";

/** @import { Door, Listing, Published } from "../common/types.js" */
/** @import { Editor } from "./editor.js" */

const NAMES = {
  left: t("Left door"),
  right: t("Right door"),
  top: t("Top door"),
  bottom: t("Bottom door"),
};

/** @param {Door} door @param {(link: Partial<Door>) => void} choose */
function openLinker(door, choose) {
  const opposite = SIDES[SIDES.indexOf(door.side) ^ 1];
  /** @param {Listing} listing */
  const card = (listing) => {
    const doors = row();
    const pick = async () => {
      /** @type {Published} */ const { map } = await get(`/maps/${listing.id}`);
      const fitting = (map.doors ?? []).filter(
        (other) => other.side === opposite && (other.public || listing.owner === site.me?.name),
      );
      /** @param {Door} other */
      const take = (other) => {
        choose({ toMap: listing.id, toDoor: other.id });
        dialog.close();
      };
      if (fitting.length === 1) return take(fitting[0]);
      fill(
        doors,
        ...fitting.map((other) =>
          button(t("{} at cell {}", NAMES[opposite], other.at), () => take(other)),
        ),
        !fitting.length && hint(t("It has no public door on that side.")),
      );
    };
    return box(
      "card",
      h(
        "button",
        { type: "button", onclick: pick },
        thumbnail(listing.thumbnail),
        h("strong", {}, listing.title),
      ),
      hint(listing.owner),
      doors,
    );
  };
  const dialog = openDialog(t("Link to: {}", NAMES[opposite]), mapFinder(card));
  dialog.classList.add("wide");
}

/** @param {Door} door */
function destination(door) {
  const element = box("stack", hint(t("It leads nowhere, until someone links to it.")));
  /** @param {Published} to */
  const show = (to) => {
    const isOpen = to.map.doors?.some(
      (other) => other.id === door.toDoor && (other.public || to.owner === site.me?.name),
    );
    fill(
      element,
      h("strong", {}, t("It leads to {}.", to.title)),
      !isOpen && hint(t("That door is private or gone, so the passage is shut.")),
    );
  };
  if (door.toMap)
    get(`/maps/${door.toMap}`).then(show, (error) => fill(element, hint(error.message)));
  return element;
}

/** @param {Editor} editor @param {Door} door */
export function doorForm(editor, door) {
  /** @param {Partial<Door>} changes */
  const change = (changes) =>
    editor.change((map) =>
      Object.assign(map.doors.find(({ id }) => id === door.id) ?? {}, changes),
    );
  return [
    h("h2", {}, NAMES[door.side]),
    checkField(t("Public: anyone may link to it"), door.public, (isPublic) =>
      change({ public: isPublic }),
    ),
    destination(door),
    row(
      button(t("Link to a map"), () => openLinker(door, change)),
      door.toMap > 0 && button(t("Unlink"), () => change({ toMap: 0, toDoor: 0 })),
    ),
  ];
}
