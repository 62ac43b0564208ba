// Keys, the pad and swipes.

import { byId, dialog } from "./dom.js";
import { turned } from "./grid.js";

const QUARTER_TURNS = { forward: 0, right: 1, back: 2, left: 3 };
const SHORTEST_SWIPE = 30;

/** The button that each key presses. @type {Record<string, string>} */
const KEYS = {
  arrowup: "forward",
  w: "forward",
  arrowright: "right",
  d: "right",
  arrowdown: "back",
  s: "back",
  arrowleft: "left",
  a: "left",
  m: "show-map",
  j: "show-journal",
};

/** Walking into a shut door tries it. @param {Api.view} view @param {number} quarters @returns {Api.commands | undefined} */
function step({ mode, room, location: { facing } }, quarters) {
  if (mode !== "exploring" || !room || !facing) return undefined;
  if (quarters > 0) return { command_type: "turn_party", facing: turned(facing, quarters) };
  const exit = room.exits[facing];
  return { command_type: exit.kind === "door" && !exit.door_open ? "open_door" : "move_party", direction: facing };
}

/** @param {KeyboardEvent} event */
function moveThroughMenu(event) {
  const focused = document.activeElement;
  const next = { ArrowDown: focused?.nextElementSibling, ArrowUp: focused?.previousElementSibling }[event.key];
  if (!(focused instanceof HTMLButtonElement && next instanceof HTMLButtonElement)) return;
  event.preventDefault();
  next.focus();
}

/** @param {KeyboardEvent} event */
function press(event) {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  if (dialog.open) return moveThroughMenu(event);
  const numbered = /^[1-9]$/.test(event.key);
  if (numbered ? event.repeat : event.target instanceof HTMLSelectElement) return;
  const target = numbered
    ? document.querySelector(`#actions [aria-keyshortcuts="${event.key}"]`)
    : document.getElementById(KEYS[event.key.toLowerCase()] ?? "");
  if (!(target instanceof HTMLElement)) return;
  event.preventDefault();
  target.click();
}

function watchSwipes() {
  const scene = byId("scene");
  let start = { x: 0, y: 0 };
  scene.addEventListener("pointerdown", ({ x, y, pointerId }) => {
    start = { x, y };
    scene.setPointerCapture(pointerId);
  });
  scene.addEventListener("pointerup", ({ x, y }) => {
    const [dx, dy] = [x - start.x, y - start.y];
    if (Math.hypot(dx, dy) < SHORTEST_SWIPE) return;
    byId(Math.abs(dx) > Math.abs(dy) ? (dx > 0 ? "right" : "left") : dy > 0 ? "back" : "forward").click();
  });
}

/** @param {import("./game.js").Game} game */
export function takeInput(game) {
  for (const [id, quarters] of Object.entries(QUARTER_TURNS)) {
    byId(id).addEventListener("click", () => game.walk(() => step(game.view, quarters)));
  }
  addEventListener("keydown", press);
  watchSwipes();
}
