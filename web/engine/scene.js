// The rules with no game.

import { Ruled } from "./house-rules.js";

/** @import { Library } from "./library.js" */
/** @import { Event } from "./types/events.js" */
/** @import { Combatant, Kernel } from "./types/scene.js" */

/** Creatures, dice and a clock, to which each rule can be applied. */
export class Scene extends Ruled {
  /** @param {Library} library @param {number} handle */
  constructor(library, handle) {
    super(library, "scene", handle);
  }

  /**
   * One rule. If it is refused it throws, and nothing changes.
   * @param {Kernel["rule"]} request @returns {{result: any, events: (Event & {line: string})[]}}
   */
  apply(request) {
    return this.reply(JSON.stringify(request));
  }

  /** The party, and then its foes, as they now stand. @returns {Combatant[]} */
  creatures() {
    return this.apply({ rule: "look" }).result;
  }

  /** The whole scene, with whatever content the book lacks. */
  save() {
    return this.library.text("scene_save", this.handle);
  }

  /** Another scene, with the same dice to come. */
  copy() {
    return new Scene(this.library, this.library.make("scene_copy", this.handle)).setHouseRule(this.houseRule);
  }
}
