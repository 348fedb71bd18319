// Takes the screenshots that the docs show.
import { test } from "node:test";
import { shoot, until, untilDrawn, visitor } from "../../../../tests/web/browser.js";
import { holdUntil, overhear, read, see, signUp, startServer } from "./dungeon.js";

const server = await startServer();

test("pictures", async () => {
  const [page, friend] = [
    await visitor(server.url),
    await visitor(server.url, { viewport: { width: 320, height: 320 } }),
  ];
  await signUp(page, "maker");
  for (const [who, x] of [
    [friend, 215],
    [page, 135],
  ]) {
    const heard = overhear(who);
    await who.goto("/");
    await until("he is there", () => heard.at.length);
    await holdUntil(who, "ArrowRight", "he has walked", () => heard.at[0] > x - 20);
  }
  await friend.keyboard.press("4");
  await page.waitForTimeout(900);
  await shoot(page, "dungeon");
  await friend.leave();

  const { map } = await read(page, "/maps/2");
  const made = await page.request.post("/api/maps", {
    data: { map },
    headers: { origin: server.url },
  });
  await page.goto(`/edit/${(await made.json()).id}`);
  await untilDrawn(page);
  await page.mouse.click(375, 590);
  await see(page, "Cells a second");
  await shoot(page, "dungeon-editor");
  await page.leave();
});
