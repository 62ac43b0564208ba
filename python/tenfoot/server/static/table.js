// The game's screen, drawn afresh from each view.

import { drawMap, showMap } from "./automap.js";
import { battleControls } from "./battle.js";
import { button, byId, dialog, element, input, showDialog } from "./dom.js";
import { takeInput } from "./input.js";
import { addToLog, clockText, showJournal } from "./journal.js";
import { actionButtons, numbered } from "./menus.js";
import { memberCard } from "./party.js";
import { drawScene } from "./scene.js";
import { invitation } from "./seats.js";
import { spaced } from "./words.js";

/** @typedef {import("./game.js").Game} Game */

/** @type {Partial<Record<Api.view["mode"], string>>} */
const ENDINGS = { victory: "Victory", game_over: "The party has fallen" };

/** @param {Api.view} view */
function statusText({ clock_rounds, supplies, room, fatigued, exhausted }) {
  const light = room && (supplies.lit ? "Lit" : "In the dark");
  const parts = [
    clockText(clock_rounds),
    light,
    `${supplies.rations}\u00a0rations`,
    fatigued && "Tired",
    exhausted && "Exhausted",
  ];
  return parts.filter(Boolean).join(" · ");
}

/** @param {Api.view} view */
function hereLines({ room, town_description }) {
  if (!room) return [town_description];
  const treasure = room.features.filter(({ kind, emptied }) => kind === "treasure_cache" && !emptied);
  const bars = Object.entries(room.exits).map(
    ([side, { bar }]) => bar && (bar.refusal || `The ${side} door is ${bar.kind === "gate" ? "barred" : bar.kind}.`),
  );
  return [room.description, ...treasure.map(({ description }) => description), ...bars];
}

/** @param {Api.view.EncounterView | null} encounter */
function foesText(encounter) {
  if (!encounter) return "";
  const groups = encounter.groups
    .filter(({ gone, count }) => count > 0 && !gone)
    .map((group) =>
      [
        `${group.label} × ${group.count}`,
        `${group.distance_feet} feet`,
        ...group.visible_conditions,
        ...(group.fleeing ? ["fleeing"] : []),
      ].join(", "),
    );
  return [encounter.in_battle ? `Round ${encounter.battle_round}` : spaced(encounter.stance), ...groups].join(" · ");
}

/** @param {Game} game */
function controls(game) {
  if (game.view.mode in ENDINGS) return [button("Start another game", () => location.assign("./"), "primary")];
  return game.view.mode === "battle" ? battleControls(game) : numbered(actionButtons(game));
}

/** @param {Game} game */
function draw(game) {
  const { view } = game;
  // An open menu offers what was legal before.
  if (dialog.querySelector("#dialog-body button")) dialog.close();
  Object.assign(byId("table").dataset, { mode: view.mode, place: view.location.kind, revision: game.table.revision });
  byId("status").textContent = statusText(view);
  byId("place").textContent =
    ENDINGS[view.mode] ?? (view.room ? view.room.name || view.room.dungeon_name : view.town_name);
  byId("compass").textContent = view.room ? `Level ${view.location.level_number} · ${view.location.facing}` : "";
  byId("foes").textContent = foesText(view.encounter);
  byId("here").replaceChildren(
    ...(view.encounter?.in_battle ? [] : hereLines(view)).flatMap((line) => (line ? [element("p", "", line)] : [])),
  );
  byId("party").replaceChildren(...view.party.map((member) => memberCard(game, member)));
  byId("actions").replaceChildren(...controls(game));
  byId("log").scrollTop = byId("log").scrollHeight;
  drawScene(view);
  drawMap(byId("automap"), view);
}

/** @param {Game} game */
function showInvitation(game) {
  const link = Object.assign(input("Link", invitation(game.seat)), { readOnly: true });
  showDialog("Invite a friend", element("p", "", "Whoever opens this link plays this party with you."), link);
  link.select();
}

/** @param {Game} game */
export function showTable(game) {
  document.title = `${game.view.adventure_name} · Tenfoot`;
  byId("table").hidden = false;
  // A link made from the referee's token would give away the referee's seat.
  byId("invite").hidden = game.table.seat !== "player";
  byId("invite").addEventListener("click", () => showInvitation(game));
  byId("show-journal").addEventListener("click", () => showJournal(game.view));
  for (const id of ["show-map", "automap"]) byId(id).addEventListener("click", () => showMap(game.view));
  addEventListener("resize", () => drawMap(byId("automap"), game.view));
  game.onChange = () => draw(game);
  game.onNews = addToLog;
  draw(game);
  if (game.table.revision === 0) addToLog([{ code: "", line: game.view.adventure_description }], false);
  takeInput(game);
  game.listen();
}
