// Shows the game that the address names, or else the title page.

import { get } from "./api.js";
import { Game } from "./game.js";
import { listenToKeys } from "./keys.js";
import { notify } from "./notice.js";
import { addressedSeat } from "./seats.js";
import { learnPictures } from "./sprites.js";
import { showTable } from "./table.js";
import { showTitle } from "./title.js";

/** Only a secure page, or one on this machine, may have a service worker. */
function keepPageForOutages() {
  const { trustedTypes } = /** @type {any} */ (window);
  const address = trustedTypes?.createPolicy("offline", { createScriptURL: String }).createScriptURL("offline.js");
  const files = performance.getEntriesByType("resource").filter(({ name }) => name.includes("/static/"));
  navigator.serviceWorker?.register(address ?? "offline.js").catch(() => {});
  navigator.serviceWorker?.ready.then(({ active }) => active?.postMessage(["./", ...files.map(({ name }) => name)]));
}

/** @param {Api.Catalog} catalog */
async function resume(catalog) {
  const seat = addressedSeat();
  if (!seat) return false;
  const game = await Game.join(seat, catalog);
  history.replaceState(null, "", `#game=${seat.id}`);
  showTable(game);
  return true;
}

addEventListener("hashchange", () => location.reload());
listenToKeys();
keepPageForOutages();
/** @type {Api.Catalog} */
const catalog = await get("catalog");
learnPictures(catalog.pictures);
if (!(await resume(catalog).catch(notify))) await showTitle().catch(notify);
