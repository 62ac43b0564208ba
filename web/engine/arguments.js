// Seeds and documents, as the C library takes them.

import { TenfootError } from "./library.js";

/** @import { Seed, Source } from "./engine.js" */

/** @param {Source} source */
export const asText = (source) => (typeof source === "string" ? source : JSON.stringify(source));

export function randomSeed() {
  const [high, low] = crypto.getRandomValues(new BigUint64Array(2));
  return String((high << 64n) | low);
}

/** @param {Seed} [seed] */
export function digitsOf(seed = randomSeed()) {
  if (typeof seed !== "number" || Number.isSafeInteger(seed)) return String(seed);
  throw new TenfootError("invalid", `the seed ${seed} is not a whole number below 2^53; give a bigint or a string`);
}
