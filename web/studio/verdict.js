// What the checker says: its verdict, its findings and the way to win, each leading to its line.

import { button, byId, element } from "../client/dom.js";
import { wordsOf } from "./editor.js";

/** @import { Checked, Finding, Step } from "../engine/engine.js" */
/** @typedef {(line: number, column?: number) => void} GoTo */

/** @type {Record<Checked["verdict"], [string, string]>} */
const VERDICTS = {
  winnable: ["Winnable", "good"],
  unwinnable: ["Unwinnable", "bad"],
  no_goal: ["No goal: no quest wins it", "gold"],
  unknown: ["Unknown: too large to prove", "gold"],
  invalid: ["It will not load", "bad"],
  valid: ["This is not an adventure", "bad"],
};

/** @param {string} words @param {number} line @param {number} column @param {GoTo} goTo */
function link(words, line, column, goTo) {
  if (line === 0) return element("span", "", words);
  const made = button(words, () => goTo(line, column), "link");
  made.dataset.harmless = "";
  return made;
}

/** @param {Finding} finding */
const placed = (finding) => (finding.line > 0 ? `Line ${finding.line}: ` : "") + wordsOf(finding);

/** @param {string} title @param {Step[]} steps @param {GoTo} goTo */
function way(title, steps, goTo) {
  const items = steps.map(({ text, line = 0 }) => element("li", "", link(text, line, 1, goTo)));
  return element("details", "", element("summary", "", title), element("ol", "", ...items));
}

/** @param {string} words @param {string} tone */
export function showVerdictAs(words, tone) {
  Object.assign(byId("verdict"), { textContent: words, className: tone });
  byId("first-finding").replaceChildren();
}

/** @param {Checked} checked @param {GoTo} goTo */
export function showVerdict({ verdict, findings, walkthrough, endings = [] }, goTo) {
  showVerdictAs(...VERDICTS[verdict]);
  const items = findings.map((finding) => {
    const { severity, line, column } = finding;
    const into = finding.way ? [way("The way into it", finding.way, goTo)] : [];
    return element("div", `finding ${severity}`, link(placed(finding), line, column, goTo), ...into);
  });
  byId("findings").replaceChildren(...items);
  // It is seen whichever pane is open.
  const [first] = findings.filter(({ severity }) => severity !== "note");
  if (first) byId("first-finding").append(link(placed(first), first.line, first.column, goTo));

  const ways = endings
    .toSorted((a, b) => b.outcome.localeCompare(a.outcome))
    .map(({ name, outcome, verdict, walkthrough }) =>
      verdict === "reachable"
        ? way(`A way to the ${outcome} “${name}”`, walkthrough, goTo)
        : element("p", "bad", `The ${outcome} “${name}” is ${verdict}.`),
    );
  const isAmongThem = endings.some(({ outcome, verdict }) => outcome === "victory" && verdict === "reachable");
  if (walkthrough.length > 0 && !isAmongThem)
    ways.unshift(way(`A way to win, in ${walkthrough.length} steps`, walkthrough, goTo));
  const wereOpen = [...byId("walkthrough").children].map((one) => one.hasAttribute("open"));
  for (const [index, one] of ways.entries()) one.toggleAttribute("open", wereOpen[index] ?? false);
  byId("walkthrough").replaceChildren(...ways);
}
