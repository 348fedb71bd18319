// The pages are written in English, and japanese.js translates them.

/** @type {"en" | "ja"} */
export const language = (localStorage.language ?? navigator.language).startsWith("ja")
  ? "ja"
  : "en";

/** @type {Record<string, string>} */
const translations = language === "ja" ? (await import("./japanese.js")).default : {};

/** Each {} takes the next value. @param {string} english @param {(string | number)[]} values */
export const t = (english, ...values) =>
  (translations[english] ?? english).replace(/\{\}/g, () => String(values.shift()));

/** The server explains a refusal in English. @param {string} code @param {string} message */
export function explain(code, message) {
  const translated = translations[`error:${code}`];
  const hasDetail = ["invalid", "bad_upload", "too_large", "no_such_user", "bad_link"].includes(
    code,
  );
  return translated
    ? translated + (hasDetail ? `（${message}）` : "")
    : message.replace(/^[a-z]+ /, (word) => word[0].toUpperCase() + word.slice(1));
}

export function switchLanguage() {
  localStorage.language = language === "ja" ? "en" : "ja";
  location.reload();
}

/** @param {number} bytes */
export function sizeText(bytes) {
  const power = bytes >= 1 << 30 ? 3 : bytes >= 1 << 20 ? 2 : 1;
  return `${Number((bytes / 1024 ** power).toFixed(1))} ${"KMG"[power - 1]}B`;
}

/** @param {number} seconds Since 1970. */
export const dateText = (seconds) =>
  new Date(seconds * 1000).toLocaleString(language, { dateStyle: "medium", timeStyle: "short" });
