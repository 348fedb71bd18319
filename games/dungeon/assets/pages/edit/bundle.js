// A map in one file, with its pictures and music, that any server can import.
import { fetchBlob } from "../common/api.js";
import { download } from "../common/dom.js";
import { homeFolder, upload } from "../common/uploads.js";
import { t } from "../common/words.js";
import { withDefaults } from "./edits.js";

/** @import { GameMap } from "../common/types.js" */

const FORMAT = "kaze-dungeon-bundle";
const VERSION = 1;
const MOST_BYTES = 200 << 20;

/** @param {GameMap} map */
const hashesIn = (map) =>
  new Set([...map.arts.map(({ image }) => image), map.music].filter(Boolean));

/** @param {GameMap} map */
export async function exportMap(map) {
  /** @type {Record<string, string>} */ const files = {};
  for (const hash of hashesIn(map))
    files[hash] = btoa(
      Array.from(await fetchBlob(hash), (byte) => String.fromCharCode(byte)).join(""),
    );
  download(
    `${map.title || "map"}.json`,
    JSON.stringify({ format: FORMAT, version: VERSION, map, files }),
  );
}

/** Uploads the files that the user lacks. Links are cut, since they are another server's. @param {File} file */
export async function importMap(file) {
  const bundle =
    file.size <= MOST_BYTES &&
    (await file
      .text()
      .then(JSON.parse)
      .catch(() => undefined));
  if (bundle?.format !== FORMAT || !bundle.map)
    throw new Error(t("{} is not an exported map.", file.name));
  if (bundle.version > VERSION) throw new Error(t("{} is from a newer server.", file.name));
  const map = withDefaults(bundle.map);
  for (const hash of hashesIn(map)) {
    if (await fetchBlob(hash).catch(() => undefined)) continue;
    if (!bundle.files?.[hash]) throw new Error(t("{} lacks one of its files.", file.name));
    const bytes = Uint8Array.from(atob(bundle.files[hash]), (letter) => letter.charCodeAt(0));
    await upload(
      await homeFolder(),
      new File([bytes], `${map.title}-${hash.slice(0, 6)}.${hash === map.music ? "ogg" : "png"}`),
    );
  }
  for (const door of map.doors) Object.assign(door, { toMap: 0, toDoor: 0 });
  return map;
}
