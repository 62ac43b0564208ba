// Adventures and games, as objects. Requests and replies are those of the protocol.

import { asText, digitsOf } from "./arguments.js";
import { Environments } from "./environments.js";
import { Ruled } from "./house-rules.js";
import { Held, Library, TenfootError } from "./library.js";
import { Scene } from "./scene.js";

export { randomSeed } from "./arguments.js";
export { Environments, Scene };

/** @import { EnvironmentOptions } from "./environments.js" */
/** @import { Errand, Menu, Choice, Passage } from "./types/choices.js" */
/** @import { Command } from "./types/commands.js" */
/** @import { Event } from "./types/events.js" */
/** @import { PlayerView } from "./types/view.js" */
/** @import { RefereeView } from "./types/referee_view.js" */
/** @import { PartyDocument } from "./types/party.js" */
/** @import { Ruleset } from "./types/rules.js" */
/** @import { CampaignTally, Careers, Generate, Generated, Import, Imported, ReadyParty, Simulate, Tally, Tune, Vary } from "./types/desk.js" */

/** A document or words, as text; or a document as an object. @typedef {string | object} Source */
/** From 0 to 2^128 - 1. @typedef {number | bigint | string} Seed */
/** @typedef {{code: string, params: Record<string, unknown>, line: string}} Rejection */
/**
 * @typedef {object} Outcome
 * @property {boolean} accepted
 * @property {Rejection[]} rejections
 * @property {(Event & {line: string})[]} events Each with a line of English.
 * @property {Passage[]} news What is worth telling the players.
 * @property {string} [stopped] Why an errand ended.
 */
/** @typedef {{text: string, line?: number, commands: Command[]}} Step */
/**
 * @typedef {object} Finding
 * @property {"error" | "warning" | "note"} severity
 * @property {string} code
 * @property {string} path
 * @property {number} line From 1, or 0 for the whole file.
 * @property {number} column
 * @property {string} message
 * @property {string} suggestion
 * @property {Step[]} [way] Into a dead end.
 */
/**
 * @typedef {object} Checked
 * @property {"winnable" | "unwinnable" | "no_goal" | "invalid" | "unknown" | "valid"} verdict
 * @property {Finding[]} findings
 * @property {Step[]} walkthrough
 * @property {{name: string, outcome: string, verdict: string, walkthrough: Step[]}[]} [endings] If there are several.
 */
/** @template T @typedef {Omit<T, "query" | "seed"> & {seed?: Seed}} Options */
/** No simulation counts past 2^53, where a number would be a string. @typedef {{[K in keyof Tally]: Tally[K] extends number | string ? number : Tally[K]}} Counted */
/** @typedef {Counted & {win_rate: number, win_rate_interval: [number, number], wipe_rate: number}} Results */

/** @typedef {import("./house-rules.js").HouseRule} HouseRule */
/** @typedef {{rules?: Ruleset, seed?: Seed}} SceneOptions */

/** @param {Library} library @param {number | undefined} adventure @param {SceneOptions} options */
const newScene = (library, adventure, { rules, seed }) =>
  new Scene(library, library.make("scene_new", adventure, rules && asText(rules), digitsOf(seed)));

/** @template {{seed?: Seed}} T @param {string} query @param {T} options */
const seeded = (query, options) => ({ ...options, query, seed: digitsOf(options.seed) });

export class Game extends Ruled {
  /** @param {Library} library @param {number} handle */
  constructor(library, handle) {
    super(library, "game", handle);
  }

  /** Any request of the protocol. @param {object} request @param {{referee?: boolean}} seat @returns {any} */
  request(request, { referee = false } = {}) {
    const reply = this.reply(JSON.stringify(request), Number(referee));
    if (reply.error) throw new TenfootError(reply.error.kind, reply.error.message);
    return reply;
  }

  /** @param {Command} command @param {{referee?: boolean}} [seat] @returns {Outcome} */
  execute(command, seat) {
    return this.request(command, seat);
  }

  /** @param {Errand | Errand["errand"]} errand @returns {Outcome} */
  run(errand) {
    return this.request({ errand });
  }

  /** The guide's menu, or the one that these ids lead to. @param {string[]} path @param {number} [depth] @returns {Menu} */
  choices(path = [], depth) {
    return this.request({ query: "choices", path, depth });
  }

  /** Does what a choice stands for. @param {Choice} choice @returns {Outcome} */
  choose({ command, errand, label }) {
    if (!command && !errand) throw new TenfootError("invalid", `"${label}" does nothing itself; look at its choices`);
    return this.request(command ?? { errand });
  }

  /** What the players know. @returns {PlayerView} */
  view() {
    return this.request({ query: "view" });
  }

  /** @returns {RefereeView} */
  refereeView() {
    return this.request({ query: "view", visibility: "referee" }, { referee: true });
  }

  /**
   * What the players can do now; or, sooner, only of these kinds.
   * @param {Command["command_type"][]} kinds @returns {{commands: Command[], declarations: Record<string, object[]>}}
   */
  legal(...kinds) {
    return this.request({ query: "legal", kinds });
  }

  /**
   * In a battle on a grid: what could be declared, one member's turn, or where an area would fall.
   * @param {{character_id?: string, action?: object}} [of] With neither, the declarations.
   * @returns {{accepted: boolean, rejections: Outcome["rejections"], preview?: any}}
   */
  preview(of = {}) {
    const part = of.action ? "area" : of.character_id ? "turn" : "declaration";
    return this.request({ query: `preview_tactical_${part}`, ...of });
  }

  /** It holds the seed and every secret. */
  save({ history = true } = {}) {
    return this.library.text("game_save", this.handle, Number(history));
  }

  /** Another game, which goes its own way from here, on the same dice. */
  copy() {
    return this.#another("game_copy");
  }

  /** A copy whose dice all come from `seed`. It has every other secret. Its logs start afresh. @param {Seed} [seed] */
  fork(seed) {
    return this.#another("game_fork", digitsOf(seed));
  }

  /** One way that the open encounter might really be, going by what the players know. @param {Seed} [seed] */
  sample(seed) {
    return this.#another("game_sample", digitsOf(seed));
  }

  /** @param {string} how @param {string[]} values */
  #another(how, ...values) {
    const other = new Game(this.library, this.library.make(how, this.handle, ...values));
    return this.houseRule ? other.setHouseRule(this.houseRule) : other;
  }
}

export class Adventure extends Held {
  /** @param {Library} library @param {Source} source */
  constructor(library, source) {
    super(library, "adventure", library.make("adventure_load", asText(source)));
  }

  /** Any of the desk's questions. @param {object} question @returns {any} */
  ask(question) {
    return JSON.parse(this.library.text("ask", this.handle, JSON.stringify(question)));
  }

  /** @returns {{name: string, description: string, hooks: string[], edition: string}} */
  about() {
    return this.ask({ query: "about" });
  }

  /** By default, with a ready party and a random seed. @param {{party?: Source, rules?: Ruleset, seed?: Seed}} options */
  newGame({ party, rules, seed } = {}) {
    const documents = [party, rules].map((source) => (source === undefined ? source : asText(source)));
    return new Game(this.library, this.library.make("game_new", this.handle, ...documents, digitsOf(seed)));
  }

  /** @param {Options<ReadyParty>} options @returns {PartyDocument} */
  party(options = {}) {
    return this.ask(seeded("party", options));
  }

  /** It uses one core, and returns when it is done. @param {Options<Simulate>} options @returns {Results} */
  simulate(options = {}) {
    return this.ask(seeded("simulate", options));
  }

  /** Each of some settings. @param {Options<Vary>} options @returns {{rows: {value: string, edit: string, results: Results}[], text: string}} */
  vary(options) {
    return this.ask(seeded("vary", options));
  }

  /**
   * The smallest edits that bring it to a win rate.
   * @param {Options<Tune>} options
   * @returns {{reached: boolean, edits: string[], before: Results, confirmed: Results, text: string, rewritten?: string}}
   */
  tune(options) {
    return this.ask(seeded("tune", options));
  }

  /** Has parties play the whole campaign. @param {Options<Careers>} options @returns {CampaignTally} */
  simulateCampaign(options = {}) {
    return this.ask(seeded("simulate_campaign", options));
  }

  /** A new adventure that also has a pack's monsters, items, spells and classes. @param {Source} pack Or words. */
  withContent(pack) {
    return new Adventure(this.library, this.ask({ query: "with_content", pack: asText(pack) }));
  }

  /** The rules with no game, and this one's content. @param {SceneOptions} options */
  scene(options = {}) {
    return newScene(this.library, this.handle, options);
  }

  /** Delves into it; or with `monsters`, battles. @param {EnvironmentOptions} options */
  environments(options = {}) {
    return new Environments(this.library, this.handle, options);
  }

  /** One HTML page for paper. @returns {string} */
  print({ players = false } = {}) {
    return this.ask({ query: "print", players }).page;
  }
}

export class Engine {
  #library;

  /** @param {Library} library */
  constructor(library) {
    this.#library = library;
  }

  /** @param {WebAssembly.Module} module */
  static async from(module) {
    return new Engine(await Library.open(module));
  }

  get version() {
    return this.#library.version;
  }

  /** Any of the desk's questions that is about no adventure. @param {object} question @returns {any} */
  ask(question) {
    return JSON.parse(this.#library.text("ask", undefined, JSON.stringify(question)));
  }

  /** @param {Source} source */
  adventure(source) {
    return new Adventure(this.#library, source);
  }

  /** @param {"the-long-shift" | "the-wedding-breakfast" | "the-salt-road"} name */
  bundledAdventure(name = "the-long-shift") {
    const { campaign, ...modules } = this.ask({ query: "bundled" });
    const all = { ...modules, "the-salt-road": campaign };
    if (!Object.hasOwn(all, name)) throw new TenfootError("invalid", `expected ${Object.keys(all).join(", ")}`);
    return this.adventure(all[name]);
  }

  /** From a save of Tenfoot's or of osrlib's. @param {Source} save @param {string} log That of its instalments. */
  loadGame(save, log = "") {
    return new Game(this.#library, this.#library.make("game_resume", asText(save), log));
  }

  /** The rules with no game. @param {SceneOptions} options */
  scene(options = {}) {
    return newScene(this.#library, undefined, options);
  }

  /** @param {Source} save */
  loadScene(save) {
    return new Scene(this.#library, this.#library.make("scene_load", asText(save)));
  }

  /** Battles with `monsters`, in a plain room. @param {EnvironmentOptions} options */
  environments(options) {
    return new Environments(this.#library, undefined, options);
  }

  /** It throws nothing for an adventure that will not load. @param {Source} source @returns {Checked} */
  check(source) {
    return JSON.parse(this.#library.text("check", asText(source)));
  }

  /** A battle with `monsters`, in a plain room. @param {Options<Simulate>} options @returns {Results} */
  simulate(options) {
    return this.ask(seeded("simulate", options));
  }

  /** A new dungeon, in words, proved and tuned. @param {Options<Generate>} options @returns {Generated} */
  generate(options = {}) {
    return this.ask(options.day ? { ...options, query: "generate" } : seeded("generate", options));
  }

  /** From One Page Dungeon or donjon. @param {Source} map @param {Omit<Options<Import>, "text">} options @returns {Imported} */
  importMap(map, options = {}) {
    return this.ask({ ...seeded("import", options), text: asText(map) });
  }

  /** @param {string} subject @returns {object} JSON Schema 2020-12. */
  schema(subject) {
    return JSON.parse(this.#library.text("schema", subject));
  }
}
