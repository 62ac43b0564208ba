// Has bots play the adventure on every spare core, and shows their results as they come.

import { byId, element, menuOf } from "../client/dom.js";
import { levelsTo } from "../client/dungeons.js";
import { Hand } from "./hand.js";

/** @typedef {{cells: string[], percent?: number, good: boolean}} Row */
/** @typedef {{title: string, headings: string[], rows: Row[], remark: string}} Section */
/** @typedef {{heading: string, items: string[]}} Note */
/**
 * @typedef {object} Report
 * @property {import("../engine/engine.js").Results} tally
 * @property {Section[]} results
 * @property {Section[]} details
 * @property {Note[]} advice
 * @property {Note[]} assumed
 * @property {string[]} maps
 */

const MOST_HANDS = 8;
const SHARE_MILLISECONDS = 250;

const percent = (/** @type {number} */ rate) => `${Math.round(100 * rate)}%`;

/** @param {Row} row */
function rowOf({ cells, percent, good }) {
  const bar = element("span", good ? "bar good" : "bar");
  bar.style.width = `${percent ?? 0}%`;
  const chart = percent === undefined ? [] : [element("td", "share", bar)];
  return element("tr", "", ...cells.map((cell) => element("td", "", cell)), ...chart);
}

/** @param {Section} section */
function tableOf({ title, headings, rows, remark }) {
  const head = element("tr", "", ...headings.map((heading) => element("th", "", heading)));
  const table = element("table", "", head, ...rows.map(rowOf));
  return element("section", "", element("h3", "", title), table, element("small", "faint", remark));
}

/** @param {Note} note */
function listOf({ heading, items }) {
  return element("section", "", element("h3", "", heading), ...items.map((item) => element("p", "", item)));
}

export class Odds {
  #hands;
  #bot = menuOf("Played by", { careful: "a careful party", reckless: "a reckless one", tactician: "a tactician" });
  #level = menuOf("Of level", { 0: "as written", ...levelsTo(14) });
  #runs = menuOf("Runs", { 1000: "1,000", 10000: "10,000", 100000: "100,000" });

  /** @param {WebAssembly.Module} module @param {() => void} onChoice */
  constructor(module, onChoice) {
    const count = Math.min(Math.max(navigator.hardwareConcurrency - 1, 1), MOST_HANDS);
    this.#hands = Array.from({ length: count }, () => new Hand(module));
    byId("trial").append(...[this.#bot, this.#level, this.#runs].map(({ field }) => field));
    byId("trial").addEventListener("change", onChoice);
  }

  /** @param {string} words */
  static say(words) {
    byId("chances").textContent = words;
  }

  /**
   * Plays the seeds from 0, as `tenfoot simulate --seed 0` does.
   * @param {AbortSignal} signal @param {string} text @param {Hand} clerk Adds up. @param {(maps: string[]) => void} shade
   */
  async reckon(signal, text, clerk, shade) {
    const trial = { bot: this.#bot.select.value, level: Number(this.#level.select.value) || undefined };
    const wanted = Number(this.#runs.select.value);
    /** @type {object[]} */
    const fresh = [];
    /** @type {object[]} */
    let sum = [];
    let next = 0;
    let showing = Promise.resolve();

    const show = async () => {
      if (fresh.length === 0) return;
      const tallies = [...sum, ...fresh.splice(0)];
      /** @type {Report} */
      const report = await clerk.do(signal, "ask", { query: "report", ...trial, tallies }, text);
      sum = [report.tally];
      this.#show(report, wanted);
      shade(report.maps);
    };
    const work = async (/** @type {Hand} */ hand) => {
      for (let share = 4; next < wanted; ) {
        const [seed, runs, began] = [next, Math.min(share, wanted - next), performance.now()];
        next += runs;
        fresh.push(await hand.do(signal, "ask", { query: "simulate", ...trial, seed, runs }, text));
        share = Math.ceil(runs * Math.min(4, SHARE_MILLISECONDS / (performance.now() - began)));
        showing = showing.then(show);
        showing.catch(() => {});
      }
    };
    await Promise.all(this.#hands.map(work));
    await showing;
  }

  /** @param {Report} report @param {number} wanted */
  #show({ tally, results, details, advice, assumed }, wanted) {
    const [low, high] = tally.win_rate_interval.map(percent);
    const runs = tally.runs.toLocaleString("en") + (tally.runs < wanted ? ` of ${wanted.toLocaleString("en")}` : "");
    Odds.say(`${percent(tally.win_rate)} won (${low} to ${high}), in ${runs} runs`);
    const sections = [...results.map(tableOf), ...advice.map(listOf), ...details.map(tableOf), ...assumed.map(listOf)];
    byId("tables").replaceChildren(...sections);
    byId("odds").classList.remove("stale");
  }
}
