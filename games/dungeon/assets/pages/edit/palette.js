// The art of one folder, to paint and place with.
import { get } from "../common/api.js";
import { box, choiceField, fileButton, fill, h, link, row } from "../common/dom.js";
import { artOf, artSwatch } from "../common/pictures.js";
import {
  acceptDrops,
  folderChoices,
  homeFolder,
  listFolders,
  uploadAll,
} from "../common/uploads.js";
import { t } from "../common/words.js";
import { CELL } from "./edits.js";

/** @import { Art, Folder } from "../common/types.js" */
/** @import { Editor } from "./editor.js" */

/** @param {Editor} editor */
export async function makePalette(editor) {
  const element = box("stack");
  const folders = await listFolders();
  /** @type {Folder | undefined} */ let folder;

  /** Choosing takes up the tool that suits it. @param {Art | undefined} brush */
  function choice(brush) {
    const name = brush?.name ?? t("Unseen zone");
    const [, , width, height] = brush?.idle?.[0] ?? [];
    const isTile = width === CELL && height === CELL;
    const item = h(
      "button",
      { type: "button", title: name, ariaLabel: name },
      brush ? artSwatch(brush) : box("swatch zone"),
    );
    item.onclick = () => {
      for (const other of element.querySelectorAll(".palette button"))
        other.ariaPressed = String(other === item);
      const keepsTool = isTile && ["paint", "box"].includes(editor.tool);
      editor.set({
        brush,
        selected: [],
        tool: keepsTool
          ? editor.tool
          : isTile && (brush?.tile !== "none" || editor.tool !== "place")
            ? "paint"
            : "place",
      });
    };
    return item;
  }

  /** @param {number} [id] */
  async function show(id) {
    folder = id ? await get(`/folders/${id}`) : undefined;
    const files = folder?.files ?? [];
    const isCut = (/** @type {string} */ hash) =>
      files.some((file) => file.art && file.hash === hash);
    const arts = files
      .filter(({ kind, hash }) => kind === "art" || (kind === "picture" && !isCut(hash)))
      .map(artOf);
    fill(
      element,
      choiceField(t("Folder"), id ?? 0, folderChoices(folders), (value) => show(Number(value))),
      box("palette", ...arts.map(choice), choice(undefined)),
      row(
        fileButton(t("Upload pictures or music"), ".png,.ogg,.oga", take),
        Object.assign(link(`/animate/${id}`, t("Animation editor")), { target: "_blank" }),
      ),
    );
  }

  /** @param {File[]} files */
  async function take(files) {
    const to = folder?.writable ? folder.id : await homeFolder();
    await uploadAll(to, files);
    await show(to);
  }

  acceptDrops(take);
  await show((folders.find(({ writable }) => !writable) ?? folders[0])?.id);
  return element;
}
