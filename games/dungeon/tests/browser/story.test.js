// Three people, on the real pages.
import assert from "node:assert/strict";
import { test } from "node:test";
import { pixelsOf, shoot, until, untilDrawn, visitor } from "../../../../tests/web/browser.js";
import {
  choose,
  drop,
  holdUntil,
  newMap,
  overhear,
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

const MESSAGE = "ようこそ! <b>Mind</b> the lift.";
const FLOOR = 208;
const MAGENTA = 0xffff00ff;

const server = await startServer();
const [aki, ben, cai] = [
  await visitor(server.url),
  await visitor(server.url),
  await visitor(server.url),
];
const [akiHeard, benHeard] = [overhear(aki), overhear(ben)];
let room, annex;

test("one signs up, uploads, builds a room with a lift and a sign, and publishes it", async () => {
  await signUp(aki, "aki");
  await drop(aki, png("secret.png", 8, 8, [1, 2, 3]));
  await see(aki, "secret.png");
  await drop(aki, png("costume.png", 32, 16, [255, 0, 255]));
  await aki.locator(".file", { hasText: "costume.png" }).getByText("Animate").click();
  await aki.locator(".sheet").click({ position: { x: 10, y: 10 } });
  await press(aki, "Use as my avatar");
  await see(aki, "This is your avatar now.");

  room = await newMap(aki, "Aki's <i>lift</i>");
  await drop(aki, png("deck.png", 160, 4, [200, 150, 60]));
  await press(aki, "deck");
  await stroke(aki, [432 - 16, FLOOR - 2]);
  await press(aki, "Selection");
  await type(aki, "Y", String(FLOOR));
  await choose(aki, "Add a behaviour", "Lift");
  await type(aki, "Cells up", "5");

  await press(aki, "Art");
  await choose(aki, "Folder", "Starter set (Kaze)");
  await press(aki, "Sign");
  await stroke(aki, [488, FLOOR - 88]);
  await press(aki, "Selection");
  await choose(aki, "Add a behaviour", "Sign");
  await type(aki, "Message", MESSAGE);
  await press(aki, "Door");
  await stroke(aki, [4, FLOOR - 24]);
  await see(aki, "Left door");
  await press(aki, "Select");
  await stroke(aki, [400, FLOOR + 2]);
  await see(aki, "Cells a second");
  await shoot(aki, "edit-lift");
  await publish(aki, 1);
  const { map } = await read(cai, `/maps/${room}`);
  assert.deepEqual(
    map.parts.map((part) => part.behaviours),
    [[{ type: "lift", up: 5 }], [{ type: "sign", message: MESSAGE }]],
  );
  await aki.goto("/explore");
});

test("a second links to it, walks in, rides the lift, reads the sign and sees the first move", async () => {
  await signUp(ben, "ben");
  annex = await newMap(ben, "Annex");
  await press(ben, "Start");
  await stroke(ben, [440, FLOOR]);
  await press(ben, "Door");
  await stroke(ben, [508, FLOOR - 24]);
  await press(ben, "Link to a map");
  await see(ben, "The Great Hall");
  await ben.waitForTimeout(300);
  await shoot(ben, "edit-link");
  await press(ben, "Aki's <i>lift</i>");
  await see(ben, "It leads to Aki's <i>lift</i>.");
  await publish(ben, 1);

  await ben.setViewportSize({ width: 800, height: 560 });
  await ben.goto(`/m/${annex}`);
  await until("he is there", () => benHeard.at.length);
  await holdUntil(ben, "ArrowRight", "he is through the door", () =>
    ben.url().endsWith(`/m/${room}`),
  );
  await holdUntil(ben, "ArrowRight", "he is at the far wall", () => benHeard.at[0] > 485);
  await until("the lift has taken him up", () => benHeard.at[1] <= FLOOR - 80);
  await see(ben, MESSAGE);
  await shoot(ben, "play-sign");

  await holdUntil(ben, "ArrowLeft", "he is back", () => benHeard.at[0] < 200);
  await aki.setViewportSize({ width: 640, height: 480 });
  await aki.goto(`/m/${room}`);
  await see(ben, "2 here");
  const whereIsAki = async () => (await pixelsOf(ben)).indexOf(MAGENTA);
  await until("her avatar is drawn", async () => (await whereIsAki()) >= 0);
  await ben.waitForTimeout(1000);
  const before = await whereIsAki();
  await holdUntil(aki, "ArrowRight", "she has walked", () => akiHeard.at[0] > 110);
  await until(
    "he sees that she has",
    async () => benHeard.others[0]?.[0] > 110 && (await whereIsAki()) > before + 15,
  );
  await aki.keyboard.press("1");
  await until("he sees her emote", () => benHeard.others[0]?.[3] === 1);
  await ben.waitForTimeout(300);
  await shoot(ben, "play-together");
});

test("both are back together after the server restarts", async () => {
  await server.stop();
  await see(ben, "Reconnecting…");
  await server.start();
  await see(ben, "2 here");
  await ben.goto("/explore");
});

test("a private door shuts the passage and keeps the link", async () => {
  await aki.setViewportSize({ width: 1280, height: 720 });
  await aki.goto(`/edit/${room}`);
  await untilDrawn(aki);
  await stroke(aki, [8, FLOOR - 24]);
  for (const [revision, passages] of [
    [2, 0],
    [3, 1],
  ]) {
    await aki.getByLabel("Public: anyone may link to it").click();
    await publish(aki, revision);
    const { map, passages: open } = await read(cai, `/maps/${annex}`);
    assert.deepEqual([open.length, map.doors[0].toMap], [passages, room]);
  }
});

test("a third is refused every private thing", async () => {
  const draft = await newMap(aki, "Not yet");
  const [{ id: folder }] = (await read(aki, "/folders")).folders;
  const [secret] = (await read(aki, `/folders/${folder}`)).files;
  await aki.leave();
  await signUp(cai, "cai");
  const paths = [
    `/api/maps/${draft}`,
    `/api/maps/${room}/draft`,
    `/api/maps/${room}/revisions`,
    `/api/maps/${room}/revisions/1`,
    `/api/folders/${folder}`,
    `/api/files/${secret.id}`,
    `/blobs/${secret.hash}`,
  ];
  const status = (path, method) =>
    cai.evaluate(async ([path, method]) => (await fetch(path, { method })).status, [path, method]);
  for (const path of paths) assert.equal(await status(path, "GET"), 404, path);
  for (const path of [`/api/maps/${room}`, `/api/folders/${folder}`, `/api/files/${secret.id}`])
    assert.equal(await status(path, "DELETE"), 404, path);
  const [missing, forbidden] = [
    "There is no such thing, or it is private",
    "This is for operators",
  ];
  const pages = [
    [`/edit/${room}`, missing],
    [`/m/${draft}`, missing],
    [`/animate/${folder}`, missing],
    ["/operator", forbidden],
  ];
  for (const [path, reason] of pages) {
    await cai.goto(path);
    await see(cai, reason);
  }
  await cai.leave(pages.map(([, reason]) => reason));
  await ben.leave();
});
