// A user's folders, with their files and who shares them.
import { api, blobUrl, get } from "./api.js";
import { box, button, choiceField, field, fileButton, fill, h, hint, link, row } from "./dom.js";
import { artOf, artSwatch } from "./pictures.js";
import { ask, askToDelete, site } from "./shell.js";
import { acceptDrops, folderChoices, listFolders, uploadAll } from "./uploads.js";
import { sizeText, t } from "./words.js";

/** @import { Folder, Upload } from "./types.js" */

export const folderPanel = box("stack");
const ACCESSES = [
  ["private", t("Private")],
  ["shared", t("Shared with named users")],
  ["public", t("Public")],
];

/** @param {Folder} [folder] Or none, to make one. */
function openSettings(folder) {
  const name = h("input", { required: true, maxLength: 60, value: folder?.name ?? "" });
  const members = h("input", { value: folder?.members.join(", ") ?? "" });
  const membersField = field(t("Their names, with commas between"), members);
  let access = "";
  /** @param {string} chosen */
  const setAccess = (chosen) => {
    access = chosen;
    membersField.hidden = access !== "shared";
  };
  setAccess(folder?.access ?? "private");
  const save = async () => {
    const body = {
      name: name.value,
      access,
      members: members.value.split(/[\s,、]+/).filter(Boolean),
    };
    await showFolder(
      (await (folder ? api("PUT", `/folders/${folder.id}`, body) : api("POST", "/folders", body)))
        .id,
    );
  };
  ask(
    folder ? t("Folder settings") : t("New folder"),
    t("Save"),
    save,
    field(t("Name"), name),
    choiceField(t("Who can open it"), access, ACCESSES, setAccess),
    membersField,
  );
}

/** @param {Folder} folder @param {Upload} file */
function fileRow(folder, file) {
  const isArt = file.kind === "picture" || file.kind === "art";
  const mayDelete =
    folder.own ||
    file.uploader === site.me?.name ||
    (site.me?.operator && folder.access === "public");
  const remove = () => api("DELETE", `/files/${file.id}`).then(() => showFolder(folder.id));
  return box(
    "file",
    isArt ? artSwatch(artOf(file)) : box("swatch", file.kind === "music" ? "♪" : "▤"),
    box(
      "grow",
      h("strong", {}, file.name),
      hint(`${file.kind === "art" ? t("Animation") : sizeText(file.size)} · ${file.uploader}`),
    ),
    file.kind === "music" &&
      h("audio", { controls: true, preload: "none", src: blobUrl(file.hash) }),
    row(
      isArt && link(`/animate/${folder.id}?file=${file.id}`, t("Animate")),
      file.kind !== "art" && link(`/api/files/${file.id}`, t("Download")),
      mayDelete &&
        button(t("Delete"), () => askToDelete(file.name, remove), { className: "quiet" }),
    ),
  );
}

/** @param {Folder} folder */
function contents(folder) {
  /** @param {File[]} files @param {string} [kind] */
  const take = (files, kind) => uploadAll(folder.id, files, kind).then(() => showFolder(folder.id));
  const remove = () => api("DELETE", `/folders/${folder.id}`).then(() => showFolder());
  const { picture, pictureSide, music } = site.limits;
  acceptDrops(take);
  return [
    row(
      hint([ACCESSES.find(([key]) => key === folder.access)?.[1], ...folder.members].join(" · ")),
      folder.own && button(t("Folder settings"), () => openSettings(folder)),
      folder.own &&
        button(t("Delete folder"), () => askToDelete(folder.name, remove), { className: "danger" }),
    ),
    folder.writable &&
      box(
        "drop stack",
        h(
          "p",
          {},
          t(
            "Drop files here: PNG up to {} and {} pixels a side, Ogg up to {}.",
            sizeText(picture),
            pictureSide,
            sizeText(music),
          ),
        ),
        row(
          fileButton(t("Upload pictures or music"), ".png,.ogg,.oga", take),
          folder.access !== "public" &&
            fileButton(t("Store any file"), "", (files) => take(files, "file")),
        ),
      ),
    box("files", ...folder.files.map((file) => fileRow(folder, file))),
  ];
}

/** @param {number} [id] Or the first. */
export async function showFolder(id) {
  const folders = await listFolders();
  const chosen = id ?? folders[0]?.id;
  fill(
    folderPanel,
    row(
      choiceField(t("Folder"), chosen, folderChoices(folders), (value) =>
        showFolder(Number(value)),
      ),
      button(t("New folder"), () => openSettings()),
    ),
    ...(chosen ? contents(await get(`/folders/${chosen}`)) : []),
  );
}
