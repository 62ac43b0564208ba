// The log of all that has happened, and under it what there is to read about the present.

import { byId, element, paragraph } from "./dom.js";

const story = byId("story");
const SLACK_PIXELS = 24;

/** Where the story was last scrolled to for the player. */
let leftAt = 0;

/**
 * Shows the end, but not past the start of what is new. Someone who has scrolled back is left there, unless they moved.
 * @param {() => HTMLElement | undefined} change Returns what is new.
 */
function keepingPlace(change, own = false) {
  const end = () => story.scrollHeight - story.clientHeight;
  const isFollowing = story.scrollTop >= Math.min(leftAt, end()) - SLACK_PIXELS;
  const news = change();
  // What the log has only just told is not shown twice.
  const told = [...(byId("log").lastElementChild?.children ?? [])].map((one) => one.textContent);
  for (const line of byId("here").querySelectorAll("p")) line.hidden = told.includes(line.textContent);
  leftAt = Math.min(end(), news?.offsetTop ?? Infinity);
  if (isFollowing || own) story.scrollTop = leftAt;
}

/** @param {Api.choices.Passage[][]} pages @param {boolean} own */
export function tell(pages, own) {
  if (pages.length === 0) return;
  const entries = pages.map((page) => element("div", "page", ...page.map(paragraph)));
  keepingPlace(() => {
    byId("log").append(...entries);
    return entries.at(-1);
  }, own);
  byId("dialog-news").replaceChildren(...(pages.at(-1) ?? []).map(paragraph));
}

/** Draws the screen, which may change the story's height. @param {() => Node[]} draw Returns what there is to read. */
export function showPresent(draw) {
  keepingPlace(() => void byId("here").replaceChildren(...draw()));
}
