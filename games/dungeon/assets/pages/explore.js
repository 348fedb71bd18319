// New and liked maps.
import { fill, h, hint } from "./common/dom.js";
import { mapFinder } from "./common/finder.js";
import { mapCard } from "./common/pictures.js";
import { main, setTitle } from "./common/shell.js";
import { t } from "./common/words.js";

setTitle(t("Explore"));
const words = new URLSearchParams(location.search).get("q") ?? "";
fill(
  main,
  h("h1", {}, t("Explore")),
  mapFinder(
    (map) => mapCard(`/m/${map.id}`, map, hint(`${map.owner} · ♥\ufe0e ${map.likes}`)),
    words,
  ),
);
