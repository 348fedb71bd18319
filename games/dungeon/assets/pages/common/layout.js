// Lays maps out on a grid, as their doors join them. Links need not agree with any plan, so a map
// whose place is taken goes to the nearest that is free.

/** @typedef {{map: number, side: number, toMap: number}} Link */

/** A step out of each side: left, right, top and bottom. */
export const STEPS = [
  [-1, 0],
  [1, 0],
  [0, -1],
  [0, 1],
];

/** @param {Set<string>} taken @param {number} x @param {number} y */
function nearestFree(taken, x, y) {
  for (let distance = 0; ; distance++)
    for (let across = 0; across <= distance; across++) {
      const down = distance - across;
      const free = [
        [across, down],
        [across, -down],
        [-across, down],
        [-across, -down],
      ].find(([dx, dy]) => !taken.has(`${x + dx},${y + dy}`));
      if (free) return [x + free[0], y + free[1]];
    }
}

/** @param {number} first @param {Map<number, number[][]>} exits */
function layIsland(first, exits) {
  const places = new Map([[first, [0, 0]]]);
  const taken = new Set(["0,0"]);
  for (const [id, [x, y]] of places)
    for (const [side, next] of exits.get(id) ?? []) {
      if (places.has(next)) continue;
      const place = nearestFree(taken, x + STEPS[side][0], y + STEPS[side][1]);
      places.set(next, place);
      taken.add(String(place));
    }
  return places;
}

/** The column and row of each map, from 0. Islands lie in rows below the first. @param {number[]} ids @param {Link[]} links */
export function layOut(ids, links) {
  /** @type {Map<number, number[][]>} */ const exits = new Map(ids.map((id) => [id, []]));
  for (const { map, side, toMap } of links.filter(
    (link) => exits.has(link.map) && exits.has(link.toMap),
  )) {
    exits.get(map)?.push([side, toMap]);
    exits.get(toMap)?.push([side ^ 1, map]);
  }
  /** @type {Map<number, number[]>} */ const places = new Map();
  const widest = Math.max(Math.sqrt(ids.length), 3);
  let [left, top, bottom] = [0, 0, 0];
  for (const id of ids) {
    if (places.has(id)) continue;
    const island = layIsland(id, exits);
    const [xs, ys] = [0, 1].map((axis) => [...island.values()].map((place) => place[axis]));
    const [lowX, lowY] = [Math.min(...xs), Math.min(...ys)];
    if (left >= widest) [left, top] = [0, bottom];
    for (const [member, [x, y]] of island) places.set(member, [left + x - lowX, top + y - lowY]);
    left += Math.max(...xs) - lowX + 1;
    bottom = Math.max(bottom, top + Math.max(...ys) - lowY + 1);
  }
  return places;
}
