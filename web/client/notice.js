// The banner above everything, dialogs too. A warning stays until it is withdrawn, and a notice for a few seconds.

import { byId } from "./dom.js";

const NOTICE_SECONDS = 4;

/** @type {Set<{text: string}>} */
const warnings = new Set();
let passing = "";
let timer = 0;

/** What is shown last is on top, so this follows the opening of a dialog. */
export function showNotice() {
  const notice = byId("notice");
  // A move in doubt matters more than the outage behind it.
  const warning = [...warnings].at(-1);
  notice.textContent = warning?.text ?? passing;
  notice.className = warning ? "warning" : "";
  notice.togglePopover(false);
  notice.togglePopover(Boolean(warning || passing));
}

/** Returns what withdraws it. @param {string} text */
export function warn(text) {
  const warning = { text };
  warnings.add(warning);
  showNotice();
  return () => {
    warnings.delete(warning);
    showNotice();
  };
}

/** @param {unknown} news */
export function notify(news) {
  passing = news instanceof Error ? news.message : String(news);
  clearTimeout(timer);
  if (passing) timer = window.setTimeout(() => notify(""), NOTICE_SECONDS * 1000);
  showNotice();
}
