import { get, Refusal, unreachable } from "./api.js";
import { box, button, h, row } from "./dom.js";
import { site, tell } from "./shell.js";
import { sizeText, t } from "./words.js";

/** @import { FolderListing } from "./types.js" */

const progressList = box("uploads");
document.body.append(progressList);

/** @param {File} file */
const kindOf = (file) =>
  /\.png$/i.test(file.name) ? "picture" : /\.og[ga]$/i.test(file.name) ? "music" : "file";

/** Sends it with a progress bar. @param {number} folder @param {File} file @returns {Promise<{id: number, hash: string}>} */
export function upload(folder, file, kind = kindOf(file)) {
  const request = new XMLHttpRequest();
  const progress = h("progress", { max: file.size || 1, ariaLabel: file.name });
  const line = row(
    h("span", { className: "grow" }, file.name),
    progress,
    button(t("Cancel"), () => request.abort()),
  );
  return new Promise((resolve, reject) => {
    // The server cannot explain itself to a browser that is still sending a large body.
    const most = Math.min(site.limits[kind], site.me?.quota ?? 0);
    if (file.size > most) throw new Error(t("{} is over {}.", file.name, sizeText(most)));
    progressList.append(line);
    request.open(
      "POST",
      `/api/folders/${folder}/files?name=${encodeURIComponent(file.name)}&kind=${kind}`,
    );
    request.responseType = "json";
    request.upload.onprogress = (event) => {
      progress.value = event.loaded;
    };
    request.onabort = () => reject(new Error(t("{} was not sent.", file.name)));
    request.onloadend = () => {
      line.remove();
      if (request.status === 200) resolve(request.response);
      else reject(request.response?.error ? new Refusal(request.response) : unreachable());
    };
    request.send(file);
  });
}

/** One that is refused does not stop the rest. @param {number} folder @param {File[]} files @param {string} [kind] */
export async function uploadAll(folder, files, kind) {
  /** @type {string[]} */ const faults = [];
  for (const file of files)
    await upload(folder, file, kind).catch((error) => faults.push(error.message));
  if (faults.length) tell(faults.join("\n"), true);
}

/** Files can be dropped anywhere on the page. @param {(files: File[]) => unknown} take */
export function acceptDrops(take) {
  const { body } = document;
  document.ondragover = (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    body.classList.add("dropping");
  };
  document.ondragleave = () => body.classList.remove("dropping");
  document.ondrop = (event) => {
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    body.classList.remove("dropping");
    return take([...event.dataTransfer.files]);
  };
}

/** Those that the user can write to come first. @returns {Promise<FolderListing[]>} */
export const listFolders = async (search = "") =>
  (await get(`/folders?q=${encodeURIComponent(search)}`)).folders;

/** @param {FolderListing[]} folders */
export const folderChoices = (folders) =>
  folders.map(({ id, name, owner }) => [id, owner === site.me?.name ? name : `${name} (${owner})`]);

/** Where uploads go when no folder is chosen. */
export async function homeFolder() {
  const folder = (await listFolders()).find(
    ({ owner, access }) => owner === site.me?.name && access === "private",
  );
  if (!folder) throw new Error(t("Make a private folder first."));
  return folder.id;
}
