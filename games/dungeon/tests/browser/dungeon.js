// A server of the tests' own, and the things that people do on its pages.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { after } from "node:test";
import { crc32, deflateSync } from "node:zlib";
import { root, until, untilDrawn } from "../../../../tests/web/browser.js";

const PROGRAM = `${root}/build/test/bin/kaze-dungeon-server`;

export async function startServer() {
  const data = mkdtempSync(`${tmpdir()}/kaze-dungeon-`);
  let child;
  const server = {
    url: "http://127.0.0.1:0",
    async start() {
      let log = "";
      child = spawn(PROGRAM, [
        "--data",
        data,
        "--listen",
        server.url.slice(7),
        "--rate",
        "0",
        "--share",
        `${root}/build/bin/assets/dungeon`,
      ]);
      child.stderr.on("data", (text) => {
        log += text;
      });
      await until("the server listens", () => log.includes("listening") || child.exitCode !== null);
      server.url = log.match(/http:\S+/)?.[0] ?? assert.fail(log);
      server.stop = async () => {
        child.kill();
        assert.equal(child.exitCode ?? (await once(child, "exit"))[0], 0, log);
      };
    },
    command: (...words) => execFileSync(PROGRAM, [...words, "--data", data]),
  };
  await server.start();
  after(() => server.stop().finally(() => rmSync(data, { recursive: true })));
  return server;
}

/** A file for an upload, all of one colour. */
export function png(name, width, height, [red, green, blue]) {
  const number = (value) => Buffer.from(new Uint32Array([value]).buffer).reverse();
  const chunk = (type, ...parts) => {
    const body = Buffer.concat([Buffer.from(type), ...parts]);
    return [number(body.length - 4), body, number(crc32(body))];
  };
  const line = [0, ...Array(width).fill([red, green, blue]).flat()];
  const buffer = Buffer.concat([
    Buffer.from("\x89PNG\r\n\x1a\n", "latin1"),
    ...chunk("IHDR", number(width), number(height), Buffer.from([8, 2, 0, 0, 0])),
    ...chunk("IDAT", deflateSync(Buffer.from(Array(height).fill(line).flat()))),
    ...chunk("IEND"),
  ]);
  return { name, mimeType: "image/png", buffer };
}

export async function drop(page, { name, buffer }) {
  const dataTransfer = await page.evaluateHandle(
    ([name, bytes]) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([new Uint8Array(bytes)], name));
      return transfer;
    },
    [name, [...buffer]],
  );
  await page.dispatchEvent("main", "drop", { dataTransfer });
}

export const press = (page, name) => page.getByRole("button", { name, exact: true }).last().click();
export const see = (page, text) => page.getByText(text).first().waitFor({ state: "attached" });
export const choose = (page, name, label) =>
  page.getByLabel(name, { exact: true }).selectOption({ label });
export const read = async (page, path) => (await page.request.get(`/api${path}`)).json();

export async function type(page, label, text) {
  await page.getByLabel(label, { exact: true }).last().fill(text);
  await page.keyboard.press("Tab");
}

export async function signUp(page, name) {
  await page.goto("/studio");
  await press(page, "I am new here");
  await type(page, "Name", name);
  await type(page, "Password", "correct horse");
  await press(page, "Sign up");
  await see(page, "Your maps");
}

/** Opens a new map in the editor, and gives its id. */
export async function newMap(page, title) {
  await page.goto("/studio");
  await press(page, "New map");
  await page.waitForURL(/edit/);
  await untilDrawn(page);
  await press(page, "Map");
  await type(page, "Title", title);
  await press(page, "Art");
  return Number(page.url().split("/").pop());
}

/** Drags through points of a new map, in its own pixels. One point is a click. */
export async function stroke(page, ...points) {
  const frames = () =>
    page.evaluate(async () => {
      for (let i = 0; i < 4; i++) await new Promise(requestAnimationFrame);
    });
  const { x, y, width, height } = await page.locator("[data-kaze]").boundingBox();
  const zoom = 0.94 * Math.min(width / 512, height / 256);
  for (const point of points) {
    await page.mouse.move(
      x + width / 2 + (point[0] - 256) * zoom,
      y + height / 2 + (point[1] - 128) * zoom,
    );
    if (point === points[0]) await page.mouse.down();
    await frames();
  }
  await page.mouse.up();
  await frames();
}

export async function publish(page, revision) {
  await press(page, "Publish");
  await see(page, `Revision ${revision} is published.`);
}

/** Overhears a page's WebSocket: where its player is, and where the others are. */
export function overhear(page) {
  const heard = { at: [], others: [] };
  page.on("websocket", (socket) => {
    let you;
    socket.on("framesent", ({ payload }) => {
      heard.at = JSON.parse(payload).at ?? [];
    });
    socket.on("framereceived", ({ payload }) => {
      const message = JSON.parse(payload);
      you = message.you ?? you;
      heard.others = (message.at ?? []).filter(([id]) => id !== you).map((entry) => entry.slice(1));
    });
  });
  return heard;
}

export async function holdUntil(page, key, what, holds) {
  await page.keyboard.down(key);
  await until(what, holds);
  await page.keyboard.up(key);
}
