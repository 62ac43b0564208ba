// The title page: going on with a game, or starting one.

import { get, insist, Refusal } from "./api.js";
import { drawBanner } from "./corridor.js";
import { button, byId, controlsIn, element, redraw } from "./dom.js";
import { confirm } from "./forms.js";
import { musterParty } from "./muster.js";
import { notify } from "./notice.js";
import { screenChanged, whileWaiting } from "./presses.js";
import { forgetSeat, keepSeat, keptSeats } from "./seats.js";

/** Never returns, so that nothing more is pressed while the page changes. @param {string} id */
function goTo(id) {
  location.hash = `game=${id}`;
  return whileWaiting(new Promise(() => {}));
}

/** @param {Api.Offer} offer @param {Api.party} [party] */
async function begin({ id, name }, party) {
  const asking = insist("games", { body: { adventure_id: id, party } }, "The server has not answered. Trying again.");
  const { answer } = await whileWaiting(asking);
  if (answer instanceof Refusal) return notify(answer);
  keepSeat({ id: answer.id, token: answer.player_token, title: name });
  goTo(answer.id);
}

/** @param {Api.Offer} offer */
function offerCard(offer) {
  const ready = button("Begin with a ready party", () => begin(offer), "primary", `ready ${offer.id}`);
  const roll = button(
    "Roll your own",
    () => musterParty(offer, (party) => begin(offer, party)),
    "",
    `roll ${offer.id}`,
  );
  const words = [element("h2", "", offer.name), element("p", "", offer.description)];
  return element("section", "card stack", ...words, element("div", "row", ready, roll));
}

/** @param {import("./seats.js").Seat} seat @param {() => void} onDeletion */
function savedGame(seat, onDeletion) {
  const played = new Date(seat.played ?? 0).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
  const resume = button("", () => goTo(seat.id), "choice", seat.id);
  resume.append(
    element("span", "label", seat.title ?? seat.id),
    element("small", "", `${seat.synopsis ?? ""} ${played}`),
  );
  const question = `Delete this game from this browser? ${seat.synopsis ?? ""} Only an invitation to it could bring it back.`;
  const forget = () => {
    forgetSeat(seat);
    onDeletion();
  };
  return element(
    "div",
    "saved",
    resume,
    button("Delete", () => confirm(question, forget), "", `delete ${seat.id}`),
  );
}

/** @param {Api.Offer[]} offers */
function drawLobby(offers) {
  const games = keptSeats().map((seat) => savedGame(seat, () => drawLobby(offers)));
  const saved = games.length > 0 ? [element("section", "card stack", element("h2", "", "Continue"), ...games)] : [];
  redraw(byId("lobby"), [...saved, ...offers.map(offerCard)]);
  controlsIn(byId("lobby"))[0].focus({ preventScroll: true });
  screenChanged();
}

export async function showTitle() {
  byId("title").hidden = false;
  drawBanner(byId("banner"));
  drawLobby(await get("adventures"));
}
