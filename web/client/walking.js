// Steps, by keys, the pad and swipes. They may be typed ahead, so each is looked up when its turn comes.

import { byId } from "./dom.js";
import { notify } from "./notice.js";
import { isSurprised } from "./presses.js";
import { topSheet } from "./sheets.js";

/** @typedef {import("./game.js").Game} Game */

const MOST_AHEAD = 3;
const SHORTEST_SWIPE = 30;
/** @type {Record<string, string>} */
const ARROWS = { ArrowUp: "w", ArrowLeft: "a", ArrowDown: "s", ArrowRight: "d" };

/** The first is on its way. @type {string[]} */
const steps = [];

/** Whether this is one of the guide's keys for a step or a turn. @param {Game} game @param {string} [key] */
export function isStep(game, key) {
  return game.view.mode === "exploring" && [..."wasdNESW"].includes(key ?? "");
}

/** @param {Game} game @param {string} key */
async function walk(game, key) {
  const isBusy = steps.length === 0 && game.isSending;
  if (!isStep(game, key) || isBusy || isSurprised() || steps.length > MOST_AHEAD) return;
  if (steps.push(key) > 1) return;
  while (steps.length > 0) {
    const step = game.menu.choices.find((choice) => choice.key === steps[0]);
    if (step?.refused) notify(step.refused);
    // Those behind it were meant for a place that the party has not reached, or has reached with news.
    if (step && !step.refused && (await game.send(step))) steps.shift();
    else steps.length = 0;
  }
}

/** @param {Game} game */
function watchSwipes(game) {
  const scene = byId("scene");
  let start = { x: 0, y: 0 };
  scene.addEventListener("pointerdown", ({ x, y, pointerId }) => {
    start = { x, y };
    scene.setPointerCapture(pointerId);
  });
  scene.addEventListener("pointerup", ({ x, y }) => {
    const [dx, dy] = [x - start.x, y - start.y];
    if (Math.hypot(dx, dy) < SHORTEST_SWIPE) return;
    walk(game, Math.abs(dx) > Math.abs(dy) ? (dx > 0 ? "d" : "a") : dy > 0 ? "s" : "w");
  });
}

/** @param {Game} game */
export function takeSteps(game) {
  for (const pad of byId("pad").querySelectorAll("button")) {
    pad.addEventListener("click", () => walk(game, pad.dataset.step ?? ""));
  }
  addEventListener("keydown", (event) => {
    const key = ARROWS[event.key] ?? event.key;
    const isScrolling = event.target === byId("story") && key !== event.key;
    if (topSheet() || isScrolling || event.ctrlKey || event.metaKey || event.altKey || !isStep(game, key)) return;
    event.preventDefault();
    // A key that is held down must not run on after it is let go.
    if (!event.repeat || steps.length === 0) walk(game, key);
  });
  watchSwipes(game);
}
