// The pages' modules that need no browser.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import japanese from "../../assets/pages/common/japanese.js";
import { layOut } from "../../assets/pages/common/layout.js";
import * as edits from "../../assets/pages/edit/edits.js";

function sourceIn(folder, ending) {
  const url = new URL(folder, import.meta.url);
  return readdirSync(url, { recursive: true })
    .filter((name) => name.endsWith(ending))
    .map((name) => readFileSync(new URL(name, url), "utf8"))
    .join("");
}
const found = (text, pattern) => [...text.matchAll(pattern)].map((match) => match[1]);
const pages = sourceIn("../../assets/pages/", ".js");

test("every phrase and refusal has its Japanese, and none is left over", () => {
  const codes = found(sourceIn("../../server/", ".c"), /refuse\(\s*request,\s*\d+,\s*"(\w+)"/g);
  const wanted = new Set([
    ...found(pages, /\bt\(\s*"([^"]+)"/g),
    ...codes.map((code) => `error:${code}`),
  ]);
  assert.deepEqual(new Set(Object.keys(japanese)), wanted);
  for (const phrase of wanted)
    assert.equal(japanese[phrase].split("{}").length, phrase.split("{}").length, phrase);
});

test("no page parses HTML", () => {
  assert.doesNotMatch(pages, /(inner|outer|Adjacent)HTML|document\.write/);
});

test("the world gives each map a place of its own, however they are linked", () => {
  const ids = Array.from({ length: 300 }, (_, i) => i + 1);
  const links = ids
    .slice(0, 250)
    .map((map) => ({ map, side: (map * 7) % 4, toMap: 1 + ((map * map) % 97) }));
  assert.equal(new Set([...layOut(ids, links).values()].map(String)).size, ids.length);
  assert.deepEqual(
    [...layOut([1, 2], [{ map: 2, side: 3, toMap: 1 }])],
    [
      [1, [0, 1]],
      [2, [0, 0]],
    ],
  );
});

test("resizing keeps tiles in place and doors on the map", () => {
  const map = edits.blankMap("", { name: "wall" });
  edits.addDoor(map, "left", 12);
  edits.resize(map, 40, 10);
  const cells = edits.cellsOf(map, edits.PLAY_LAYER);
  assert.deepEqual([cells[40], cells[41], cells[71], cells[72], map.doors[0].at], [1, 0, 1, 0, 7]);
});

test("art that is no longer used is dropped, and the rest keeps its places", () => {
  const map = edits.blankMap("");
  edits.paint(map, 0, [0], { name: "private" });
  edits.paint(map, 0, [0, 1], { name: "brick" });
  edits.paste(map, { arts: [{ name: "sign" }], parts: [{ art: 1 }], shapes: [] }, 3);
  edits.dropUnusedArts(map);
  assert.deepEqual(map.arts, [{ name: "brick" }, { name: "sign" }]);
  assert.deepEqual([map.tiles[0].slice(0, 2), map.parts], [[2, 1], [{ art: 2, layer: 3 }]]);
});

test("a stamp brings its art to another map, spares what is under its gaps, and stops at the edge", () => {
  const [from, to] = [edits.blankMap(""), edits.blankMap("")];
  edits.paint(from, 0, [0, 2, 33], { name: "brick" });
  edits.paint(to, 0, [31], { name: "moss" });
  edits.pasteTiles(to, 0, edits.copyTiles(from, 0, [0, 1, 2, 32, 33, 34]), 30);
  const names = [...edits.cellsOf(to, 0)].flatMap((art, place) =>
    art ? [`${place} ${to.arts[art - 1].name}`] : [],
  );
  assert.deepEqual(names, ["30 brick", "31 moss", "63 brick"]);
});
