import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { pixelsOf, shoot, until, untilDrawn, visitor } from "../../../../tests/web/browser.js";
import { cellsOf } from "../../assets/pages/edit/edits.js";
import {
  choose,
  drop,
  holdUntil,
  newMap,
  png,
  press,
  publish,
  read,
  see,
  signUp,
  startServer,
  stroke,
  type,
} from "./dungeon.js";

const server = await startServer();
const page = await visitor(server.url);
await signUp(page, "maker");
const id = await newMap(page, "Workshop");

/** The draft, once it has been saved by itself. */
async function saved(tab = page) {
  await tab.getByText("Saved", { exact: true }).waitFor();
  return (await read(page, `/maps/${id}/draft`)).map;
}
const painted = (map, layer) => cellsOf(map, layer).filter(Boolean).length;
const boxes = (map) => map.parts.map(({ x, y, width, height }) => [x, y, width, height]);

test("tiles are painted, filled and erased on a layer, undone and redone", async () => {
  await choose(page, "Layer", "2 Back");
  await press(page, "Back wall");
  await stroke(page, [40, 40], [104, 40]);
  await press(page, "Fill");
  await stroke(page, [200, 100], [260, 150]);
  await press(page, "Erase");
  await stroke(page, [40, 40]);
  assert.equal(painted(await saved(), 1), 4 + 5 * 4);
  await page.keyboard.press("Control+z");
  await press(page, "Undo");
  assert.equal(painted(await saved(), 1), 5);
  await press(page, "Redo");
  assert.equal(painted(await saved(), 1), 5 + 5 * 4);
});

test("a block of tiles is copied, and pasted on another layer", async () => {
  await press(page, "Stamp");
  await stroke(page, [200, 100], [230, 120]);
  await choose(page, "Layer", "1 Far");
  await stroke(page, [328, 72]);
  const map = await saved();
  const places = [...cellsOf(map, 0).entries()].filter(([, art]) => art).map(([place]) => place);
  assert.deepEqual(places, [148, 149, 150, 180, 181, 182]);
  assert.equal(map.arts[cellsOf(map, 0)[148] - 1].name, "Back wall");
  await shoot(page, "edit-stamp");
});

test("a part is placed, moved, resized, flipped, copied and deleted", async () => {
  await choose(page, "Layer", "3 Play layer");
  await drop(page, png("slab.png", 32, 32, [90, 160, 90]));
  await press(page, "slab");
  await stroke(page, [113, 113]);
  await press(page, "Select");
  await stroke(page, [112, 112], [146, 127]);
  await stroke(page, [160, 144], [193, 159]);
  for (const key of ["f", "Control+c", "Control+v", "Control+v", "Delete"])
    await page.keyboard.press(key);
  const map = await saved();
  assert.deepEqual(boxes(map), [
    [128, 112, 64, 48],
    [144, 112, 64, 48],
  ]);
  assert.ok(map.parts.every((part) => part.flipX));
});

test("editing goes on while a picture is on its way, which is drawn when it comes", async () => {
  const [before, held] = [await saved(), []];
  const shown = async () => (await pixelsOf(page)).filter((pixel) => pixel === 0xffc000ff).length;
  await page.route("**/blobs/**", (route) => held.push(route));
  await press(page, "Art");
  await drop(page, png("late.png", 48, 32, [255, 0, 192]));
  await press(page, "late");
  await stroke(page, [377, 113]);
  await press(page, "Select");
  await stroke(page, [376, 112], [392, 112]);
  assert.deepEqual(boxes(await saved()), [...boxes(before), [368, 96, 48, 32]]);
  assert.equal(await shown(), 0);
  for (const route of held) await route.continue();
  await page.unroute("**/blobs/**");
  await until("the picture is drawn", async () => (await shown()) > 100);
  await page.keyboard.press("Delete");
  assert.deepEqual(await saved(), before);
});

test("drawn collision is walked on in a test, at once", async () => {
  await press(page, "Collision");
  for (const point of [
    [96, 208],
    [224, 144],
    [496, 144],
    [496, 208],
    [496, 208],
  ])
    await stroke(page, point);
  assert.equal((await saved()).shapes[0].points.length, 4);
  await shoot(page, "edit-collision");
  await page.evaluate(() => {
    const parse = JSON.parse;
    JSON.parse = (text) => {
      const message = parse(text);
      window.at = message.at ?? window.at;
      return message;
    };
  });
  await press(page, "Test");
  await holdUntil(page, "ArrowRight", "he is up the slope", () =>
    page.evaluate(() => window.at?.[1] === 144),
  );
  await page.keyboard.press("Escape");
  await page.getByRole("button", { name: "Test" }).waitFor();
});

test("a change that passes a limit is taken back, with the reason", async () => {
  const before = await saved();
  await page.evaluate(() => {
    localStorage.clipping = JSON.stringify({
      arts: [],
      shapes: [],
      parts: Array(2000).fill({ art: 0, x: 0, y: 0, width: 1, height: 1 }),
    });
  });
  await page.keyboard.press("Control+v");
  await see(page, /That change is not possible.*2000/);
  assert.deepEqual(await saved(), before);
});

test("a title is typed through an input method, and an earlier revision comes back", async () => {
  await publish(page, 1);
  await press(page, "Map");
  await page.getByLabel("Title").selectText();
  const input = await page.context().newCDPSession(page);
  await input.send("Input.imeSetComposition", {
    text: "こうぼう",
    selectionStart: 4,
    selectionEnd: 4,
  });
  await input.send("Input.insertText", { text: "工房" });
  await publish(page, 2);
  assert.equal((await read(page, `/maps/${id}`)).title, "工房");
  await press(page, "Revisions");
  await press(page, "1. Workshop");
  await see(page, "The draft is revision 1 again");
  assert.equal((await saved()).title, "Workshop");
});

test("two tabs get a conflict, and the maker chooses", async () => {
  const tab = await page.context().newPage();
  await tab.goto(page.url());
  await press(tab, "Map");
  await type(tab, "Title", "From the other tab");
  await saved(tab);
  await tab.close();
  await type(page, "Title", "From this tab");
  await see(page, "This map has been saved from another tab.");
  assert.equal((await read(page, `/maps/${id}/draft`)).map.title, "From the other tab");
  await press(page, "Keep this one");
  assert.equal((await saved()).title, "From this tab");
});

test("a change made while the server is away is saved when it is back", async () => {
  await server.stop();
  await type(page, "Columns", "40");
  await see(page, "The server cannot be reached.");
  await server.start();
  assert.equal((await saved()).columns, 40);
});

test("an export brings its private pictures to another user", async () => {
  await press(page, "Map");
  await press(page, "Unpublish");
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Export")]);
  const buffer = Buffer.concat([Buffer.from("\ufeff"), readFileSync(await download.path())]);
  const exported = await saved();
  await page.leave();
  const other = await visitor(server.url);
  await signUp(other, "other");
  const input = other.locator("[accept='.json']");
  await input.setInputFiles({
    name: "notes.json",
    mimeType: "application/json",
    buffer: Buffer.from("["),
  });
  await see(other, "notes.json is not an exported map.");
  await input.setInputFiles({ name: "map.json", mimeType: "application/json", buffer });
  await other.waitForURL(/edit/);
  await untilDrawn(other);
  assert.deepEqual((await read(other, `/maps/${id + 1}/draft`)).map, exported);
  await other.leave(["notes.json is not an exported map."]);
});
