// One game as this browser knows it, kept in step with its host and with anyone else who plays it.

import { freshId } from "./host.js";
import { notify } from "./notice.js";
import { recall, remember } from "./pocket.js";
import { whileWaiting } from "./presses.js";

/** @import { Catalog, Order, Table } from "./host.js" */
/** @typedef {{command?: unknown, errand?: unknown}} Request */
/** What a reload must not lose. @typedef {{revision: number, orders: import("./forms.js").Draft, sent?: Order}} Unfinished */

const TOO_LATE = "Someone else moved first.";

export class Game {
  /** `own` if this player alone moved it on. @type {(own: boolean) => void} */
  onChange = () => {};
  /** @type {(pages: Api.choices.Passage[][], own: boolean) => void} */
  onNews = () => {};
  /** The ids that lead to the menu that is open. @type {() => string[]} */
  openPath = () => [];
  /** On a grid, a menu that has the place of the first, so as not to hide the field. @type {{path: string[], menu: Api.choices.Menu} | undefined} */
  focus;
  #work = Promise.resolve();
  /** @type {Unfinished} */
  #unfinished;

  /** @param {Table} table @param {Api.Screen} screen @param {Catalog} catalog */
  constructor(table, screen, catalog) {
    this.table = table;
    this.screen = screen;
    this.catalog = catalog;
    this.#unfinished = recall(this.#key) ?? { revision: -1, orders: {} };
  }

  get #key() {
    return `unfinished.${this.table.seat.id}`;
  }

  get view() {
    return this.screen.view;
  }

  get menu() {
    return this.screen.menus[0];
  }

  /** The one whose choices are in sight. */
  get menuInHand() {
    return this.focus?.menu ?? this.menu;
  }

  /** With no path, the first menu has its place back. @param {string[]} path */
  async focusOn(path) {
    if (path.length > 0) await this.open(path);
    const menu = path.length > 0 && this.screen.menus[path.length];
    this.focus = menu ? { path, menu } : undefined;
    this.onChange(true);
  }

  /** What has been filled in of the first menu, which holds until the game moves on. */
  get orders() {
    const { revision } = this.screen;
    if (this.#unfinished.revision !== revision) Object.assign(this.#unfinished, { revision, orders: {} });
    return this.#unfinished.orders;
  }

  get isSending() {
    return Boolean(this.#unfinished.sent);
  }

  keepUnfinished() {
    remember(this.#key, this.#unfinished);
  }

  /** Tells the story so far, finishes a move that a reload cut short, and follows the game from then on. */
  start() {
    this.onNews(this.screen.news, true);
    const { sent } = this.#unfinished;
    this.#inTurn(async () => {
      if (this.screen.told < this.screen.revision) await this.#look(this.openPath());
    });
    if (sent) whileWaiting(this.#inTurn(() => this.#post(sent, true)));
    this.table.follow(
      () => this.screen.revision,
      (revision = Infinity) => this.#inTurn(async () => revision > this.screen.revision && this.#look(this.openPath())),
    );
  }

  /** Fetches the menus along a path. @param {string[]} path */
  open(path) {
    return whileWaiting(this.#inTurn(() => this.#look(path)));
  }

  /**
   * Sends what was chosen from the game as it is now shown.
   * @param {Request} request @returns {Promise<boolean>} Whether it went quickly, and with nothing to tell.
   */
  async send({ command, errand }) {
    const { revision } = this.screen;
    const order = { ...(command ? { command } : { errand }), revision, request_id: freshId() };
    let wasUneventful = false;
    await whileWaiting(
      this.#inTurn(async () => {
        wasUneventful = await this.#post(order);
      }),
    );
    return wasUneventful && this.screen.revision === revision + 1;
  }

  /** @param {() => Promise<unknown>} job */
  #inTurn(job) {
    this.#work = this.#work.then(job).then(() => {}, notify);
    return this.#work;
  }

  /** @param {Order} order */
  async #post(order, wasInDoubt = false) {
    this.#unfinished.sent = order;
    this.keepUnfinished();
    const { outcome, refusal, wasSlow } = await this.table.send(order);
    if (!outcome)
      notify(`${refusal?.kind === "stale_revision" ? TOO_LATE : refusal?.message} Your move did not count.`);
    else if (!outcome.accepted) notify(outcome.rejections.map(({ line }) => line).join(" "));
    else notify(wasSlow || wasInDoubt ? "Your move counted." : "");
    try {
      await this.#look(this.openPath(), outcome?.accepted ? outcome.revision : undefined);
    } finally {
      this.#unfinished.sent = undefined;
      this.keepUnfinished();
    }
    return Boolean(
      outcome?.accepted && !wasSlow && outcome.news.length === 0 && (outcome.stopped ?? "done") === "done",
    );
  }

  /** @param {string[]} path @param {number} [own] The revision that this player's move led to. */
  async #look(path, own) {
    do {
      const before = this.screen;
      this.screen = await this.table.screen(path, before.told);
      if (this.screen.revision !== before.revision) {
        this.focus = undefined;
        this.onChange(own === this.screen.revision);
      }
      this.onNews(this.screen.news, own !== undefined);
    } while (this.screen.told < this.screen.revision);
  }
}
