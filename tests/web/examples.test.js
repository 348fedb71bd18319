// The 2D examples, as `./dev web` builds them.
import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { test } from "node:test";
import { pixelsOf, root, shoot, until, visitor } from "./browser.js";

const folder = `${root}/build/web/examples-site`;
const names = readdirSync(folder).flatMap((file) => file.match(/^example-(\w+)\.js$/)?.[1] ?? []);

test("there are examples", () => assert.ok(names.includes("side_view")));

for (const name of names)
  test(`${name} draws, and takes keys`, async () => {
    const page = await visitor("http://localhost", { viewport: { width: 800, height: 490 } });
    await page.route("**/*", (route) =>
      route.fulfill({ path: folder + new URL(route.request().url()).pathname }),
    );
    await page.goto(`/index.html?${name}`);
    await until("it draws", async () => new Set(await pixelsOf(page)).size > 1);
    await page.keyboard.press("ArrowRight", { delay: 600 });
    await shoot(page, `example-${name}`);
    await page.leave();
  });
