// What the server and the canvas send. docs/dungeon-api.md and docs/dungeon-maps.md explain each.

/** @typedef {[x: number, y: number, width: number, height: number, milliseconds: number]} Frame */
/** @typedef {"idle" | "walk" | "jump" | "climb" | "on" | "top"} Sequence */
/** @typedef {{name: string, image: string, tile: string, glows: boolean} & Partial<Record<Sequence, Frame[]>>} Art */
/** @typedef {{type: string, [key: string]: string | number}} Attachment */
/** @typedef {{x: number, y: number, width: number, height: number}} Box */
/** @typedef {Box & {art: number, layer: number, flipX?: boolean, flipY?: boolean, repeat?: boolean, behaviours?: Attachment[]}} Part */
/** @typedef {{kind: string, points: number[][]}} Shape */
/** @typedef {"left" | "right" | "top" | "bottom"} Side */
/** @typedef {{id: number, side: Side, at: number, public: boolean, toMap: number, toDoor: number}} Door */

/**
 * @typedef {object} GameMap
 * @property {number} version
 * @property {string} title
 * @property {number} columns
 * @property {number} rows
 * @property {string} background
 * @property {string} music
 * @property {number[]} start
 * @property {number[]} parallax
 * @property {Art[]} arts
 * @property {number[][]} tiles
 * @property {Part[]} parts
 * @property {Shape[]} shapes
 * @property {Door[]} doors
 */

/** @typedef {{door: number, toMap: number, toDoor: number, title: string}} Passage */
/** @typedef {{id: number, owner: string, title: string, thumbnail: string, likes: number}} Listing */
/** @typedef {Listing & {liked: boolean, hidden: boolean, map: GameMap, passages: Passage[]}} Published */
/** @typedef {{id: number, name: string, kind: string, hash: string, size: number, width: number, height: number, art?: Art, uploader: string}} Upload */
/** @typedef {{id: number, name: string, access: string, owner: string, writable: boolean}} FolderListing */
/** @typedef {FolderListing & {own: boolean, members: string[], files: Upload[]}} Folder */
/** @typedef {{name: string, operator: boolean, usage: number, quota: number, avatar: Art | null}} Me */
/** @typedef {{me: Me | null, firstMap: number, clock: number, limits: Record<string, number>}} Site */
/** @typedef {{en: string, ja: string}} Words */
/** @typedef {{key: string, label: Words, kind: string, low: number, high: number, usual: number, choices: {key: string, label: Words}[]}} FormField */
/** @typedef {{name: string, label: Words, help: Words, form: FormField[]}} Behaviour */

export {};
