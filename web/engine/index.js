// The npm package.

import { compile } from "#wasm";
import { Engine } from "./engine.js";

export * from "./engine.js";
export { TenfootError } from "./library.js";

/**
 * Starts an engine, with a memory of its own.
 * @param {WebAssembly.Module} [module] The package's `tenfoot.wasm`, if you have compiled it yourself.
 */
export async function load(module) {
  return Engine.from(module ?? (await compile()));
}
