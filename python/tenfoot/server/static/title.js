// The title page: going on with a game, or choosing an adventure and rolling a party for it.

import { call } from "./api.js";
import { drawBanner } from "./corridor.js";
import { button, byId, element, input, notify, select } from "./dom.js";
import { keepSeat, keptSeats } from "./seats.js";
import { portrait } from "./sprites.js";

/** @param {string} id */
function goTo(id) {
  location.hash = `game=${id}`;
}

/** @param {Api.Offer} offer @param {Api.party} party */
async function begin(offer, party) {
  /** @type {Api.Seats} */
  const seats = await call("games", { body: { adventure_id: offer.id, party } });
  keepSeat({ id: seats.id, token: seats.player_token, title: offer.name });
  goTo(seats.id);
}

/** @param {Api.Offer} offer @param {string[]} classes @returns {Promise<Api.party>} */
function roll(offer, classes) {
  return call("parties", { body: { adventure_id: offer.id, classes } });
}

/** @param {Api.party.PartySheets["characters"][number]} member @param {Api.Catalog} catalog @param {(calling: string) => void} replace */
function recruitCard(member, catalog, replace) {
  const name = Object.assign(input("Name", member.name), { maxLength: 40 });
  name.addEventListener("input", () => {
    member.name = name.value.trim() || member.name;
  });
  const calling = select("Class", Object.entries(catalog.classes), member.class_id);
  calling.addEventListener("change", () => replace(calling.value));
  const scores = Object.entries(member.scores).map(([ability, score]) => `${ability.toUpperCase()} ${score}`);
  const figures = element("small", "faint", [`HP ${member.max_hp}`, ...scores].join(" "));
  return element("div", "recruit", portrait(member.class_id), name, calling, figures);
}

/** @param {Api.Offer} offer @param {Api.Catalog} catalog @param {Api.party} party */
function showParty(offer, catalog, party) {
  const members = party.payload.characters;
  /** @param {number} place @param {string} calling */
  async function replace(place, calling) {
    members[place] = { ...(await roll(offer, [calling])).payload.characters[0], name: members[place].name };
    showParty(offer, catalog, party);
  }
  const rollAgain = async () =>
    showParty(
      offer,
      catalog,
      await roll(
        offer,
        members.map((one) => one.class_id),
      ),
    );
  const cards = members.map((one, place) =>
    recruitCard(one, catalog, (calling) => replace(place, calling).catch(notify)),
  );
  const start = button("Begin", () => begin(offer, party).catch(notify), "primary");
  const choices = element(
    "div",
    "row",
    start,
    button("Roll again", () => rollAgain().catch(notify)),
  );
  const heading = element("h2", "", "Your party, in marching order");
  byId("lobby").replaceChildren(
    element("section", "card stack", heading, element("div", "recruits", ...cards), choices),
  );
}

/** @param {Api.Offer} offer @param {Api.Catalog} catalog */
function offerCard(offer, catalog) {
  const gather = () => roll(offer, []).then((party) => showParty(offer, catalog, party), notify);
  const start = element("div", "row", button("Gather a party", gather, "primary"));
  return element("section", "card stack", element("h2", "", offer.name), element("p", "", offer.description), start);
}

export async function showTitle() {
  byId("title").hidden = false;
  drawBanner(byId("banner"));
  /** @type {[Api.Offer[], Api.Catalog]} */
  const [offers, catalog] = await Promise.all([call("adventures"), call("catalog")]);
  const games = keptSeats().map((seat) => button(seat.title ?? seat.id, () => goTo(seat.id)));
  if (games.length > 0) {
    byId("lobby").append(
      element("section", "card stack", element("h2", "", "Continue"), element("div", "row", ...games)),
    );
  }
  byId("lobby").append(...offers.map((offer) => offerCard(offer, catalog)));
}
