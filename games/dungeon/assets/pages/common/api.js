import { explain, t } from "./words.js";

export class Refusal extends Error {
  /** @param {{error: string, message: string}} reply */
  constructor({ error, message }) {
    super(explain(error, message));
    this.code = error;
  }
}

export const unreachable = () =>
  new Refusal({ error: "offline", message: t("The server cannot be reached.") });

/** Throws a Refusal. @param {string} method @param {string} path After /api. @param {object} [body] @returns {Promise<any>} */
export async function api(method, path, body) {
  const response = await fetch(`/api${path}`, { method, body: body && JSON.stringify(body) }).catch(
    () => undefined,
  );
  const reply = await response?.json().catch(() => undefined);
  if (!reply) throw unreachable();
  if (!response?.ok) throw new Refusal(reply);
  return reply;
}

/** @param {string} path */
export const get = (path) => api("GET", path);

/** @param {string} hash */
export const blobUrl = (hash) => `/blobs/${hash}`;

/** @param {string} hash */
export async function fetchBlob(hash) {
  const response = await fetch(blobUrl(hash));
  if (!response.ok) throw new Refusal(await response.json());
  return new Uint8Array(await response.arrayBuffer());
}

/** The number that ends the page's address; or 0. */
export const idInAddress = () => Number(location.pathname.split("/")[2] ?? 0);
