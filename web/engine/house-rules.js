// What a game and a scene share: a house rule may have a say in their attacks.

import { Held, TenfootError } from "./library.js";

/** @import { AttackStep, DamageStep, HouseRuling } from "./types/scene.js" */

/**
 * It is asked of every attack, of either side, and returns what it changes. For chance, give dice as the `damage`.
 * @typedef {object} HouseRule
 * @property {string} name What a save records.
 * @property {(attack: AttackStep) => HouseRuling | undefined} [onAttack] It may give the `die`, `bonus` or `hit`.
 * @property {(hit: DamageStep) => HouseRuling | undefined} [onDamage] It may give the `damage`.
 */

export class Ruled extends Held {
  /** @type {HouseRule | undefined} */
  #rule;

  get houseRule() {
    return this.#rule;
  }

  /** Copies have it too. A save has only its name, so set it again after a load. @param {HouseRule} [rule] */
  setHouseRule(rule) {
    if (rule && typeof rule.name !== "string") throw new TenfootError("invalid", "a house rule needs a name");
    this.library.call(`${this.kind}_set_house_rule`, this.handle, rule?.name, 0, 0);
    this.#rule = rule;
    return this;
  }

  /** The reply of a function that may lead to an attack. @protected @param {(string | number)[]} values @returns {any} */
  reply(...values) {
    const [handle, rule] = [this.handle, this.#rule];
    const ask = () => JSON.parse(this.library.text(`${this.kind}_request`, handle, ...values));
    if (!rule) return ask();
    /** @param {AttackStep | DamageStep} step */
    const judge = (step) => (step.step === "attack" ? rule.onAttack?.(step) : rule.onDamage?.(step));
    return this.alone(() => this.library.judgedBy(judge, ask));
  }
}
