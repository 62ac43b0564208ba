// Games as numbers, for programs that learn.

import { digitsOf } from "./arguments.js";
import { Held, TenfootError } from "./library.js";

/** @import { Seed } from "./engine.js" */
/** @import { Library } from "./library.js" */
/** @import { Trial } from "./types/desk.js" */

/** @typedef {Omit<Trial, "seed" | "bot"> & {count?: number, maxSteps?: number}} EnvironmentOptions */
/**
 * Each has a row for each environment.
 * @typedef {object} Observations
 * @property {Float32Array} features
 * @property {Int8Array} masks For each actor, 1 for each action that it can take.
 * @property {Float32Array} rewards
 * @property {Uint8Array} terminated
 * @property {Uint8Array} truncated
 * @property {Uint8Array} won
 */

/** Some battles or delves, played in step. */
export class Environments extends Held {
  /** @param {Library} library @param {number | undefined} adventure @param {EnvironmentOptions} options */
  constructor(library, adventure, { count = 1, maxSteps, ...trial }) {
    const steps = maxSteps ?? (trial.monsters?.length ? 100 : 2000);
    if (![count, steps].every((number) => Number.isInteger(number) && number > 0 && number < 2 ** 31)) {
      throw new TenfootError("bad_argument", "count and maxSteps must be whole numbers above 0");
    }
    super(library, "environments", library.make("environments_new", adventure, JSON.stringify(trial), count, steps));
    this.count = count;
    /** A step takes an action for each of the `actors`. @type {{features: string[], actions: string[], actors: number}} */
    this.spaces = JSON.parse(library.text("environments_spaces", this.handle));
  }

  /** Episodes take their seeds in turn, from this one up. @param {Seed} [seed] */
  reset(seed) {
    return this.#seen(this.library.make("environments_reset", this.handle, digitsOf(seed)));
  }

  /** One whose episode has ended ignores its actions, and begins another. @param {ArrayLike<number>} actions */
  step(actions) {
    const numbers = Array.from(actions);
    if (!numbers.every(Number.isSafeInteger)) throw new TenfootError("bad_argument", "an action is a whole number");
    const bytes = new Uint8Array(BigInt64Array.from(numbers, BigInt).buffer);
    return this.#seen(this.library.make("environments_step", this.handle, bytes, numbers.length));
  }

  /** @param {number} address Of a `tenfoot_observations`. @returns {Observations} */
  #seen(address) {
    const { features, actions, actors } = this.spaces;
    const places = new Uint32Array(this.library.copyOf(address, 24));
    /** @param {number} field @param {number} size Of a row, in bytes. */
    const rows = (field, size) => this.library.copyOf(places[field], size * this.count);
    return {
      features: new Float32Array(rows(0, 4 * features.length)),
      masks: new Int8Array(rows(1, actors * actions.length)),
      rewards: new Float32Array(rows(2, 4)),
      terminated: new Uint8Array(rows(3, 1)),
      truncated: new Uint8Array(rows(4, 1)),
      won: new Uint8Array(rows(5, 1)),
    };
  }
}
