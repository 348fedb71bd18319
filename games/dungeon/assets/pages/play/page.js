// Walking through the dungeon.
import { api, get, idInAddress } from "../common/api.js";
import { Canvas } from "../common/canvas.js";
import { box, button, choiceField, field, fill, h, link, row, toggle } from "../common/dom.js";
import { ask, main, requireLogin, serverClock, setTitle, site, tell } from "../common/shell.js";
import { padButton, touchControls } from "../common/touch.js";
import { t } from "../common/words.js";
import { Pad } from "../kaze.js";
import { Atlas } from "./atlas.js";
import { Live } from "./live.js";

/** @import { Passage, Published } from "../common/types.js" */

const REFRESH_MS = 30000;

/** @type {Canvas} */
const canvas = new Canvas();
const atlas = new Atlas(canvas);
const bar = box("bar");
const speech = h("p", { className: "unseen", role: "status" });
const company = h("span", { className: "company" });

/** @type {string[]} */ let names = [];
const live = new Live(canvas, (others) => {
  names = others ?? [];
  company.textContent = others ? t("{} here", others.length + 1) : t("Reconnecting…");
  company.title = names.join(", ");
});

/** @type {Published} */ let here = await get(`/maps/${idInAddress() || site.firstMap}`);

async function like() {
  await requireLogin();
  Object.assign(here, await api(here.liked ? "DELETE" : "PUT", `/maps/${here.id}/like`));
  showBar();
}

function report() {
  const reason = h("textarea", { required: true, maxLength: 1000, rows: 4 });
  const subjects = [
    ["", here.title],
    ...[...new Set(names)].filter((name) => name !== t("Guest")).map((name) => [name, name]),
  ];
  const map = here.id;
  let user = "";
  const send = async () => {
    await api("POST", "/reports", { ...(user ? { user } : { map }), reason: reason.value });
    tell(t("The operator will see your report."));
  };
  ask(
    t("Report abuse"),
    t("Send"),
    send,
    choiceField(t("About"), "", subjects, (name) => {
      user = name;
    }),
    field(t("What is wrong?"), reason),
  );
}

function mute() {
  canvas.isMuted = !canvas.isMuted;
  showBar();
}

function showBar() {
  const emotes = [Pad.x, Pad.y, Pad.leftShoulder, Pad.rightShoulder].map((control, i) =>
    padButton(canvas, control, `${"♥!?♪"[i]}\ufe0e`, t("Emote {}", i + 1)),
  );
  fill(
    bar,
    box(
      "grow",
      h("h1", {}, here.title),
      h(
        "p",
        { className: "hint" },
        link(`/explore?q=${encodeURIComponent(here.owner)}`, here.owner),
        " · ",
        company,
        here.hidden && ` · ${t("Hidden by the operator")}`,
      ),
    ),
    h("span", { className: "hint keys" }, t("Arrows: walk and climb · Space: jump · 1–4: emotes")),
    box("row emotes", ...emotes),
    row(
      toggle(t("Like {}", here.likes), here.liked, like),
      toggle(t("Mute"), canvas.isMuted, mute),
      here.owner === site.me?.name
        ? button(t("Edit"), () => location.assign(`/edit/${here.id}`))
        : button(t("Report"), report),
    ),
  );
  if (!document.querySelector("dialog")) canvas.focus();
}

/** @param {number} id @param {number} door Or 0, to stand at the start. */
async function enter(id, door) {
  const place = await atlas.open(id);
  canvas.send("play", {
    map: place.map,
    passages: place.passages,
    door,
    from: here.id,
    clock: serverClock(),
  });
  here = place;
  speech.textContent = "";
  live.enter(id);
  history.replaceState(null, "", `/m/${id}`);
  setTitle(here.title);
  showBar();
  atlas.lookAhead(here.passages);
  canvas.playMusic(here.map.music ?? "");
}

/** Doors open and shut while he is in the room. */
async function refreshPassages() {
  const place = here;
  const { passages } = await get(`/maps/${place.id}`).catch(() => place);
  if (place !== here) return;
  here.passages = passages;
  canvas.send("passages", { passages });
  atlas.lookAhead(passages);
}

canvas.on = {
  at: ({ at }) => live.move(at),
  speech: ({ text }) => {
    speech.textContent = text;
  },
  refused: ({ why }) => tell(why, true),
  /** @param {Passage} passage */
  cross: ({ toMap, toDoor }) =>
    enter(toMap, toDoor).catch((error) => {
      tell(error.message, true);
      setTimeout(refreshPassages, 1000);
    }),
};

fill(main, box("screen", canvas.element, touchControls(canvas)), bar, speech);
showBar();
document.addEventListener("close", () => canvas.focus(), true);
await canvas.start();
await enter(here.id, 0);
setInterval(() => document.hidden || refreshPassages(), REFRESH_MS);
