// The title page: going on with a game, or starting one.

import { drawBanner } from "./corridor.js";
import { button, byId, controlsIn, element, menuOf, redraw } from "./dom.js";
import { dungeonCard, whileMaking } from "./dungeons.js";
import { confirm } from "./forms.js";
import { musterParty } from "./muster.js";
import { notify } from "./notice.js";
import { recall, remember } from "./pocket.js";
import { screenChanged, whileWaiting } from "./presses.js";
import { choiceOf, keepSheets, showChoices } from "./sheets.js";
import { showTable } from "./table.js";

/** @import { Company, Host, Seat, Table } from "./host.js" */

/** Without a reload, which a game that could not be stored would not outlast. @param {Host} host @param {Promise<Table>} coming */
export function sitDown(host, coming) {
  const sitting = coming.then(async (table) => {
    history.pushState(null, "", `#game=${table.seat.id}`);
    keepSheets(0);
    await showTable(table, await host.catalog());
  });
  return whileWaiting(sitting).catch(notify);
}

/** @type {Record<string, {label: string, rules?: Api.rules}>} */
const BATTLES = {
  ranks: { label: "In ranks: quick, with no map" },
  grid: { label: "On a grid, member by member", rules: { combat_mode: "tactical", tactical_side_turns: "combatants" } },
  phases: {
    label: "On a grid, by the book's phases",
    rules: { combat_mode: "tactical", tactical_side_turns: "phases" },
  },
};
const rules = () => BATTLES[recall("battle")]?.rules;

function battleCard() {
  const labels = Object.fromEntries(Object.entries(BATTLES).map(([name, { label }]) => [name, label]));
  const { select, field } = menuOf("Battles in a new game", labels);
  select.value = recall("battle") ?? "ranks";
  select.addEventListener("change", () => remember("battle", select.value));
  return element("section", "card stack", field);
}

/** @param {Seat} seat */
function noteOn({ synopsis = "", played = 0 }) {
  return `${synopsis} ${new Date(played).toLocaleString([], { dateStyle: "medium", timeStyle: "short" })}`;
}

/** @param {Host} host @param {Api.Offer} offer @param {Seat[]} seats */
function offerCard(host, offer, seats) {
  const begin = (/** @type {Company} */ company) => sitDown(host, host.begin(offer, { ...company, rules: rules() }));
  const chooseVeterans = () =>
    showChoices(
      "Which game's party? It must be in town, or have won.",
      seats.map((seat) => choiceOf(seat.title ?? "", noteOn(seat), () => begin({ veterans: seat }), seat.id)),
    );
  const ways = [
    button("Begin with a ready party", () => begin({}), "primary", `ready ${offer.id}`),
    button("Roll your own", () => musterParty(host, offer, (party) => begin({ party })), "", `roll ${offer.id}`),
    ...(seats.length > 0 ? [button("Bring veterans", chooseVeterans, "", `veterans ${offer.id}`)] : []),
  ];
  const words = [element("h2", "", offer.name), element("p", "", offer.description)];
  return element("section", "card stack", ...words, element("div", "row", ...ways));
}

/** @param {Host} host @param {Seat} seat */
function savedGame(host, seat) {
  const resume = choiceOf(seat.title ?? seat.id, noteOn(seat), () => sitDown(host, host.join(seat)), seat.id);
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
  const { generate, cards } = host;
  const dungeons =
    generate &&
    dungeonCard(async (wish) => {
      const offer = await whileMaking((signal) => generate(wish, signal));
      if (offer) await drawLobby(host, offer);
    });
  const offered = offers.map((offer) => offerCard(host, offer, seats));
  redraw(byId("lobby"), [
    ...saved,
    battleCard(),
    ...offered,
    ...(dungeons ? [dungeons] : []),
    ...(cards?.call(host) ?? []),
  ]);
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
