// Thumbnails of maps, and previews of art.
import { blobUrl } from "./api.js";
import { box, h } from "./dom.js";

/** @import { Child } from "./dom.js" */
/** @import { Art, Frame, Upload } from "./types.js" */

/** @param {string | null} hash */
export const thumbnail = (hash) =>
  hash
    ? h("img", { className: "thumbnail", src: blobUrl(hash), alt: "", loading: "lazy" })
    : box("thumbnail blank", "✎");

/** @param {string} href @param {{title: string, thumbnail: string | null}} map @param {Child[]} children */
export const mapCard = (href, map, ...children) =>
  box("card", h("a", { href }, thumbnail(map.thumbnail), h("strong", {}, map.title)), ...children);

/** @param {string} hash */
export async function loadImage(hash) {
  const image = h("img", { src: blobUrl(hash) });
  await image.decode();
  return image;
}

/** Fits a frame in a canvas, at a whole scale if it can. @param {HTMLCanvasElement} canvas @param {HTMLImageElement} image @param {Frame} frame */
export function drawFrame(canvas, image, [x, y, width, height]) {
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  const fit = canvas.width / Math.max(width, height);
  const scale = Math.floor(fit) || fit;
  context.clearRect(0, 0, canvas.width, canvas.height);
  context.imageSmoothingEnabled = scale < 1;
  context.drawImage(
    image,
    x,
    y,
    width,
    height,
    (canvas.width - width * scale) >> 1,
    (canvas.height - height * scale) >> 1,
    width * scale,
    height * scale,
  );
}

/** @param {string} hash @param {Frame} frame */
export function frameSwatch(hash, frame) {
  const canvas = h("canvas", { className: "swatch", width: 48, height: 48 });
  loadImage(hash).then((image) => drawFrame(canvas, image, frame), console.warn);
  return canvas;
}

/** @param {Art} art */
export const artSwatch = (art) => frameSwatch(art.image, (art.top ?? art.idle ?? [])[0]);

/** A picture is art of one frame. @param {Upload} file @returns {Art} */
export const artOf = (file) =>
  file.art ?? {
    name: file.name.replace(/\.png$/i, "").slice(0, 60),
    image: file.hash,
    tile: "solid",
    glows: false,
    idle: [[0, 0, file.width, file.height, 0]],
  };
