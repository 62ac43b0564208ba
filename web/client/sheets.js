// The dialog, as a pile of sheets. The top one shows, and Esc takes it off.

import { button, byId, controlsIn, element, redraw } from "./dom.js";
import { showNotice } from "./notice.js";
import { screenChanged } from "./presses.js";

/**
 * @typedef {object} Sheet
 * @property {() => {title: string, contents: Node[]} | undefined} draw Nothing, once it no longer makes sense.
 * @property {() => boolean} [stays] Whether it is still wanted after the player has done something.
 * @property {() => void} [onDismissal] The player went back from it.
 */

const dialog = /** @type {HTMLDialogElement} */ (byId("dialog"));
const body = byId("dialog-body");

/** @type {{sheet: Sheet, focus: string | null, scroll: number}[]} */
const pile = [];

export const topSheet = () => pile.at(-1)?.sheet;
export const sheets = () => pile.map(({ sheet }) => sheet);

/** @param {string | null} name */
function focusOn(name) {
  const controls = controlsIn(body);
  const first = controls.find((control) => control.ariaDisabled !== "true");
  const control = controls.find((one) => one.name === name) ?? first ?? byId("dialog-close");
  control.focus({ preventScroll: true });
  if (control instanceof HTMLInputElement) control.select();
}

/** Draws the top sheet again, in place. */
export function redrawSheets() {
  const dead = pile.findIndex(({ sheet }) => !sheet.draw());
  if (dead >= 0) return keepSheets(dead);
  const drawn = topSheet()?.draw();
  if (!drawn) return;
  const { scrollTop } = body;
  byId("dialog-title").textContent = drawn.title;
  byId("dialog-back").hidden = pile.length === 1 && !topSheet()?.onDismissal;
  redraw(body, drawn.contents);
  body.scrollTop = scrollTop;
  if (!dialog.contains(document.activeElement)) focusOn(null);
}

function turnSheet() {
  const top = pile.at(-1);
  screenChanged();
  byId("dialog-news").replaceChildren();
  if (!top) return dialog.close();
  if (!dialog.open) dialog.showModal();
  showNotice();
  redrawSheets();
  body.scrollTop = top.scroll;
  focusOn(top.focus);
}

/** @param {Sheet} sheet */
export function showSheet(sheet) {
  const under = pile.at(-1);
  if (under) Object.assign(under, { focus: document.activeElement?.getAttribute("name"), scroll: body.scrollTop });
  pile.push({ sheet, focus: null, scroll: 0 });
  turnSheet();
}

/** Takes off all but the lowest `count`. @param {number} count */
export function keepSheets(count) {
  if (count >= pile.length) return;
  pile.length = count;
  turnSheet();
}

/** Puts it in the place of the whole pile. @param {Sheet} sheet */
export function showOnly(sheet) {
  pile.length = 0;
  showSheet(sheet);
}

/** A button with a note, which closes the dialog. @param {string} label @param {string} note @param {() => unknown} act */
export function choiceOf(label, note, act, name = label) {
  const press = () => {
    keepSheets(0);
    act();
  };
  const made = button("", press, "choice", name);
  made.append(element("span", "label", label), element("small", "", note));
  return made;
}

/** The only sheet, which never changes. @param {string} title @param {Node[]} contents */
export function showChoices(title, contents) {
  showOnly({ draw: () => ({ title, contents }) });
}

export function goBack() {
  const dismiss = topSheet()?.onDismissal;
  if (dismiss) dismiss();
  else keepSheets(pile.length - 1);
}

byId("dialog-back").addEventListener("click", goBack);
byId("dialog-close").addEventListener("click", () => keepSheets(0));
// A phone's back gesture. The key is taken sooner, since a browser lets only every other `cancel` be prevented.
dialog.addEventListener("cancel", (event) => {
  event.preventDefault();
  if (event.cancelable) goBack();
  else keepSheets(0);
});
