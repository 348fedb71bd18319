// Chromium, as the browser tests use it. Screenshots go to build/screenshots.
import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { after } from "node:test";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";

export const root = fileURLToPath(new URL("../..", import.meta.url));
export const DESKTOP = { viewport: { width: 1280, height: 720 } };
export const PHONE = { viewport: { width: 390, height: 760 }, hasTouch: true, isMobile: true };

const onPath = process.env.PATH.split(":")
  .map((folder) => `${folder}/chromium`)
  .find(existsSync);
const browser = await chromium.launch({
  executablePath: process.env.CHROMIUM ?? onPath,
  args: ["--use-angle=swiftshader", "--enable-unsafe-swiftshader", "--disable-quic"],
});
after(() => browser.close());

/** A visitor with cookies of his own. What his pages throw or log as errors fails `leave`. */
export async function visitor(baseURL, options = DESKTOP) {
  const context = await browser.newContext({ baseURL, locale: "en", ...options });
  const faults = [];
  context.setDefaultTimeout(60000);
  context.on("weberror", (error) => faults.push(error.error().message));
  context.on("console", (line) => {
    if (
      line.type() === "error" &&
      !/Failed to load resource|WebSocket connection/.test(line.text())
    )
      faults.push(line.text());
  });
  const page = await context.newPage();
  page.leave = async (expected = []) => {
    await context.close();
    assert.deepEqual(faults, expected);
  };
  return page;
}

export const shoot = (page, name) =>
  page.screenshot({ path: `${root}/build/screenshots/web-${name}.png` });

export async function until(what, holds) {
  for (const end = Date.now() + 60000; !(await holds()); ) {
    assert.ok(Date.now() < end, `waited in vain until ${what}`);
    await new Promise((resolve) => setTimeout(resolve, 25));
  }
}

/** What a canvas shows, four bytes a pixel, at a quarter of its size. */
export const pixelsOf = (page) =>
  page.evaluate(async () => {
    // Kaze asked for this frame first, so it has drawn by then.
    await new Promise(requestAnimationFrame);
    const canvas = document.querySelector("[data-kaze]");
    if (!canvas) return [];
    const copy = new OffscreenCanvas(canvas.width >> 2, canvas.height >> 2).getContext("2d");
    copy.imageSmoothingEnabled = false;
    copy.drawImage(canvas, 0, 0, copy.canvas.width, copy.canvas.height);
    return [
      ...new Uint32Array(
        copy.getImageData(0, 0, copy.canvas.width, copy.canvas.height).data.buffer,
      ),
    ];
  });

export const untilDrawn = (page) =>
  until("the canvas is drawn", async () => new Set(await pixelsOf(page)).size > 4);
