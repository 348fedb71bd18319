// The map as a whole: its settings, its revisions, and publishing it.
import { api, blobUrl, get } from "../common/api.js";
import {
  box,
  button,
  choiceField,
  field,
  fileButton,
  fill,
  h,
  hint,
  link,
  numberField,
  row,
  textField,
} from "../common/dom.js";
import { thumbnail } from "../common/pictures.js";
import { openDialog, tell } from "../common/shell.js";
import { folderChoices, listFolders } from "../common/uploads.js";
import { dateText, t } from "../common/words.js";
import { exportMap, importMap } from "./bundle.js";
import { PLAY_LAYER, resize } from "./edits.js";
import { LAYER_CHOICES } from "./inspector.js";

/** @import { Folder, GameMap } from "../common/types.js" */
/** @import { Editor } from "./editor.js" */

/** @param {Editor} editor */
export async function publish(editor) {
  await editor.save();
  const { revision } = await api("POST", `/maps/${editor.id}/publication`, {
    serial: editor.saver.serial,
  });
  editor.isPublished = true;
  editor.onChange();
  tell(t("Revision {} is published.", revision));
}

/** @param {Editor} editor */
async function unpublish(editor) {
  await api("DELETE", `/maps/${editor.id}/publication`);
  editor.isPublished = false;
  editor.onChange();
}

/** @param {Editor} editor */
async function openRevisions(editor) {
  /** @type {{revisions: {number: number, title: string, thumbnail: string, saved: number}[]}} */
  const { revisions } = await get(`/maps/${editor.id}/revisions`);
  /** @param {number} number */
  const restore = async (number) => {
    editor.replace((await get(`/maps/${editor.id}/revisions/${number}`)).map);
    dialog.close();
    tell(t("The draft is revision {} again. Publish it to show visitors.", number));
  };
  const cards = revisions.map((revision) =>
    box(
      "card",
      h(
        "button",
        { type: "button", onclick: () => restore(revision.number) },
        thumbnail(revision.thumbnail),
        h("strong", {}, `${revision.number}. ${revision.title}`),
      ),
      hint(dateText(revision.saved)),
    ),
  );
  const dialog = openDialog(
    t("Revisions"),
    hint(t("Each publishing makes one. Choose one to go back to it.")),
    box("cards", ...cards),
  );
  dialog.classList.add("wide");
}

/** @param {Editor} editor */
async function openMusic(editor) {
  const [folders, list] = [await listFolders(), box("files")];
  /** @param {string} music */
  const choose = (music) => {
    editor.change((map) => Object.assign(map, { music }));
    dialog.close();
  };
  /** @param {string | number} id */
  const show = async (id) => {
    /** @type {Folder} */ const { files } = await get(`/folders/${id}`);
    const tunes = files.filter(({ kind }) => kind === "music");
    fill(
      list,
      ...tunes.map(({ name, hash }) =>
        box(
          "file",
          box("grow", toggleTune(name, hash)),
          h("audio", { controls: true, preload: "none", src: blobUrl(hash) }),
        ),
      ),
      !tunes.length && hint(t("None.")),
    );
  };
  /** @param {string} name @param {string} hash */
  const toggleTune = (name, hash) =>
    button(name, () => choose(hash), { ariaPressed: String(hash === editor.map.music) });
  const { id } = folders.find(({ writable }) => !writable) ?? folders[0];
  const dialog = openDialog(
    t("Music"),
    choiceField(t("Folder"), id, folderChoices(folders), show),
    list,
    row(toggleTune(t("Silence"), "")),
  );
  await show(id);
}

/** @param {Editor} editor */
export function settings(editor) {
  const { title, columns, rows, background, music, parallax } = editor.map;
  /** @param {Partial<GameMap>} changes */
  const change = (changes) => editor.change((map) => Object.assign(map, changes));
  const colour = h("input", { type: "color", value: background });
  colour.onchange = () => change({ background: colour.value });
  const speeds = LAYER_CHOICES.map(
    ([, label], layer) =>
      layer !== PLAY_LAYER &&
      numberField(String(label), parallax[layer], { low: 0, high: 4, fractions: true }, (speed) =>
        change({ parallax: editor.map.parallax.with(layer, speed) }),
      ),
  );
  return [
    textField(t("Title"), title, 60, (text) => change({ title: text.trim() })),
    box(
      "pairs",
      numberField(t("Columns"), columns, { low: 16, high: 256 }, (count) =>
        editor.change((map) => resize(map, count, map.rows)),
      ),
      numberField(t("Rows"), rows, { low: 10, high: 128 }, (count) =>
        editor.change((map) => resize(map, map.columns, count)),
      ),
      field(t("Background"), colour),
      button(music ? t("Change music") : t("Add music"), () => openMusic(editor)),
    ),
    h("h3", {}, t("Parallax")),
    box("measures", ...speeds),
    row(
      button(t("Revisions"), () => openRevisions(editor)),
      button(t("Export"), () => exportMap(editor.map)),
      fileButton(t("Import"), ".json", async ([file]) => editor.replace(await importMap(file))),
    ),
    editor.isPublished &&
      row(
        link(`/m/${editor.id}`, t("Visit it")),
        button(t("Unpublish"), () => unpublish(editor), { className: "danger" }),
      ),
  ];
}
