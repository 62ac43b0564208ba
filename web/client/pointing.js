// Pointing at a square of a battle's grid, with a mouse, a finger or the arrows. The guide says what each one does.

import { boardPicture, looksOf, patch } from "./board.js";
import { button, byId, element, shape } from "./dom.js";
import { topSheet } from "./sheets.js";

/** @typedef {Api.choices.Choice} Choice */

/** @type {Record<string, number[]>} */
const ARROWS = { ArrowUp: [0, -1], ArrowLeft: [-1, 0], ArrowDown: [0, 1], ArrowRight: [1, 0] };
const field = byId("board");
const marks = shape("g", {});

/**
 * `held` is whether a finger or a key put the pointer there, so that it stays until it is answered.
 * @type {{game: import("./game.js").Game, form: import("./forms.js").Form, picture: SVGSVGElement,
 *   square?: number[], choice?: Choice, held?: boolean} | undefined}
 */
let shown;

/** @param {readonly number[] | null | undefined} one @param {readonly number[] | null | undefined} other */
const isSame = (one, other) => String(one) === String(other);
const figures = () => shown?.game.view.encounter?.tactical?.figures ?? [];
const isAiming = () => Boolean(shown?.form.menu.choices.some(({ aims }) => aims));

/** @param {number[]} square */
function whoIsAt([x, y]) {
  const isThere = (/** @type {Api.view.FigureView} */ { square: [left, top], size }) =>
    x >= left && x < left + size && y >= top && y < top + size;
  const figure = figures().find((one) => !one.fallen && isThere(one));
  if (!shown || !figure) return "";
  const { name, wounds } = looksOf(shown.game.view, figure.id);
  return [name, wounds?.replace("_", " "), `facing ${figure.facing}`].filter(Boolean).join(", ");
}

function doIt() {
  if (shown?.choice) shown.form.button(shown.choice).click();
}

/** @param {number[] | undefined} square @param {Choice | undefined} choice @param {boolean} held */
function show(square, choice, held) {
  if (!shown) return;
  Object.assign(shown, { square, choice, held });
  marks.replaceChildren(
    patch(choice?.aims ? "area" : "path", choice?.squares ?? []),
    patch("pointer", square ? [square] : []),
  );
  const words = choice ? choice.refused || choice.label : square ? whoIsAt(square) : "";
  const answer = held && choice && !choice.refused ? button(words, doIt, "primary") : element("p", "", words);
  byId("pointed").replaceChildren(...(words ? [answer] : []));
}

/** @param {number[]} square @param {boolean} held */
async function pointAt(square, held) {
  const before = shown;
  if (!before) return;
  const { choices, spots = [] } = before.form.menu;
  if (!isAiming())
    return show(
      square,
      [...choices, ...spots].find((one) => isSame(one.square, square)),
      held,
    );
  show(square, undefined, held);
  const aimed = await before.game.table.aim(before.game.focus?.path ?? [], square).catch(() => undefined);
  if (shown === before && isSame(before.square, square)) show(square, aimed?.spots?.[0], held);
}

/** Its path or its area is shown before it is pressed. @param {HTMLElement} control @param {Choice} choice */
export function showOnPointing(control, choice) {
  for (const kind of ["pointerenter", "focus"]) {
    control.addEventListener(kind, () => show(choice.square ?? undefined, choice, false));
  }
}

/** @param {number[]} square @param {boolean} toTheMiddle Or only as far as it must. */
function bringIntoView([x, y], toTheMiddle) {
  const point = new DOMPoint(x + 0.5, y + 0.5).matrixTransform(shown?.picture.getScreenCTM() ?? undefined);
  const { left, top, width, height } = field.getBoundingClientRect();
  const [across, down] = [point.x - left - width / 2, point.y - top - height / 2];
  if (toTheMiddle || Math.abs(across) > width / 3 || Math.abs(down) > height / 3) field.scrollBy(across, down);
}

/** @param {import("./game.js").Game} game @param {import("./forms.js").Form} form */
export function showField(game, form) {
  const board = game.view.encounter?.tactical;
  const [wasShown, { scrollLeft, scrollTop }] = [Boolean(shown), field];
  const { figure, spots = [], choices } = form.menu;
  const reach = patch(
    "reach",
    spots.flatMap(({ square }) => (square ? [square] : [])),
  );
  shown = board ? { game, form, picture: boardPicture(game.view, board, figure, [reach, marks]) } : undefined;
  field.replaceChildren(...(shown ? [shown.picture] : []));
  byId("pointed").replaceChildren();
  field.scrollTo(scrollLeft, scrollTop);
  const aimed = choices.find(({ aims }) => aims);
  show(aimed?.square ?? undefined, aimed, Boolean(aimed));
  const middle = aimed ?? figures().find(({ id, fallen }) => (figure ? id === figure : !fallen));
  if (middle?.square) bringIntoView(middle.square, !wasShown);
}

/** @param {MouseEvent} event */
function squareUnder({ clientX, clientY }) {
  const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(shown?.picture.getScreenCTM()?.inverse());
  return [Math.floor(x), Math.floor(y)];
}

/** @param {KeyboardEvent} event */
function heedKey(event) {
  if (!shown || topSheet() || event.target === byId("story") || event.ctrlKey || event.metaKey || event.altKey) return;
  const step = ARROWS[event.key];
  const from = shown.square ?? figures().find(({ id }) => id === shown?.form.menu.figure)?.square;
  if (step && from) {
    const square = [from[0] + step[0], from[1] + step[1]];
    field.focus({ preventScroll: true });
    pointAt(square, true);
    bringIntoView(square, false);
  } else if (event.key === "Enter" && shown.held && event.target === field) {
    if (!event.repeat && !shown.game.isSending) doIt();
  } else if (event.key === "Escape" && shown.held && !isAiming()) {
    show(undefined, undefined, false);
  } else {
    return;
  }
  event.preventDefault();
  event.stopImmediatePropagation();
}

export function takePointing() {
  let byMouse = false;
  field.addEventListener("pointerdown", ({ pointerType }) => {
    byMouse = pointerType === "mouse";
  });
  field.addEventListener("pointermove", (event) => {
    const square = squareUnder(event);
    if (event.pointerType === "mouse" && !isSame(square, shown?.square)) pointAt(square, false);
  });
  // A finger cannot hover, so its first tap only shows what a second would do.
  field.addEventListener("click", async (event) => {
    const square = squareUnder(event);
    const wasShown = isSame(square, shown?.square) && shown?.choice;
    if (!wasShown) await pointAt(square, !byMouse);
    if (wasShown || (byMouse && !isAiming()) || shown?.choice?.choices) doIt();
  });
  addEventListener("keydown", heedKey, { capture: true });
}
