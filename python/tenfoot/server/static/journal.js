// The story so far, and the log of what has just happened.

import { byId, element, showDialog } from "./dom.js";

const MOST_LOGGED = 200;
const ROUNDS_A_MINUTE = 6;

/** The time since the game began. @param {number | string} rounds */
export function clockText(rounds) {
  const minutes = Math.floor(Number(rounds) / ROUNDS_A_MINUTE);
  const hours = Math.floor(minutes / 60);
  return `Day ${Math.floor(hours / 24) + 1}, ${hours % 24}h${String(minutes % 60).padStart(2, "0")}`;
}

/** @param {Api.view.QuestView} quest @param {string} note */
function questParts({ name, narrative, speaker, objectives }, note) {
  return [
    element("h3", "", name + note),
    element("p", "", narrative, element("span", "faint", speaker && ` — ${speaker}`)),
    ...objectives.map((one) => element("p", "", `${one.state === "complete" ? "☑" : "☐"} ${one.name}`)),
  ];
}

/** @param {string} heading @param {HTMLElement[]} parts */
function section(heading, parts) {
  return parts.length > 0 ? [element("h3", "", heading), ...parts] : [];
}

/** @param {Api.view} view */
export function showJournal(view) {
  const entries = view.journal.map(({ text, rounds }) =>
    element("p", "", element("span", "faint", `${clockText(rounds)} `), text),
  );
  showDialog(
    view.adventure_name,
    element("p", "", view.adventure_description),
    ...view.quests.flatMap((quest) => questParts(quest, "")),
    ...view.completed_quests.flatMap((quest) => questParts(quest, " (done)")),
    ...section("Journal", entries),
    ...section(
      "Rumours",
      view.hooks.map((hook) => element("p", "", hook)),
    ),
  );
}

/** @param {string} code */
function toneOf(code) {
  if (/damage|death|died|trap|encounter\.started|game_over/.test(code)) return "harm";
  return /treasure|acquired|quest|objective|level|\bxp|victory|journal/.test(code) ? "gain" : "";
}

/** @param {import("./game.js").Told[]} told @param {boolean} refused */
export function addToLog(told, refused) {
  // The view already shows each step.
  const news = told.filter(({ code, line }) => line && !/^exploration\.party\.(moved|turned)$/.test(code));
  if (news.length === 0) return;
  const log = byId("log");
  log.append(element("div", "", ...news.map(({ code, line }) => element("p", refused ? "harm" : toneOf(code), line))));
  if (log.childElementCount > MOST_LOGGED) log.firstElementChild?.remove();
  log.scrollTop = log.scrollHeight;
}
