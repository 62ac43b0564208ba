// The party's map, on squared paper. Its unit is the cell.

import { chartAround, showChart } from "./chart.js";
import { element, shape } from "./dom.js";
import { captions, DIRECTIONS, landmarks, mapOf } from "./grid.js";
import { showSheet } from "./sheets.js";
import { icon } from "./sprites.js";

const CELL_PIXELS = 52;
const CELLS_AROUND = 8;

/** @param {number[][]} cells @param {string} kind */
function floor(cells, kind) {
  return shape("path", { class: kind, d: cells.map(([x, y]) => `M${x + 0.02} ${y + 0.02}h.96v.96h-.96z`).join("") });
}

/** @param {Api.view.MapView} map */
function edges(map) {
  const paths = { wall: "", door: "", doorway: "" };
  for (const [key, { kind, door_open }] of Object.entries(map.edges)) {
    const [left, top, side] = key.split(/[,:]/);
    const [x, y] = [Number(left), Number(top)];
    if (kind !== "open") paths.wall += `M${x} ${y}${side === "west" ? "v1" : "h1"}`;
    const leaf = side === "west" ? `M${x - 0.11} ${y + 0.25}h.22v.5h-.22z` : `M${x + 0.25} ${y - 0.11}h.5v.22h-.5z`;
    if (kind === "door") paths[door_open ? "doorway" : "door"] += leaf;
  }
  return Object.entries(paths).map(([kind, d]) => shape("path", { class: kind, d }));
}

/** Several in a cell stand side by side. @param {Api.view.MapView} map */
function marks(map) {
  return [...Map.groupBy(landmarks(map), ({ cell }) => String(cell)).values()].flatMap((here) =>
    here.map(({ cell: [x, y], picture, name }, place) => {
      const width = 0.76 / Math.min(here.length, 2);
      const box = { x: x + 0.12 + (place % 2) * width, y: y + 0.12, width, height: 0.76 };
      return shape("g", { "data-mark": picture }, shape("title", {}, name), icon(picture, box));
    }),
  );
}

/** @param {{name: string, middle: number[]}} caption */
function label({ name, middle: [x, y] }) {
  const lines = name.match(/\S.{0,7}(?=\s|$)|\S+/g) ?? [];
  const place = { transform: `translate(${x} ${y - 0.2}) scale(${1 / CELL_PIXELS})` };
  return shape("text", place, ...lines.slice(0, 3).map((line) => shape("tspan", { x: 0, dy: 14 }, `${line} `)));
}

/** @param {Api.view} view @param {Api.view.MapView} map @param {number[]} box @param {Element[]} more */
function paper({ location: { position, facing } }, map, box, more = []) {
  const [x, y] = position ?? [0, 0];
  const transform = `translate(${x + 0.5} ${y + 0.5}) rotate(${DIRECTIONS.indexOf(facing ?? "north") * 90})`;
  const party = shape("path", { class: "party", transform, d: "M0 -.36L.28 .32L0 .16L-.28 .32Z" });
  const floors = [
    floor(map.cells.slice(0, map.cells_stood_on), "trodden"),
    floor(map.cells.slice(map.cells_stood_on), "seen"),
  ];
  return shape(
    "svg",
    { class: "paper", viewBox: box.join(" ") },
    ...floors,
    ...edges(map),
    ...marks(map),
    ...more,
    party,
  );
}

/** What is around the party. @param {HTMLElement} frame @param {Api.view} view */
export function drawAutomap(frame, view) {
  const map = mapOf(view);
  const [x, y] = (view.location.position ?? [0, 0]).map((at) => at + 0.5 - CELLS_AROUND / 2);
  const drawn = map ? paper(view, map, [x, y, CELLS_AROUND, CELLS_AROUND]) : view.travel && chartAround(view.travel);
  frame.replaceChildren(...(drawn ? [drawn] : []));
}

/** @param {Api.view.MapView} map */
function legend(map) {
  const kinds = new Map(landmarks(map).map(({ name, picture }) => [name, picture]));
  return element("ul", "legend", ...[...kinds].map(([name, picture]) => element("li", "", icon(picture), name)));
}

/** @param {import("./game.js").Game} game @param {Api.view.MapView} map */
function chart(game, map) {
  const [across, down] = [0, 1].map((axis) => {
    const least = map.cells.reduce((found, cell) => Math.min(found, cell[axis]), Infinity) - 1;
    return { least, span: map.cells.reduce((found, cell) => Math.max(found, cell[axis]), 0) + 2.5 - least };
  });
  const whole = paper(game.view, map, [across.least, down.least, across.span, down.span], captions(map).map(label));
  whole.setAttribute("width", String(across.span * CELL_PIXELS));
  whole.setAttribute("height", String(down.span * CELL_PIXELS));
  whole.addEventListener("click", ({ x, y }) => {
    const { left, top } = whole.getBoundingClientRect();
    const position = [across.least + (x - left) / CELL_PIXELS, down.least + (y - top) / CELL_PIXELS].map(Math.floor);
    if (!map.cells.some((cell) => String(cell) === String(position))) return;
    game.send({ errand: { errand: "go_to", to: { ...game.view.location, position } } });
  });
  queueMicrotask(() => whole.querySelector(".party")?.scrollIntoView({ block: "center", inline: "center" }));
  return Object.assign(element("div", "chart", whole), { tabIndex: 0 });
}

/** The whole level, or above ground the chart. @param {import("./game.js").Game} game */
export function showMap(game) {
  const draw = () => {
    const map = mapOf(game.view);
    const contents = map && [chart(game, map), legend(map), element("p", "faint", "Choose a square to walk there.")];
    return contents && { title: `${game.view.room?.dungeon_name}, level ${map.level_number}`, contents };
  };
  if (mapOf(game.view)) showSheet({ draw });
  else if (game.view.travel) showChart(game);
}
