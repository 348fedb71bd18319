// What every page has: the header, who is logged in, notices and dialogs.
import { get } from "./api.js";
import { box, button, fill, form, h, link, row } from "./dom.js";
import { language, switchLanguage, t } from "./words.js";

/** @import { Child } from "./dom.js" */
/** @import { Site } from "./types.js" */

export const main = h("main");
const notice = h("div", { className: "notice", role: "alert", hidden: true });
const header = h("header");
let noticeTimer = 0;

/** @param {string} text */
export function tell(text, isFault = false) {
  (document.querySelector("dialog[open]") ?? document.body).append(notice);
  Object.assign(notice, { textContent: text, hidden: false });
  notice.classList.toggle("fault", isFault);
  clearTimeout(noticeTimer);
  noticeTimer = setTimeout(
    () => {
      notice.hidden = true;
    },
    isFault ? 9000 : 3500,
  );
}

/** @param {string} title @param {Child[]} children */
export function openDialog(title, ...children) {
  const dialog = h("dialog", { ariaLabel: title });
  const close = button("×", () => dialog.close(), { ariaLabel: t("Close"), className: "quiet" });
  fill(dialog, row(h("h2", { className: "grow" }, title), close), ...children);
  dialog.onclose = () => dialog.replaceWith(...dialog.querySelectorAll(".notice"));
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

/** A dialog that closes once `act` has worked. @param {string} title @param {string} label @param {() => unknown} act @param {Child[]} children */
export function ask(title, label, act, ...children) {
  const submit = async () => {
    await act();
    dialog.close();
  };
  const dialog = openDialog(title, form(label, submit, ...children));
  dialog.querySelector("form")?.querySelector("input, textarea")?.closest("label")?.focus();
}

/** @param {string} name @param {() => unknown} act */
export const askToDelete = (name, act) =>
  ask(t("Delete {}?", name), t("Delete"), act, h("p", {}, t("This cannot be undone.")));

/** @param {string} title */
export function setTitle(title) {
  document.title = `${title} · Kaze Dungeon`;
}

// Handlers simply throw, and the reason is shown here.
for (const type of ["unhandledrejection", "error"])
  addEventListener(type, (event) => {
    const { reason, error } = /** @type {PromiseRejectionEvent & ErrorEvent} */ (event);
    const text = (reason ?? error)?.message;
    if (!text) return;
    if (main.hasChildNodes()) tell(text, true);
    else fill(main, box("empty", h("p", {}, text), link("/explore", t("Explore"))));
  });

document.documentElement.lang = language;
document.body.append(header, main);

/** @type {Site} */
export const site = await get("/site");
const clockLead = site.clock - performance.now() / 1000;

/** The server's time, in seconds. */
export const serverClock = () => performance.now() / 1000 + clockLead;

/** Who is logged in. A stranger is sent to log in, and then back here. */
export async function requireLogin() {
  if (site.me) return site.me;
  location.replace(`/account?next=${encodeURIComponent(location.pathname)}`);
  return /** @type {Promise<never>} */ (new Promise(() => {}));
}

const pages = [
  ["/explore", t("Explore")],
  ["/world", t("World")],
  ["/studio", t("Make")],
];
if (site.me?.operator) pages.push(["/operator", t("Operator")]);
pages.push(["/account", site.me?.name ?? t("Log in")]);
fill(
  header,
  h(
    "a",
    { href: "/", className: "brand", ariaLabel: "Kaze Dungeon" },
    h("img", { src: "/icon.png", alt: "" }),
    h("span", {}, "Kaze Dungeon"),
  ),
  h(
    "nav",
    {},
    ...pages.map(([href, label]) =>
      h("a", { href, ariaCurrent: href === location.pathname ? "page" : null }, label),
    ),
  ),
  button(language === "ja" ? "EN" : "日本語", switchLanguage, { className: "quiet" }),
);
