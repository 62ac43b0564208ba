// The party's chart of a hex map. A hex is 2 wide from corner to corner, with a flat top.

import { element, shape } from "./dom.js";
import { showSheet } from "./sheets.js";
import { icon } from "./sprites.js";

/** @typedef {Api.view.TravelView} Travel */
/** @typedef {Api.view.HexView} Hex */

const HEX_PIXELS = 38;
const HEIGHT = Math.sqrt(3);
const NEAR_SPAN = 7.5;
const SIDES = ["north", "northeast", "southeast", "south", "southwest", "northwest"];
const ROUTES = /** @type {const} */ (["river", "trail", "road"]);
const OUTLINE = `M-1 0l.5 ${-HEIGHT / 2}h1l.5 ${HEIGHT / 2}l-.5 ${HEIGHT / 2}h-1z`;
const TOWN = "M-.42 .3v-.5h.12v.1h.12v-.1h.06v-.14l.12-.16l.12.16v.14h.06v.1h.12v-.1h.12v.5h-.32v-.2h-.2v.2z";
const PLACE = "M0-.26l.07.19l.2.01l-.16.12l.06.2l-.17-.12l-.17.12l.06-.2l-.16-.12l.2-.01z";

/** Each is drawn three times in a hex. @type {Record<string, string>} */
const SYMBOLS = {
  grassland: "M-.1 .06l-.04-.14M0 .06v-.18M.1 .06l.04-.14",
  settled: "M-.16-.08h.32M-.16 0h.32M-.16 .08h.32",
  city: "M-.11 .1v-.14l.11-.1l.11.1v.14z",
  forest: "M0 .18v-.08h-.13l.13-.3l.13.3h-.13",
  hills: "M-.22 .08q.22-.34.44 0",
  barren: "M-.18 .05l.1-.08l.08.08l.16-.05",
  desert: "M-.2 .04q.14-.14.24-.04t.16 0",
  jungle: "M0 .18v-.28q-.1-.1-.18.04M0-.1q.1-.1.18.04",
  swamp: "M-.18 .08h.36M0 .08v-.2M-.08 .08l-.05-.13M.08 .08l.05-.13",
  mountains: "M-.24 .14l.22-.38l.24.38M-.02-.24l.04.2",
  water: "M-.2 0q.1-.12.2 0t.2 0",
};
const SYMBOL_PLACES = ["-.4 -.28", ".4 -.28", "0 .46"];

/** @type {Record<string, string>} */
const MARK_PICTURES = { dungeon: "stairs_down", pile: "pile", body: "corpse", hoard: "chest" };

/** @param {number} column @param {number} row */
function address(column, row) {
  return [column, row].map((number) => String(number).padStart(2, "0")).join("");
}

/** @param {string} at */
function centreOf(at) {
  const [column, row] = [Number(at.slice(0, 2)), Number(at.slice(2))];
  return [1.5 * column, HEIGHT * (row + (column % 2 === 0 ? 0.5 : 0))];
}

/** @param {string} at @param {Record<string, string>} attributes @param {(Node | string)[]} children */
function placed(at, attributes, ...children) {
  return shape("g", { transform: `translate(${centreOf(at).join(" ")})`, ...attributes }, ...children);
}

/** @param {string} at @param {Hex} [hex] */
function ground(at, hex) {
  const symbol = SYMBOLS[hex?.terrain ?? ""];
  return placed(
    at,
    { class: `hex ${hex?.terrain ?? "blank"}`, "data-hex": at },
    shape("title", {}, `${at}: ${hex?.terrain ?? "unknown land"}`),
    shape("path", { class: "ground", d: OUTLINE }),
    ...(symbol ? SYMBOL_PLACES : []).map((by) =>
      shape("path", { class: "symbol", d: symbol, transform: `translate(${by})` }),
    ),
  );
}

/** @param {Hex[]} hexes @param {(typeof ROUTES)[number]} kind */
function route(hexes, kind) {
  const strokes = hexes.flatMap((hex) =>
    (hex[kind] ?? []).map((side) => {
      const angle = (SIDES.indexOf(side) * Math.PI) / 3;
      return `M${centreOf(hex.at).join(" ")}l${(HEIGHT / 2) * Math.sin(angle)} ${(-HEIGHT / 2) * Math.cos(angle)}`;
    }),
  );
  return shape("path", { class: kind, d: strokes.join("") });
}

/** What has a name, with its picture. @param {Travel} travel */
function sights({ chart, landmarks }) {
  const figure = (/** @type {string} */ kind, /** @type {string} */ d) => shape("path", { class: kind, d });
  const charted = chart.hexes.filter(({ name }) => name);
  const afar = landmarks.filter(({ at }) => at && !charted.some((hex) => hex.at === at));
  return [
    ...[...charted, ...afar].map(({ at, name }) => ({ at: at ?? "", name, picture: figure("place", PLACE) })),
    ...chart.hexes
      .filter(({ town_name }) => town_name)
      .map(({ at, town_name }) => ({ at, name: town_name, picture: figure("town", TOWN) })),
    ...chart.marks.map(({ at, kind, name }) => ({
      at,
      name,
      picture: icon(MARK_PICTURES[kind], { x: 0.12, y: -0.3, width: 0.6, height: 0.6 }),
    })),
  ];
}

/** @param {string} at @param {string[]} names */
function caption(at, names) {
  const lines = names.slice(-2).map((name, line) => shape("tspan", { x: 0, dy: line ? 14 : 0 }, name));
  return placed(at, {}, shape("text", { transform: `translate(0 .72) scale(${1 / HEX_PIXELS})` }, ...lines));
}

/** The hexes whose middles are in or near the box. @param {Travel} travel @param {number[]} box */
function sheet(travel, box, isCaptioned = false) {
  const [left, top, width, height] = box;
  const drawn = new Map(travel.chart.hexes.map((hex) => [hex.at, hex]));
  const within = (/** @type {number} */ from, /** @type {number} */ to, /** @type {number} */ last) => {
    const first = Math.max(1, Math.floor(from) - 1);
    return Array.from({ length: Math.min(last, Math.ceil(to) + 1) - first + 1 }, (_, step) => first + step);
  };
  // The small chart's frame may be much wider than it is high.
  const spill = isCaptioned ? 0 : 2 * width;
  const addresses = within((left - spill) / 1.5, (left + width + spill) / 1.5, travel.chart.width).flatMap((column) =>
    within(top / HEIGHT, (top + height) / HEIGHT, travel.chart.height).map((row) => address(column, row)),
  );
  const hexes = addresses.flatMap((at) => drawn.get(at) ?? []);
  const seen = sights(travel).filter(({ at }) => addresses.includes(at));
  const names = [...Map.groupBy(isCaptioned ? seen.filter(({ name }) => name) : [], ({ at }) => at)];
  return shape(
    "svg",
    { class: "paper land", viewBox: box.join(" ") },
    ...addresses.map((at) => ground(at, drawn.get(at))),
    ...ROUTES.map((kind) => route(hexes, kind)),
    ...seen.map(({ at, picture }) => placed(at, {}, picture)),
    placed(travel.at, {}, shape("path", { class: "party", d: OUTLINE })),
    ...names.map(([at, here]) => caption(at, [...new Set(here.map(({ name }) => name ?? ""))])),
  );
}

/** What is around the party. @param {Travel} travel */
export function chartAround(travel) {
  return sheet(travel, [...centreOf(travel.at).map((middle) => middle - NEAR_SPAN / 2), NEAR_SPAN, NEAR_SPAN]);
}

/** All that the party knows of, with a margin of blank hexes. @param {Travel} travel */
function knownBox({ chart, landmarks }) {
  const centres = [...chart.hexes, ...chart.marks, ...landmarks].flatMap(({ at }) => (at ? [centreOf(at)] : []));
  const ends = [1.5 * chart.width + 2, HEIGHT * (chart.height + 1) + 0.6];
  const [across, down] = ends.map((end, axis) => {
    const least = Math.max(-0.5 + axis, centres.reduce((found, one) => Math.min(found, one[axis]), end) - 4.5);
    return [least, Math.min(end, centres.reduce((found, one) => Math.max(found, one[axis]), 0) + 4.5) - least];
  });
  return [across[0], down[0], across[1], down[1]];
}

/** @param {import("./game.js").Game} game @param {Travel} travel */
function wholeChart(game, travel) {
  const box = knownBox(travel);
  const whole = sheet(travel, box, true);
  whole.setAttribute("width", String(box[2] * HEX_PIXELS));
  whole.setAttribute("height", String(box[3] * HEX_PIXELS));
  whole.addEventListener("click", ({ target }) => {
    const hex = target instanceof Element && target.closest("[data-hex]")?.getAttribute("data-hex");
    if (hex && hex !== travel.at) game.send({ errand: { errand: "travel", hex } });
  });
  queueMicrotask(() => whole.querySelector(".party")?.scrollIntoView({ block: "center", inline: "center" }));
  return Object.assign(element("div", "chart", whole), { tabIndex: 0 });
}

/** @param {import("./game.js").Game} game */
export function showChart(game) {
  const draw = () => {
    const { travel } = game.view;
    const advice = element("p", "faint", "A hex is six miles across. Choose one to travel there.");
    return travel ? { title: travel.chart.name, contents: [wholeChart(game, travel), advice] } : undefined;
  };
  showSheet({ draw });
}
