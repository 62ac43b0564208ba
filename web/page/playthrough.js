// A game in memory, with the news of each revision.

import { TenfootError } from "../engine/library.js";

export class Playthrough {
  /** @param {import("../engine/engine.js").Game} game @param {Api.choices.Passage[][]} [pages] The opening first. */
  constructor(game, pages = [game.request({ query: "opening" }).news]) {
    this.game = game;
    this.pages = pages;
  }

  get revision() {
    return this.pages.length - 1;
  }

  /** @param {string[]} path @param {number} after @returns {Api.Screen} */
  screen(path, after = -1) {
    const { game, revision } = this;
    const menus = [];
    try {
      while (menus.length <= path.length) menus.push(game.choices(path.slice(0, menus.length), 1));
    } catch (error) {
      // A move in another tab may have taken away a menu that was open.
      if (!(error instanceof TenfootError)) throw error;
    }
    const news = this.pages.slice(after + 1).filter((page) => page.length > 0);
    return /** @type {Api.Screen} */ ({ revision, seat: "player", view: game.view(), menus, news, told: revision });
  }

  /** @param {string[]} path @param {number[]} aim @returns {Api.choices.Menu} */
  aim(path, aim) {
    return this.game.request({ query: "choices", path, aim, depth: 1 });
  }

  /** @param {{command?: unknown, errand?: unknown}} move @returns {{outcome?: Api.Outcome, refusal?: Api.Cause}} */
  play({ command, errand }) {
    try {
      const outcome = this.game.request(command ?? { errand });
      if (outcome.accepted) this.pages.push(outcome.news);
      return { outcome: { ...outcome, revision: this.revision } };
    } catch (error) {
      if (!(error instanceof TenfootError)) throw error;
      return { refusal: { kind: "content_validation", message: `${error.message}.` } };
    }
  }
}
