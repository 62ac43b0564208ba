// What the build leaves in the page for the studio, and the pages that are made from it.

import { byId } from "../client/dom.js";

/** @type {{shell: string, worker: string, guide: string}} */
export const parts = JSON.parse(byId("parts").textContent ?? "");

/** From the shell, and not from the page as it is now, which an extension may have changed. @param {string[]} scripts */
function shellWith(...scripts) {
  return parts.shell.replace(/\{\{(\w+)\}\}/g, (_, id) => (scripts.includes(id) ? (byId(id).textContent ?? "") : ""));
}

/** For the engine to put an adventure in. */
export const blankPage = () => shellWith("engine", "player");

/** One that takes its game from its frame. */
export const stagedPage = () => shellWith("player").replace("<body>", '<body data-staged="yes">');
