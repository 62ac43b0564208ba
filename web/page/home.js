// The engine in the page, as a host.

import { button, byId, element } from "../client/dom.js";
import { choiceOf, showChoices } from "../client/sheets.js";
import { drawLobby, sitDown } from "../client/title.js";
import { chooseFile, showTrouble } from "./files.js";
import { KeptGame, veteransOf } from "./kept-game.js";
import { allGames, deleteGame } from "./store.js";

/** @import { Adventure, Engine } from "../engine/engine.js" */
/** @import { Host, Table } from "../client/host.js" */

/** @param {string[]} warnings */
function tellOf(warnings) {
  const lead = "It will be played as Tenfoot reads it, which may not be what its author meant.";
  if (warnings.length > 0) showTrouble("Some of this file is amiss", [lead, ...warnings]);
}

/** @implements {Host} */
export class Home {
  afterForgetting = "Only a download of it could bring it back.";
  /** @type {Map<string, {offer: Api.Offer, adventure: Adventure}>} */
  #shelf = new Map();
  #engine;
  #only;

  /** @param {Engine} engine @param {Adventure} [only] That of an exported page, which shows no other's games. */
  constructor(engine, only) {
    this.#engine = engine;
    this.#only = only && this.shelve(only);
  }

  /** Puts it first on the title page. @param {Adventure} adventure @returns {Api.Offer} */
  shelve(adventure) {
    const { edition, ...about } = adventure.about();
    const offer = { id: edition, ...about };
    this.#shelf.delete(edition);
    this.#shelf.set(edition, { offer, adventure });
    return offer;
  }

  /** @param {Api.Offer} offer */
  #adventure({ id }) {
    return /** @type {Adventure} */ (this.#shelf.get(id)?.adventure);
  }

  async catalog() {
    return [...this.#shelf.values()].at(-1)?.adventure.ask({ query: "names" });
  }

  async offers() {
    return [...this.#shelf.values()].map(({ offer }) => offer).reverse();
  }

  /** @type {Host["muster"]} */
  muster = async (offer, seed, answers) => this.#adventure(offer).ask({ query: "muster", seed, answers });

  /** @type {Host["begin"]} */
  begin = async (offer, { party, veterans, rules }) => {
    const brought = veterans ? await veteransOf(this.#engine, veterans.id) : party;
    return KeptGame.begin(this.#engine, this.#adventure(offer).newGame({ party: brought, rules }), offer.id);
  };

  async seats() {
    const games = (await allGames().catch(() => [])).sort((a, b) => b.played - a.played);
    const only = this.#only;
    if (!only) return games;
    // An author may have sent the page again, mended. A game goes on in the edition that it began in.
    const isEarlier = (/** @type {string} */ edition) => edition !== "" && edition !== only.id;
    return games
      .filter(({ edition, title }) => edition === only.id || title === only.name)
      .map((game) => (isEarlier(game.edition) ? { ...game, title: `${game.title} (another edition)` } : game));
  }

  /** @type {Host["join"]} */
  join = ({ id }) => KeptGame.resume(this.#engine, id);

  /** @type {Host["forget"]} */
  forget = ({ id }) => deleteGame(id);

  cards() {
    const open = button("Open a file", () => chooseFile((file) => this.open(file)));
    const words = element("p", "", "Drop an adventure, a party or a saved game on this page to play it.");
    return [element("section", "card stack", words, element("div", "row", open))];
  }

  /** @param {import("./files.js").TextFile} file */
  async open({ name, text }) {
    const { kind } = this.#engine.ask({ query: "kind", text, name });
    if (kind === "map") throw new Error("It is another tool's map. Import it by opening it in Tenfoot's studio.");
    if (kind === "party") return this.#offerTo(text);
    if (kind === "save") {
      const game = this.#engine.loadGame(text);
      return this.#turnTo(await KeptGame.begin(this.#engine, game, ""), game.warnings);
    }
    const adventure = this.#engine.adventure(text);
    const offer = this.shelve(adventure);
    if (byId("title").hidden) return this.#turnTo(await this.begin(offer, {}), adventure.warnings);
    await drawLobby(this, offer);
    tellOf(adventure.warnings);
  }

  /** @param {string} party */
  async #offerTo(party) {
    const begin = (/** @type {Api.Offer} */ offer) =>
      this.begin(offer, { party }).then(
        (table) => this.#turnTo(table, []),
        (error) => showTrouble("That party could not be opened", error.message.split("\n")),
      );
    const offers = await this.offers();
    showChoices(
      "Which adventure is this party for?",
      offers.map((offer) => choiceOf(offer.name, "", () => begin(offer))),
    );
  }

  /** @param {Table} table @param {string[]} warnings */
  async #turnTo(table, warnings) {
    const isInAGame = byId("title").hidden;
    if (!isInAGame) await sitDown(this, Promise.resolve(table));
    tellOf(warnings);
    if (!isInAGame) return;
    // A page shows one game, so it loads again.
    const goThere = () => location.assign(`#game=${table.seat.id}`);
    if (warnings.length === 0) goThere();
    else byId("dialog").addEventListener("close", goThere);
  }
}
