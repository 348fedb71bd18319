// A new 2D game, packed for the web as a user packs it.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { after, test } from "node:test";
import { pixelsOf, root, shoot, until, untilDrawn, visitor } from "./browser.js";

const work = mkdtempSync(`${tmpdir()}/kaze-pack-`);
after(() => rmSync(work, { recursive: true }));
const run = (program, ...words) => execFileSync(program, words, { cwd: work, stdio: "pipe" });
const skip = !process.env.KAZE_SLOW_TESTS && "it builds the engine again; set KAZE_SLOW_TESTS=1";

test("the pack has its notices, draws its level, and follows the keys", { skip }, async () => {
  run(`${root}/dev`, "build");
  run(`${root}/build/bin/kaze`, "new", "cave", "--template", "2d");
  run("cmake", "-S", "cave", "-B", "build", "-G", "Ninja", `-DKAZE_SOURCES=${root}/build/sources`);
  run("cmake", "--build", "build", "--target", "pack-web");
  const folder = `${work}/build/pack/cave-web`;
  assert.match(readFileSync(`${folder}/NOTICES.txt`, "utf8"), /FreeType/);

  const page = await visitor("http://localhost", { viewport: { width: 800, height: 450 } });
  await page.route("**/*", (route) =>
    route.fulfill({ path: folder + new URL(route.request().url()).pathname }),
  );
  await page.goto("/index.html");
  await untilDrawn(page);
  const isSlime = (pixel) => ((pixel >> 16) & 255) > (pixel & 255) + 100;
  const slimeX = async () => (await pixelsOf(page)).findLastIndex(isSlime) % (800 / 4);
  const before = await slimeX();
  assert.ok(before > 0);
  await page.keyboard.down("d");
  await until("the slime has gone right", async () => (await slimeX()) > before + 15);
  await shoot(page, "pack");
  await page.leave();
});
