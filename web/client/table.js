// The game's screen, drawn afresh from each view and menu.

import { drawAutomap, showMap } from "./automap.js";
import { button, byId, controlsIn, element, paragraph, redraw } from "./dom.js";
import { Game } from "./game.js";
import { actionButtons, firstForm, openMenu, openPath } from "./menus.js";
import { allyCard, memberCard } from "./party.js";
import { showField, takePointing } from "./pointing.js";
import { screenChanged } from "./presses.js";
import { drawScene } from "./scene.js";
import { keepSheets, redrawSheets, sheets, topSheet } from "./sheets.js";
import { showPresent, tell } from "./story.js";
import { takeSteps } from "./walking.js";

function keepFocus() {
  const focused = document.activeElement;
  if (topSheet() || (focused !== document.body && focused?.checkVisibility())) return;
  const actions = controlsIn(byId("actions"));
  (actions.find(({ dataset }) => dataset.hint) ?? actions[0])?.focus({ preventScroll: true });
}

/** @param {Api.choices.Menu} menu */
function wordsOf({ title, body = [] }) {
  return [...(title ? [element("h2", "", title)] : []), ...body.map(paragraph)];
}

/** @param {Game} game */
function drawControls(game) {
  const form = firstForm(game, () => {
    game.keepUnfinished();
    drawControls(game);
    // Once the sheet has gone, the focus goes to what sends the orders.
    queueMicrotask(() => controlsIn(byId("actions"))[0]?.focus());
  });
  const cards = [
    ...game.view.party.map((member) => memberCard(game, form, member)),
    ...(game.view.allies ?? []).map((ally) => allyCard(game, form, ally)),
  ];
  const ending = () => [
    button("Start another game", () => game.table.leave(), "primary"),
    element("div", "page", ...wordsOf(game.menu)),
  ];
  redraw(byId("party"), cards);
  showField(game, form);
  redraw(byId("actions"), game.menu.choices.length > 0 ? actionButtons(game, form) : ending());
}

/** @param {Game} game */
function draw(game) {
  const { view, menu } = game;
  const words = menu.choices.length > 0 ? wordsOf(game.menuInHand) : [];
  showPresent(() => {
    const { revision } = game.screen;
    Object.assign(byId("table").dataset, { mode: view.mode, revision });
    byId("table").toggleAttribute("data-mapless", view.location.kind === "town" && !view.travel);
    byId("place").textContent = menu.place ?? "";
    byId("status").replaceChildren(...(menu.status ? [paragraph(menu.status)] : []));
    byId("foes").replaceChildren(...(view.encounter ? words : []));
    // On a grid, m is for moving.
    byId("show-map").dataset.keys = view.mode === "tactical" ? "" : "m";
    byId("show-journal").hidden = !menu.choices.some(({ id }) => id === "j");
    document.title = `${view.adventure_name} · Tenfoot`;
    drawControls(game);
    return view.encounter ? [] : words;
  });
  drawScene(view);
  drawAutomap(byId("automap"), view);
  game.table.shown(game.screen);
}

/** @param {Game} game @param {boolean} own */
function showChange(game, own) {
  const isNewMode = byId("table").dataset.mode !== game.view.mode;
  // The same key means something else now.
  if (isNewMode && !topSheet() && document.activeElement instanceof HTMLElement) document.activeElement.blur();
  draw(game);
  if (own) keepSheets(isNewMode ? 0 : sheets().findLastIndex((sheet) => sheet.stays?.()) + 1);
  redrawSheets();
  screenChanged(!own || isNewMode);
  keepFocus();
}

/** It can be shown only once. @param {import("./host.js").Table} table @param {import("./host.js").Catalog} catalog */
export async function showTable(table, catalog) {
  const game = new Game(table, await table.screen([]), catalog);
  byId("title").hidden = true;
  byId("table").hidden = false;
  for (const tool of table.tools(game.screen)) {
    tool.dataset.harmless = "";
    byId("tools").append(tool);
  }
  byId("show-journal").addEventListener("click", () => openMenu(game, ["j"]));
  for (const id of ["show-map", "automap"]) byId(id).addEventListener("click", () => showMap(game));
  byId("dialog").addEventListener("close", keepFocus);
  Object.assign(game, { onChange: (/** @type {boolean} */ own) => showChange(game, own), onNews: tell, openPath });
  draw(game);
  screenChanged(true);
  keepFocus();
  takeSteps(game);
  takePointing();
  game.start();
}
