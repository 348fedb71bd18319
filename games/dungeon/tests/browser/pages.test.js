// Each page, at the size of a desktop and of a phone.
import assert from "node:assert/strict";
import { test } from "node:test";
import {
  DESKTOP,
  PHONE,
  shoot,
  until,
  untilDrawn,
  visitor,
} from "../../../../tests/web/browser.js";
import {
  choose,
  drop,
  overhear,
  png,
  press,
  read,
  see,
  signUp,
  startServer,
  type,
} from "./dungeon.js";

const server = await startServer();

test("a first visit downloads at most 1.5 MB, music apart", async (context) => {
  const page = await visitor(server.url);
  const sizes = [];
  page.on("requestfinished", async (request) => {
    const [response, { responseBodySize, responseHeadersSize }] = [
      await request.response(),
      await request.sizes(),
    ];
    if (response.headers()["content-type"] !== "audio/ogg")
      sizes.push(responseBodySize + responseHeadersSize);
  });
  await page.goto("/", { waitUntil: "networkidle" });
  await untilDrawn(page);
  await page.waitForTimeout(500);
  const total = sizes.reduce((sum, size) => sum + size);
  context.diagnostic(`${total} bytes`);
  assert.ok(total > 100000 && total <= 1500000);
  await page.leave();
});

test("a gamepad walks through a door, with nothing left to fetch", async () => {
  const page = await visitor(server.url, { viewport: { width: 640, height: 480 } });
  const heard = overhear(page);
  await page.goto("/m/2", { waitUntil: "networkidle" });
  await until("he is there", () => heard.at.length);
  await page.route("**/*", (route) => route.abort());
  await page.evaluate(() => {
    navigator.getGamepads = () => [{ buttons: [], axes: [-1, 0, 0, 0] }];
  });
  await page.getByRole("heading", { name: "The Great Hall" }).waitFor();
  await page.leave();
});

test("a map's music reaches the speakers after the first key", async () => {
  const page = await visitor(server.url, { viewport: { width: 320, height: 320 } });
  await page.addInitScript(() => {
    const { start } = AudioBufferSourceNode.prototype;
    AudioBufferSourceNode.prototype.start = function (...times) {
      window.isHeard ||=
        this.context.state === "running" &&
        this.buffer.getChannelData(0).some((sample) => sample > 0.05);
      start.apply(this, times);
    };
  });
  await page.goto("/");
  await see(page, "1 here");
  await page.keyboard.press("x");
  await until("it is heard", () => page.evaluate(() => window.isHeard));
  await page.leave();
});

test("a sheet is cut, timed and saved, and saving again replaces it", async () => {
  const page = await visitor(server.url);
  await signUp(page, "animator");
  await page.goto("/animate");
  await see(page, "Drop a PNG sheet here.");
  await drop(page, png("flag.png", 32, 16, [200, 0, 0]));
  await type(page, "Width", "8");
  for (const x of [60, 10]) await page.locator(".sheet").click({ position: { x, y: 10 } });
  const [{ id }] = (await read(page, "/folders")).folders;
  for (const time of [250, 400]) {
    await type(page, "ms", String(time));
    await Promise.all([page.waitForResponse(`**/folders/${id}`), press(page, "Save")]);
    await page.waitForTimeout(500);
    const arts = (await read(page, `/folders/${id}`)).files.flatMap(({ art }) => art ?? []);
    assert.deepEqual(
      arts.map(({ idle }) => idle),
      [
        [
          [8, 0, 8, 16, 120],
          [0, 0, 8, 16, time],
        ],
      ],
    );
  }
  await page.leave();
});

test("an operator hides a map, shows it again, and grants quota", async () => {
  const page = await visitor(server.url);
  await signUp(page, "warden");
  server.command("promote", "warden");
  await page.goto("/operator");
  await type(page, "Map number", "4");
  await press(page, "Hide the map");
  await see(page, "The Library of Levers");
  assert.equal((await read(page, "/world")).maps.length, 5);
  await press(page, "Show it again");
  await page.getByText("The Library of Levers").waitFor({ state: "detached" });
  await type(page, "Name", "warden");
  await press(page, "Manage the user");
  await type(page, "Quota in MB (0 is the usual)", "2000");
  await press(page, "Save");
  await see(page, "Saved");
  assert.equal((await read(page, "/site")).me.quota, 2000 * 2 ** 20);
  await page.leave();
});

test("thumbs walk and jump", async () => {
  const page = await visitor(server.url, PHONE);
  const heard = overhear(page);
  await page.goto("/");
  await until("he is there", () => heard.at.length);
  const [x, y] = heard.at;
  const [pad, jump] = [
    await page.locator(".directions").boundingBox(),
    await page.getByLabel("Jump").boundingBox(),
  ];
  const touchPoints = [
    { id: 0, x: pad.x + pad.width - 15, y: pad.y + pad.height / 2 },
    { id: 1, x: jump.x + 40, y: jump.y + 40 },
  ];
  const screen = await page.context().newCDPSession(page);
  await screen.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints });
  await until("he is up and away", () => heard.at[0] > x + 4 && heard.at[1] < y - 8);
  await page.leave();
});

for (const [size, options] of [
  ["desktop", DESKTOP],
  ["phone", PHONE],
])
  test(`every page fits a ${size}`, async () => {
    const page = await visitor(server.url, options);
    const look = async (name, text) => {
      await see(page, text);
      await page.waitForLoadState("networkidle");
      if (/^(play|edit)/.test(name)) await untilDrawn(page);
      await shoot(page, `${size}-${name}`);
      assert.ok(
        (await page.evaluate(() => document.documentElement.scrollWidth)) <= options.viewport.width,
        name,
      );
    };
    const visit = (path, name, text) => page.goto(path).then(() => look(name, text));
    await visit("/account", "login", "Build your own room");
    await signUp(page, size);
    server.command("promote", size);

    await press(page, "New folder");
    await type(page, "Name", "Team");
    await choose(page, "Who can open it", "Shared with named users");
    await type(page, "Their names, with commas between", "Kaze");
    await press(page, "Save");
    await see(page, "Shared with named users · Kaze");
    await page
      .locator("[accept='']")
      .setInputFiles({ name: "原画.psd", mimeType: "image/png", buffer: Buffer.alloc(3 << 20) });
    await see(page, "原画.psd");
    const { map } = await read(page, "/maps/2");
    const made = await page.request.post("/api/maps", {
      data: { map },
      headers: { origin: server.url },
    });
    await visit(`/edit/${(await made.json()).id}`, "edit", "Saved");
    await page.goto("/studio");
    await choose(page, "Folder", "Team");
    await look("studio", "3 MB");

    await visit("/", "play", "1 here");
    await page.getByRole("button", { name: /^Like/ }).click();
    await page.getByRole("button", { name: /^Like/, pressed: true }).waitFor();
    await press(page, "Report");
    await type(page, "What is wrong?", "<script>alert(1)</script>");
    await press(page, "Send");
    await see(page, "The operator will see your report.");
    await visit("/operator", "operator", "<script>alert(1)</script>");
    await visit("/world", "world", "The Candle and Key");
    await visit("/account", "account", "Storage");
    await visit("/explore", "explore", "The Candle and Key");
    await type(page, "Search titles and makers", "GROTTO");
    await until("one is left", async () => (await page.locator(".card").count()) === 1);
    await page.goto("/animate/1");
    await choose(page, "Picture or animation", "Guard");
    await press(page, "Walk 6");
    await look("animate", "Time of every frame");
    await Promise.all([page.waitForEvent("load"), press(page, "日本語")]);
    await visit(`/edit/${(await made.json()).id}`, "edit-ja", "保存済み");
    await page.leave();
  });
