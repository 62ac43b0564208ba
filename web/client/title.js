// The title page: going on with a game, or starting one.

import { drawBanner } from "./corridor.js";
import { button, byId, controlsIn, element, redraw } from "./dom.js";
import { confirm } from "./forms.js";
import { musterParty } from "./muster.js";
import { notify } from "./notice.js";
import { screenChanged, whileWaiting } from "./presses.js";
import { keepSheets } from "./sheets.js";
import { showTable } from "./table.js";

/** @import { Host, Seat, Table } from "./host.js" */

/** Without a reload, which a game that could not be stored would not outlast. @param {Host} host @param {Promise<Table>} coming */
export function sitDown(host, coming) {
  const sitting = coming.then(async (table) => {
    history.pushState(null, "", `#game=${table.seat.id}`);
    keepSheets(0);
    await showTable(table, await host.catalog());
  });
  return whileWaiting(sitting).catch(notify);
}

/** @param {Host} host @param {Api.Offer} offer */
function offerCard(host, offer) {
  const begin = (/** @type {Api.party | undefined} */ party) => sitDown(host, host.begin(offer, party));
  const ready = button("Begin with a ready party", () => begin(undefined), "primary", `ready ${offer.id}`);
  const roll = button("Roll your own", () => musterParty(host, offer, begin), "", `roll ${offer.id}`);
  const words = [element("h2", "", offer.name), element("p", "", offer.description)];
  return element("section", "card stack", ...words, element("div", "row", ready, roll));
}

/** @param {Host} host @param {Seat} seat */
function savedGame(host, seat) {
  const played = new Date(seat.played ?? 0).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
  const resume = button("", () => sitDown(host, host.join(seat)), "choice", seat.id);
  resume.append(
    element("span", "label", seat.title ?? seat.id),
    element("small", "", `${seat.synopsis ?? ""} ${played}`),
  );
  const question = `Delete this game from this browser? ${seat.synopsis ?? ""} ${host.afterForgetting}`;
  const forget = () => host.forget(seat).then(() => drawLobby(host), notify);
  return element(
    "div",
    "saved",
    resume,
    button("Delete", () => confirm(question, forget), "", `delete ${seat.id}`),
  );
}

/** @param {Host} host @param {Api.Offer} [wanted] The one to bring into view. */
export async function drawLobby(host, wanted) {
  const [offers, seats] = await Promise.all([host.offers(), host.seats()]);
  const games = seats.map((seat) => savedGame(host, seat));
  const saved = games.length > 0 ? [element("section", "card stack", element("h2", "", "Continue"), ...games)] : [];
  redraw(byId("lobby"), [...saved, ...offers.map((offer) => offerCard(host, offer)), ...(host.cards?.() ?? [])]);
  const controls = controlsIn(byId("lobby"));
  (controls.find(({ name }) => name === `ready ${wanted?.id}`) ?? controls[0]).focus({ preventScroll: !wanted });
  screenChanged();
}

/** @param {Host} host */
export async function showTitle(host) {
  byId("title").hidden = false;
  drawBanner(byId("banner"));
  await drawLobby(host);
}
