// Says that something is not being stored, for as long as that is so, and asks before the tab is closed on it.

import { warn } from "../client/notice.js";

/** @param {Event} event */
const askFirst = (event) => event.preventDefault();

export class Peril {
  /** @type {(() => void) | undefined} */
  #withdraw;
  #ask = askFirst.bind(null);

  /** @param {string} what @param {string} remedy */
  constructor(what, remedy) {
    this.what = what;
    this.remedy = remedy;
  }

  /** While a write is under way. */
  guard() {
    addEventListener("beforeunload", this.#ask);
  }

  /** @param {unknown} error */
  begin(error) {
    const isFull = error instanceof DOMException && error.name === "QuotaExceededError";
    this.end();
    this.guard();
    this.#withdraw = warn(
      `${this.what} is not being kept: this browser's storage is ${isFull ? "full" : "blocked"}. ${this.remedy}`,
    );
  }

  end() {
    this.#withdraw?.();
    this.#withdraw = undefined;
    removeEventListener("beforeunload", this.#ask);
  }
}
