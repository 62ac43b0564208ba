// The keyboard: each key presses the button that bears it.

import { byId, controlsIn, element } from "./dom.js";
import { goBack, topSheet } from "./sheets.js";

const DIGITS = [..."123456789"];

/** Has the key press the button, and shows the first that it is given. @param {HTMLElement} button @param {string} key */
export function bindKey(button, key) {
  const name = key === "\n" ? "Enter" : key;
  if (!button.dataset.keys) button.prepend(Object.assign(element("kbd", "", name), { ariaHidden: "true" }));
  button.dataset.keys = `${button.dataset.keys ?? ""} ${name}`.trim();
  button.ariaKeyShortcuts = button.dataset.keys;
}

/**
 * Gives each button its own key, and a number too: to all, or only to those that have none.
 * @param {{button: HTMLElement, key?: string}[]} rows @param {boolean} toAll
 */
export function bindKeys(rows, toAll) {
  const free = DIGITS.filter((digit) => !rows.some(({ key }) => key === digit));
  const hasOwnNumbers = free.length < DIGITS.length;
  for (const { button, key } of rows) {
    const number = !key || (toAll && !hasOwnNumbers) ? free.shift() : undefined;
    for (const each of [number, key]) if (each) bindKey(button, each);
  }
}

/** @param {number} by */
function moveFocus(by) {
  const controls = controlsIn(byId("dialog-body"));
  const from = controls.indexOf(/** @type {HTMLButtonElement} */ (document.activeElement));
  controls.at((from + by) % controls.length)?.focus();
}

/** @param {KeyboardEvent} event @returns {(() => void) | undefined} */
function meaningOf({ key, target }) {
  if (topSheet() && key === "Escape") return goBack;
  if (topSheet() && controlsIn(byId("dialog-body")).length > 0) {
    if (key === "ArrowDown" || key === "ArrowUp") return () => moveFocus(key === "ArrowDown" ? 1 : -1);
  }
  if (target instanceof HTMLInputElement) {
    const submit = target.closest("#dialog-body")?.querySelector("button.choice");
    return key === "Enter" && submit instanceof HTMLElement ? () => submit.click() : undefined;
  }
  if (key === "Enter" && (target instanceof HTMLButtonElement || target instanceof HTMLAnchorElement)) return undefined;
  const bound = (topSheet() ? byId("dialog") : document.querySelector("main:not([hidden])"))?.querySelector(
    `[data-keys~="${CSS.escape(key)}"]`,
  );
  if (!(bound instanceof HTMLElement)) return undefined;
  return () => {
    // So that going back leads to where the player was.
    if (topSheet()) bound.focus();
    bound.click();
  };
}

export function listenToKeys() {
  addEventListener("keydown", (event) => {
    const act = event.ctrlKey || event.metaKey || event.altKey ? undefined : meaningOf(event);
    if (!act) return;
    event.preventDefault();
    event.stopImmediatePropagation();
    act();
  });
}
