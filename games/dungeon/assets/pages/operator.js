// Reports of abuse, and what an operator can do about them.
import { api, get } from "./common/api.js";
import { box, button, field, fill, form, h, hint, link, numberField, row } from "./common/dom.js";
import {
  ask,
  askToDelete,
  main,
  openDialog,
  requireLogin,
  setTitle,
  tell,
} from "./common/shell.js";
import { dateText, sizeText, t } from "./common/words.js";

/** @typedef {{id: number, reporter: string | null, user: string, map: number | null, reason: string, created: number}} Report */

/** @param {string} name */
async function openUser(name) {
  const path = `/operator/users/${encodeURIComponent(name)}`;
  const user = await get(path);
  /** @param {object} change */
  const set = async (change) => {
    await api("PUT", path, { banned: user.banned, quota: user.quota ?? -1, ...change });
    dialog.close();
    tell(t("Saved"));
  };
  const reset = async () =>
    openDialog(
      t("New password"),
      h("code", {}, (await api("POST", `${path}/password`, {})).password),
    );
  const remove = async () => {
    await api("DELETE", path);
    dialog.close();
    await show();
  };
  let megabytes = (user.quota ?? 0) / 2 ** 20;
  const dialog = openDialog(
    user.name,
    hint(t("Uses {}", sizeText(user.usage))),
    form(
      t("Save"),
      () => set({ quota: megabytes ? megabytes * 2 ** 20 : -1 }),
      numberField(t("Quota in MB (0 is the usual)"), megabytes, { low: 0, high: 1e7 }, (value) => {
        megabytes = value;
      }),
    ),
    row(
      button(user.banned ? t("Lift the ban") : t("Ban"), () => set({ banned: !user.banned })),
      button(t("Reset password"), () =>
        ask(t("Reset password"), t("Reset password"), reset, h("p", {}, user.name)),
      ),
      button(t("Delete account"), () => askToDelete(user.name, remove), { className: "danger" }),
    ),
  );
}

/** @param {number} map @param {boolean} hidden */
const setHidden = (map, hidden) => api("PUT", `/operator/maps/${map}`, { hidden }).then(show);

/** @param {Report} report */
const reportPanel = ({ id, reporter, user, map, reason, created }) =>
  box(
    "panel stack",
    row(
      h("strong", {}, user),
      map !== null && link(`/m/${map}`, t("Map {}", map)),
      hint(`${reporter ?? t("Guest")} · ${dateText(created)}`),
    ),
    h("p", { className: "written" }, reason),
    row(
      map !== null && button(t("Hide the map"), () => setHidden(map, true)),
      button(t("Manage the user"), () => openUser(user)),
      button(t("Dismiss"), () => api("DELETE", `/operator/reports/${id}`).then(show)),
    ),
  );

async function show() {
  /** @type {{reports: Report[], hidden: {id: number, owner: string, title: string | null}[]}} */
  const { reports, hidden } = await get("/operator/reports");
  const name = h("input", { required: true });
  const map = h("input", { required: true, type: "number", min: "1" });
  fill(
    main,
    h("h1", {}, t("Reports")),
    ...reports.map(reportPanel),
    !reports.length && hint(t("None.")),
    h("h2", {}, t("Hidden maps")),
    ...hidden.map(({ id, owner, title }) =>
      row(
        link(`/m/${id}`, title ?? t("Map {}", id)),
        hint(owner),
        button(t("Show it again"), () => setHidden(id, false)),
      ),
    ),
    form(t("Hide the map"), () => setHidden(map.valueAsNumber, true), field(t("Map number"), map)),
    h("h2", {}, t("Users")),
    form(t("Manage the user"), () => openUser(name.value.trim()), field(t("Name"), name)),
  );
}

await requireLogin();
setTitle(t("Operator"));
await show();
