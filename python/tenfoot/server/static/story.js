// The log of all that has happened, and under it what there is to read about the present.

import { byId, element, paragraph } from "./dom.js";

const story = byId("story");
const NEAR_THE_END = 24;

/** Someone who has scrolled back is left there, unless they have just moved. @param {() => void} change */
function keepingPlace(change, toTheEnd = false) {
  const wasAtTheEnd = story.scrollHeight - story.scrollTop - story.clientHeight < NEAR_THE_END;
  change();
  // What the log has only just told is not shown twice.
  const told = [...(byId("log").lastElementChild?.children ?? [])].map((one) => one.textContent);
  for (const line of byId("here").querySelectorAll("p")) line.hidden = told.includes(line.textContent);
  if (wasAtTheEnd || toTheEnd) story.scrollTop = story.scrollHeight;
}

/** @param {Api.choices.Passage[][]} pages @param {boolean} own */
export function tell(pages, own) {
  if (pages.length === 0) return;
  const entries = pages.map((page) => element("div", "page", ...page.map(paragraph)));
  keepingPlace(() => byId("log").append(...entries), own);
  byId("dialog-news").replaceChildren(...(pages.at(-1) ?? []).map(paragraph));
}

/** Draws the screen, which may change the story's height. @param {() => Node[]} draw Returns what there is to read. */
export function showPresent(draw) {
  keepingPlace(() => byId("here").replaceChildren(...draw()));
}
