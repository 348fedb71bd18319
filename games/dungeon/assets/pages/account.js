// Logging in, and a user's own account.
import { api } from "./common/api.js";
import { box, button, field, fill, form, h, hint, link, row, toggle } from "./common/dom.js";
import { artSwatch } from "./common/pictures.js";
import { ask, main, setTitle, site, tell } from "./common/shell.js";
import { sizeText, t } from "./common/words.js";

/** @import { Me } from "./common/types.js" */

/** @param {boolean} isNew */
const passwordInput = (isNew) =>
  h("input", {
    type: "password",
    required: true,
    minLength: isNew ? 8 : 0,
    maxLength: 200,
    autocomplete: isNew ? "new-password" : "current-password",
  });

/** @param {boolean} isNew */
function showLogin(isNew) {
  const name = h("input", {
    required: true,
    maxLength: 24,
    autocomplete: "username",
    autocapitalize: "none",
  });
  const password = passwordInput(isNew);
  const submit = async () => {
    await api("POST", isNew ? "/users" : "/login", {
      name: name.value.trim(),
      password: password.value,
    });
    const next = new URLSearchParams(location.search).get("next") ?? "";
    location.assign(/^\/[a-z]+(\/\d+)?$/.test(next) ? next : "/studio");
  };
  setTitle(t("Log in"));
  fill(
    main,
    h("h1", {}, t("Build your own room")),
    hint(t("Visitors need no account. Makers do.")),
    row(
      toggle(t("I have an account"), !isNew, () => showLogin(false)),
      toggle(t("I am new here"), isNew, () => showLogin(true)),
    ),
    form(
      isNew ? t("Sign up") : t("Log in"),
      submit,
      field(t("Name"), name),
      field(t("Password"), password),
      isNew &&
        hint(
          t(
            "A password has 8 characters or more. No email is asked for, so only the operator can reset it.",
          ),
        ),
    ),
  );
}

function changePassword() {
  const [old, password] = [passwordInput(false), passwordInput(true)];
  const submit = async () => {
    await api("PUT", "/me/password", { old: old.value, password: password.value });
    tell(t("Your password is changed."));
  };
  ask(
    t("Change password"),
    t("Save"),
    submit,
    field(t("Password"), old),
    field(t("New password"), password),
  );
}

function deleteAccount() {
  const password = passwordInput(false);
  const submit = () =>
    api("POST", "/me/deletion", { password: password.value }).then(() => location.assign("/"));
  ask(
    t("Delete account"),
    t("Delete"),
    submit,
    h("p", {}, t("Your maps and uploads go too. This cannot be undone.")),
    field(t("Password"), password),
  );
}

/** @param {Me} me */
function showAccount(me) {
  const dropAvatar = () => api("PUT", "/me/avatar", {}).then(() => location.reload());
  setTitle(me.name);
  fill(
    main,
    h("h1", {}, me.name),
    box(
      "panel stack",
      h("h2", {}, t("Avatar")),
      me.avatar && row(artSwatch(me.avatar), button(t("Use the usual one"), dropAvatar)),
      link("/animate", t("Make one in the animation editor")),
    ),
    box(
      "panel stack",
      h("h2", {}, t("Storage")),
      h("progress", { max: me.quota || 1, value: me.usage }),
      hint(`${sizeText(me.usage)} / ${sizeText(me.quota)}`),
    ),
    row(
      button(t("Log out"), () => api("DELETE", "/login").then(() => location.assign("/"))),
      button(t("Change password"), changePassword),
      button(t("Delete account"), deleteAccount, { className: "danger" }),
    ),
  );
}

if (site.me) showAccount(site.me);
else showLogin(false);
