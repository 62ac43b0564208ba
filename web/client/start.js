// Shows the game that the address names, or else the title page.

import { listenToKeys } from "./keys.js";
import { notify } from "./notice.js";
import { learnPictures } from "./sprites.js";
import { showTable } from "./table.js";
import { showTitle } from "./title.js";

/** An invitation has a token too. */
function addressedSeat() {
  const fragment = new URLSearchParams(location.hash.slice(1));
  const [id, token] = [fragment.get("game"), fragment.get("token") ?? undefined];
  if (!id) return undefined;
  if (!/^[0-9a-f]+$/.test(id) || !/^[\w-]*$/.test(token ?? "")) throw new Error("That link is damaged.");
  return { id, token };
}

/** @param {import("./host.js").Host} host @param {import("./host.js").Catalog} catalog */
async function resume(host, catalog) {
  const seat = addressedSeat();
  if (!seat) return false;
  await showTable(await host.join(seat), catalog);
  history.replaceState(null, "", `#game=${seat.id}`);
  return true;
}

/** @param {import("./host.js").Host} host */
export async function start(host) {
  addEventListener("hashchange", () => location.reload());
  listenToKeys();
  const catalog = await host.catalog();
  learnPictures(catalog.pictures);
  if (!(await resume(host, catalog).catch(notify))) await showTitle(host).catch(notify);
}
