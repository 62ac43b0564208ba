// Does the studio's long work, on an engine of its own.

import { Engine } from "../engine/engine.js";

/** @type {Engine} */
let engine;
/** @type {{text: string, adventure: import("../engine/engine.js").Adventure} | undefined} */
let latest;

/** @param {string} text */
function adventureOf(text) {
  if (latest?.text !== text) {
    const adventure = engine.adventure(text);
    latest?.adventure.free();
    latest = { text, adventure };
  }
  return latest.adventure;
}

const jobs = {
  /** @param {WebAssembly.Module} module */
  async start(module) {
    engine = await Engine.from(module);
  },
  /** @param {string} text */
  check: (text) => engine.check(text),
  /** @param {object} question @param {string} [text] That of the adventure that it is about. */
  ask: (question, text) => (text === undefined ? engine : adventureOf(text)).ask(question),
};

addEventListener("message", async ({ data: { job, values } }) => {
  try {
    postMessage({ result: await /** @type {any} */ (jobs)[job](...values) });
  } catch (error) {
    const { message, name } = /** @type {Error} */ (error);
    postMessage({ failure: message, isBroken: name !== "TenfootError" });
  }
});
