// A maker's maps and folders.
import { api, get } from "./common/api.js";
import { box, button, fileButton, fill, h, hint, link, row } from "./common/dom.js";
import { folderPanel, showFolder } from "./common/folders.js";
import { mapCard } from "./common/pictures.js";
import { askToDelete, main, requireLogin, setTitle } from "./common/shell.js";
import { listFolders } from "./common/uploads.js";
import { t } from "./common/words.js";
import { importMap } from "./edit/bundle.js";
import { blankMap } from "./edit/edits.js";

/** @import { Folder, GameMap } from "./common/types.js" */

const cards = box("cards");

/** @param {GameMap} map */
const create = async (map) => location.assign(`/edit/${(await api("POST", "/maps", { map })).id}`);

/** Its walls are of the first solid tile that is public. */
async function createBlank() {
  const starter = (await listFolders()).find(({ writable }) => !writable);
  /** @type {Folder | undefined} */ const folder = starter && (await get(`/folders/${starter.id}`));
  await create(
    blankMap(t("Untitled"), folder?.files.find(({ art }) => art?.tile === "solid")?.art),
  );
}

async function showMaps() {
  /** @type {{maps: {id: number, title: string, thumbnail: string | null, published: number | null, hidden: boolean}[]}} */
  const { maps } = await get("/me/maps");
  const list = maps.map((map) => {
    const state = map.hidden
      ? hint(t("Hidden by the operator"))
      : map.published
        ? link(`/m/${map.id}`, t("Published"))
        : hint(t("Draft"));
    const remove = () =>
      askToDelete(map.title, () => api("DELETE", `/maps/${map.id}`).then(showMaps));
    return mapCard(
      `/edit/${map.id}`,
      { ...map, title: map.title || t("Untitled") },
      row(box("grow", state), button(t("Delete"), remove, { className: "quiet" })),
    );
  });
  fill(cards, ...list, !maps.length && hint(t("You have no maps yet.")));
}

await requireLogin();
setTitle(t("Make"));
await Promise.all([showMaps(), showFolder()]);
fill(
  main,
  row(
    h("h1", { className: "grow" }, t("Your maps")),
    fileButton(t("Import"), ".json", async ([file]) => create(await importMap(file))),
    button(t("New map"), createBlank, { className: "primary" }),
  ),
  cards,
  row(h("h1", { className: "grow" }, t("Uploads")), link("/animate", t("Animation editor"))),
  folderPanel,
);
