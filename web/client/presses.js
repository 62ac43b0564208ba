// A press counts only for a screen that was seen. This drops the rest before any button hears of them.

// Nobody reads a new screen and answers it sooner than this, and a double tap is quicker.
const SETTLING_MILLISECONDS = 400;

let waiting = 0;
let settling = 0;
let wasSurprising = false;
let [press, lastCounted, isHeld] = ["", "", false];

function showWhetherBusy() {
  document.body.ariaBusy = String(waiting > 0 || settling !== 0);
}

/** `surprising` if the player could not have foreseen it, so that even a different key is a slip. */
export function screenChanged(surprising = false) {
  wasSurprising = surprising || (wasSurprising && settling !== 0);
  clearTimeout(settling);
  settling = window.setTimeout(() => {
    settling = 0;
    showWhetherBusy();
  }, SETTLING_MILLISECONDS);
  showWhetherBusy();
}

/** No press counts until it is done. @template T @param {Promise<T>} work */
export function whileWaiting(work) {
  waiting++;
  showWhetherBusy();
  return work.finally(() => {
    waiting--;
    showWhetherBusy();
  });
}

export const isSurprised = () => settling !== 0 && wasSurprising;

/** @param {MouseEvent} event */
function dropSlips(event) {
  if (!(event.target instanceof Element && event.target.closest("button:not([data-harmless]), .chart, #board"))) {
    lastCounted = press;
  } else if (waiting > 0 || isHeld || isSurprised() || (settling !== 0 && press === lastCounted)) {
    event.preventDefault();
    event.stopPropagation();
  } else {
    lastCounted = press;
  }
}

/** @param {Event} event */
function notePress(event) {
  [press, isHeld] = event instanceof KeyboardEvent ? [event.key, event.repeat] : ["pointer", false];
}

for (const kind of ["pointerdown", "keydown"]) addEventListener(kind, notePress, { capture: true });
addEventListener("keyup", () => (isHeld = false), { capture: true });
addEventListener("click", dropSlips, { capture: true });
