// Asking for a new dungeon.

import { button, element, menuOf } from "./dom.js";
import { notify } from "./notice.js";
import { keepSheets, showChoices } from "./sheets.js";

/** @typedef {{rooms?: number, level?: number, day?: string}} Wish */

export const levelsTo = (/** @type {number} */ most) =>
  Object.fromEntries(Array.from({ length: most }, (_, below) => [below + 1, String(below + 1)]));

/** Its size, and the level of the party that it is for. */
export function wishFields() {
  const size = menuOf("Size", { 13: "13 rooms", 20: "20 rooms", 34: "34 rooms", 75: "75 rooms" });
  const level = menuOf("Party's level", levelsTo(14));
  size.select.value = "20";
  const wish = () => ({ rooms: Number(size.select.value), level: Number(level.select.value) });
  return { fields: [size.field, level.field], wish };
}

/**
 * Shows that it is being made. Closing the dialog gives it up, and then nothing is returned.
 * @template T @param {(signal: AbortSignal) => Promise<T>} make
 */
export async function whileMaking(make) {
  const stop = new AbortController();
  const words = element("p", "", "It is being mapped, stocked and proved, and then played some hundreds of times.");
  showChoices("Making a dungeon", [words, element("progress")]);
  const watch = setInterval(() => words.checkVisibility() || stop.abort(), 100);
  try {
    return await make(stop.signal);
  } catch (error) {
    if (!stop.signal.aborted) notify(error);
    return undefined;
  } finally {
    clearInterval(watch);
    if (!stop.signal.aborted) keepSheets(0);
  }
}

/** By this machine's clock, as 2031-05-17. */
const today = () => new Date().toLocaleDateString("sv");

/** @param {(wish: Wish) => void} make */
export function dungeonCard(make) {
  const { fields, wish } = wishFields();
  return element(
    "section",
    "card stack",
    element("h2", "", "A new dungeon"),
    element("p", "", "Made now, with a plot of its own. It can be won, and a careful party wins two times in three."),
    element(
      "div",
      "row",
      ...fields,
      button("Make one", () => make(wish()), "primary"),
      button("The dungeon of the day", () => make({ day: today() })),
    ),
  );
}
