// Changes to a map. Each works in place, and touches no page.

/** @import { Art, Door, GameMap, Part, Shape, Side } from "../common/types.js" */

export const CELL = 16;
export const PLAY_LAYER = 2;
export const DOOR_CELLS = 3;
/** @type {Side[]} */
export const SIDES = ["left", "right", "top", "bottom"];

/** Parts, shapes and doors share one run of numbers, as in view/client.h. */
export const FIRST_SHAPE = 2000;
export const FIRST_DOOR = 2500;

/** @param {GameMap} map @param {number} layer */
export function cellsOf(map, layer) {
  const cells = new Uint16Array(map.columns * map.rows);
  const runs = map.tiles[layer];
  for (let i = 0, at = 0; i < runs.length; at += runs[i], i += 2)
    cells.fill(runs[i + 1], at, at + runs[i]);
  return cells;
}

/** @param {Uint16Array} cells */
function runsOf(cells) {
  /** @type {number[]} */ const runs = [];
  for (const cell of cells) {
    if (runs.at(-1) === cell) runs[runs.length - 2]++;
    else runs.push(1, cell);
  }
  return runs;
}

/** Its number in the map, which gains it if need be. No art is 0. @param {GameMap} map @param {Art | undefined} art */
export function artNumber(map, art) {
  const text = JSON.stringify(art);
  return art
    ? map.arts.findIndex((known) => JSON.stringify(known) === text) + 1 || map.arts.push(art)
    : 0;
}

/** Publishing shows a map's pictures to everyone, so it keeps none that it does not use. @param {GameMap} map */
export function dropUnusedArts(map) {
  const used = new Set([
    ...map.parts.map(({ art }) => art),
    ...map.tiles.flatMap((runs) => runs.filter((_, i) => i % 2)),
  ]);
  const numbers = [0, ...map.arts.map((_, i) => i + 1).filter((number) => used.has(number))];
  map.arts = numbers.slice(1).map((number) => map.arts[number - 1]);
  map.tiles = map.tiles.map((runs) =>
    runs.map((value, i) => (i % 2 ? numbers.indexOf(value) : value)),
  );
  for (const part of map.parts) part.art = numbers.indexOf(part.art);
}

/** @param {GameMap} map @param {number} layer @param {number[]} places @param {Art | undefined} art */
export function paint(map, layer, places, art) {
  const [cells, number] = [cellsOf(map, layer), artNumber(map, art)];
  for (const place of places) cells[place] = number;
  map.tiles[layer] = runsOf(cells);
}

/** @typedef {{arts: Art[], columns: number, rows: number, cells: number[]}} Stamp It can go into another map. */

/** @param {GameMap} map @param {number} layer @param {number[]} places A rectangle, row by row. @returns {Stamp} */
export function copyTiles(map, layer, places) {
  const cells = cellsOf(map, layer);
  const columns = ((places[places.length - 1] - places[0]) % map.columns) + 1;
  return {
    arts: map.arts,
    columns,
    rows: places.length / columns,
    cells: places.map((place) => cells[place]),
  };
}

/** Its empty cells, and those past the map's edge, change nothing. @param {GameMap} map @param {number} layer @param {Stamp} stamp @param {number} corner The top left's place. */
export function pasteTiles(map, layer, stamp, corner) {
  const cells = cellsOf(map, layer);
  const numbers = stamp.arts.map((art) => artNumber(map, art));
  stamp.cells.forEach((cell, i) => {
    const x = (corner % map.columns) + (i % stamp.columns);
    const y = Math.floor(corner / map.columns) + Math.floor(i / stamp.columns);
    if (cell && x < map.columns && y < map.rows) cells[y * map.columns + x] = numbers[cell - 1];
  });
  map.tiles[layer] = runsOf(cells);
}

/** The format lets a map leave these out. @param {Partial<GameMap>} map */
export function withDefaults(map) {
  const tiles = [0, 1, 2, 3, 4].map((layer) => map.tiles?.[layer] ?? []);
  const parts = (map.parts ?? []).map((part) => ({
    ...{ art: 0, layer: PLAY_LAYER, x: 0, y: 0 },
    ...part,
  }));
  return /** @type {GameMap} */ ({
    title: "",
    background: "#000000",
    music: "",
    arts: [],
    shapes: [],
    doors: [],
    ...map,
    tiles,
    parts,
  });
}

/** A room with four walls. @param {string} title @param {Art} [wall] */
export function blankMap(title, wall) {
  const [columns, rows, floor] = [32, 16, 13];
  const map = withDefaults({
    version: 1,
    title,
    columns,
    rows,
    background: "#1c1830",
    start: [4 * CELL, floor * CELL],
    parallax: [0.5, 0.75, 1, 1, 1.25],
  });
  const walls = [...Array(columns * rows).keys()].filter(
    (i) => i < columns || i >= floor * columns || (i + 1) % columns < 2,
  );
  paint(map, PLAY_LAYER, walls, wall);
  return map;
}

/** @param {GameMap} map @param {Door} door @param {number} at */
function slideDoor(map, door, at) {
  door.at = Math.max(
    Math.min(at, (SIDES.indexOf(door.side) < 2 ? map.rows : map.columns) - DOOR_CELLS),
    0,
  );
}

/** Its top left corner stays. @param {GameMap} map @param {number} columns @param {number} rows */
export function resize(map, columns, rows) {
  map.tiles = map.tiles.map((_, layer) => {
    const [old, cells] = [cellsOf(map, layer), new Uint16Array(columns * rows)];
    for (let y = 0; y < Math.min(rows, map.rows); y++)
      cells.set(
        old.subarray(y * map.columns, y * map.columns + Math.min(columns, map.columns)),
        y * columns,
      );
    return runsOf(cells);
  });
  Object.assign(map, { columns, rows });
  for (const door of map.doors) slideDoor(map, door, door.at);
}

/** Gives its item number. @param {GameMap} map @param {Side} side @param {number} at */
export function addDoor(map, side, at) {
  // Others link to a door by its id, so a new one must not inherit a deleted one's.
  const id = Math.max(
    Math.floor(Date.now() / 1000) % 2 ** 30,
    ...map.doors.map((door) => door.id + 1),
  );
  return FIRST_DOOR + map.doors.push({ id, side, at, public: true, toMap: 0, toDoor: 0 }) - 1;
}

/** @param {GameMap} map @param {number[]} items */
export const itemsIn = (map, items) => ({
  parts: map.parts.filter((_, i) => items.includes(i)),
  shapes: map.shapes.filter((_, i) => items.includes(FIRST_SHAPE + i)),
  doors: map.doors.filter((_, i) => items.includes(FIRST_DOOR + i)),
});

/** @param {GameMap} map @param {number[]} items @param {number} dx @param {number} dy */
export function move(map, items, dx, dy) {
  const { parts, shapes, doors } = itemsIn(map, items);
  for (const part of parts) Object.assign(part, { x: part.x + dx, y: part.y + dy });
  for (const shape of shapes) shape.points = shape.points.map(([x, y]) => [x + dx, y + dy]);
  for (const door of doors)
    slideDoor(map, door, door.at + Math.round((SIDES.indexOf(door.side) < 2 ? dy : dx) / CELL));
}

/** Mirrors them as a group. @param {GameMap} map @param {number[]} items @param {0 | 1} axis */
export function flip(map, items, axis) {
  const { parts, shapes } = itemsIn(map, items);
  const [start, size, flag] = /** @type {const} */ ([
    ["x", "width", "flipX"],
    ["y", "height", "flipY"],
  ])[axis];
  const points = shapes.flatMap((shape) => shape.points);
  const edges = [
    ...parts.flatMap((part) => [part[start], part[start] + part[size]]),
    ...points.map((point) => point[axis]),
  ];
  const sum = Math.min(...edges) + Math.max(...edges);
  for (const part of parts)
    Object.assign(part, { [start]: sum - part[start] - part[size], [flag]: !part[flag] });
  for (const point of points) point[axis] = sum - point[axis];
}

/** @param {GameMap} map @param {number[]} items */
export function remove(map, items) {
  map.parts = map.parts.filter((_, i) => !items.includes(i));
  map.shapes = map.shapes.filter((_, i) => !items.includes(FIRST_SHAPE + i));
  map.doors = map.doors.filter((_, i) => !items.includes(FIRST_DOOR + i));
}

/** Gives their new numbers. @param {GameMap} map @param {number[]} items @param {boolean} toFront */
export function reorder(map, items, toFront) {
  const { parts } = itemsIn(map, items);
  const rest = map.parts.filter((part) => !parts.includes(part));
  map.parts = toFront ? [...rest, ...parts] : [...parts, ...rest];
  return parts.map((part) => map.parts.indexOf(part));
}

/** @typedef {{arts: Art[], parts: Part[], shapes: Shape[]}} Clipping It can go into another map. */

/** @param {GameMap} map @param {number[]} items @returns {Clipping} */
export const copy = (map, items) => structuredClone({ arts: map.arts, ...itemsIn(map, items) });

/** Gives the new items' numbers. @param {GameMap} map @param {Clipping} clipping @param {number} layer */
export function paste(map, { arts, parts, shapes }, layer) {
  return [
    ...parts.map(
      (part) =>
        map.parts.push({
          ...structuredClone(part),
          layer,
          art: artNumber(map, arts[part.art - 1]),
        }) - 1,
    ),
    ...shapes.map((shape) => FIRST_SHAPE + map.shapes.push(structuredClone(shape)) - 1),
  ];
}
