// The guide's menus in a game: the first as the buttons under the picture, and those within it as sheets.

import { button, element } from "./dom.js";
import { Form } from "./forms.js";
import { bindKey, bindKeys } from "./keys.js";
import { showOnPointing } from "./pointing.js";
import { sheets, showSheet } from "./sheets.js";
import { isStep } from "./walking.js";

/** @typedef {import("./game.js").Game} Game */
/** @typedef {Api.choices.Choice} Choice */

/** @type {WeakMap<import("./sheets.js").Sheet, string[]>} */
const paths = new WeakMap();

/** The path of the innermost menu that is open. */
export function openPath() {
  return sheets().reduce((path, sheet) => paths.get(sheet) ?? path, /** @type {string[]} */ ([]));
}

/** @param {Game} game @param {string[]} path @param {Choice} choice */
function choose(game, path, choice) {
  if (choice.choices && (choice.figure || choice.square)) return game.focusOn([...path, choice.id]);
  return choice.choices ? openMenu(game, [...path, choice.id]) : game.send(choice);
}

/** @param {Game} game @param {string[]} path @param {import("./forms.js").Draft} draft */
function formAt(game, path, draft, onFilled = () => {}, menu = game.screen.menus[path.length]) {
  const { revision } = game.screen;
  const isCurrent = () => game.screen.revision === revision;
  return new Form(menu, draft, { act: (choice) => choose(game, path, choice), onFilled, isCurrent });
}

/** @param {Game} game @param {string[]} path */
export async function openMenu(game, path) {
  await game.open(path);
  const menu = () => game.screen.menus.at(path.length);
  // A key may lead to another menu once a friend has taken the party elsewhere.
  const origin = () => game.menu.choices.find(({ id }) => id === path[0])?.label;
  const [draft, openedBy] = [{}, origin()];
  const draw = () => {
    const now = origin() === openedBy && menu();
    if (!now) return undefined;
    const contents = formAt(game, path, draft).contents();
    return { title: now.title ?? "", contents: contents.length > 0 ? contents : [element("p", "faint", "Nothing.")] };
  };
  const sheet = { draw, stays: () => Boolean(menu()?.stays) };
  paths.set(sheet, path);
  showSheet(sheet);
}

/** The first menu, with the orders that have not been sent. @param {Game} game @param {() => void} onFilled */
export function firstForm(game, onFilled) {
  const { focus } = game;
  return focus ? formAt(game, focus.path, {}, undefined, focus.menu) : formAt(game, [], game.orders, onFilled);
}

/** Its choices, each with its form. Those that come and go are last, so that the rest keep their places. @param {Game} game @param {Form} form */
function laidOut(game, form) {
  const { choices } = game.menuInHand;
  const lasting = choices.filter(({ key, spread }) => !spread && !isStep(game, key));
  const passing = choices
    .filter(({ spread }) => spread)
    .map(({ id, choices }) => formAt(game, [id], {}, undefined, { choices: choices ?? [] }));
  return [
    ...lasting.map((choice) => ({ choice, form })),
    ...passing.flatMap((form) => form.menu.choices.map((one) => ({ choice: { ...one, key: "" }, form }))),
  ];
}

/** On a small screen, only those that are likely to be wanted show, by their hints. @param {Game} game @param {Form} first */
export function actionButtons(game, first) {
  const rows = (/** @type {Form} */ form) =>
    laidOut(game, form).map(({ choice, form }) => ({ button: form.button(choice), key: choice.key, choice }));
  const shown = rows(first);
  for (const { button, choice } of shown) {
    Object.assign(button, { ariaLabel: choice.label, title: choice.refused || choice.note || "" });
    if (choice.hint && !choice.refused) button.dataset.hint = choice.hint;
    if (choice.key === "\n" || (!choice.key && choice.hint)) button.classList.add("primary");
    if (choice.square) showOnPointing(button, choice);
    if (game.focus && !game.focus.menu.spots) button.classList.add("listed");
  }
  const back = button("Back", () => game.focusOn(game.focus?.path.slice(0, -1) ?? []));
  bindKey(back, "Escape");
  bindKeys(shown, false);
  const { revision } = game.screen;
  const drawAll = () => {
    const all = rows(first);
    bindKeys(all, false);
    const contents = all.map((row) => row.button);
    return game.screen.revision === revision ? { title: game.menuInHand.title || "What to do", contents } : undefined;
  };
  const more = button("More…", () => showSheet({ draw: drawAll }), "more");
  return [...shown.map((row) => row.button), ...(game.focus ? [back] : []), more];
}
